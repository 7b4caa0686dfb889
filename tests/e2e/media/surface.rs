//! What a game can ask of its window, through the Rust SDK.

use brinebox_tests::{Player, guest, wait_until};

use super::sdl::has_dialog;
use super::text;
use super::xvfb::Xvfb;

#[test]
fn a_game_sizes_its_window_sets_a_cursor_and_asks_but_cannot_keep_moving_the_pointer() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    let mut window = xvfb.play(&player, &[&text(&guest::rust("surface"))]);
    window.expect(&["Locks { caps: false, num: false }"]);
    assert!(window.process.stdout().starts_with("Monitor { pixels: [800, 600], scale: 1.0"));
    window.expect(&["Resize(WindowSize { pixels: [480, 300], scale: 1.0 })"]);
    window.act("mousemove --window @ 300 150");
    wait_until("the cursor, three times as large", || xvfb.cursor() == "12x12 at 3,6 ff00ff00");

    window.act("key Num_Lock key w");
    window.expect(&["Locks(Locks { caps: false, num: true })"]);
    window.expect(&["MouseMove { to: [10.333333, 20.333334], by: [0.0, 0.0] }"]);
    window.act("key b");
    window.shows("the dialog", has_dialog);
    window.act("key Left key Return");
    window.expect(&["Some(0)"]);

    window.act("key shift+Escape mousemove --window @ 300 150");
    let freed_at = window.act("getmouselocation");
    window.act("key w key b");
    window.shows("the dialog, which was asked for later", has_dialog);
    assert_eq!(window.act("getmouselocation"), freed_at);
    assert!(window.close().ok().stdout.contains("\nNone\n"));
}
