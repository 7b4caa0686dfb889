//! A static host on a network that can start to answer for it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use brinebox_tests::script;

use crate::network::support::{Received, Scripted, response};

const LOGIN: &str = "<!DOCTYPE html><title>Hotel</title><p>Log in to use the network</p>";
const HTML: (&str, &str) = ("Content-Type", "text/html");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lie {
    /// A login page, with this status.
    Page(u16),
    /// With 200, a validator, and no label that says it is a page.
    DisguisedPage,
    /// With 200.
    PlainText,
    Redirect,
    RedirectToAnotherOrigin,
    HangUp,
    /// The true answer, less its end. It is not among [`Self::ALL`].
    CutShort,
    /// No answer, ever. It is not among [`Self::ALL`].
    Silence,
}

impl Lie {
    pub const ALL: [Self; 9] = [
        Self::Page(200),
        Self::Page(403),
        Self::Page(404),
        Self::Page(511),
        Self::DisguisedPage,
        Self::PlainText,
        Self::Redirect,
        Self::RedirectToAnotherOrigin,
        Self::HangUp,
    ];
}

pub struct Portal {
    server: Scripted,
    /// And what a path must contain to be told it.
    lie: Arc<Mutex<Option<(Lie, &'static str)>>>,
}

impl Portal {
    pub fn start(folder: PathBuf) -> Self {
        let lie = Arc::<Mutex<Option<(Lie, &str)>>>::default();
        let (told, elsewhere) = (lie.clone(), Scripted::start(|_| response(200, &[HTML], LOGIN)));
        let server = Scripted::start(move |request| {
            let told = told.lock().unwrap().filter(|(_, part)| request.path.contains(part));
            match told.map(|(lie, _)| lie) {
                _ if request.path == "/login" => response(200, &[HTML], LOGIN),
                None => file(&folder, request),
                Some(Lie::Page(status)) => response(status, &[HTML], LOGIN),
                Some(Lie::DisguisedPage) => response(200, &[("ETag", "\"login\"")], LOGIN),
                Some(Lie::PlainText) => response(200, &[], "Log in first."),
                Some(Lie::Redirect) => response(302, &[("Location", "/login")], ""),
                Some(Lie::RedirectToAnotherOrigin) => {
                    response(302, &[("Location", &elsewhere.url("login"))], "")
                }
                Some(Lie::Silence) => loop {
                    std::thread::park();
                },
                Some(Lie::HangUp) => Vec::new(),
                Some(Lie::CutShort) => {
                    let mut answer =
                        response(200, &[HTML], read(&folder, request).1.unwrap_or_default());
                    answer.pop();
                    answer
                }
            }
        });
        Self { server, lie }
    }

    pub fn url(&self) -> String {
        self.server.url("")
    }

    pub fn was_asked_for(&self, part_of_path: &str) -> bool {
        self.server.received().iter().any(|request| request.path.contains(part_of_path))
    }

    pub fn tell(&self, lie: Lie) {
        self.tell_for("", lie);
    }

    pub fn tell_for(&self, part_of_path: &'static str, lie: Lie) {
        *self.lie.lock().unwrap() = Some((lie, part_of_path));
    }

    pub fn stand_aside(&self) {
        *self.lie.lock().unwrap() = None;
    }
}

fn read<'a>(folder: &Path, request: &'a Received) -> (&'a str, Option<Vec<u8>>) {
    let name = request.path[1..].split('?').next().unwrap();
    let name = if name.is_empty() { "index.html" } else { name };
    (name, std::fs::read(folder.join(name)).ok())
}

pub fn file(folder: &Path, request: &Received) -> Vec<u8> {
    let (name, Some(bytes)) = read(folder, request) else { return response(404, &[], "") };
    let kind = match name.rsplit('.').next().unwrap() {
        "html" => "text/html",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    let etag = format!("\"{}\"", script::sum(&bytes).replace(' ', "-"));
    let headers = [("ETag", &*etag), ("Content-Type", kind), ("Cache-Control", "no-cache")];
    match request.header("if-none-match") == Some(&etag) {
        true => response(304, &headers, ""),
        false => response(200, &headers, bytes),
    }
}
