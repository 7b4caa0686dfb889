//! Damage to the stored files.

use super::{Subject, on_both_players};

on_both_players! {
    damage_to_any_one_record_costs_no_save,
    saves_whose_names_are_all_lost_are_kept_and_reported,
    a_damaged_save_is_an_error_until_a_repair_brings_back_the_last_sound_version,
    a_save_that_was_changed_in_place_or_has_grown_is_checked_too,
    every_version_of_a_save_can_be_exported,
}

/// Deleted, cut in half, and with a span of zeros.
pub fn spoiled(bytes: &[u8]) -> [Option<Vec<u8>>; 3] {
    let (mut zeroed, half) = (bytes.to_vec(), bytes.len() / 2);
    zeroed[half..].iter_mut().take(64).for_each(|byte| *byte = 0);
    [None, Some(bytes[..half].to_vec()), Some(zeroed)]
}

fn damage_to_any_one_record_costs_no_save(subject: &dyn Subject) {
    subject.publish(&[]);
    let (mut reading, mut expected) = (String::new(), Vec::new());
    let mut save_another = || {
        let number = expected.len();
        expected.push(format!("save{number}"));
        reading += &format!(" cat {number}");
        assert_eq!(
            subject.run(&format!("write {number} save{number}{reading}")),
            format!("ok {}", expected.join(" "))
        );
    };
    (0..3).for_each(|_| save_another());
    let is_record = |bytes: &[u8]| !bytes.is_empty() && !bytes.starts_with(b"save");
    // A copy moves to its other file when it is rebuilt.
    let stem = |name: &str| name.trim_end_matches(['a', 'b']).to_owned();
    let records = subject.stored().into_iter().filter(|(_, bytes)| is_record(bytes));
    let records: Vec<_> = records.map(|(name, _)| stem(&name)).collect();
    assert!(records.len() >= 2, "{records:?}");
    for (record, way) in records.iter().flat_map(|record| (0..3).map(move |way| (record, way))) {
        let files = subject.stored().into_iter().filter(|(name, _)| stem(name) == *record);
        let (name, bytes) = files.max_by_key(|(_, bytes)| bytes.len()).unwrap();
        subject.store(&name, spoiled(&bytes)[way].as_deref());
        save_another();
    }
}

fn saves_whose_names_are_all_lost_are_kept_and_reported(subject: &dyn Subject) {
    subject.publish(&[]);
    subject.run("write a first write b second");
    let records = subject.stored().into_keys().filter(|name| name.starts_with("names"));
    records.for_each(|name| subject.store(&name, None));
    assert_eq!(subject.run("cat a write c third write c fourth"), "ENOENT ok ok");
    assert!(subject.said().contains("has lost the names of 2 of its files"), "{}", subject.said());
    assert_eq!(subject.run("cat c"), "fourth");
    assert_eq!(subject.export("recovered"), ["unnamed/1=first", "unnamed/2=second"]);
}

fn a_damaged_save_is_an_error_until_a_repair_brings_back_the_last_sound_version(
    subject: &dyn Subject,
) {
    subject.publish(&[]);
    subject.run("write a old write a missing write b 1 write b shortened write c 2 append c zeroed write d sound");
    for (text, way) in ["missing", "shortened", "2zeroed"].into_iter().zip(0..) {
        subject.store(&subject.file_holding(text), spoiled(text.as_bytes())[way].as_deref());
    }
    assert_eq!(subject.run("cat a cat b cat c append c more cat d"), "EIO EIO EIO EIO sound");
    for name in ["a", "b", "c"] {
        assert!(
            subject.said().contains(&format!("the save {name} is damaged")),
            "{}",
            subject.said()
        );
    }
    assert_eq!(subject.export("current"), ["d=sound"]);

    // A game that cannot read a save goes on to write new ones.
    assert_eq!(subject.run("write b fresh write b fresher"), "ok ok");
    subject.repair();
    assert_eq!(subject.run("cat a cat b cat c cat d"), "old fresher ENOENT sound");
    assert_eq!(subject.said(), "");
    assert_eq!(subject.export("recovered"), ["b=1", "damaged/b=shor", "damaged/c=2ze\0\0\0\0"]);
}

fn a_save_that_was_changed_in_place_or_has_grown_is_checked_too(subject: &dyn Subject) {
    subject.publish(&[]);
    subject.run("write busy 0000 write grown short");
    subject.run(&"open busy r+ put BUSY close ".repeat(140));
    subject.store(&subject.file_holding("BUSY"), Some(b"BUSX"));
    subject.store(&subject.file_holding("short"), Some(b"shortened"));
    assert_eq!(subject.run("cat busy cat grown write busy 1 write busy next"), "EIO EIO ok ok");

    subject.store(&subject.file_holding("next"), Some(b"nexx"));
    assert_eq!(subject.run("cat busy"), "EIO");
    let kept = ["busy=1", "damaged/busy=nexx", "damaged/busy.1=BUSX", "damaged/grown=shortened"];
    assert_eq!(subject.export("recovered"), kept);
}

fn every_version_of_a_save_can_be_exported(subject: &dyn Subject) {
    subject.publish(&[]);
    subject.run("write save first write save second open save w put thi trap");
    assert_eq!(subject.export("current"), ["save=second"]);
    assert_eq!(subject.export("previous"), ["save=first"]);
    assert_eq!(subject.export("cut-off"), ["save=thi"]);
}
