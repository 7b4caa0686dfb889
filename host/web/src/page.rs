//! What this worker and the page say to each other. `js/protocol.d.ts` has the same for JavaScript.

use std::cell::RefCell;
use std::collections::VecDeque;

use brinebox_core::GamePath;
use brinebox_core::media::{
    CaptureChange, CaptureGrant, Event, Monitor, PixelFormat, Size, TextUpdate, WindowRequest,
};
use serde::{Deserialize, Serialize};

use crate::browser::imports;
use crate::net::{SocketCommand, SocketEvent};
use crate::saves;

/// From the page, or from the JavaScript that runs the game.
#[derive(Deserialize)]
pub enum Input {
    Start(Settings),
    /// The page has dealt with the oldest [`PageUpdate`].
    Seen(()),
    Saves(saves::Request),
    /// The person's answer to [`PageUpdate::Namesake`].
    IsSameGame(bool),
    /// Sends the game a quit event, and ends it after this many milliseconds.
    Quit(u32),
    /// The page is out of sight, where a browser may discard it with no warning.
    Hidden(()),
    End(Ending),
    Game(GameInput),
}

/// What means nothing until the game has started.
#[derive(Deserialize)]
pub enum GameInput {
    FrameShown(()),
    /// A context has swapped. In a replay, it comes with the pixels.
    Picture(Size),
    ContextLost(u32, String),
    Monitor(Monitor),
    /// The button of the game's dialog that was chosen, if any.
    Answer(Option<usize>),
    Event(Event),
    Text(TextUpdate),
    Capture(CaptureChange),
    /// How many frames of sound have been played in all, as of now.
    Played(f64),
    Message(String),
    Socket(u32, SocketEvent),
    ThreadRefused(u32),
    ThreadEnded(u32),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub manifest: String,
    /// A stored version stands in only for a server that does not answer.
    pub latest: bool,
    /// If not, only the saves are opened.
    pub play: bool,
    pub arguments: Option<Vec<String>>,
    /// The URL of a recording.
    pub replay: Option<String>,
    pub paced: bool,
    pub can_suspend: bool,
    pub can_share_memory: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    Crash(String),
    /// Its recording is over, or it did not quit when asked.
    Stopped(()),
}

#[derive(Serialize)]
pub enum PageUpdate<'a> {
    Found {
        title: Option<&'a str>,
        /// What its saves are kept under.
        key: &'a str,
    },
    /// The manifest's on-screen controls, unchecked.
    Controls(&'a serde_json::Value),
    /// Whether another tab has the game, and is being waited for.
    Busy(bool),
    Progress {
        file: Option<&'a GamePath>,
        loaded: u64,
        total: u64,
        blocking: bool,
        downloading: bool,
    },
    /// Why a download that the game needed has failed.
    Missed(&'a str),
    /// What the server did, for which the stored version is played.
    StoodIn(&'a str),
    /// The name of a game with saves, of which this may be a later upload. Start-up waits.
    Namesake(&'a str),
    /// All of the game is stored.
    Stored(()),
    Started {
        video: bool,
        audio: bool,
    },
    Output {
        stream: &'a str,
        text: &'a str,
    },
    Message(&'a str),
    Window(WindowRequest),
    /// Comes with the pixels, which would be slow to send as text.
    CursorPicture {
        size: Size,
        hot: [u32; 2],
    },
    /// What the game may have, after this many reports from the page.
    Capture {
        grant: CaptureGrant,
        reports: u32,
        hint: Option<&'a str>,
        /// Whether the game has the pointer, or will be granted it at a click.
        wants_pointer: bool,
    },
    /// How many of the screen's pixels a frame is to fill.
    Layout {
        size: Size,
        smooth: bool,
    },
    /// Comes with the pixels.
    Frame {
        size: Size,
        format: PixelFormat,
    },
    Digest(String),
    /// The game needs the replayer's scripts, offline too.
    UsesGl(()),
    /// Why an OpenGL context could not be made, or was lost.
    GlFailed {
        sentence: &'a str,
        was_open: bool,
    },
    AudioFormat {
        rate: u32,
        capacity: u32,
    },
    /// Comes with the samples, and says how many frames there have been before them.
    Audio(u64),
    Socket(u32, SocketCommand),
    /// Comes with the next bytes of the archive.
    ExportPart(()),
    Transferred(Result<saves::Outcome, String>),
    SavesDamaged(()),
    /// The game writes a save for the first time in this run.
    Saving(()),
    Ended(Ending),
    Failed(Failure),
}

/// Why the game cannot start.
#[derive(Serialize)]
pub struct Failure {
    kind: FailureKind,
    detail: String,
}

/// The page has a sentence for each.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FailureKind {
    Load,
    Module,
    Isolation,
    Storage,
    Full,
}

impl FailureKind {
    pub fn because(self, cause: impl ToString) -> Failure {
        Failure { kind: self, detail: cause.to_string() }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        let is_full = error.kind() == std::io::ErrorKind::QuotaExceeded;
        if is_full { FailureKind::Full } else { FailureKind::Storage }.because(error)
    }
}

/// What a message costs the page, beyond its bytes.
const OVERHEAD: usize = 2 << 10;
/// While the page is this far behind, the game's calls wait.
const BEHIND: usize = 1 << 20;
/// One call can write without end, so past this its output is dropped.
const SWAMPED: usize = 32 << 20;

/// The weight of each update that the page has yet to deal with, and their sum.
#[derive(Default)]
struct Backlog {
    weights: VecDeque<usize>,
    total: usize,
}

thread_local! {
    static BACKLOG: RefCell<Backlog> = RefCell::default();
}

pub fn tell(update: PageUpdate) {
    tell_with(update, &[]);
}

pub fn tell_with(update: PageUpdate, bytes: &[u8]) {
    let json = serde_json::to_vec(&update).expect("an update is plain data");
    // The canvas sends one frame at a time, and never holds up the game.
    let counted = if matches!(update, PageUpdate::Frame { .. }) { 0 } else { bytes.len() };
    let weight = OVERHEAD + json.len() + counted;
    BACKLOG.with_borrow_mut(|backlog| {
        backlog.weights.push_back(weight);
        backlog.total += weight;
    });
    // SAFETY: each pointer and length is a live slice, which JavaScript copies before it returns.
    unsafe { imports::tell_page(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}

pub fn seen() {
    let was_behind = is_behind();
    BACKLOG.with_borrow_mut(|backlog| backlog.total -= backlog.weights.pop_front().unwrap_or(0));
    if was_behind && !is_behind() {
        imports::wake_parked();
        imports::wake();
    }
}

pub fn is_behind() -> bool {
    BACKLOG.with_borrow(|backlog| backlog.total > BEHIND)
}

pub fn is_swamped() -> bool {
    BACKLOG.with_borrow(|backlog| backlog.total > SWAMPED)
}
