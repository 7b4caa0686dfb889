//! Finds the cause in one of reqwest's errors.

use std::error::Error;
use std::io;

use crate::Cause;
use crate::error::shorten;

/// An error and all that is behind it. `io::Error::source` skips the error that it wraps.
fn chain<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

pub(crate) fn innermost(error: &(dyn Error + 'static)) -> String {
    shorten(&chain(error).last().unwrap_or(error).to_string())
}

/// Whether the server closed or reset a connection that had been made.
pub(crate) fn is_hang_up(error: &reqwest::Error) -> bool {
    use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    !error.is_connect()
        && chain(error).any(|link| {
            let kind = link.downcast_ref::<io::Error>().map(io::Error::kind);
            matches!(kind, Some(BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof))
                || link.downcast_ref().is_some_and(hyper::Error::is_incomplete_message)
        })
}

pub(crate) fn explain(error: &reqwest::Error) -> Cause {
    let detail = innermost(error);
    for link in chain(error) {
        if let Some(cause) = link.downcast_ref::<Cause>() {
            return cause.clone();
        }
        match link.downcast_ref::<rustls::Error>() {
            Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)) => {
                return Cause::Certificate("no trusted authority issued it".into());
            }
            Some(rustls::Error::InvalidCertificate(why)) => {
                return Cause::Certificate(shorten(&why.to_string()));
            }
            Some(_) if error.is_connect() => return Cause::Tls(detail),
            _ => {}
        }
        match link.downcast_ref::<hyper::Error>() {
            Some(error) if error.is_parse_too_large() => return Cause::HeadersTooLarge,
            Some(error) if error.is_parse() => return Cause::BadResponse(detail),
            _ => {}
        }
    }
    if error.is_builder() {
        Cause::BadRequest("the URL is too long, or has characters that HTTP cannot carry")
    } else if error.is_connect() {
        Cause::Connect(if error.is_timeout() { "no answer in time".into() } else { detail })
    } else {
        Cause::Broken(detail)
    }
}
