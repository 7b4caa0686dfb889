/** @import { Ending, GameEvent, GameInput, PageUpdate, Settings, SocketEvent, Bytes } from "../protocol.js" */
/** @import { ProblemKind } from "./problems.js" */
/** @import { View } from "./view.js" */
import { dispatch, messageOf } from "../common/messages.js";
import { PageCapture, cursorOf } from "./capture.js";
import { askAboutNamesake, hideDialog, showDialog } from "./dialog.js";
import { PageInput } from "./input.js";
import { findExpiry, findObstacle, isFirstTime } from "./keeping.js";
import { keepScreenOn, watchVisibility } from "./presence.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { Sockets } from "./sockets.js";
import { Sound } from "./sound.js";

/** How long a game has to save and leave once asked to, in milliseconds. */
const GRACE = 1000;
/** The same when the page is going. Chromium gives a tab that closes half a second. */
const LAST_MOMENT = 350;
/** How long the worker may then take to store what the game left open. */
const SETTLING = 100;
/** After a reload, the last page's worker may hold the game for this long. */
export const HANDOVER = 2500;
/** How much of the end of stderr is shown when a game fails. */
const LAST_LINES = 5;
const LAST_COLUMNS = 300;

/**
 * @typedef {object} Host
 * @property {(type: string, detail?: unknown) => void} emit
 * @property {(kind: ProblemKind, detail: string) => void} fail
 * @property {() => Promise<boolean>} isPageKept for offline use, if that is the player's job
 * @property {() => void} keepGl with the page, which otherwise leaves those scripts out
 */

/** One run of a game: it joins what the workers say to the page's screen, sound and input. */
export class Game {
  /** @type {ReturnType<typeof findObstacle>} */
  obstacleToSaves;
  isWaitingForOtherTab = false;
  #view;
  #host;
  #screen;
  #capture;
  #input;
  /** @type {Sockets | undefined} */
  #sockets;
  #over = new AbortController();
  /** @type {GameInput[] | undefined} what was sent before the game started */
  #early = [];
  #busyTimer = 0;
  /** @type {string[]} */
  #lastWords = [];
  /** @type {string[]} */
  #graphicsFailure = [];

  /**
   * @param {Settings} settings
   * @param {View} view
   * @param {Host} host
   */
  constructor(settings, view, host) {
    this.#view = view;
    this.#host = host;
    this.#screen = new Screen(view.canvas, this.send, (bytes) => this.session.giveBack(bytes));
    this.#capture = new PageCapture(view, this.send);
    this.#input = new PageInput(view, this.send, this.#capture, this.#over.signal);
    this.sound = new Sound(
      (frames) => this.send({ Played: frames }),
      (error) => this.#output({ stream: "player", text: `there is no sound: ${messageOf(error)}` }),
    );
    this.session = new Session(settings, this.#listener());
  }

  /** @param {GameInput} input */
  send = (input) => {
    if (this.#early) this.#early.push(input);
    else this.session.send({ Game: input });
  };

  /** Asks the game to quit, and ends it a second later. */
  async stop() {
    const { signal } = this.#over;
    if (signal.aborted) return;
    this.session.send({ Quit: GRACE });
    // The worker ends the game itself, unless the game never lets it run.
    const timer = setTimeout(() => this.#end({ Stopped: null }), this.#early ? 0 : 2 * GRACE);
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    clearTimeout(timer);
  }

  /** As `stop`, but nothing more is seen or heard of the game. */
  leave() {
    const { session } = this;
    if (this.#early || !session.isOpen) return this.close();
    this.#detach();
    session.listener = { Ended: () => session.close(), Broken() {} };
    session.send({ Quit: GRACE });
    setTimeout(() => session.close(), 2 * GRACE);
  }

  /**
   * For a page that may be about to go. Firefox ends the workers of a closing tab as it fires
   * `pagehide`, so this is the last chance there to keep what the game has flushed.
   */
  prepareToLeave() {
    if (this.#early || !this.session.isOpen) return;
    this.session.send({ Hidden: null });
    holdPage(SETTLING);
  }

  /** Workers go with their page, so this holds the page for as long as a browser lets it. */
  leaveWithPage() {
    if (!this.#early && this.session.isOpen) {
      this.session.send({ Quit: LAST_MOMENT });
      holdPage(LAST_MOMENT + SETTLING);
    }
    this.close();
  }

  close() {
    this.session.close();
    this.#detach();
  }

  #detach() {
    clearTimeout(this.#busyTimer);
    this.sound.close();
    hideDialog(this.#view);
    this.#sockets?.close();
    this.#over.abort();
  }

  /** @returns {import("./session.js").Listener} */
  #listener() {
    const [view, { emit, fail }] = [this.#view, this.#host];
    /** @param {string} title */
    const setTitle = (title) => {
      view.setTitle(title);
      emit("title", { title });
    };
    /** @type {import("../protocol.js").Handlers<import("../protocol.js").WindowRequests, null>} */
    const requests = {
      Title: setTitle,
      Cursor: ({ Shape: shape }) => this.#capture.setCursor(shape),
      Dialog: (dialog) => {
        const answer = (/** @type {number | null} */ choice) => this.send({ Answer: choice });
        if (dialog) showDialog(view, dialog, answer, () => this.#capture.escape());
        else hideDialog(view);
      },
      ...this.#input.requests,
    };
    /** @type {(kind: ProblemKind, detail: string) => void} */
    const abandon = (kind, detail) => {
      this.close();
      fail(kind, detail);
    };
    /** @param {ProblemKind} kind */
    const mention = (kind) => this.session.isOpen && isFirstTime(kind) && fail(kind, "");
    let [isFull, hasCommitFailed, lifetime] = [false, false, ""];
    return {
      Found: ({ title, key }) => {
        this.#input.gameKey = key;
        if (title) setTitle(title);
      },
      Controls: (layout) => void (this.#input.layout = layout),
      Busy: (isBusy) => {
        this.isWaitingForOtherTab = isBusy;
        clearTimeout(this.#busyTimer);
        if (isBusy) this.#busyTimer = setTimeout(fail, HANDOVER, "busy", "");
        else view.showLoading();
      },
      Progress: (progress) => {
        view.showProgress(progress);
        emit("progress", progress);
      },
      Missed: (detail) => fail("asset", detail),
      SavesDamaged: () => fail("damaged", ""),
      StoodIn: (detail) => fail("stale", detail),
      Namesake: (name) =>
        askAboutNamesake(view, name, (IsSameGame) => this.session.send({ IsSameGame })),
      Stored: async () => {
        view.showStored();
        if (await this.#host.isPageKept()) emit("stored");
      },
      Started: (uses) => {
        this.#start(uses);
        if (lifetime === "private" && !this.obstacleToSaves) mention("private");
      },
      Output: (line) => this.#output(line),
      Message: (json) => emit("message", JSON.parse(json)),
      Window: (request) => dispatch(requests, request, null),
      CursorPicture: (picture, bytes) => this.#capture.setCursor(cursorOf(picture, bytes)),
      Capture: (update) => this.#capture.follow(update),
      Layout: (layout) => this.#screen.layOut(layout),
      Frame: (frame, bytes) => {
        this.#screen.draw(frame, bytes);
        view.showPicture();
      },
      Picture: (picture) => {
        this.#screen.show(picture);
        view.showPicture();
      },
      UsesGl: this.#host.keepGl,
      GlFailed: ({ sentence, was_open: wasOpen }) => {
        // A game that gets no context may well do without, so the person hears only if it fails.
        this.#graphicsFailure = [sentence];
        if (wasOpen) fail("graphics", sentence);
      },
      Digest: (digest) => emit("frame", { digest }),
      AudioFormat: (format) => this.sound.open(format),
      Audio: (position, bytes) => this.sound.push(position, bytes),
      Socket: (order, bytes) => this.#useSocket(order, bytes),
      Ended: (ending) => this.#end(ending),
      Failed: ({ kind, detail }) => abandon(isFull && kind === "load" ? "full" : kind, detail),
      Broken: (detail) => abandon(this.#early ? "load" : "crash", detail),
      Storage: (kept) => {
        this.obstacleToSaves = findObstacle((lifetime = kept));
        if (this.obstacleToSaves) fail(this.obstacleToSaves, "");
      },
      Saving: async () => {
        const expiry = lifetime === "lasting" && (await findExpiry());
        if (expiry) mention(expiry);
      },
      CommitFailed: (isForRoom) => {
        if (!hasCommitFailed) fail(isForRoom ? "full" : "storage", "");
        hasCommitFailed = true;
      },
      StorageFull: () => {
        isFull = true;
        fail("full", "");
      },
    };
  }

  /** @param {PageUpdate["Started"]} uses */
  #start({ video, audio }) {
    const early = this.#early ?? [];
    this.#early = undefined;
    early.forEach(this.send);

    const [{ stage, root }, { signal }] = [this.#view, this.#over];
    const push = (/** @type {GameEvent} */ event) => this.send({ Event: event });
    this.#view.showStarted({ video, audio });
    if (video) {
      this.#screen.watch(stage, signal);
      this.#input.watch();
      watchVisibility(this.#view, push, signal);
      keepScreenOn(this.#view, signal);
      this.#capture.watch(signal);
    }
    this.sound.watch(root, signal);
    this.#host.emit("start");
  }

  /**
   * @param {PageUpdate["Socket"]} order
   * @param {Bytes} bytes
   */
  #useSocket([id, command], bytes) {
    /** @type {(id: number, event: SocketEvent, bytes?: Bytes) => void} */
    const report = (socket, event, data) =>
      this.session.send({ Game: { Socket: [socket, event] } }, data);
    (this.#sockets ??= new Sockets(this.#view.root, report)).carryOut(id, command, bytes);
  }

  /** @param {PageUpdate["Output"]} line */
  #output(line) {
    if (line.stream !== "player") this.#view.print(line.text);
    if (line.stream === "stderr" && line.text) {
      this.#lastWords = [...this.#lastWords, line.text.slice(0, LAST_COLUMNS)].slice(-LAST_LINES);
    }
    this.#host.emit("output", line);
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.close();
    const lastWords = [...new Set([...this.#graphicsFailure, ...this.#lastWords])];
    if ("Crash" in ending) return this.#host.fail("crash", [...lastWords, ending.Crash].join("\n"));
    const status = "Exit" in ending ? ending.Exit : null;
    this.#view.showEnded(status, lastWords.join("\n"));
    this.#host.emit("exit", { status });
  }
}

/** @param {number} milliseconds */
function holdPage(milliseconds) {
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
}
