//! The surface, and dialogs over it.

use crate::model::*;

pub const VIDEO: Area = area! {
    video
    constants {
        /// As `frames_per_second`: presenting never waits.
        UNPACED: f32 = f32::INFINITY;
        /// As `frames_per_second`: a frame for each refresh of the display, for a game that keeps
        /// time by a clock.
        DISPLAY_RATE: f32 = -1.0;
        /// The most pixels across and down a cursor. Browsers show nothing larger.
        CURSOR_SIDE: u32 = 128;
    }
    enums {
        /// How a frame is enlarged to fill the window. Its aspect is kept either way.
        Scaling as "SCALING" {
            /// By the largest whole number that fits: sharp.
            WholePixels = 0,
            /// As large as fits: filtered.
            Smooth = 1,
        }
        /// The order of a pixel's four bytes. Alpha is ignored.
        PixelFormat as "PIXELS" {
            /// Red first.
            Rgba = 0,
            /// Blue first, as in 32 bits written `0xRRGGBB`.
            Bgra = 1,
        }
        /// What becomes of the mouse pointer over the window.
        Pointer as "POINTER" {
            /// Drawn as its cursor.
            Visible = 0,
            /// Not drawn, but free to leave.
            Hidden = 1,
            /// Hidden and held in the window, with unbounded relative motion. The person can always
            /// end it.
            Captured = 2,
        }
        /// The system's cursors.
        CursorShape as "CURSOR" {
            Arrow = 0 "default",
            Text = 1 "text",
            Wait = 2 "wait",
            Crosshair = 3 "crosshair",
            Progress = 4 "progress",
            ResizeNwse = 5 "nwse-resize",
            ResizeNesw = 6 "nesw-resize",
            ResizeEw = 7 "ew-resize",
            ResizeNs = 8 "ns-resize",
            Move = 9 "move",
            NotAllowed = 10 "not-allowed",
            Hand = 11 "pointer",
        }
    }
    structs {
        SurfaceDesc {
            /// The size of your frames, from which the window's is picked; default 640 x 360.
            width: u32,
            height: u32,
            scaling: Scaling,
            /// 1 or more; default 60, on any display.
            frames_per_second: f32,
        } + c {
            /// UTF-8; default: the game's name.
            title: *const char,
        }
        Frame {
            /// The top row.
            pixels: *const void,
            width: u32,
            height: u32,
            /// Bytes from a row to the one below, negative if it lies before; default width * 4.
            stride: i32,
            format: PixelFormat,
        }
        Cursor {
            /// One of the system's, if `pixels` is null.
            shape: CursorShape,
            /// RGBA, not premultiplied, with no gap between rows.
            pixels: *const void,
            width: u32,
            height: u32,
            /// The pixel that points.
            hot_x: u32,
            hot_y: u32,
        }
        /// The screen that the window is on. With no window it has 1280 x 800 pixels, at 60 Hz.
        Monitor {
            /// In its own pixels, of which `scale` make one unit of the desktop.
            width: u32,
            height: u32,
            scale: f32,
            refresh_rate: f32,
        }
    }
    calls {
        monitor_read(monitor: &mut Monitor);
        surface_open(settings: &SurfaceDesc, surface: &mut u32);
        surface_configure(surface: u32, settings: &SurfaceDesc);
        surface_set_title(surface: u32, text: *const char, length: usize);
        surface_set_fullscreen(surface: u32, fullscreen: u32);
        surface_set_pointer(surface: u32, pointer: Pointer);
        surface_set_cursor(surface: u32, cursor: &Cursor);
        surface_move_pointer(surface: u32, x: u32, y: u32);
        surface_set_window_size(surface: u32, width: u32, height: u32);
        surface_present(surface: u32, frame: &Frame);
        surface_close(surface: u32);
    }
};

pub const DIALOG: Area = area! {
    dialog
    constants {
        DIALOG_BUTTONS: u32 = 8;
        /// The most bytes in a title or a label.
        DIALOG_LINE_BYTES: usize = 1024;
        DIALOG_TEXT_BYTES: usize = 16 << 10;
    }
    structs {
        SysText { bytes: *const char, length: usize }
        SysDialog {
            title: SysText,
            text: SysText,
            buttons: *const SysText,
            button_count: u32,
            default_button: u32,
        }
    }
    calls {
        /// Gives the index of the button that was pressed, or -1.
        dialog_show(dialog: &SysDialog, choice: &mut i32);
    }
};
