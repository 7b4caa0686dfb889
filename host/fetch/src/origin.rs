use std::fmt;
use std::str::FromStr;

use http::HeaderValue;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::AddressSpace;

/// A scheme, host and port, spelled as in an `Origin` header; or `null`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Origin(String);

const NULL: &str = "null";

impl Origin {
    pub fn of(url: &Url) -> Self {
        Self(url.origin().ascii_serialization())
    }

    pub fn null() -> Self {
        Self(NULL.into())
    }

    pub fn is_null(&self) -> bool {
        self.0 == NULL
    }

    /// Whether `url` is on this origin. Nothing is on `null`.
    pub fn contains(&self, url: &Url) -> bool {
        !self.is_null() && *self == Self::of(url)
    }

    pub fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn header_value(&self) -> HeaderValue {
        HeaderValue::from_str(&self.0).expect("a serialised origin is printable ASCII")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an origin is like https://game.example or http://localhost:8000, or null")]
pub struct NotAnOrigin;

impl FromStr for Origin {
    type Err = NotAnOrigin;

    /// Takes `null`, or the origin of any HTTP(S) URL.
    fn from_str(text: &str) -> Result<Self, NotAnOrigin> {
        match Url::parse(text) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Self::of(&url)),
            _ if text == NULL => Ok(Self::null()),
            _ => Err(NotAnOrigin),
        }
    }
}

impl TryFrom<String> for Origin {
    type Error = NotAnOrigin;

    fn try_from(text: String) -> Result<Self, NotAnOrigin> {
        text.parse()
    }
}

/// Where a game came from, which decides what it may ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    /// The entry's URL after redirects, and the base of relative ones. A local file has none.
    #[serde(with = "url_as_text")]
    pub url: Option<Url>,
    pub space: AddressSpace,
}

impl Provenance {
    /// A local file may have come from anywhere, so it reaches no more than a public game does.
    pub fn local() -> Self {
        Self { url: None, space: AddressSpace::Public }
    }

    pub fn origin(&self) -> Origin {
        self.url.as_ref().map_or_else(Origin::null, Origin::of)
    }
}

mod url_as_text {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use url::Url;

    pub fn serialize<S: Serializer>(url: &Option<Url>, serializer: S) -> Result<S::Ok, S::Error> {
        url.as_ref().map(Url::as_str).serialize(serializer)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Option<Url>, D::Error> {
        let text = Option::<String>::deserialize(input)?;
        text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_read_as_people_type_it() {
        let origin: Origin = "HTTPS://Game.Example:443/play/".parse().unwrap();
        assert_eq!(origin.as_str(), "https://game.example");
        assert!("game.example".parse::<Origin>().is_err());
        assert!("localhost:8000".parse::<Origin>().is_err());
    }

    #[test]
    fn null_is_not_the_origin_of_another_opaque_url() {
        assert!(!Origin::null().contains(&"data:,x".parse().unwrap()));
    }
}
