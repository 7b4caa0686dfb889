use std::io::{Read, Write};
use std::net::TcpStream;

use brinebox_tests::Server;

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub fn get(server: &Server, path: &str, headers: &[&str]) -> Answer {
    ask(server, "GET", path, headers).unwrap()
}

/// Sends the path just as it is, over HTTP/1.0, which has no chunks. `None` if nothing comes back.
pub fn ask(server: &Server, method: &str, path: &str, headers: &[&str]) -> Option<Answer> {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    stream.write_all(format!("{method} {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).ok()?;
    let end = bytes.windows(4).position(|text| text == b"\r\n\r\n")?;
    let head = String::from_utf8(bytes[..end].into()).unwrap();
    Some(Answer { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].into() })
}
