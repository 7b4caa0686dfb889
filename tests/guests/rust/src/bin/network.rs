//! Plays the scenario that its first argument names, against the URL in its second.

use std::io;
use std::time::Duration;

use brinebox_sdk::net::{Message, Request, WebSocket};
use brinebox_sdk::{Event, wait_event};

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let url = arguments[2].as_str();
    let outcome = match arguments[1].as_str() {
        "drain" => drain(url),
        "discard" => Request::get(url).send().and_then(discard),
        "events" => events(url),
        "time-limit" => Request::get(url).time_limit(Duration::from_millis(300)).send().map(drop),
        "cancel" => Request::get(url).send().map(drop),
        "hoard" => hoard(url),
        "cycles" => cycles(url),
        "echo" => echo(url),
        "command" => command(url, &arguments[3]),
        "clog" => clog(url),
        other => panic!("no scenario {other}"),
    };
    if let Err(error) = outcome {
        println!("error {:?}: {error}", error.kind());
    }
    pause();
}

/// Lets the test look at the process.
fn pause() {
    io::stdin().read_line(&mut String::new()).unwrap();
}

fn drain(url: &str) -> io::Result<()> {
    let bytes = Request::get(url).send()?.bytes()?;
    let sum =
        bytes.iter().fold(0, |sum: u32, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    println!("{} bytes, checksum {sum}", bytes.len());
    Ok(())
}

fn discard(body: impl io::Read) -> io::Result<()> {
    io::copy(&mut io::BufReader::with_capacity(1 << 20, body), &mut io::sink()).map(drop)
}

fn events(origin: &str) -> io::Result<()> {
    let start = |number| Ok((number, Request::get(format!("{origin}/{number}")).start()?));
    let mut pending = (0..8).map(start).collect::<io::Result<Vec<_>>>()?;
    while !pending.is_empty() {
        let Some(Event::Fetch(id)) = wait_event(None) else { continue };
        let Some(index) = pending.iter().position(|(_, fetch)| fetch.id() == id) else { continue };
        if let Some(response) = pending[index].1.poll()? {
            let (number, _) = pending.remove(index);
            assert_eq!(response.url(), format!("{origin}/{number}"));
            assert!(response.text()? == format!("/{number}").repeat(1 << 20));
        }
    }
    println!("8 responses, each its own");
    Ok(())
}

fn hoard(url: &str) -> io::Result<()> {
    let mut unread = Vec::new();
    let error = loop {
        match Request::get(url).send() {
            Ok(response) => unread.push(response),
            Err(error) => break error,
        }
    };
    print!("{} open, then errno {}; ", unread.len(), error.raw_os_error().unwrap());
    print!("read {}; ", std::fs::read_to_string("asset.txt")?);
    unread.pop();
    Request::get(url).send().map(|_| println!("a slot is free again"))
}

fn cycles(url: &str) -> io::Result<()> {
    for cycle in 1..=20_000 {
        assert_eq!(Request::get(url).send()?.text()?, "hello");
        if cycle % 20 == 0 {
            drop(Request::get(url).start()?);
        }
        if cycle == 2000 {
            println!("2000 done");
            pause();
        }
    }
    println!("20000 done");
    Ok(())
}

fn echo(url: &str) -> io::Result<()> {
    let socket = WebSocket::connect(url, &["one", "two"])?;
    socket.send_text("héllo")?;
    assert_eq!(socket.receive()?, Message::Text("héllo".into()));
    let largest = vec![7; 4 << 20];
    socket.send_binary(&largest)?;
    assert!(socket.receive()? == Message::Binary(largest));
    assert!(socket.send_binary(&vec![7; (4 << 20) + 1]).is_err());

    (0..1000).try_for_each(|number| socket.send_text(&number.to_string()))?;
    let mut next = 0;
    while next < 1000 {
        assert_eq!(wait_event(None), Some(Event::Socket(socket.id())));
        while let Some(message) = socket.try_receive()? {
            assert_eq!(message, Message::Text(next.to_string()));
            next += 1;
        }
    }
    println!("chose {}; text, 4 MiB and 1000 in order came back", socket.protocol().unwrap());
    socket.close()
}

fn command(url: &str, command: &str) -> io::Result<()> {
    let socket = WebSocket::start(url, &[])?;
    socket.send_text(command)?;
    let last = socket.receive()?;
    assert_eq!(socket.receive()?, last);
    println!("{last:?}, then {:?}", socket.send_text("more").unwrap_err().kind());
    Ok(())
}

/// Neither side reads while both send.
fn clog(url: &str) -> io::Result<()> {
    let socket = WebSocket::connect(url, &[])?;
    socket.send_text("flood")?;
    let message = vec![0; 64 << 10];
    while socket.try_send_binary(&message)? || wait_event(Some(Duration::from_secs(1))).is_some() {}
    println!("no more room");
    pause();
    Ok(())
}
