//! What each player needs in order to turn its platform's input into the game's.

use super::snake_case;
use crate::description::{KEYS, enums};

/// Each key's `KeyboardEvent.code`, and its usage.
fn codes() -> impl Iterator<Item = (&'static str, u32)> {
    KEYS.variants.iter().map(|key| (key.standard_name.expect("a key has a code"), key.value))
}

pub fn desktop_keys() -> String {
    let mut out = String::from("\nuse winit::keyboard::KeyCode;\n");
    emit!(out, "\n/// Each key, its `KeyboardEvent.code`, and its usage.");
    emit!(out, "pub const KEYS: &[(KeyCode, &str, u8)] = &[");
    for (code, usage) in codes() {
        emit!(out, "    (KeyCode::{}, {code:?}, {usage}),", code.replace("Meta", "Super"));
    }
    out + "];\n"
}

pub fn page() -> String {
    let mut out = String::new();
    emit!(
        out,
        "\n/** Each key's usage on the USB HID keyboard page, by its `KeyboardEvent.code`. */"
    );
    emit!(out, "export const KEY_USAGES = new Map([");
    codes().for_each(|(code, usage)| emit!(out, "  [{code:?}, {usage}],"));
    emit!(out, "]);");
    for it in enums() {
        let names: Vec<_> = it.variants.iter().map(|it| format!("{:?}", it.name)).collect();
        if ["GamepadButton", "GamepadAxis"].contains(&it.name) {
            let constant = snake_case(it.name).to_uppercase();
            emit!(out, "\n/** @type {{{}[]}} */\n// prettier-ignore", it.name);
            emit!(out, "export const {constant}_NAMES = [{}];", names.join(", "));
        }
        if ["GamepadButton", "GamepadAxis", "MouseButton", "PixelFormat"].contains(&it.name) {
            emit!(out, "\n/** @typedef {{{}}} {} */", names.join(" | "), it.name);
        }
    }
    out
}
