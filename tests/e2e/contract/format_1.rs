//! Saves that were stored in format 1.

use super::damage::spoiled;
use super::{Subject, on_both_players};

on_both_players! {
    saves_in_format_1_open_whole,
    saves_whose_record_in_format_1_is_damaged_are_all_kept,
}

fn saves_in_format_1_open_whole(subject: &dyn Subject) {
    subject.publish(&[]);
    subject.run("exit 0");
    subject.store_in_format_1(&[
        ("slots", 0, None),
        ("slots/é", 0, Some("deep")),
        ("home/save", 0, Some("new")),
        ("home/save", 3, Some("old")),
        ("home/save", 1, Some("torn")),
        ("unread", 0, Some("never")),
        ("empty", 0, Some("")),
    ]);
    assert_eq!(subject.export("previous"), ["home/save=old"]);
    let reading = "cat slots/é cat /home/save stat empty";
    assert_eq!(subject.run(&format!("{reading} write more 1")), "deep new file 0 ok");
    assert_eq!(subject.said(), "");
    assert_eq!(subject.export("previous"), ["home/save=old"]);
    assert_eq!(subject.export("cut-off"), ["home/save=torn"]);

    // From then on they have a second record, and checksums.
    subject.store("names.a", None);
    subject.store("names.b", None);
    subject.store(&subject.file_holding("never"), Some(b"fever"));
    assert_eq!(subject.run(&format!("{reading} cat more cat unread")), "deep new file 0 1 EIO");
}

fn saves_whose_record_in_format_1_is_damaged_are_all_kept(subject: &dyn Subject) {
    subject.publish(&[]);
    subject.run("exit 0");
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    for way in 0..3 {
        let record = subject.store_in_format_1(&names.map(|name| (name, 0, Some(name))));
        let mut bytes = subject.stored().remove(&record).unwrap();
        // SQLite's log is mostly zeros already.
        let middle = bytes.len() / 2;
        bytes[middle - 1] ^= u8::from(way == 2);
        subject.store(&record, spoiled(&bytes)[way].as_deref());
        subject.run("exit 0");
        assert!(subject.said().contains("their bytes are kept"), "{}", subject.said());
        subject.run("write new i");
        let files = [subject.export("current"), subject.export("recovered")].concat();
        let mut texts: Vec<_> = files.iter().map(|file| file.split_once('=').unwrap().1).collect();
        texts.sort_unstable();
        assert_eq!(texts.concat(), "abcdefghi");
    }
}
