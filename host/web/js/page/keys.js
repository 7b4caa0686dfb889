/**
 * @param {string} prefix
 * @param {Iterable<string | number>} endings
 */
const each = (prefix, endings) => [...endings].map((ending) => prefix + ending).join(" ");

/** Runs of `KeyboardEvent.code`, each after its first usage on the USB HID keyboard page. */
const RUNS = {
  4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")}`,
  40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
  51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
  58: each("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
  70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
  79: "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock",
  84: each("Numpad", [
    "Divide",
    "Multiply",
    "Subtract",
    "Add",
    "Enter",
    ..."1234567890",
    "Decimal",
  ]),
  100: "IntlBackslash ContextMenu",
  103: `NumpadEqual ${each("F", [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24])}`,
  133: "NumpadComma",
  135: "IntlRo KanaMode IntlYen Convert NonConvert",
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

export const USAGES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(" ").map((code, offset) => [code, Number(first) + offset]),
  ),
);
