//! Brinebox's window, sound and input, and their headless twin.
