//! What passes between the player and the game's process.
//!
//! The game sends [`Request`]s on one ordered channel, and the player answers each at once, if it has
//! an answer. Each [`Output`] has a channel of its own, since a full pipe can hold it up. The player
//! sends [`Notice`]s on another. Frames, sound and two counters cross in shared memory.

use std::ffi::OsString;
use std::io;
use std::ops::Range;

use brinebox_assets::local::LocalAssets;
use brinebox_core::assets::{AssetJob, BootRead, StoredPiece, Unready};
use brinebox_core::media::{AudioFormat, Event, Figures, Monitor, TextUpdate, WindowRequest};
use brinebox_core::net::{self, MAX_UPLOAD_BYTES};
use brinebox_core::platform::Stream;
use brinebox_core::{GamePath, Limits};
use brinebox_runtime::{CompileOptions, Ending};
use brinebox_sandbox::channel::{MAX_HANDLES, MessageLimits};
use brinebox_store::saves::SavesPlace;
use serde::{Deserialize, Serialize};

/// What the player accepts. An upload is the largest body, and a backtrace the largest head.
pub const FROM_GAME: MessageLimits = MessageLimits {
    head_bytes: 512 << 10,
    body_bytes: MAX_UPLOAD_BYTES as u32,
    takes_handles: false,
};
/// In characters, of a backtrace or an error.
pub const MAX_TEXT: usize = 50_000;
/// Of one write, and of one read of an asset through the channel.
pub const MAX_PIECE_BYTES: usize = 1 << 20;
/// In one reply, which has a handle for each and for the file that was asked for.
pub const MOST_OFFERS: usize = MAX_HANDLES - 1;
pub const MOST_OFFERED_BYTES: u64 = 256 << 10;

/// The places of the shared counters: the nanoseconds that the game's clock has skipped, and the
/// events that its process has taken.
pub const CLOCK_SKIPPED: usize = 0;
pub const EVENTS_TAKEN: usize = 8;
pub const COUNTER_BYTES: u64 = 16;

/// The player's first message, followed by the path of `/tmp`'s folder and by whether the code comes in
/// parts. Its handles are: the compiled code, the channels for the outputs and for notices, the frames,
/// the counters, and then any recording and any profile.
#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub limits: Limits,
    pub compile_options: CompileOptions,
    pub module_sha256: [u8; 32],
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub processors: u32,
    pub terminals: Vec<Stream>,
    /// A replay has none.
    pub saves: Option<SavesPlace>,
    /// With `None`, they come by way of the player.
    pub local_assets: Option<LocalAssets>,
    /// How much a package's decoded chunks may take in `/tmp`'s folder.
    pub overflow_bytes: u64,
    pub knows_all_names: bool,
    pub recording: Option<RecordingMode>,
    pub profile: Option<OsString>,
    pub is_watched: bool,
    pub has_window: bool,
    pub takes_digests: bool,
    /// To a game that uses OpenGL only if that is faster than drawing by itself.
    pub offers_graphics_card: bool,
    pub sound: SoundOutput,
    pub frame_limit: Option<u64>,
    pub traces_start_up: bool,
    pub is_rehearsal: bool,
}

/// With the file's name, for messages.
#[derive(Clone, Serialize, Deserialize)]
pub enum RecordingMode {
    Record(OsString),
    Replay(OsString),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoundOutput {
    None,
    Card,
    File,
}

/// A comment that starts with an arrow gives the type of the reply. The others have none.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// [`Notice::JobDone`] follows.
    Job {
        ticket: u64,
        job: AssetJob,
    },
    Asset(AssetRequest),
    Net(NetRequest),
    Media(MediaRequest),
    Gpu(GpuRequest),
    /// → [`SystemResult`], with the file's handle, unless it is to be deleted.
    Blob {
        volume: Volume,
        number: u64,
        action: BlobAction,
    },
    /// → `Option<()>`, with the bytes as its body. See `Console::read`.
    ReadInput {
        limit: u32,
    },
    /// → `bool`
    CanReadInput,
    /// → `Option<LocalTime>`
    LocalTime {
        zone: Option<String>,
        seconds: i64,
    },
    /// The game has taken a [`Notice::Message`].
    InboxHasRoom,
    /// → `()`, once it is written.
    Log(String),
    Confined,
    Figures(Figures),
    BootRead(BootRead),
    LaterBootRead(BootRead),
    BootTraffic {
        requests: u64,
        bytes_downloaded: u64,
    },
    /// The last request. `failure` is that of a file that the process was to write.
    Ended {
        ending: Ending,
        failure: Option<String>,
    },
    /// The last request, for a game that could not be started.
    Failed(String),
}

/// Where a reply can fail, it is a `Result` with `Unready`. One that has a [`FileMap`] is followed by a
/// [`PassedBlob`] for each of its handles.
#[derive(Debug, Serialize, Deserialize)]
pub enum AssetRequest {
    /// → [`LookupReply`]
    Lookup {
        path: GamePath,
        wants_offers: bool,
    },
    /// → a number for the file, and its version.
    Open(GamePath),
    /// → `u64`
    Size {
        file: u32,
    },
    /// → [`FileMap`], which is empty unless the byte at `offset` is stored. It checks nothing.
    Map {
        file: u32,
        offset: u64,
    },
    /// → how many bytes of the range lie in the file, once the player has checked them, and a
    /// [`FileMap`].
    Ready {
        file: u32,
        range: Range<u64>,
    },
    /// → `()`, with the bytes as its body. It is for when no handle can be had.
    Read {
        file: u32,
        offset: u64,
        length: u32,
    },
    Close {
        file: u32,
    },
    /// → `Option<Kind>`
    Peek(GamePath),
    /// → `Vec<(String, Kind)>`
    List(GamePath),
    /// → `Option<GamePath>`
    Respell(GamePath),
    /// → `Progress`
    Progress(GamePath),
    /// → `AssetStats`
    Stats,
    FirstFrameShown,
    /// These blobs have been read again, which counts against their eviction.
    Used(Vec<u64>),
    /// These files were offered, and have now been opened.
    Taken(Vec<GamePath>),
}

#[derive(Serialize, Deserialize)]
pub struct LookupReply {
    /// `None` for a directory.
    pub found: Result<Option<FoundFile>, Unready>,
    /// Other small files that are stored whole. They may be opened unasked while `era` stays the same.
    pub offers: Vec<(GamePath, FoundFile)>,
    pub era: u64,
}

#[derive(Serialize, Deserialize)]
pub struct FoundFile {
    /// Set if the player keeps it open, as it does a loose file that is large or not whole: that is
    /// then neither evicted nor replaced.
    pub number: Option<u32>,
    pub version: u64,
    pub map: FileMap,
}

/// Where some of a file is stored.
#[derive(Default, Serialize, Deserialize)]
pub struct FileMap {
    pub size: Option<u64>,
    pub pieces: Vec<StoredPiece>,
}

/// What a read-only handle in a reply leads to.
#[derive(Serialize, Deserialize)]
pub struct PassedBlob {
    pub number: u64,
    /// Of the first file in the reply that lies in it.
    pub file_size: Option<u64>,
}

/// `handle` is the game's own, which the events for it name.
#[derive(Debug, Serialize, Deserialize)]
pub enum NetRequest {
    /// If the request has a body, its bytes are this message's.
    Fetch {
        handle: u32,
        request: net::Request,
    },
    /// → `Option<net::Progress>`, whose data is the reply's body.
    TakeProgress {
        handle: u32,
    },
    EndFetch {
        handle: u32,
    },
    Connect {
        handle: u32,
        url: String,
        protocols: Vec<String>,
    },
    /// → `Option<SocketUpdate>`, whose binary data is the reply's body.
    TakeUpdate {
        handle: u32,
    },
    /// → `Result<bool, Errno>`
    HasRoom {
        handle: u32,
        length: u32,
    },
    /// The payload is this message's body.
    Send {
        handle: u32,
        kind: PayloadKind,
    },
    EndSocket {
        handle: u32,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum PayloadKind {
    Text,
    Binary,
    Close { code: u16 },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum MediaRequest {
    Window(WindowRequest),
    FramePublished,
    /// → `()`
    DigestFrame,
    /// → `()`, with the handle of a ring if there is a device to play it.
    OpenSound(AudioFormat),
    /// For a file: after `gap` frames of silence, those in the body, as pairs of `f32`.
    Sound {
        gap: u64,
    },
    CloseSound,
}

/// Either ends any gpu process that the game has.
#[derive(Debug, Serialize, Deserialize)]
pub enum GpuRequest {
    /// → `Result<(), String>`, with the handles of a new one's channel and its memory for commands.
    Start,
    /// → a sentence that says how it ended.
    End,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Volume {
    Saves,
    Scratch,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum BlobAction {
    Create,
    Open,
    Delete,
}

/// With the system's number for the error.
pub type SystemResult = Result<(), Option<i32>>;

pub fn io_result(result: SystemResult) -> io::Result<()> {
    result.map_err(|code| code.map_or(io::ErrorKind::Other.into(), io::Error::from_raw_os_error))
}

/// A message on an output's channel has only a body. Its reply is a [`SystemResult`].
#[derive(Clone, Copy)]
pub enum Output {
    Standard(Stream),
    Messages,
}

/// In the order of their handles.
pub const OUTPUTS: [Output; 3] =
    [Output::Standard(Stream::Output), Output::Standard(Stream::Error), Output::Messages];

#[derive(Debug, Serialize, Deserialize)]
pub enum Notice {
    Event(Event),
    Text(TextUpdate),
    JobDone {
        ticket: u64,
    },
    /// Something that a call may be parked for has changed.
    Wake,
    Monitor(Monitor),
    DialogAnswer(Option<usize>),
    /// JSON. No more are sent than the inbox has room for.
    Message(String),
    ReportFigures,
    /// For [`Ending::Quit`], the game is asked to leave first.
    End(Ending),
}
