// Instantiating a game, in whichever worker it runs.

/** @import { Program } from "../protocol.js" */
import { messageOf } from "../common/messages.js";
import { stayAwake } from "./awake.js";

/** In place of an import's index. */
export const SPAWN = -1;
const MAX_FRAMES = 32;

/**
 * @param {Program} program
 * @param {(index: number) => Function} importAt gives one of the plan's imports, or `SPAWN`
 */
export async function instantiate({ module, memory, plan }, importAt) {
  // With no prototype, a module cannot import anything of JavaScript's own.
  /** @type {WebAssembly.Imports} */
  const imports = Object.create(null);
  /** @type {(name: [string, string], value: WebAssembly.ImportValue) => void} */
  const provide = ([space, name], value) => {
    (imports[space] ??= Object.create(null))[name] = value;
  };
  plan.imports.forEach((name, index) => provide(name, importAt(index)));
  provide(["wasi", "thread-spawn"], importAt(SPAWN));
  provide(plan.memoryImport, memory);
  return stayAwake(WebAssembly.instantiate(module, imports));
}

/**
 * @param {WebAssembly.Instance} instance
 * @param {string} name
 */
export function exported(instance, name) {
  const found = instance.exports[name];
  if (typeof found !== "function") throw new Error(`it does not export ${name}; use the SDK`);
  return found;
}

/**
 * What went wrong, and in which of the game's functions.
 * @param {unknown} error
 */
export function describeCrash(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => line.includes("wasm-function["));
  // Browsers write a frame as `at NAME (PLACE)` or as `NAME@PLACE`.
  const names = frames.map((line) => line.trim().replace(/^at | \(wasm:.*|(?<=.)@.*/g, ""));
  const lines = [causeOf(error), ...names.slice(0, MAX_FRAMES).map((name) => `  in ${name}`)];
  return lines.map((line) => line.slice(0, 300).toWellFormed()).join("\n");
}

/**
 * In much the same words in every browser, and with none of the player's own code.
 * @param {unknown} error
 */
function causeOf(error) {
  return messageOf(error)
    .replace(/ \(evaluating '.*/s, "")
    .replace(/^too much recursion$/, "maximum call stack size exceeded")
    .replace(/^[A-Z](?=[a-z]+ )/, (initial) => initial.toLowerCase());
}
