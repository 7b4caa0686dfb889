//! The raw imports, and the C structs that they read.

use std::io;
use std::time::Duration;

/// Each function gives an errno. In a native build they all fail, so that a game's logic can be
/// compiled and tested there.
macro_rules! imports {
    ($(fn $name:ident($($parameter:ident: $type:ty),*);)*) => {
        #[cfg(target_family = "wasm")]
        #[link(wasm_import_module = "brinebox_v1")]
        unsafe extern "C" {
            $(pub safe fn $name($($parameter: $type),*) -> i32;)*
        }

        $(#[cfg(not(target_family = "wasm"))]
        pub fn $name($(_: $type),*) -> i32 {
            -1
        })*
    };
}

// The player checks every pointer against the game's memory, and writes only through `&mut`.
imports! {
    fn surface_open(settings: &SurfaceSettings, surface: &mut u32);
    fn surface_configure(surface: u32, settings: &SurfaceSettings);
    fn surface_set_title(surface: u32, text: *const u8, length: usize);
    fn surface_set_fullscreen(surface: u32, fullscreen: u32);
    fn surface_set_pointer(surface: u32, pointer: u32);
    fn surface_present(surface: u32, frame: &Frame);
    fn surface_close(surface: u32);
    fn event_wait(timeout: u64, event: &mut [u32; 8]);
    fn input_read(state: &mut super::Input);
    fn audio_open(settings: &[u32; 4], stream: &mut u32);
    fn audio_push(stream: u32, samples: *const u8, frames: usize, accepted: &mut usize);
    fn audio_status(stream: u32, status: &mut super::AudioStatus);
    fn audio_wait(stream: u32, frames: u32, timeout: u64);
    fn audio_close(stream: u32);
    fn message_send(text: *const u8, length: usize);
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "brinebox_v1")]
unsafe extern "C" {
    pub fn message_receive(buffer: *mut u8, capacity: usize, length: &mut usize) -> i32;
}

#[cfg(not(target_family = "wasm"))]
pub unsafe fn message_receive(_: *mut u8, _: usize, _: &mut usize) -> i32 {
    -1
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

pub fn check(errno: i32) -> io::Result<()> {
    match errno {
        0 => Ok(()),
        ..0 => Err(io::Error::new(io::ErrorKind::Unsupported, "this needs a Brinebox player")),
        _ => Err(io::Error::from_raw_os_error(errno)),
    }
}

pub fn nanoseconds(timeout: Option<Duration>) -> u64 {
    timeout.and_then(|timeout| timeout.as_nanos().try_into().ok()).unwrap_or(u64::MAX)
}
