// A context's objects by their names, and their share of the budget in host/gl/src/budget.rs.

/** @import { Context } from "./context.js" */
/** @import { Names, ObjectKinds } from "./types.generated.js" */
import { Malformed } from "./batch.js";
import { findHeld } from "./holders.js";
import { MAX_NAMES, OBJECT_BYTES, OBJECT_KINDS } from "./table.generated.js";

/**
 * Learning whether a call worked takes a round trip, which only a change of this many bytes is
 * worth. A smaller one is taken to have worked if it costs more, and to have failed if less.
 */
const WORTH_CHECKING = 1 << 20;
/** A sweep visits every object, so it waits for as many deleted ones, and for at least this many. */
const LEAST_SWEPT = 1024;

/** What all of a game's contexts may hold together. */
export class Budget {
  /** @type {Set<Objects>} */
  spenders = new Set();

  /** @param {number} bytes */
  constructor(bytes) {
    this.left = bytes;
  }

  /** @param {number} bytes */
  hasRoomFor(bytes) {
    if (bytes > this.left) for (const objects of this.spenders) objects.sweep();
    return bytes <= this.left;
  }
}

export class Objects {
  names = /** @type {Names} */ (Object.fromEntries(OBJECT_KINDS.map((kind) => [kind, [null]])));
  #context;
  #budget;
  /** @type {Map<object, Map<number | string, number>>} the bytes of each part of each object */
  #costs = new Map();
  /** @type {Set<object>} those that are paid for until a sweep finds that nothing holds them */
  #deleted = new Set();
  #deletionsUntilSweep = LEAST_SWEPT;

  /**
   * @param {Context} context
   * @param {Budget} budget
   */
  constructor(context, budget) {
    this.#context = context;
    this.#budget = budget;
    budget.spenders.add(this);
  }

  /**
   * @template {keyof ObjectKinds} Kind
   * @param {Kind} kind
   * @param {number} name
   * @param {() => ObjectKinds[Kind] | null} create
   */
  add(kind, name, create) {
    const names = this.names[kind];
    if (name >= MAX_NAMES || names[name] !== undefined) throw new Malformed("a name is not free");
    if (!this.#afford(OBJECT_BYTES)) return;
    const object = create();
    if (!object) return;
    names[name] = object;
    this.#record(object, "itself", OBJECT_BYTES);
  }

  /**
   * For an object that has just been deleted.
   * @param {keyof ObjectKinds} kind
   * @param {number} name
   */
  remove(kind, name) {
    this.#deleted.add(/** @type {object} */ (this.names[kind][name]));
    this.names[kind][name] = undefined;
    if (--this.#deletionsUntilSweep <= 0) this.sweep();
  }

  /**
   * Has `call` make one part of an object this large, unless that would pass the budget.
   * @param {object | null} object with none, WebGL will refuse the call
   * @param {number | string} part
   * @param {number} bytes
   * @param {() => void} call
   */
  allocate(object, part, bytes, call) {
    if (!object) return call();
    const change = bytes - (this.#costs.get(object)?.get(part) ?? 0);
    if (change > 0 && !this.#afford(change)) return;
    if (Math.abs(change) < WORTH_CHECKING) {
      call();
      if (change > 0) this.#record(object, part, bytes);
    } else if (this.#context.succeeds(call)) {
      this.#record(object, part, bytes);
    }
  }

  /** Stops paying for the deleted objects that nothing holds. */
  sweep() {
    if (this.#deleted.size === 0) return;
    const held = findHeld(this.#context.gl, this.names);
    for (const object of this.#deleted) {
      if (!held.has(object)) this.#forget(object);
    }
    this.#deletionsUntilSweep = Math.max(LEAST_SWEPT, this.#costs.size);
  }

  close() {
    for (const object of this.#costs.keys()) this.#forget(object);
    this.#budget.spenders.delete(this);
  }

  /** @param {number} bytes */
  #afford(bytes) {
    const hasRoom = this.#budget.hasRoomFor(bytes);
    if (!hasRoom) this.#context.note(this.#context.gl.OUT_OF_MEMORY);
    return hasRoom;
  }

  /**
   * @param {object} object
   * @param {number | string} part
   * @param {number} bytes
   */
  #record(object, part, bytes) {
    const parts = this.#costs.get(object) ?? new Map();
    this.#budget.left -= bytes - (parts.get(part) ?? 0);
    this.#costs.set(object, parts.set(part, bytes));
  }

  /** @param {object} object */
  #forget(object) {
    for (const bytes of this.#costs.get(object)?.values() ?? []) this.#budget.left += bytes;
    this.#costs.delete(object);
    this.#deleted.delete(object);
  }
}
