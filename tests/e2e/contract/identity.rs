//! Whose saves a game gets.

use std::fs;

use brinebox_tests::{script, write};
use serde_json::Value;

use super::{Subject, on_both_players};

on_both_players! {
    another_id_at_the_same_place_has_saves_of_its_own,
    a_game_keeps_its_saves_when_pack_gives_it_an_id,
}

fn another_id_at_the_same_place_has_saves_of_its_own(subject: &dyn Subject) {
    for (id, expected) in [("one", "ENOENT ok"), ("two", "ENOENT ok"), ("one", "one ok")] {
        subject.publish_as(&script::module(), &format!("id = '{id}'"), &[]);
        assert_eq!(subject.run(&format!("cat save write save {id}")), expected);
    }
}

fn a_game_keeps_its_saves_when_pack_gives_it_an_id(subject: &dyn Subject) {
    let manifest = subject.player().path("site/game/brinebox.json");
    let read = || serde_json::from_slice::<Value>(&fs::read(&manifest).unwrap()).unwrap();
    subject.publish_as(&script::module(), "", &[]);
    let mut without_id = read();
    let mut ids = vec![without_id.as_object_mut().unwrap().remove("id").unwrap()];
    write(&manifest, without_id.to_string());
    assert_eq!(
        subject.run("write save old write save 0 write other sound write other lost"),
        "ok ok ok ok"
    );
    subject.store(&subject.file_holding("lost"), None);

    // Each version comes from a fresh folder, as from a build server, and so has another id.
    for expected in ["0", "0+"] {
        fs::remove_dir_all(subject.player().path("site/game")).unwrap();
        subject.publish_as(&script::module(), "", &[]);
        assert!(!ids.contains(&read()["id"]));
        ids.push(read()["id"].take());
        assert_eq!(subject.run("cat save append save +"), format!("{expected} ok"));
    }
    assert_eq!(subject.run("cat other"), "EIO");
    subject.repair();
    assert_eq!(subject.run("cat other"), "sound");

    // An earlier version, which may still be the one to play offline, has the same saves.
    let latest = read();
    let mut earlier = latest.clone();
    earlier["id"] = ids[1].clone();
    write(&manifest, earlier.to_string());
    assert_eq!(subject.run("cat save rm save"), "0++ ok");
    write(&manifest, latest.to_string());
    assert_eq!(subject.run("cat save"), "ENOENT");
}
