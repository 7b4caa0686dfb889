//! A player and its game's process, as `/proc` shows them.

use std::fs;

/// The process, and then the one that runs its game if there is one by now.
pub fn with_game_process(player: u32) -> Vec<u32> {
    let is_game = |id: &u32| status_field(*id, "Name").as_deref() == Some("brinebox-game");
    [player].into_iter().chain(children(player).into_iter().filter(is_game)).collect()
}

pub fn compiler_of(player: u32) -> Option<u32> {
    let command = |id| fs::read_to_string(format!("/proc/{id}/cmdline")).unwrap_or_default();
    children(player).into_iter().find(|&id| command(id).contains("__compile"))
}

fn children(process: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    children.split_whitespace().map(|id| id.parse().unwrap()).collect()
}

pub fn has_gone(process: u32) -> bool {
    status_field(process, "State").is_none_or(|state| state.starts_with('Z'))
}

/// A size from a process's status, such as `VmHWM`. `None` once it has ended.
pub fn status_bytes(process: u32, name: &str) -> Option<u64> {
    Some(status_field(process, name)?.strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
}

fn status_field(process: u32, name: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
    Some(value.trim().into())
}
