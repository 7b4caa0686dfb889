//! A stored game and its page, through updates, outages, login pages and captive portals.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use brinebox_tests::{Player, noise, script, wait_until, write};

use super::browser::{Browser, Tab};
use super::publish;
use crate::assets::portal::{Lie, Portal};
use crate::network::support::{OPEN, Scripted, response};

fn level(version: u64) -> Vec<u8> {
    noise(version, 300_000)
}

/// As it starts by itself, the game reads all that it has.
fn publish_version(player: &Player, version: u64) {
    write(player.path("game/level"), level(version));
    publish(player, "game", &script::module(), "id = 'quest'\nargs = ['sum', 'level']");
}

#[track_caller]
fn has_played(tab: &Tab, version: u64) {
    assert_eq!(tab.output(), script::sum(&level(version)) + "\n", "{:?}", tab.console());
}

fn open_stored<'a>(player: &Player, browser: &'a Browser) -> (Portal, Tab<'a>) {
    publish_version(player, 1);
    let portal = Portal::start(player.path("site/game"));
    let tab = browser.open(&portal.url());
    tab.wait("heard.stored");
    (portal, tab)
}

#[test]
fn the_stored_page_and_game_start_whatever_answers_for_the_server_and_say_what_did() {
    let (player, browser) = (Player::new(), Browser::start());
    let (portal, tab) = open_stored(&player, &browser);
    // The first comes the moment that `stored` has fired.
    for lie in Lie::ALL.into_iter().rev().chain([Lie::HangUp, Lie::CutShort]) {
        portal.tell(lie);
        tab.go(&portal.url());
        has_played(&tab, 1);
        match lie {
            Lie::HangUp | Lie::CutShort => assert!(tab.evaluate("heard.error").is_null()),
            Lie::Page(status) if status != 200 => tab.says(&format!("server answered {status}")),
            _ => tab.says("Playing the stored version"),
        }
    }

    portal.tell(Lie::Page(200));
    tab.go(&portal.url());
    tab.click("text=See its page");
    tab.wait("document.title === 'Hotel'");
    portal.tell(Lie::HangUp);
    tab.go(&portal.url());
    has_played(&tab, 1);
}

#[test]
fn an_update_that_crashes_is_cut_short_or_meets_a_portal_leaves_the_stored_version_whole() {
    let (player, browser) = (Player::new(), Browser::start());
    let (portal, tab) = open_stored(&player, &browser);
    let plays_offline = |version| {
        portal.tell(Lie::HangUp);
        tab.begin("sum level");
        has_played(&tab, version);
        portal.stand_aside();
    };
    publish_version(&player, 2);
    for lie in [Lie::Page(200), Lie::Page(404), Lie::Redirect] {
        portal.tell_for("/data/", lie);
        tab.begin("sum level");
        has_played(&tab, 1);
    }
    portal.stand_aside();
    tab.run("trap");
    plays_offline(1);
    tab.begin("sum level hang");
    tab.prints("hanging");
    plays_offline(1);
    tab.run("sum level trap");
    plays_offline(1);
    tab.run("sum level");
    plays_offline(2);
}

#[test]
fn a_version_at_one_address_stays_whole_when_the_same_game_is_played_at_another() {
    let (player, browser) = (Player::new(), Browser::start());
    let (portal, tab) = open_stored(&player, &browser);
    let play = |source: &str, version| {
        tab.evaluate(&format!("heard = {{}}; player.setAttribute('src', '{source}')"));
        has_played(&tab, version);
    };
    publish_version(&player, 2);
    play("brinebox.json?beta", 2);
    portal.tell(Lie::HangUp);
    play("./", 1);
}

fn publish_new_player(player: &Player) {
    let players = player.path("site/game/brinebox-player");
    let old = players.read_dir().unwrap().next().unwrap().unwrap().file_name();
    std::fs::rename(players.join(&old), players.join("0123456789ab")).unwrap();
    for name in ["index.html", "brinebox.js", "brinebox-service-worker.js"] {
        let path = player.path("site/game").join(name);
        let text = std::fs::read_to_string(&path).unwrap();
        write(path, text.replace(old.to_str().unwrap(), "0123456789ab"));
    }
}

fn has_new_player(tab: &Tab) -> bool {
    tab.evaluate("document.head.innerHTML.includes('0123456789ab')") == true
}

/// If the server is slow, the stored page loads in its place, and says that it is stored too.
fn store_new_page(portal: &Portal, tab: &Tab) {
    wait_until("the new page to be stored", || {
        tab.go(&portal.url());
        tab.wait("heard.stored");
        has_new_player(tab)
    });
}

#[test]
fn a_new_player_is_stored_while_the_last_service_worker_is_still_busy() {
    let (player, browser) = (Player::new(), Browser::start());
    let (portal, tab) = open_stored(&player, &browser);
    portal.tell_for("/never", Lie::Silence);
    tab.wait("navigator.serviceWorker.controller");
    tab.evaluate("void fetch('brinebox-player/never').catch(() => {})");
    wait_until("the service worker's request", || portal.was_asked_for("/never"));
    publish_new_player(&player);
    store_new_page(&portal, &tab);
    portal.tell(Lie::HangUp);
    tab.go(&portal.url());
    has_played(&tab, 1);
    assert!(has_new_player(&tab));
}

#[test]
fn a_new_player_that_does_not_all_arrive_leaves_the_stored_page_working() {
    let (player, browser) = (Player::new(), Browser::start());
    let (portal, tab) = open_stored(&player, &browser);
    publish_new_player(&player);
    portal.tell_for("/brinebox-player/", Lie::Page(200));
    tab.go(&portal.url());
    tab.evaluate(
        "navigator.serviceWorker.ready.then((own) => own.update()).then(({ installing }) =>
            installing?.state === 'installing' &&
            new Promise((resolve) => (installing.onstatechange = resolve)))",
    );
    for is_new in [false, true] {
        if is_new {
            portal.stand_aside();
            store_new_page(&portal, &tab);
        }
        portal.tell(Lie::HangUp);
        tab.go(&portal.url());
        has_played(&tab, 1);
        assert_eq!(has_new_player(&tab), is_new);
    }
}

#[test]
fn both_players_try_a_manifest_again_no_sooner_than_retry_after_asks() {
    let (player, browser) = (Player::new(), Browser::start());
    let (_portal, tab) = open_stored(&player, &browser);
    let (folder, refused_at) = (player.path("site/game"), Mutex::new(None::<Instant>));
    let busy = Scripted::start(move |request| {
        if request.path == "/brinebox.json" {
            let mut refused_at = refused_at.lock().unwrap();
            match refused_at.take() {
                Some(at) if at.elapsed() >= Duration::from_secs(1) => {}
                Some(_) => return response(400, &[OPEN], "too soon"),
                None => {
                    *refused_at = Some(Instant::now());
                    let expose = ("Access-Control-Expose-Headers", "*");
                    return response(503, &[OPEN, expose, ("Retry-After", "1")], "");
                }
            }
        }
        response(200, &[OPEN], std::fs::read(folder.join(&request.path[1..])).unwrap())
    });
    player.brinebox(&["run", &busy.url("")]).ok();
    tab.evaluate(&format!("heard = {{}}; player.setAttribute('src', '{}')", busy.url("")));
    has_played(&tab, 1);
}
