//! HTTP requests and WebSockets, under a browser's rules: CORS applies, and there are no cookies.
//!
//! For the game's own files, use [`std::fs`], which also keeps them for offline play.
//!
//! # Blocking
//!
//! ```no_run
//! use brinebox_sdk::net::Request;
//!
//! let response = Request::get("https://scores.example/top").send()?;
//! if response.is_success() {
//!     println!("{}", response.text()?);
//! }
//! # std::io::Result::Ok(())
//! ```
//!
//! # Through the event queue
//!
//! [`Event::Fetch`](crate::Event::Fetch) and [`Event::Socket`](crate::Event::Socket) name a request
//! or socket that has progressed. Calling a `poll` or `try_` method once a frame works as well.
//!
//! ```no_run
//! use brinebox_sdk::{Event, net::Request};
//!
//! let mut scores = Request::get("https://scores.example/top").start()?;
//! let response = loop {
//!     if brinebox_sdk::wait_event(None) == Some(Event::Fetch(scores.id()))
//!         && let Some(response) = scores.poll()?
//!     {
//!         break response;
//!     }
//! };
//! println!("{}", response.text()?);
//! # std::io::Result::Ok(())
//! ```
//!
//! # Errors
//!
//! A response of any status is a success. An error's text says why, and the player's log says more.
//!
//! | [`ErrorKind`](std::io::ErrorKind) | Cause |
//! |---|---|
//! | `PermissionDenied` | CORS, or the rules on addresses, ports or mixed content |
//! | `InvalidInput` | the URL, method or a header is not valid |
//! | `TimedOut` | the request's time limit passed, or the server stalled |
//! | `FileTooLarge` | the response or message is past the player's limit |
//! | `NotConnected` | the socket has closed |
//! | `Unsupported` | this is a native build, with no player |

mod request;
mod response;
mod results;
mod socket;

pub use request::Request;
pub use response::{Fetch, Response};
pub use socket::{Message, WebSocket};

pub use crate::sys::FetchMode as Mode;
