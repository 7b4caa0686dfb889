//! Each key, with its `KeyboardEvent.code`.

use crate::model::*;

pub const KEYS: Enum = enumeration! {
    /// A place on the keyboard, named for what a US layout has there. The values are usages on the
    /// USB HID keyboard page, as SDL's scancodes are.
    Key as "KEY" {
        A = 4 "KeyA", B = 5 "KeyB", C = 6 "KeyC", D = 7 "KeyD", E = 8 "KeyE", F = 9 "KeyF",
        G = 10 "KeyG", H = 11 "KeyH", I = 12 "KeyI", J = 13 "KeyJ", K = 14 "KeyK", L = 15 "KeyL",
        M = 16 "KeyM", N = 17 "KeyN", O = 18 "KeyO", P = 19 "KeyP", Q = 20 "KeyQ", R = 21 "KeyR",
        S = 22 "KeyS", T = 23 "KeyT", U = 24 "KeyU", V = 25 "KeyV", W = 26 "KeyW", X = 27 "KeyX",
        Y = 28 "KeyY", Z = 29 "KeyZ", DIGIT_1 = 30 "Digit1", DIGIT_2 = 31 "Digit2",
        DIGIT_3 = 32 "Digit3", DIGIT_4 = 33 "Digit4", DIGIT_5 = 34 "Digit5", DIGIT_6 = 35 "Digit6",
        DIGIT_7 = 36 "Digit7", DIGIT_8 = 37 "Digit8", DIGIT_9 = 38 "Digit9", DIGIT_0 = 39 "Digit0",
        ENTER = 40 "Enter", ESCAPE = 41 "Escape", BACKSPACE = 42 "Backspace", TAB = 43 "Tab",
        SPACE = 44 "Space", MINUS = 45 "Minus", EQUAL = 46 "Equal", LEFT_BRACKET = 47 "BracketLeft",
        RIGHT_BRACKET = 48 "BracketRight", BACKSLASH = 49 "Backslash", SEMICOLON = 51 "Semicolon",
        QUOTE = 52 "Quote", BACKQUOTE = 53 "Backquote", COMMA = 54 "Comma", PERIOD = 55 "Period",
        SLASH = 56 "Slash", CAPS_LOCK = 57 "CapsLock", F1 = 58 "F1", F2 = 59 "F2", F3 = 60 "F3",
        F4 = 61 "F4", F5 = 62 "F5", F6 = 63 "F6", F7 = 64 "F7", F8 = 65 "F8", F9 = 66 "F9",
        F10 = 67 "F10", F11 = 68 "F11", F12 = 69 "F12", PRINT_SCREEN = 70 "PrintScreen",
        SCROLL_LOCK = 71 "ScrollLock", PAUSE = 72 "Pause", INSERT = 73 "Insert", HOME = 74 "Home",
        PAGE_UP = 75 "PageUp", DELETE = 76 "Delete", END = 77 "End", PAGE_DOWN = 78 "PageDown",
        RIGHT = 79 "ArrowRight", LEFT = 80 "ArrowLeft", DOWN = 81 "ArrowDown", UP = 82 "ArrowUp",
        NUM_LOCK = 83 "NumLock", NUMPAD_DIVIDE = 84 "NumpadDivide",
        NUMPAD_MULTIPLY = 85 "NumpadMultiply", NUMPAD_SUBTRACT = 86 "NumpadSubtract",
        NUMPAD_ADD = 87 "NumpadAdd", NUMPAD_ENTER = 88 "NumpadEnter", NUMPAD_1 = 89 "Numpad1",
        NUMPAD_2 = 90 "Numpad2", NUMPAD_3 = 91 "Numpad3", NUMPAD_4 = 92 "Numpad4",
        NUMPAD_5 = 93 "Numpad5", NUMPAD_6 = 94 "Numpad6", NUMPAD_7 = 95 "Numpad7",
        NUMPAD_8 = 96 "Numpad8", NUMPAD_9 = 97 "Numpad9", NUMPAD_0 = 98 "Numpad0",
        NUMPAD_DECIMAL = 99 "NumpadDecimal", INTL_BACKSLASH = 100 "IntlBackslash",
        MENU = 101 "ContextMenu", NUMPAD_EQUAL = 103 "NumpadEqual", F13 = 104 "F13",
        F14 = 105 "F14", F15 = 106 "F15", F16 = 107 "F16", F17 = 108 "F17", F18 = 109 "F18",
        F19 = 110 "F19", F20 = 111 "F20", F21 = 112 "F21", F22 = 113 "F22", F23 = 114 "F23",
        F24 = 115 "F24", NUMPAD_COMMA = 133 "NumpadComma", INTL_RO = 135 "IntlRo",
        KANA_MODE = 136 "KanaMode", INTL_YEN = 137 "IntlYen", CONVERT = 138 "Convert",
        NON_CONVERT = 139 "NonConvert", LEFT_CONTROL = 224 "ControlLeft",
        LEFT_SHIFT = 225 "ShiftLeft", LEFT_ALT = 226 "AltLeft", LEFT_SUPER = 227 "MetaLeft",
        RIGHT_CONTROL = 228 "ControlRight", RIGHT_SHIFT = 229 "ShiftRight",
        RIGHT_ALT = 230 "AltRight", RIGHT_SUPER = 231 "MetaRight",
    }
};
