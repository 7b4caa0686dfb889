//! What the raw calls on requests and WebSockets give.

use std::io;

use crate::sys::{Errno, check};

/// Whether a call succeeded before its timeout. An error gets the player's `reason`, if it has one.
pub fn in_time(errno: i32, reason: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<bool> {
    match check(errno) {
        Ok(()) => Ok(true),
        Err(_) if errno == Errno::Again as i32 => Ok(false),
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
