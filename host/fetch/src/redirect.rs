//! Where a redirect leads, and what it does to the request.

use http::header::{
    AUTHORIZATION, CONTENT_ENCODING, CONTENT_LANGUAGE, CONTENT_LOCATION, CONTENT_TYPE, LOCATION,
};
use http::{Method, StatusCode};
use percent_encoding::{AsciiSet, percent_encode};
use url::Url;

use crate::request::is_http;
use crate::{Cause, FetchError, Origin, Request, Response};

const MAX_REDIRECTS: u32 = 20;

/// `None` if the response is the final one.
pub(crate) fn location(response: &Response) -> Result<Option<Url>, FetchError> {
    let fail = |why| FetchError::new(response.url(), Cause::BadRedirect(why));
    let mut values = response.headers().get_all(LOCATION).iter();
    let (301..=303 | 307 | 308, Some(value)) = (response.status().as_u16(), values.next()) else {
        return Ok(None);
    };
    if values.any(|other| other != value) {
        return Err(fail("it redirects to several places at once"));
    }
    // Bytes outside ASCII go back to the server as they came, whatever their encoding.
    match response.url().join(&percent_encode(value.as_bytes(), &AsciiSet::EMPTY).to_string()) {
        Ok(url) if is_http(&url) => Ok(Some(url)),
        _ => Err(fail("it redirects to something that is not an HTTP(S) URL")),
    }
}

pub(crate) fn follow(request: &mut Request, status: StatusCode, to: Url) -> Result<(), FetchError> {
    if request.redirects == MAX_REDIRECTS {
        let cause = Cause::BadRedirect("it still redirects after 20 redirects");
        return Err(FetchError::new(&request.url, cause));
    }
    let becomes_get = match status.as_u16() {
        301 | 302 => request.method == Method::POST,
        303 => !matches!(request.method, Method::GET | Method::HEAD),
        _ => false,
    };
    if becomes_get {
        request.method = Method::GET;
        request.body = None;
        for name in [CONTENT_ENCODING, CONTENT_LANGUAGE, CONTENT_LOCATION, CONTENT_TYPE] {
            request.headers.remove(name);
        }
    }
    if !Origin::of(&request.url).contains(&to) {
        request.headers.remove(AUTHORIZATION);
    }
    request.url = to;
    request.redirects += 1;
    Ok(())
}
