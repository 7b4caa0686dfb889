//! The SDKs' file calls, and the examples that show them.

use brinebox_tests::{Player, Server, guest, noise, write};

#[test]
fn both_sdks_prefetch_report_progress_read_without_waiting_and_say_why() {
    for module in [guest::rust("loading"), guest::c("files/loading.c", &[])] {
        let player = Player::new();
        let folder = player.folder("game", &module);
        write(folder.join("big.bin"), noise(1, 1_000_000));
        write(folder.join("other.bin"), "other text");
        let server = Server::start(&folder, &["--latency", "20ms", "--rate", "80mbit"]);
        let url = server.url("");

        let cold = player.brinebox(&["run", &url]).ok().stdout;
        let start = "cached: false\ntotal: Some(1000000)\nwaited: true, read: text\nNotFound: ";
        assert!(
            cold.starts_with(start) && cold.contains("missing.bin") && cold.contains("404"),
            "{cold}"
        );
        let warm = player.brinebox(&["run", &url, "--offline"]).ok().stdout;
        assert!(
            warm.starts_with("cached: true\ntotal: Some(1000000)\nwaited: false, read: text\n"),
            "{warm}"
        );
    }
}

#[test]
fn the_hello_examples_run_from_a_url_and_again_with_the_server_stopped() {
    for name in ["hello-c", "hello-rust"] {
        let player = Player::new();
        let server = Server::start(&guest::example(name), &[]);
        let url = server.url("");
        let expected = |run| {
            format!("Hello from an asset.\nThis is run {run}.\nStop the server and run me again.\n")
        };
        player.brinebox(&["run", &url]).ok().prints(&expected(1));
        drop(server);
        player.brinebox(&["run", &url]).ok().prints(&expected(2));
    }
}
