//! Makes the request on each line of stdin, and prints a line with what came of it.
//!
//! In: `{"url": "…", "method": "PUT", "headers": [["X-Game", "pong"]], "mode": "cors", "body": "…"}`,
//! of which only the URL is needed. Out: `{"status": 200, "headers": [[name, value]…], "body": "…"}`,
//! or `null` for a network error, whose reason goes to stderr.
//!
//! As in a browser, each character of a header stands for one byte (Latin-1), and bodies are UTF-8.

use std::error::Error;
use std::io::{self, Write};

use brinebox_sdk::net::{Mode, Request};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> io::Result<()> {
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let outcome = parse(line).and_then(|request| fetch(&request)).unwrap_or_else(|error| {
            eprintln!("line {number}: {error}");
            Value::Null
        });
        writeln!(io::stdout(), "{outcome}")?;
        io::stdout().flush()?;
    }
    Ok(())
}

fn parse(line: &str) -> Result<Request> {
    let fields: Value = serde_json::from_str(line)?;
    let text = |name: &str| match &fields[name] {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.as_str())),
        _ => Err(format!("\"{name}\" must be a string")),
    };
    let mode = match text("mode")? {
        None | Some("cors") => Mode::Cors,
        Some("same-origin") => Mode::SameOrigin,
        Some(_) => return Err("\"mode\" must be \"cors\" or \"same-origin\"".into()),
    };
    let url = text("url")?.ok_or("a request needs a \"url\"")?;
    let mut request = Request::new(text("method")?.unwrap_or("GET"), url).mode(mode);
    let headers: Option<Vec<(String, String)>> = serde_json::from_value(fields["headers"].clone())
        .map_err(|_| "\"headers\" must be a list of [name, value] pairs")?;
    for (name, value) in headers.unwrap_or_default() {
        let bytes: Option<Vec<u8>> = value.chars().map(|unit| unit.try_into().ok()).collect();
        request = request.header(name, bytes.ok_or("a header's value must be Latin-1")?);
    }
    Ok(match text("body")? {
        Some(body) => request.body(body),
        None => request,
    })
}

fn fetch(request: &Request) -> Result<Value> {
    let response = request.send()?;
    let status = response.status();
    let latin1 = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
    let headers: Value =
        response.headers().map(|(name, value)| json!([name, latin1(value)])).collect();
    let body = response.bytes()?;
    Ok(json!({"status": status, "headers": headers, "body": String::from_utf8_lossy(&body)}))
}
