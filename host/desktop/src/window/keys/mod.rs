//! Keys, as usages on the USB HID keyboard page.

#[rustfmt::skip]
mod generated;

use generated::KEYS;
use winit::keyboard::KeyCode;

pub fn usage(code: KeyCode) -> Option<u8> {
    KEYS.iter().find(|(known, ..)| *known == code).map(|&(.., usage)| usage)
}

/// By its `KeyboardEvent.code`, in which `Meta` may also be spelled `Super`.
pub fn named(name: &str) -> Option<u8> {
    let name = name.replace("Super", "Meta");
    KEYS.iter().find(|(_, known, _)| *known == name).map(|&(.., usage)| usage)
}
