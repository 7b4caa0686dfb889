//! The raw imports, and the C structs that they read.

use crate::sys::imports;
pub use crate::sys::{check, nanoseconds};

// The player checks every pointer against the game's memory, and the safe calls write only
// through `&mut`.
imports! {
    safe fn surface_open(settings: &SurfaceSettings, surface: &mut u32);
    safe fn surface_configure(surface: u32, settings: &SurfaceSettings);
    safe fn surface_set_title(surface: u32, text: *const u8, length: usize);
    safe fn surface_set_fullscreen(surface: u32, fullscreen: u32);
    safe fn surface_set_pointer(surface: u32, pointer: u32);
    safe fn surface_set_cursor(surface: u32, cursor: &Cursor);
    safe fn surface_move_pointer(surface: u32, x: u32, y: u32);
    safe fn surface_set_window_size(surface: u32, width: u32, height: u32);
    safe fn surface_present(surface: u32, frame: &Frame);
    safe fn surface_close(surface: u32);
    safe fn monitor_read(monitor: &mut super::Monitor);
    safe fn dialog_show(dialog: &Dialog, choice: &mut i32);
    safe fn event_wait(timeout: u64, event: &mut [u32; 8]);
    safe fn input_read(state: &mut super::Input);
    safe fn input_read_locks(locks: &mut u32);
    safe fn audio_open(settings: &[u32; 4], stream: &mut u32);
    safe fn audio_push(stream: u32, samples: *const u8, frames: usize, accepted: &mut usize);
    safe fn audio_status(stream: u32, status: &mut super::AudioStatus);
    safe fn audio_wait(stream: u32, frames: u32, timeout: u64);
    safe fn audio_close(stream: u32);
    safe fn message_send(text: *const u8, length: usize);
    unsafe fn message_receive(buffer: *mut u8, capacity: usize, length: &mut usize);
}

pub const ERANGE: i32 = 68;

#[repr(C)]
pub struct SurfaceSettings {
    pub width: u32,
    pub height: u32,
    pub scaling: u32,
    pub frames_per_second: f32,
}

#[repr(C)]
pub struct Frame {
    pub pixels: *const u8,
    pub width: u32,
    pub height: u32,
    pub stride: u32,
    pub format: u32,
}

#[repr(C)]
pub struct Cursor {
    pub shape: u32,
    pub pixels: *const [u8; 4],
    pub size: [u32; 2],
    pub hot: [u32; 2],
}

#[repr(C)]
pub struct Text {
    pub bytes: *const u8,
    pub length: usize,
}

#[repr(C)]
pub struct Dialog {
    pub title: Text,
    pub text: Text,
    pub buttons: *const Text,
    pub button_count: usize,
    pub default: usize,
}
