/** @import { Progress } from "../protocol.js" */
/** @import { ProblemKind } from "./problems.js" */
import { MARKUP } from "./markup.js";
import { PROBLEMS } from "./problems.js";
import { STYLE } from "./style.js";

const TERMINAL_LINES = 500;
const TERMINAL_COLUMNS = 2000;
const HINT_FADE = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }];
const HINT_MILLISECONDS = 3500;
const PASSING_WARNING_MILLISECONDS = 15_000;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** All that the element shows around the game. */
export class View {
  title = "";
  #isScrollDue = false;
  #warningTimer = 0;

  /**
   * @param {ShadowRoot} root
   * @param {{ play: () => void, toggleMuted: () => void }} actions
   */
  constructor(root, { play, toggleMuted }) {
    const style = new CSSStyleSheet();
    style.replaceSync(STYLE);
    root.adoptedStyleSheets = [style];
    root.innerHTML = MARKUP;
    this.root = root;
    this.stage = this.part("stage");
    this.canvas = /** @type {HTMLCanvasElement} */ (this.part("canvas"));

    this.onClick("again", play);
    this.onClick("mute", toggleMuted);
    this.onClick("fullscreen", () => this.setFullscreen(true));
    this.onClick("dismiss", () => (this.part("warning").hidden = true));
    this.onClick("shrink", () => this.setFullscreen(false));
    // Or a click while the game loads would leave it without the keyboard.
    this.part("cover").addEventListener("mousedown", (event) => {
      if (this.#state !== "loading") return;
      event.preventDefault();
      this.stage.focus({ preventScroll: true });
    });
    // Safari zooms at a pinch, whatever `touch-action` says.
    this.part("window").addEventListener("gesturestart", (event) => {
      if (this.#state === "playing" && this.canvas.offsetParent) event.preventDefault();
    });
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLElement} */ (this.root.getElementById(id));
  }

  /**
   * @param {string} id
   * @param {() => unknown} action
   */
  onClick(id, action) {
    this.part(id).addEventListener("click", ({ detail: clicks }) => {
      action();
      // After the mouse, the next key is meant for the game.
      if (clicks > 0 || id !== "mute") this.stage.focus({ preventScroll: true });
    });
  }

  get isFullscreen() {
    return Boolean(this.root.fullscreenElement ?? this.part("window").popover);
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    if (on === this.isFullscreen) return;
    const part = this.part("window");
    if (document.fullscreenEnabled) {
      await (on ? part.requestFullscreen() : document.exitFullscreen()).catch(() => {});
    } else {
      // An iPhone has no fullscreen. A popover covers the page, whatever the element is inside.
      part.popover = on ? "manual" : null;
      if (on) part.showPopover();
    }
  }

  focusControls() {
    this.part("export").focus();
  }

  /** @param {string} title */
  setTitle(title) {
    this.title = this.part("title").textContent = title;
    if (this.#state === "loading") this.part("heading").textContent = title;
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.part("mute").ariaPressed = String(muted);
    this.part("mute").title = muted ? "Unmute" : "Mute";
  }

  showLoading() {
    delete this.part("frame").dataset.kind;
    this.part("terminal").replaceChildren();
    this.part("progress").removeAttribute("value");
    this.part("warning").hidden = true;
    this.#show("loading", { heading: this.title, sentence: "Loading…" });
  }

  /** @param {Progress} progress */
  showProgress({ file, loaded, total, blocking, downloading }) {
    const amount = `${megabytes(loaded)} of ${megabytes(total)} MB`;
    if (this.#state === "playing") {
      const activity = blocking ? `Loading ${file}` : "Storing for offline play";
      this.part("activity").textContent =
        downloading && loaded < total ? `${activity} · ${amount}` : "";
    } else if (this.#state === "loading" && file !== null) {
      Object.assign(this.part("progress"), { value: loaded, max: total });
      this.part("sentence").textContent = `Loading ${file} · ${amount}`;
    } else if (this.#state === "loading" && blocking && loaded > 0) {
      Object.assign(this.part("progress"), { value: loaded, max: total });
      this.part("sentence").textContent = `Loading the game · ${amount}`;
    }
  }

  showStored() {
    this.part("activity").textContent = "";
  }

  /** @param {{ video: boolean, audio: boolean }} uses */
  showStarted({ video, audio }) {
    this.part("mute").hidden = !audio;
    if (!video) this.#showPlaying("text");
  }

  showPicture() {
    if (this.#state === "loading") this.#showPlaying("picture");
  }

  /** @param {string} line */
  print(line) {
    const terminal = this.part("terminal");
    if (this.part("frame").dataset.kind !== "text") return;
    terminal.append(`${line.slice(0, TERMINAL_COLUMNS)}\n`);
    if (terminal.childNodes.length > TERMINAL_LINES) terminal.firstChild?.remove();
    if (this.#isScrollDue) return;
    this.#isScrollDue = true;
    requestAnimationFrame(() => {
      this.#isScrollDue = false;
      terminal.scrollTop = terminal.scrollHeight;
    });
  }

  /**
   * @param {number | null} status
   * @param {string} lastWords
   */
  showEnded(status, lastWords) {
    const sentence = status ? `It reported an error (status ${status}).` : "";
    const detail = status && this.part("frame").dataset.kind !== "text" ? lastWords : "";
    this.#show("ended", { heading: "The game has ended", sentence, detail, again: "Play again" });
  }

  /**
   * @param {ProblemKind} kind
   * @param {string} detail
   * @param {string} [otherPage] where the game will play
   */
  showProblem(kind, detail, otherPage) {
    const [heading, sentence] = PROBLEMS[kind];
    const isFinal = otherPage || ["busy", "unsupported", "insecure"].includes(kind);
    const again = isFinal ? "" : kind === "crash" ? "Play again" : "Try again";
    this.#show("problem", { heading, sentence, detail, again });
    Object.assign(this.part("new-tab"), { hidden: !otherPage, href: otherPage ?? "" });
    // A warning may be the reason for a crash.
    if (kind !== "crash") this.part("warning").hidden = true;
  }

  /** @param {string} text which fades by itself */
  hint(text) {
    this.part("hint").textContent = text;
    this.part("hint").animate(HINT_FADE, HINT_MILLISECONDS);
  }

  /**
   * @param {string} text which stays until dismissed
   * @param {Record<string, () => unknown>} [offers] buttons, by their labels
   * @param {boolean} [isPassing] whether it goes by itself after all
   */
  warn(text, offers = {}, isPassing = false) {
    clearTimeout(this.#warningTimer);
    const hide = () => (this.part("warning").hidden = true);
    if (isPassing) this.#warningTimer = setTimeout(hide, PASSING_WARNING_MILLISECONDS);
    const buttons = Object.entries(offers).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    this.part("offers").replaceChildren(...buttons);
    this.part("warning-text").textContent = text;
    this.part("warning").hidden = false;
  }

  /**
   * @param {string} heading
   * @param {string} text
   * @param {string} agree
   * @returns {Promise<boolean>}
   */
  confirm(heading, text, agree) {
    const dialog = /** @type {HTMLDialogElement} */ (this.part("question"));
    this.#fill({ "question-heading": heading, "question-text": text, agree });
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
  }

  get #state() {
    return this.part("frame").dataset.state;
  }

  /** @param {"picture" | "text"} kind */
  #showPlaying(kind) {
    this.part("frame").dataset.kind = kind;
    this.#show("playing", {});
  }

  /**
   * @param {"loading" | "playing" | "ended" | "problem"} state
   * @param {{ heading?: string, sentence?: string, detail?: string, again?: string }} texts
   */
  #show(state, texts) {
    this.part("frame").dataset.state = state;
    this.part("new-tab").hidden = true;
    this.#fill({ heading: "", sentence: "", detail: "", again: "", activity: "", ...texts });
  }

  /** @param {Record<string, string>} texts by the ids of parts */
  #fill(texts) {
    for (const [id, text] of Object.entries(texts)) this.part(id).textContent = text;
  }
}
