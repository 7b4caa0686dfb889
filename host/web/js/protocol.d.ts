// The messages between the page, the workers and the Rust half, which has the same in src/page.rs
// and src/browser/operation.rs. A message is an object with one key, which names its kind.

import type { GamepadAxis, GamepadButton, MouseButton, PixelFormat } from "./page/abi.generated.js";

/** One message of a protocol. */
export type Message<Protocol> = { [Kind in keyof Protocol]: Pick<Protocol, Kind> }[keyof Protocol];

/** A function for each kind of message. */
export type Handlers<Protocol, Extra, Result = void> = {
  [Kind in keyof Protocol]: (body: Protocol[Kind], extra: Extra) => Result;
};

export type Bytes = Uint8Array<ArrayBuffer>;
export type Size = { width: number; height: number };
export type Point = [number, number];
export type Refused = {
  kind: "Invalid" | "Forbidden" | "Full" | "TimedOut" | "Other";
  message: string;
};
export type Ending = Message<{ Exit: number; Crash: string; Stopped: null }>;
export type SaveVersion = "current" | "previous" | "cut-off" | "recovered";
export type SavesRequest = Message<{
  Export: SaveVersion;
  Import: { commit: boolean };
  Repair: null;
}>;
export type Transfer = {
  files: number;
  replaced: string[];
  damaged: string[];
  versions: SaveVersion[];
};
/** How long what is stored will last: for good, as long as a private window, or only for this run. */
export type Lifetime = "lasting" | "private" | "none";
export type FailureKind = "load" | "module" | "isolation" | "storage" | "full";

export type Settings = {
  manifest: string;
  latest: boolean;
  play: boolean;
  arguments: string[] | null;
  replay: string | null;
  paced: boolean;
  canSuspend: boolean;
  canShareMemory: boolean;
};

/** For the Rust half. */
export type Input = Message<{
  Start: Settings;
  Seen: null;
  Saves: SavesRequest;
  IsSameGame: boolean;
  Quit: number;
  Hidden: null;
  End: Ending;
  Game: GameInput;
}>;

export type GameInput = Message<{
  FrameShown: null;
  Picture: Size;
  ContextLost: [number, string];
  Monitor: { pixels: Size; scale: number; refresh_period: number };
  Answer: number | null;
  Event: GameEvent;
  Text: TextUpdate;
  Capture: CaptureChange;
  Played: number;
  Message: string;
  Socket: [number, SocketEvent];
  ThreadRefused: number;
  ThreadEnded: number;
}>;

export type GameEvent =
  | "Quit"
  | Message<{
      Key: { key: number; down: boolean; repeat: boolean };
      Text: string;
      MouseMove: { to: Point; by: Point };
      MouseButton: { button: MouseButton; down: boolean; at: Point };
      Wheel: Point;
      Gamepad: { pad: number; connected: boolean };
      GamepadButton: { pad: number; button: GamepadButton; down: boolean };
      GamepadAxis: { pad: number; axis: GamepadAxis; value: number };
      Focus: boolean;
      Resize: { pixels: Size; scale: number };
      Locks: { caps: boolean; num: boolean };
      Touch: { finger: number; phase: TouchPhase; at: Point; pressure: number };
      KeyLabel: { key: number; character: string };
    }>;
export type TouchPhase = "Began" | "Moved" | "Ended" | "Cancelled";
export type TouchMode = "Mouse" | "Fingers" | "FingersWithControls";
/** A selection is in bytes of UTF-8. */
export type TextUpdate = Message<{
  Composition: { text: string; selection: Point };
  Paste: string;
}>;
export type TextField = { at: Point; size: Point; keyboard: "Text" | "Numbers" | "Closed" };
export type Rumble = { pad: number; strong: number; weak: number; milliseconds: number };

export type CaptureChange =
  "Click" | "Escape" | Message<{ Focus: boolean; Captured: boolean; Fullscreen: boolean }>;
export type CaptureGrant = { capture: boolean; fullscreen: boolean; hidePointer: boolean };
export type Dialog = { title: string; text: string; buttons: string[]; default: number };
export type WindowRequests = {
  Title: string;
  Cursor: { Shape: string };
  Dialog: Dialog | null;
  TextInput: TextField | null;
  Copy: string;
  TouchMode: TouchMode;
  Rumble: Rumble;
};
export type Progress = {
  file: string | null;
  loaded: number;
  total: number;
  blocking: boolean;
  downloading: boolean;
};
export type AudioFormat = { rate: number; capacity: number };

/** From the Rust half, for the page. */
export type PageUpdate = {
  Found: { title: string | null; key: string };
  Controls: unknown;
  Busy: boolean;
  Progress: Progress;
  Missed: string;
  StoodIn: string;
  Namesake: string;
  Stored: null;
  Started: { video: boolean; audio: boolean };
  Output: { stream: "stdout" | "stderr" | "player"; text: string };
  Message: string;
  Window: Message<WindowRequests>;
  Capture: { grant: CaptureGrant; reports: number; hint: string | null; wants_pointer: boolean };
  CursorPicture: { size: Size; hot: Point };
  Layout: { size: Size; smooth: boolean };
  Frame: { size: Size; format: PixelFormat };
  Digest: string;
  UsesGl: null;
  GlFailed: { sentence: string; was_open: boolean };
  AudioFormat: AudioFormat;
  Audio: number;
  Socket: [number, SocketCommand];
  ExportPart: null;
  Transferred: Message<{ Ok: Transfer; Err: string }>;
  SavesDamaged: null;
  Saving: null;
  Ended: Ending;
  Failed: { kind: FailureKind; detail: string };
};

export type SocketCommand = Message<{
  Connect: { url: string; game: string; protocols: string[] };
  Send: { text: boolean };
  Close: { code: number; reason: string };
  Taken: number;
  Drop: null;
}>;

export type SocketEvent = Message<{
  Open: string;
  Message: { text: boolean };
  Sent: number;
  Close: { code: number; reason: string };
  Failed: Refused;
}>;

/** From the Rust half, for its worker. */
export type Operations = {
  Sleep: number;
  Open: string;
  List: string;
  Remove: string;
  Lock: { name: string; wait: boolean };
  Quota: null;
  Fetch: Fetch;
  Read: number;
  Compile: Plan;
  Run: null;
  LoadGl: null;
  OpenGl: {
    context: number;
    settings: GlSettings;
    budget: number;
    patience: number;
    wants_pixels: boolean;
  };
};

export type GlSettings = { size: Size; max_side: number } & Record<
  "alpha" | "depth" | "stencil" | "antialias" | "preserve" | "hardware_only",
  boolean
>;

/** `signal` aborts when the operation is cancelled, or what it opened is to be closed. */
export type OperationContext = { id: number; signal: AbortSignal; bytes: Bytes };

export type Fetch = {
  url: string;
  game: string;
  method: string;
  headers: [string, string][];
  hasBody: boolean;
  sameOriginOnly: boolean;
  hasCredentials: boolean;
};

export type Plan = {
  imports: [string, string][];
  memoryImport: [string, string];
  initialPages: number;
  maximumPages: number;
  shared: boolean;
  threads: number;
};

export type Program = { module: WebAssembly.Module; memory: WebAssembly.Memory; plan: Plan };

/** What a worker needs in order to run one of the game's threads. The main one has the id zero. */
export type Thread = Program & { id: number; argument: number; mailbox: SharedArrayBuffer };

/** What the worker that has the Rust half posts to the page. */
export type FromWorker = {
  PageUpdate: { update: Message<PageUpdate>; bytes: Bytes };
  Spawn: Thread;
  /** See `common/picture.js`. It may be an `ImageBitmap`, a type that the audio worklet lacks. */
  Picture: unknown;
  StorageFull: null;
  Storage: Lifetime;
  /** What was written to IndexedDB is not stored yet. It says whether that is for want of room. */
  CommitFailed: boolean;
  Broken: string;
};

/** What core's worker asks about a response that the page lends it. */
export type LentQuestion = "head" | "read" | "cancel";
/** `null` if the connection broke. */
export type LentAnswer = { value: unknown } | null;
