//! What only the player's own requests can show. A game's view is tested end to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use crate::header::{IF_NONE_MATCH, RANGE};
use crate::*;

/// Answers by path, on loopback, with connections kept alive.
struct Server {
    port: u16,
    requests: Arc<AtomicUsize>,
    connections: Arc<AtomicUsize>,
}

impl Server {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let server = Self { port, requests: Arc::default(), connections: Arc::default() };
        let (requests, connections) = (server.requests.clone(), server.connections.clone());
        tokio::spawn(async move {
            while let Ok((mut socket, _)) = listener.accept().await {
                connections.fetch_add(1, SeqCst);
                let requests = requests.clone();
                tokio::spawn(async move {
                    let (reader, mut writer) = socket.split();
                    let mut lines = BufReader::new(reader).lines();
                    while let Ok(Some(line)) = lines.next_line().await {
                        if line.ends_with("HTTP/1.1") {
                            requests.fetch_add(1, SeqCst);
                            let answer = answer(line.split(' ').nth(1).unwrap());
                            writer.write_all(answer.as_bytes()).await.unwrap();
                        }
                    }
                });
            }
        });
        server
    }

    fn get(&self, path: &str) -> Request {
        Request::get(format!("http://localhost:{}{path}", self.port).parse().unwrap())
    }
}

fn answer(path: &str) -> String {
    let open = "Access-Control-Allow-Origin: *\r\n";
    match path.strip_prefix("/to") {
        Some(target) => {
            format!("HTTP/1.1 302 Found\r\n{open}Location: {target}\r\nContent-Length: 0\r\n\r\n")
        }
        None if path == "/same" => "HTTP/1.1 304 Not Modified\r\n\r\n".into(),
        None => {
            format!("HTTP/1.1 200 OK\r\n{open}Retry-After: 7\r\nContent-Length: 5\r\n\r\nhello")
        }
    }
}

fn open_client(settings: Settings) -> Client {
    Network::new(Settings { allow_local_network: true, ..settings }).client(Provenance::local())
}

#[tokio::test]
async fn a_navigation_gives_the_final_url_and_leaves_its_connection_for_the_game() {
    let (server, network) = (Server::start().await, Network::new(Settings::default()));
    let response = network.navigate(server.get("/to/game.wasm")).await.unwrap();
    let provenance = response.provenance();
    let url = Some(server.get("/game.wasm").url);
    assert_eq!(provenance, Provenance { url, space: AddressSpace::Loopback });
    assert_eq!(response.decoded(5).bytes().await.unwrap(), b"hello");
    tokio::task::yield_now().await;
    let connections = server.connections.load(SeqCst);
    network.client(provenance).fetch(server.get("/asset")).await.unwrap();
    assert_eq!(server.connections.load(SeqCst), connections);
}

#[tokio::test]
async fn a_public_game_whose_own_name_now_means_loopback_gets_no_pooled_connection() {
    let (server, network) = (Server::start().await, Network::new(Settings::default()));
    network.navigate(server.get("/")).await.unwrap().raw(5).bytes().await.unwrap();
    let public = Provenance { url: Some(server.get("/").url), space: AddressSpace::Public };
    let error = network.client(public).fetch(server.get("/")).await.unwrap_err();
    assert_eq!((error.kind(), server.requests.load(SeqCst)), (ErrorKind::Refused, 1));
}

#[tokio::test]
async fn a_private_game_does_not_reach_loopback() {
    let (server, network) = (Server::start().await, Network::new(Settings::default()));
    let private = network.client(Provenance { url: None, space: AddressSpace::Private });
    assert_eq!(private.fetch(server.get("/")).await.unwrap_err().kind(), ErrorKind::Refused);
    assert_eq!(server.connections.load(SeqCst), 0);
}

#[tokio::test]
async fn the_players_headers_cause_no_preflight_and_it_sees_all_of_the_responses() {
    let server = Server::start().await;
    let request = server.get("/").player_header(RANGE, HeaderValue::from_static("bytes=-5"));
    let response = open_client(Settings::default()).fetch(request).await.unwrap();
    assert_eq!(server.requests.load(SeqCst), 1);
    assert_eq!(response.header("retry-after"), Some("7"));
    assert_eq!(response.visible_headers(), [("content-length".into(), b"5".into())]);
}

#[tokio::test]
async fn a_bare_304_passes_only_to_confirm_the_players_copy_of_that_url() {
    let (server, client) = (Server::start().await, open_client(Settings::default()));
    let revalidate = |path| server.get(path).player_header(IF_NONE_MATCH, "\"1\"".parse().unwrap());
    assert_eq!(client.fetch(revalidate("/same")).await.unwrap().status(), 304);
    for request in [revalidate("/to/same"), server.get("/same")] {
        assert_eq!(client.fetch(request).await.unwrap_err().kind(), ErrorKind::Refused);
    }
}

#[tokio::test]
async fn a_request_past_the_limit_waits_until_a_body_is_finished() {
    let server = Server::start().await;
    let client = open_client(Settings { requests: 1, ..Settings::default() });
    let mut first = client.fetch(server.get("/")).await.unwrap().decoded(5);
    let mut second = client.fetch(server.get("/")).boxed();
    assert!(tokio::time::timeout(Duration::from_millis(50), &mut second).await.is_err());
    assert_eq!(server.requests.load(SeqCst), 1);
    first.bytes().await.unwrap();
    assert_eq!(second.await.unwrap().status(), 200);
}

#[tokio::test]
async fn a_body_that_has_failed_never_seems_to_end() {
    let server = Server::start().await;
    let mut body = open_client(Settings::default()).fetch(server.get("/")).await.unwrap().raw(4);
    for _ in 0..2 {
        assert_eq!(body.chunk().await.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
