//! A stored game, when a login page or a captive portal answers for its server.

use super::portal::{Lie, Portal};
use super::support::{Site, ask};

/// A loose and a packed copy, each on a server of its own.
fn published() -> (Site, [Portal; 2]) {
    let site = Site::new();
    for name in ["early", "late", "later", "unseen"] {
        site.put(name, name);
    }
    site.pack(&[]);
    let portals = ["site", "out"].map(|folder| Portal::start(site.path(folder)));
    (site, portals)
}

#[test]
fn a_stored_game_starts_whatever_answers_at_its_url_and_the_log_says_what_did() {
    let (site, [loose, packed]) = published();
    for (portal, name) in [(&loose, ""), (&loose, "game.wasm"), (&packed, "")] {
        let url = portal.url() + name;
        portal.stand_aside();
        site.script(&[&url], "cat early write save kept").ok();
        for lie in Lie::ALL {
            portal.tell(lie);
            let run = site.script(&[&url], "cat early cat save").ok().prints("early\nkept\n");
            run.says("playing the stored version").says(&match lie {
                Lie::Page(status) if status != 200 => format!("the server answered {status}"),
                Lie::PlainText => "not".into(),
                Lie::HangUp => "the connection broke".into(),
                _ => "the server answered with an HTML page".into(),
            });
        }
    }
}

#[test]
fn a_portal_that_appears_during_play_displaces_no_stored_file() {
    let (site, [portal, _]) = published();
    let url = portal.url();
    for (lie, is_pinned) in Lie::ALL.into_iter().zip([true, false].into_iter().cycle()) {
        portal.stand_aside();
        site.script(&[&url], "cat late cat later cat early cat optional").ok();
        site.cache(&[if is_pinned { "pin" } else { "unpin" }, &url]);
        // So that the next run leaves the others unchecked until the game wants them.
        site.script(&[&url], "cat early").ok();
        let mut game = site.spawn(&["run", &url]);
        assert_eq!(ask(&mut game, &["cat", "early"]), "early");
        portal.tell(lie);
        let answers =
            ["late", "later", "optional", "unseen"].map(|name| ask(&mut game, &["cat", name]));
        assert_eq!(answers[..3], ["late", "later", "ENOENT"], "{lie:?}: {}", game.stderr());
        assert!(["EIO", "EACCES"].contains(&&*answers[3]), "{lie:?}: {answers:?}");
        game.finish().ok();
        let offline = site.script(&[&url, "--offline"], "cat early cat late cat later cat unseen");
        offline.ok().prints("early\nlate\nlater\nEIO\n");
    }
}

#[test]
fn a_portal_does_not_make_a_file_that_is_not_stored_seem_missing() {
    let (site, [portal, _]) = published();
    for lie in [Lie::Page(200), Lie::Page(403), Lie::Page(404), Lie::Redirect, Lie::DisguisedPage] {
        portal.stand_aside();
        let mut game = site.spawn(&["run", &portal.url()]);
        assert_eq!(ask(&mut game, &["cat", "early"]), "early");
        portal.tell(lie);
        assert_eq!(ask(&mut game, &["cat", "unseen"]), "EIO", "{lie:?}");
        game.finish().says("whether the network wants a login");
    }
}

#[test]
fn a_login_that_guards_only_the_assets_displaces_none() {
    let site = Site::new();
    site.put("assets/a", "a");
    site.put("assets/b", "b");
    let portal = Portal::start(site.path("site"));
    let (url, words) = (portal.url(), "cat assets/a cat assets/b");
    site.script(&[&url], words).ok();
    for lie in Lie::ALL {
        portal.tell_for("/assets/", lie);
        site.script(&[&url], words).ok().prints("a\nb\n");
        site.script(&[&url, "--offline"], words).ok().prints("a\nb\n");
    }
}

#[test]
fn a_portal_costs_a_packed_game_nothing_that_it_has_stored() {
    let (site, [_, portal]) = published();
    let url = portal.url();
    site.cache(&["pin", &url]);
    site.put("late", "changed");
    site.pack(&[]);
    for lie in Lie::ALL {
        portal.tell_for("/data/", lie);
        site.script(&[&url], "cat late").ok().prints("late\n").says("playing the stored version");
    }
    site.script(&[&url, "--offline"], "cat late cat unseen").ok().prints("late\nunseen\n");
}

#[test]
fn a_stored_game_takes_a_new_file_from_a_server_that_is_back_unless_that_has_another_version() {
    let (site, [portal, _]) = published();
    let url = portal.url();
    site.script(&[&url], "cat early").ok();
    for (name, is_updated, answer) in [("late", false, "late"), ("later", true, "EIO")] {
        portal.tell(Lie::Page(200));
        let mut game = site.spawn(&["run", &url]);
        assert_eq!(ask(&mut game, &["cat", "early"]), "early");
        if is_updated {
            site.put("early", "changed");
        }
        portal.stand_aside();
        assert_eq!(ask(&mut game, &["cat", name]), answer);
        game.finish().ok();
    }
    site.script(&[&url, "--offline"], "cat early cat late").ok().prints("early\nlate\n");
}
