//! The element on an author's page, and the stock page in a portal's frame.

use brinebox_tests::{Player, guest, script, write};
use serde_json::json;

use super::browser::Browser;
use super::{StaticHost, publish};

#[test]
fn an_authors_page_gets_events_and_exchanges_messages() {
    let player = Player::new();
    publish(&player, "game", &guest::c("media/echo.c", &[]), "");
    let page = r#"<title>Mine</title><brinebox-player src="game"></brinebox-player>
        <script type="module">
          import "./game/brinebox.js";
          for (let number = 0; number < 100; number++) player.send({ number, text: "<é>" });
          player.send("end");
        </script>"#;
    write(player.path("site/index.html"), format!("<meta charset=utf-8>{page}"));
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url(""));
    tab.wait("isOver()");
    let sent: Vec<_> = (0..100).map(|number| json!({ "number": number, "text": "<é>" })).collect();
    assert_eq!(tab.evaluate("heard.message"), json!(sent));
    assert_eq!(tab.evaluate("heard.exit"), json!([{ "status": 0 }]));
    assert_eq!(tab.evaluate("heard.progress.some(({ total }) => total > 1000)"), true);
    assert_eq!(tab.evaluate("[document.title, crossOriginIsolated]"), json!(["Mine", false]));
}

#[test]
fn in_a_portals_frame_a_game_plays_and_saves_and_one_with_threads_says_what_to_do() {
    let player = Player::new();
    publish(&player, "single", &script::module(), "args = ['append', 'runs', 'x', 'cat', 'runs']");
    publish(&player, "threaded", &guest::c("sandbox/threads.c", &["-pthread"]), "");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let portal = |game: &str| {
        let frame = format!("<iframe name=game width=600 height=400 src={}>", host.url(game));
        write(player.path(format!("site/{game}portal.html")), frame);
        // Another name for this machine is another site.
        let tab = browser
            .open(&host.url(&format!("{game}portal.html")).replace("127.0.0.1", "localhost"));
        brinebox_tests::wait_until("the frame", || tab.evaluate("top !== self") == true);
        tab
    };
    assert_eq!(portal("single/").output(), "ok\nx\n");
    assert_eq!(portal("single/").output(), "ok\nxx\n");
    let threaded = portal("threaded/");
    threaded.says("This game needs a tab of its own");
    threaded.says("Open in a new tab");
}
