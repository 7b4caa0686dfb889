//! Which rewrites are whole when a game ends without closing them.
//!
//! The player sees only writes, so it goes by how they came. A rewrite that is not judged whole is
//! kept as the one cut off, and one that is leaves the old save as the previous version.

use std::time::Duration;

use smallvec::SmallVec;

use super::{Descriptor, NodeId, Tree};

const MAIN_THREAD: u32 = 0;

/// An ordinary end of a game, unlike a trap or a kill.
#[derive(Clone, Copy, Debug)]
pub enum Departure {
    /// This thread called `exit`, or returned from `main`.
    Exit { thread: u32 },
    /// It was asked to quit this long ago, and has not.
    Dismissed { grace: Duration },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteKind {
    /// C's stdio ran out of buffer, and may hold more by now.
    Spill,
    Plain,
    /// Of no bytes, as the SDK's `fflush` ends with.
    Flush,
}

/// How far the game seems to be with a rewrite.
pub struct Progress {
    opener: u32,
    /// The threads that may have more to write, and how each last did.
    writers: SmallVec<[(u32, WriteKind); 2]>,
    last_write: Option<u64>,
    ends_line: bool,
    /// Whether the game's last pause came after a line of text.
    is_log: bool,
}

impl Progress {
    pub fn new(opener: u32) -> Self {
        Self { opener, writers: SmallVec::new(), last_write: None, ends_line: false, is_log: false }
    }

    fn is_whole(&self, departure: Departure, now: u64) -> bool {
        match departure {
            Departure::Exit { thread } => {
                self.opener == thread && self.writers.iter().all(|&(writer, _)| writer == thread)
            }
            Departure::Dismissed { grace } => {
                let silence = self.last_write.map(|time| now.saturating_sub(time));
                let is_quiet = silence.map(Duration::from_nanos) > Some(grace * 3 / 4);
                let has_spilled = self.writers.iter().any(|&(_, kind)| kind == WriteKind::Spill);
                (is_quiet && self.writers.is_empty()) || (self.is_log && !has_spilled)
            }
        }
    }
}

impl Tree {
    /// `tail` is the last few bytes written. It says whether the file is being rewritten.
    pub fn note_write(
        &mut self,
        id: NodeId,
        thread: u32,
        kind: WriteKind,
        tail: impl FnOnce() -> SmallVec<[u8; 32]>,
    ) -> bool {
        let Some(progress) = self.nodes[id].progress() else { return false };
        progress.writers.retain(|(writer, _)| *writer != thread);
        if kind != WriteKind::Flush {
            let tail = tail();
            let is_text = |byte: &u8| *byte >= b' ' || b"\t\r\n\x1b".contains(byte);
            progress.ends_line = tail.ends_with(b"\n") && tail.iter().all(is_text);
            progress.writers.push((thread, kind));
            progress.last_write = Some(self.clock.monotonic());
        }
        true
    }

    /// The thread presents, polls or sleeps, which a game seldom does in the middle of a save.
    pub fn note_pause(&mut self, thread: u32) {
        for id in self.rewrites() {
            let Some(progress) = self.nodes[id].progress() else { continue };
            progress.writers.retain(|writer| *writer != (thread, WriteKind::Plain));
            progress.is_log = progress.ends_line && progress.writers.is_empty();
        }
    }

    /// The main thread takes over what the thread left open.
    pub fn note_thread_end(&mut self, thread: u32) {
        self.note_pause(thread);
        for id in self.rewrites() {
            let Some(Progress { opener, writers, .. }) = self.nodes[id].progress() else {
                continue;
            };
            let threads = writers.iter_mut().map(|(writer, _)| writer).chain([opener]);
            threads.filter(|other| **other == thread).for_each(|other| *other = MAIN_THREAD);
        }
    }

    /// Makes current the rewrites that would be whole if the game ended so now.
    pub fn publish_whole(&mut self, departure: Departure) {
        let now = self.clock.monotonic();
        for id in self.rewrites() {
            if self.nodes[id].progress().is_some_and(|progress| progress.is_whole(departure, now)) {
                // One that fails stays a rewrite in progress.
                let _ = self.publish(id);
            }
        }
    }

    pub fn depart(&mut self, departure: Departure) {
        self.publish_whole(departure);
        self.rewrites().into_iter().for_each(|id| self.abandon(id));
        for number in self.descriptors.numbers() {
            let _ = self.close(number);
        }
    }

    fn rewrites(&mut self) -> SmallVec<[NodeId; 4]> {
        let rewritten = |descriptor: &mut Descriptor| match descriptor {
            Descriptor::File(open) if open.publishes => Some(open.node),
            _ => None,
        };
        self.descriptors.iter_mut().filter_map(rewritten).collect()
    }
}
