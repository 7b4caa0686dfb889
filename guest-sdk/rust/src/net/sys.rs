//! The raw imports, and the C structs that they read.

use std::io;
use std::marker::PhantomData;
use std::time::Duration;

/// Each function gives an errno. In a native build they all fail.
macro_rules! imports {
    ($(fn $name:ident($($parameter:ident: $type:ty),*);)*) => {
        #[cfg(target_family = "wasm")]
        #[link(wasm_import_module = "brinebox_v1")]
        unsafe extern "C" {
            $(pub fn $name($($parameter: $type),*) -> i32;)*
        }

        $(#[cfg(not(target_family = "wasm"))]
        pub unsafe fn $name($(_: $type),*) -> i32 {
            -1
        })*
    };
}

// The player writes only through `&mut`, and to the first `capacity` bytes of a `buffer`.
imports! {
    fn fetch_start(request: &Request, time_limit: u64, id: &mut u32);
    fn fetch_response(id: u32, timeout: u64, response: &mut [u32; 3]);
    fn fetch_header(id: u32, index: u32, part: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    fn fetch_url(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    fn fetch_read(id: u32, buffer: *mut u8, capacity: usize, timeout: u64, count: &mut usize);
    fn fetch_error(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    fn fetch_close(id: u32);
    fn socket_connect(url: *const u8, url_length: usize, protocols: *const u8, protocols_length: usize, id: &mut u32);
    fn socket_wait_open(id: u32, timeout: u64);
    fn socket_protocol(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    fn socket_send(id: u32, kind: u32, data: *const u8, length: usize, timeout: u64);
    fn socket_receive(id: u32, buffer: *mut u8, capacity: usize, timeout: u64, message: &mut [u32; 3]);
    fn socket_finish(id: u32, code: u32, reason: *const u8, length: usize);
    fn socket_error(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    fn socket_close(id: u32);
}

pub const EAGAIN: i32 = 6;
pub const ERANGE: i32 = 68;
pub const FOREVER: u64 = u64::MAX;

#[repr(C)]
pub struct Span<'a, T>(*const T, usize, PhantomData<&'a [T]>);

impl<'a, T> Span<'a, T> {
    pub const NULL: Self = Self(std::ptr::null(), 0, PhantomData);

    pub fn of(items: &'a [T]) -> Self {
        Self(items.as_ptr(), items.len(), PhantomData)
    }
}

#[repr(C)]
pub struct Request<'a> {
    pub url: Span<'a, u8>,
    pub method: Span<'a, u8>,
    pub headers: Span<'a, [Span<'a, u8>; 2]>,
    pub body: Span<'a, u8>,
    pub mode: u32,
}

pub fn check(errno: i32) -> io::Result<()> {
    match errno {
        0 => Ok(()),
        ..0 => Err(io::Error::new(io::ErrorKind::Unsupported, "this needs a Brinebox player")),
        _ => Err(io::Error::from_raw_os_error(errno)),
    }
}

/// Whether a call succeeded before its timeout. An error gets the player's `reason`, if it has one.
pub fn in_time(errno: i32, reason: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<bool> {
    match check(errno) {
        Ok(()) => Ok(true),
        Err(_) if errno == EAGAIN => Ok(false),
        Err(error) => Err(match reason() {
            Ok(reason) => io::Error::new(error.kind(), String::from_utf8_lossy(&reason)),
            Err(_) => error,
        }),
    }
}

/// All of a text, from an import that gives as much as fits and the whole length.
pub fn text(mut import: impl FnMut(*mut u8, usize, &mut usize) -> i32) -> io::Result<Vec<u8>> {
    let mut text = vec![0; 128];
    loop {
        let (capacity, mut length) = (text.len(), 0);
        check(import(text.as_mut_ptr(), capacity, &mut length))?;
        text.resize(length, 0);
        if length <= capacity {
            return Ok(text);
        }
    }
}

pub fn string(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

pub fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().try_into().unwrap_or(FOREVER)
}
