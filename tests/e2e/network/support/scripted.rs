use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

/// The header that lets any origin in.
pub const OPEN: (&str, &str) = ("Access-Control-Allow-Origin", "*");

#[derive(Clone, Debug)]
pub struct Received {
    pub method: String,
    pub path: String,
    /// Names are in lower case, and values are read as Latin-1.
    pub headers: Vec<(String, String)>,
    pub body: String,
}

impl Received {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    fn read(stream: &mut BufReader<TcpStream>) -> io::Result<Self> {
        let mut line = || {
            let mut bytes = Vec::new();
            if stream.read_until(b'\n', &mut bytes)? == 0 {
                return Err(io::Error::from(io::ErrorKind::UnexpectedEof));
            }
            Ok(bytes.trim_ascii_end().iter().copied().map(char::from).collect::<String>())
        };
        let start = line()?;
        let mut words = start.split(' ').map(str::to_owned);
        let (method, path) = (words.next().unwrap(), words.next().unwrap_or_default());
        let mut received = Self { method, path, headers: Vec::new(), body: String::new() };
        while let Some((name, value)) = line()?.split_once(':') {
            received.headers.push((name.to_lowercase(), value.trim().into()));
        }
        let length = received.header("content-length").map_or(0, |length| length.parse().unwrap());
        stream.take(length).read_to_string(&mut received.body)?;
        Ok(received)
    }
}

/// The headers go out as written, in Latin-1, with a `Content-Length` if they have none.
pub fn response(status: u16, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Vec<u8> {
    let mut head = format!("HTTP/1.1 {status} Status\r\n");
    for (name, value) in headers {
        head += &format!("{name}: {value}\r\n");
    }
    if !head.to_lowercase().contains("\ncontent-length:") {
        head += &format!("Content-Length: {}\r\n", body.as_ref().len());
    }
    let head = head.chars().chain(['\r', '\n']).map(|unit| u8::try_from(unit).unwrap());
    head.chain(body.as_ref().iter().copied()).collect()
}

/// A loopback server that sends exactly the bytes it is told to, and remembers what it was asked.
/// Told to send none, it hangs up.
pub struct Scripted {
    pub port: u16,
    received: Arc<Mutex<Vec<Received>>>,
    connections: Arc<AtomicUsize>,
}

impl Scripted {
    pub fn start(answer: impl Fn(&Received) -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").unwrap(), answer)
    }

    pub fn on(
        listener: TcpListener,
        answer: impl Fn(&Received) -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let port = listener.local_addr().unwrap().port();
        let server = Self { port, received: Arc::default(), connections: Arc::default() };
        let (received, connections) = (server.received.clone(), server.connections.clone());
        let converse = Arc::new(move |stream| -> io::Result<()> {
            let mut stream = BufReader::new(stream);
            loop {
                let request = Received::read(&mut stream)?;
                received.lock().unwrap().push(request.clone());
                let bytes = answer(&request);
                stream.get_mut().write_all(&bytes)?;
                if bytes.is_empty()
                    || bytes.windows(19).take(4096).any(|text| text == b"Connection: close\r\n")
                {
                    return Ok(());
                }
            }
        });
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                connections.fetch_add(1, SeqCst);
                let converse = converse.clone();
                std::thread::spawn(move || converse(stream));
            }
        });
        server
    }

    /// Answers everything with "hello", for any origin.
    pub fn open() -> Self {
        Self::start(|_| response(200, &[OPEN], "hello"))
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.origin())
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    pub fn connections(&self) -> usize {
        self.connections.load(SeqCst)
    }
}
