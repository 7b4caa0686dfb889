use std::fmt;

use http::StatusCode;

use crate::Origin;

/// Why CORS refused a request. It quotes the response, so it is not for a game's eyes.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Refusal {
    pub fault: Fault,
    /// As the server saw it, which a redirect may have made `null`.
    pub origin: Origin,
    pub status: StatusCode,
    pub in_preflight: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoAllowOrigin,
    /// With the value that was sent.
    WrongOrigin(String),
    PreflightStatus,
    /// With the header's name.
    MalformedList(&'static str),
    Method(String),
    Header(String),
}

impl Refusal {
    /// What `Access-Control-Allow-Origin` should be. Any page can claim to be `null`, so allowing
    /// that would only look narrower than `*`.
    pub fn origin_to_allow(&self) -> &str {
        if self.origin.is_null() { "*" } else { self.origin.as_str() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let answer = if self.in_preflight { "answer to the preflight" } else { "response" };
        write!(formatter, "the server's {answer} ({}) ", self.status.as_u16())?;
        let (origin, wanted) = (&self.origin, self.origin_to_allow());
        match &self.fault {
            Fault::NoAllowOrigin => write!(
                formatter,
                "has no Access-Control-Allow-Origin; have it send \
                 `Access-Control-Allow-Origin: {wanted}`"
            ),
            Fault::WrongOrigin(sent) => write!(
                formatter,
                "allows the origin {sent:?}, but the request's is {origin}; have it send \
                 `Access-Control-Allow-Origin: {wanted}`, once"
            ),
            Fault::PreflightStatus => {
                write!(formatter, "is not a success; have it answer OPTIONS with 204")
            }
            Fault::MalformedList(name) => {
                write!(formatter, "has a malformed {name}; have it send names separated by commas")
            }
            Fault::Method(method) => write!(
                formatter,
                "does not allow the method {method}; add it to Access-Control-Allow-Methods"
            ),
            Fault::Header(name) => write!(
                formatter,
                "does not allow the header {name}; add it to Access-Control-Allow-Headers"
            ),
        }
    }
}
