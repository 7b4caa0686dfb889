//! Input methods, pasting and the layout, with a real keyboard.

use serde_json::json;

use super::browser::Browser;
use super::phone::Phone;
use super::touch::{hears, serve};

#[test]
fn a_game_gets_the_clipboard_only_when_the_person_pastes() {
    let ((_player, host), browser) = (serve(""), Browser::start());
    let tab = browser.open(&host.url("game/"));
    tab.wait("heard.start");
    tab.keys("+F6");
    tab.prints("key 63 1");
    tab.keys("-F6");
    tab.says("The game has copied text to the clipboard");
    tab.begin("");
    let printed = hears(&tab, &["clipboard []", "focus 1"]);
    assert!(!printed.contains("from the game"), "{printed}");
    tab.keys("+Control v -Control");
    hears(&tab, &["pasted [from the game]", "key 25 1 v"]);
}

#[test]
fn keys_have_the_layouts_labels_and_an_input_method_works_while_the_game_takes_text() {
    let ((_player, host), browser) = (serve(""), Browser::start());
    let desk = Phone(browser.open(&host.url("game/")));
    let tab = &desk.0;
    tab.wait("heard.start");
    for kind in ["keyDown", "keyUp"] {
        desk.devtools(
            "Input.dispatchKeyEvent",
            json!({ "type": kind, "code": "KeyQ", "key": "a" }),
        );
    }
    hears(tab, &["key 20 1 a", "text 61"]);

    tab.keys("F2");
    tab.wait("everything('textarea:focus[inputmode=none]').length");
    desk.compose("ni");
    hears(tab, &["composing [ni] 2 2"]);
    desk.commit("你");
    tab.keys("b F4");
    let printed =
        hears(tab, &["composing [] 0 0", "text 4f60", "key 5 1 b", "text 62", "key 61 0 -"]);
    assert_eq!(
        [printed.matches("text").count(), printed.matches("focus").count()],
        [2, 0],
        "{printed}"
    );
    tab.wait("everything('#stage:focus').length");
}

#[test]
fn a_click_before_the_first_frame_leaves_the_game_its_keyboard() {
    let ((_player, host), browser) = (serve("args = ['unseen']\n"), Browser::start());
    let tab = browser.open(&host.url("game/"));
    tab.wait("heard.start");
    tab.command("mouse", json!(["click", 320, 200]));
    tab.keys("b");
    assert!(!hears(&tab, &["key 5 1 b"]).contains("focus 0"));
}

#[test]
fn a_middle_click_pastes_nothing() {
    let ((_player, host), browser) = (serve(""), Browser::start());
    let tab = browser.open(&host.url("game/"));
    tab.wait("heard.start");
    // As a browser on Linux does, which a headless one has no selection for.
    tab.evaluate(
        "addEventListener('mouseup', () => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', 'selected elsewhere');
          document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        })",
    );
    tab.command("mouse", json!(["click", 320, 200, { "button": "middle" }]));
    tab.keys("b");
    let printed = hears(&tab, &["key 5 1 b"]);
    assert!(!printed.contains("pasted") && !printed.contains("key 25"), "{printed}");
}

#[test]
fn a_moved_caret_in_the_unseen_field_deletes_nothing() {
    let ((_player, host), browser) = (serve(""), Browser::start());
    let desk = Phone(browser.open(&host.url("game/")));
    let tab = &desk.0;
    tab.wait("heard.start");
    tab.keys("F2");
    tab.wait("everything('textarea:focus').length");
    tab.evaluate("everything('textarea')[0].setSelectionRange(0, 0)");
    desk.compose("´");
    desk.commit("é");
    tab.keys("b");
    let printed = hears(tab, &["text e9", "text 62"]);
    assert!(!printed.contains("key 42") && !printed.contains("text 20"), "{printed}");
}
