//! The raw imports, and the C structs that they read.

use std::io;
use std::marker::PhantomData;

pub use crate::sys::{check, nanoseconds};

// The player checks every pointer. It writes only through `&mut`, and to the first
// `capacity` bytes of a `buffer`.
crate::sys::imports! {
    safe fn fetch_start(request: &Request, time_limit: u64, id: &mut u32);
    safe fn fetch_response(id: u32, timeout: u64, response: &mut [u32; 3]);
    unsafe fn fetch_header(id: u32, index: u32, part: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    unsafe fn fetch_url(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    unsafe fn fetch_read(id: u32, buffer: *mut u8, capacity: usize, timeout: u64, count: &mut usize);
    unsafe fn fetch_error(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    safe fn fetch_close(id: u32);
    safe fn socket_connect(url: *const u8, url_length: usize, protocols: *const u8, protocols_length: usize, id: &mut u32);
    safe fn socket_wait_open(id: u32, timeout: u64);
    unsafe fn socket_protocol(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    safe fn socket_send(id: u32, kind: u32, data: *const u8, length: usize, timeout: u64);
    unsafe fn socket_receive(id: u32, buffer: *mut u8, capacity: usize, timeout: u64, message: &mut [u32; 3]);
    safe fn socket_finish(id: u32, code: u32, reason: *const u8, length: usize);
    unsafe fn socket_error(id: u32, buffer: *mut u8, capacity: usize, length: &mut usize);
    safe fn socket_close(id: u32);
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
