//! The WebSocket handshake, made over the same transport, and so under the same rules, as any request.

use brinebox_core::net::MAX_SOCKET_MESSAGE_BYTES;
use http::header::{
    CONNECTION, ORIGIN, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_EXTENSIONS, SEC_WEBSOCKET_KEY,
    SEC_WEBSOCKET_PROTOCOL, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use http::{HeaderMap, HeaderValue, StatusCode};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use url::Url;

use crate::cors::is_token;
use crate::explain::explain;
use crate::{Cause, Client, FetchError, Request, Response};

pub(crate) type WebSocket = WebSocketStream<reqwest::Upgraded>;

impl Client {
    /// Gives the subprotocol too. There is no CORS here: the server judges the `Origin` itself.
    pub(crate) async fn connect_websocket(
        &self,
        url: &Url,
        protocols: &[String],
    ) -> Result<(WebSocket, String), FetchError> {
        let fail = |cause| FetchError::new(url, cause);
        let request = Request::get(as_http(url).map_err(fail)?);
        request.check_url()?;
        let is_repeat = |(index, name)| protocols[..index].contains(name);
        if !protocols.iter().all(|name| is_token(name))
            || protocols.iter().enumerate().any(is_repeat)
        {
            return Err(fail(Cause::BadRequest("each subprotocol must be one word, given once")));
        }
        let value =
            |text: &str| HeaderValue::from_str(text).expect("tokens and base64 are printable");
        let key = generate_key();
        let mut headers = HeaderMap::from_iter([
            (ORIGIN, self.provenance().origin().header_value()),
            (CONNECTION, value("Upgrade")),
            (UPGRADE, value("websocket")),
            (SEC_WEBSOCKET_VERSION, value("13")),
            (SEC_WEBSOCKET_KEY, value(&key)),
        ]);
        if !protocols.is_empty() {
            headers.insert(SEC_WEBSOCKET_PROTOCOL, value(&protocols.join(", ")));
        }
        let response = self.network.send(&request, headers, self.provenance()).await;
        let response = response.map_err(|error| fail(error.cause().clone()))?;
        let protocol = check_handshake(&response, &key, protocols).map_err(fail)?;
        let stream = response.wire.upgrade().await;
        let stream = stream.map_err(|error| fail(explain(&error)))?;
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_SOCKET_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_SOCKET_MESSAGE_BYTES))
            .max_write_buffer_size(2 * MAX_SOCKET_MESSAGE_BYTES);
        Ok((WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await, protocol))
    }
}

fn as_http(url: &Url) -> Result<Url, Cause> {
    let scheme = match url.scheme() {
        "ws" | "http" => "http",
        "wss" | "https" => "https",
        _ => return Err(Cause::BadRequest("the URL must start with ws:// or wss://")),
    };
    if url.fragment().is_some() {
        return Err(Cause::BadRequest("a WebSocket's URL cannot have a # part"));
    }
    let mut url = url.clone();
    url.set_scheme(scheme).expect("these four schemes are interchangeable");
    Ok(url)
}

fn check_handshake(response: &Response, key: &str, offered: &[String]) -> Result<String, Cause> {
    let lists = |name, wanted: &str| {
        let value = response.header(name).unwrap_or_default();
        value.split(',').any(|item| item.trim().eq_ignore_ascii_case(wanted))
    };
    let protocol = response.header(SEC_WEBSOCKET_PROTOCOL);
    let fault = if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        format!("it answered {}", response.status())
    } else if !lists(UPGRADE, "websocket")
        || !lists(CONNECTION, "upgrade")
        || response.header(SEC_WEBSOCKET_ACCEPT) != Some(&derive_accept_key(key.as_bytes()))
    {
        "its handshake is wrong".into()
    } else if response.header(SEC_WEBSOCKET_EXTENSIONS).is_some_and(|names| !names.is_empty()) {
        "it wants an extension that was not offered".into()
    } else if !protocol
        .map_or(offered.is_empty(), |chosen| offered.iter().any(|name| name == chosen))
    {
        "it chose none of the subprotocols that were offered".into()
    } else {
        return Ok(protocol.unwrap_or_default().into());
    };
    Err(Cause::NoWebSocket(fault))
}
