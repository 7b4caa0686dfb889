//! What becomes of a rewrite that is open when the game ends.

use brinebox_tests::guest;

use super::{Subject, on_both_players};

on_both_players! {
    closing_keeps_what_was_flushed_and_lets_a_game_save,
    closing_never_puts_a_torn_rewrite_in_place_of_a_save,
    an_exit_keeps_no_rewrite_that_another_thread_is_in_the_middle_of,
    a_file_that_the_game_never_closes_keeps_what_any_thread_has_flushed,
    flock_excludes_other_threads,
}

/// Has `endings.c` do something with a save that holds `old`, and gives the answer to `question`.
fn after(subject: &dyn Subject, flags: &[&str], action: impl FnOnce(), question: &str) -> String {
    subject.publish(&[]);
    subject.run("write save old");
    subject.publish_as(&guest::c("files/endings.c", flags), "id = 'game'", &[]);
    // For a game with threads, a page reloads once and forgets its arguments.
    subject.run("exit");
    action();
    subject.publish(&[]);
    subject.run(question)
}

const THREADS: &[&str] = &["-pthread", "-DTHREADS"];

fn closed_during(subject: &dyn Subject, what: &str, question: &str) -> String {
    after(subject, &[], || subject.close_after(what, "ready"), question)
}

fn closing_keeps_what_was_flushed_and_lets_a_game_save(subject: &dyn Subject) {
    assert_eq!(closed_during(subject, "save-on-quit", "cat save"), "on quit");
    assert_eq!(closed_during(subject, "large-flushed", "size save"), "5000");
    assert_eq!(closed_during(subject, "large-all-flushed", "size save"), "5000");
    assert!(closed_during(subject, "log", "cat save").starts_with("a line a line"));
    subject.close_after("open save w put flushed hang", "hanging");
    assert_eq!(subject.run("cat save"), "flushed");
}

fn closing_never_puts_a_torn_rewrite_in_place_of_a_save(subject: &dyn Subject) {
    for what in ["buffered", "pieces", "large"] {
        assert_eq!(closed_during(subject, what, "cat save"), "old", "{what}");
    }
    assert_eq!(subject.export("cut-off"), [format!("save={}", "x".repeat(5000))]);
}

fn an_exit_keeps_no_rewrite_that_another_thread_is_in_the_middle_of(subject: &dyn Subject) {
    for (what, left) in
        [("worker-halfway", "old"), ("main-halfway", "old"), ("worker-done", "first half ")]
    {
        assert_eq!(
            after(subject, THREADS, || assert_eq!(subject.run(what), "ready"), "cat save"),
            left,
            "{what}"
        );
    }
}

fn a_file_that_the_game_never_closes_keeps_what_any_thread_has_flushed(subject: &dyn Subject) {
    let twice = || {
        subject.close_after("large-flushed", "ready");
        assert_eq!(subject.run("worker-halfway"), "ready");
    };
    assert_eq!(after(subject, THREADS, twice, "cat save"), "first half ");
}

fn flock_excludes_other_threads(subject: &dyn Subject) {
    after(subject, THREADS, || assert_eq!(subject.run("lock"), "150"), "exit 0");
}
