//! Doom, loose and packed, from servers that others wrote.

use brinebox_tests::finish;

use super::support::{Python, Site, number};
use crate::network::support::Nginx;

#[test]
fn doom_shows_the_same_frames_from_nginx_and_python_as_from_its_folder() {
    let site = Site::doom();
    let play = |game: &str| {
        let run = ["run", game, "--headless", "--frames", "5", "--frame-digests", "frames.txt"];
        let mut command = site.command(&[&run[..], &["--stats", "stats.json"]].concat());
        finish(command.env("SSL_CERT_FILE", site.path("authority.pem"))).ok();
        std::fs::read_to_string(site.path("frames.txt")).unwrap()
    };
    let frames = play("site");
    assert_eq!(frames.lines().count(), 5);
    site.brinebox(&["pack", "site", "-o", "site/packed"]).ok();
    let check = |url: &str| {
        ["", "packed/"].map(|folder| {
            site.clear_cache();
            assert_eq!(play(&format!("{url}{folder}")), frames, "{url}{folder}");
            let cold = number(&site.stats()["assets"]["bytes_downloaded"]);
            assert_eq!(play(&format!("{url}{folder}")), frames, "{url}{folder} again");
            cold
        })
    };
    let nginx = |settings| Nginx::start(&site.path(""), "", &format!("root site; {settings}"));
    let check_nginx =
        |scheme, nginx: Nginx| check(&format!("{scheme}://127.0.0.1:{}/", nginx.port));
    check_nginx("http", nginx(""));
    let [loose, _] = check_nginx("http", nginx("gzip on; gzip_types *;"));
    assert!(loose < 15_000_000, "the WAD should have come compressed");
    check_nginx("https", Nginx::start_tls(&site, ""));
    check(&Python::start(&site.path("site")).url);
}
