//! Names under confinement. The player runs in namespaces of its own, where `/etc` and `/run` are the
//! test's folders and the only network is a loopback, with the test's name servers on it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use brinebox_tests::{Player, repository, write};

use crate::network::support::FetchCli;

/// The server at 127.0.0.N knows only names that begin with `on-N.`, and so stands for one network.
fn name_server(number: u8) -> String {
    format!("nameserver 127.0.0.{number}\n")
}

/// As network managers do it: with another file, not by rewriting this one.
fn replace(path: &Path, contents: &str) {
    write(path.with_extension("new"), contents);
    fs::rename(path.with_extension("new"), path).unwrap();
}

#[test]
fn names_resolve_after_the_files_that_say_how_are_replaced() {
    let player = Player::new();
    let (settings, linked) = (player.path("etc/resolv.conf"), player.path("run/net/resolv.conf"));
    write(&settings, name_server(2));
    write(player.path("etc/hosts"), "");
    write(player.path("etc/nsswitch.conf"), "hosts: files dns\n");
    fs::create_dir(player.path("run")).unwrap();

    let network = repository().join("tests/e2e/sandbox/private_network.py");
    let namespaces = ["unshare", "--map-root-user", "--mount", "--net", "python3"];
    let wrapper = [&namespaces[..], &[network.to_str().unwrap()]].concat();
    let mut command =
        player.through(&wrapper, &["run", "--allow-local-network", "--stats", "stats.json"]);
    let mut game = FetchCli::start(command.arg(FetchCli::module()));
    let mut reaches = |name: &str| game.get(&format!("http://{name}:8000/")).is_some();
    assert!(reaches("on-2.a.test") && !reaches("on-3.a.test"));

    replace(&settings, &name_server(3));
    assert!(reaches("on-3.b.test") && !reaches("on-2.b.test"));

    write(&linked, name_server(2));
    fs::remove_file(&settings).unwrap();
    symlink("/run/net/resolv.conf", &settings).unwrap();
    assert!(reaches("on-2.c.test"));

    replace(&linked, &name_server(3));
    assert!(reaches("on-3.d.test"));

    replace(&player.path("etc/hosts"), "127.0.0.1 listed.test\n");
    assert!(reaches("listed.test"));
    game.finish();
    assert!(fs::read_to_string(player.path("stats.json")).unwrap().contains("\"confined\": true"));
}
