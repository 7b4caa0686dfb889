/** @import { Bytes, SaveVersion, SavesRequest, Settings } from "../protocol.js" */
/** @import { ProblemKind } from "./problems.js" */
import { Game } from "./game.js";
import { PROBLEMS, canShareMemory, canSuspend, findMissingFeature } from "./problems.js";
import { MAX_ARCHIVE_BYTES, OBSTACLES, transferSaves } from "./saves.js";
import { connectSavesMenu } from "./saves-menu.js";
import { takeOverPage } from "./standalone.js";
import { View } from "./view.js";

/** These come while the person's hands are busy. */
const MID_GAME = ["expiring", "framed"];

/** `<brinebox-player src="…">` plays a packed game. docs/web.md has its attributes and events. */
export class BrineboxPlayer extends HTMLElement {
  static observedAttributes = ["src", "muted"];

  #view = new View(this.attachShadow({ mode: "open" }), {
    play: () => this.play(),
    toggleMuted: () => (this.muted = !this.muted),
  });
  /** @type {Game | undefined} */
  #game;
  /** @type {AbortController | undefined} */
  #connection;
  /** @type {ReturnType<typeof takeOverPage> | undefined} */
  #page;
  /** @type {Promise<unknown>} */
  #lastTransfer = Promise.resolve();

  #offers;

  constructor() {
    super();
    this.#offers = connectSavesMenu(this, this.#view);
    // Some browsers ask the person, which they should not do before any interest is shown.
    const gesture = new Promise((resolve) => {
      for (const type of ["pointerup", "keyup"]) this.#view.stage.addEventListener(type, resolve);
    });
    gesture
      .then(async () => (await navigator.storage.persisted()) || navigator.storage.persist())
      .catch(() => {});
  }

  connectedCallback() {
    const { signal } = (this.#connection = new AbortController());
    addEventListener("beforeunload", () => this.#game?.prepareToLeave(), { signal });
    // A page that is kept for the Back button must not keep the game from other tabs.
    addEventListener("pagehide", () => this.#game?.leaveWithPage(), { signal });
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.#game?.session.send({ Hidden: null }),
      { signal },
    );
    addEventListener("pageshow", ({ persisted }) => persisted && this.play(), { signal });
    this.#page = this.hasAttribute("standalone") ? takeOverPage(this, signal) : undefined;
    this.play();
    const answer = this.#page?.serversAnswer;
    if (answer) queueMicrotask(() => this.#fail("stale", `the server answered ${answer}`));
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#game?.leave();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "muted") return this.#applyMuted();
    if (!this.#connection || before === after) return;
    this.#view.setTitle("");
    this.play();
  }

  get muted() {
    return this.hasAttribute("muted");
  }

  set muted(muted) {
    this.toggleAttribute("muted", muted);
  }

  /** Starts the game afresh. */
  play() {
    this.#game?.leave();
    this.#game = undefined;
    this.#view.showLoading();
    if (!this.hasAttribute("src")) return;
    const missing = findMissingFeature();
    if (missing) return queueMicrotask(() => this.#fail(missing.kind, missing.detail));
    try {
      const isPageKept = async () => (await this.#page?.keep()) ?? true;
      const keepGl = () => this.#page?.keepFolder("gl");
      const host = { emit: this.#emit, fail: this.#fail, isPageKept, keepGl };
      this.#game = new Game(this.#settings(), this.#view, host);
      if (this.hasAttribute("replay")) this.#page?.keepFolder("replay");
      this.#applyMuted();
    } catch (error) {
      queueMicrotask(() => this.#fail("load", String(error)));
    }
  }

  /** Asks the game to quit, and ends it a second later. */
  async stop() {
    await this.#game?.stop();
  }

  /** @param {unknown} message anything that JSON can hold */
  send(message) {
    this.#game?.send({ Message: JSON.stringify(message ?? null) });
  }

  /** @override */
  focus() {
    this.#view.stage.focus({ preventScroll: true });
  }

  /**
   * An archive that `brinebox saves import` reads. Damaged saves are left out, and named.
   * @param {SaveVersion} [version]
   */
  async exportSaves(version = "current") {
    const { parts, files, damaged, versions } = await this.#transfer({ Export: version });
    return { archive: new Blob(parts, { type: "application/x-tar" }), files, damaged, versions };
  }

  /** Puts each damaged save back to its last sound version, and restarts the game. */
  async repairSaves() {
    const { replaced, damaged, files } = await this.#whileStopped({ Repair: null });
    return { restored: replaced, removed: damaged, recovered: files };
  }

  /**
   * Adds an archive's saves to the game's, and restarts it. A bad archive changes nothing.
   * @param {Blob} archive
   * @param {(replaced: string[]) => boolean | Promise<boolean>} [confirm] gets the names of the saves
   *   that would be replaced
   * @returns {Promise<number | null>} how many files were imported, or null if none was confirmed
   */
  async importSaves(archive, confirm = () => true) {
    if (this.#game?.obstacleToSaves) throw new Error(OBSTACLES[this.#game.obstacleToSaves]);
    if (archive.size > MAX_ARCHIVE_BYTES) throw new Error("it is larger than any game's saves");
    const bytes = new Uint8Array(await archive.arrayBuffer());
    const { replaced } = await this.#transfer({ Import: { commit: false } }, bytes);
    if (!(await confirm(replaced))) return null;
    return (await this.#whileStopped({ Import: { commit: true } }, bytes)).files;
  }

  /**
   * @param {SavesRequest} request
   * @param {Bytes} [bytes]
   */
  async #whileStopped(request, bytes) {
    await this.stop();
    try {
      return await this.#transfer(request, bytes);
    } finally {
      this.play();
    }
  }

  /**
   * @param {SavesRequest} request
   * @param {Bytes} [bytes]
   */
  #transfer(request, bytes) {
    const run = () => {
      const playing = this.#game?.isWaitingForOtherTab ? undefined : this.#game?.session;
      return transferSaves(this.#settings(), playing, request, bytes);
    };
    return (this.#lastTransfer = this.#lastTransfer.then(run, run));
  }

  /** @returns {Settings} */
  #settings() {
    const [source, args, replay] = ["src", "args", "replay"].map((name) => this.getAttribute(name));
    const manifest = new URL(source ?? "", document.baseURI);
    manifest.hash = "";
    if (!manifest.pathname.endsWith(".json")) {
      manifest.pathname = manifest.pathname.replace(/\/?$/, "/brinebox.json");
    }
    return {
      manifest: manifest.href,
      latest: this.hasAttribute("latest"),
      play: true,
      arguments: args === null ? null : parseArguments(args),
      replay: replay === null ? null : new URL(replay, document.baseURI).href,
      paced: !this.hasAttribute("unpaced"),
      canSuspend: canSuspend(),
      canShareMemory: canShareMemory(),
    };
  }

  /** A page that is the game's own, and so can be isolated, unless this is one. */
  #ownPage() {
    if (this.#page) return top === self ? undefined : location.href;
    return new URL(".", this.#settings().manifest).href;
  }

  #applyMuted() {
    this.#view.setMuted(this.muted);
    if (this.#game) this.#game.sound.muted = this.muted;
  }

  /** @type {(type: string, detail?: unknown) => boolean} */
  #emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));

  /** @type {(kind: ProblemKind, detail: string) => void} */
  #fail = (kind, detail) => {
    const [heading, advice] = PROBLEMS[kind];
    const fatal = !this.#game?.session.isOpen;
    if (!this.#emit("error", { kind, message: `${heading}. ${advice}`, detail, fatal })) return;
    if (kind === "stale") this.#view.warn(`${heading}: ${detail}.`, this.#page?.offers);
    else if (fatal || kind === "busy")
      this.#view.showProblem(kind, detail, kind === "isolation" ? this.#ownPage() : undefined);
    else this.#view.warn(`${heading}. ${advice}`, this.#offers[kind], MID_GAME.includes(kind));
  };
}

/** @param {string} text a JSON array, or words with spaces between them */
function parseArguments(text) {
  const words = text.trimStart().startsWith("[")
    ? JSON.parse(text)
    : text.split(/\s+/).filter(Boolean);
  return /** @type {unknown[]} */ (words).map((word) => String(word).toWellFormed());
}

if (!customElements.get("brinebox-player"))
  customElements.define("brinebox-player", BrineboxPlayer);
