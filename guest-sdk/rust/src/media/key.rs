/// A place on the keyboard, named for what a US layout has there. The number is its usage on the USB
/// HID keyboard page.
///
/// For what the person typed, use [`Event::Text`](crate::Event::Text).
///
/// ```
/// use brinebox_sdk::Key;
///
/// let is_jump = |key| matches!(key, Key::SPACE | Key::W);
/// assert!(is_jump(Key(44)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u8);
