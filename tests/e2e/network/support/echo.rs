use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use tokio_tungstenite::tungstenite::handshake::server::{Request, Response};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Message, accept_hdr};

/// A WebSocket server on loopback. It takes the last subprotocol offered, and echoes all but a few
/// commands.
pub struct Echo {
    pub port: u16,
    log: Arc<Mutex<Vec<String>>>,
}

impl Echo {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), log: Arc::default() };
        let log = server.log.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let log = log.clone();
                std::thread::spawn(move || converse(stream, &log));
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("ws://127.0.0.1:{}/", self.port)
    }

    /// The origin of each connection, each note, and the code of each goodbye.
    pub fn log(&self) -> Vec<String> {
        self.log.lock().unwrap().clone()
    }
}

fn converse(stream: TcpStream, log: &Mutex<Vec<String>>) -> Option<()> {
    let greet = |request: &Request, mut response: Response| {
        log.lock().unwrap().push(request.headers()["origin"].to_str().unwrap().into());
        if let Some(offered) = request.headers().get("sec-websocket-protocol") {
            let chosen = offered.to_str().unwrap().rsplit(", ").next().unwrap();
            response.headers_mut().insert("sec-websocket-protocol", chosen.parse().unwrap());
        }
        Ok(response)
    };
    let mut socket = accept_hdr(stream, greet).ok()?;
    loop {
        match socket.read().ok()? {
            Message::Close(frame) => log.lock().unwrap().push(frame?.code.to_string()),
            Message::Text(text) if text == "leave" => {
                socket.close(Some(CloseFrame { code: 4000.into(), reason: "bye".into() })).ok()?;
            }
            Message::Text(text) if text == "note" => log.lock().unwrap().push("note".into()),
            Message::Text(text) if text == "vanish" => return None,
            Message::Text(text) if text == "shout" => socket.send(vec![0; 5 << 20].into()).ok()?,
            Message::Text(text) if text == "flood" => loop {
                socket.send(vec![0; 64 << 10].into()).ok()?;
            },
            message => socket.send(message).ok()?,
        }
    }
}
