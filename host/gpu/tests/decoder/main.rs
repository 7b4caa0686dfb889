//! The decoder on the system's driver, given commands that no encoder of ours would send.

mod arbitrary;
mod budget;
mod default_framebuffer;
mod fresh_storage;
mod harness;
mod properties;
mod ranges;
mod webgl_rules;
