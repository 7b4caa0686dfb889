// Lets a game's deep recursion go on, on a fresh stack. host/rewrite/src/recursion has the other half.

/** Enough for Linux's 8 MiB several times over, and an end to recursion that has none. */
const MAX_STACKS = 256;

/**
 * A table holds only WebAssembly's own functions, so this module gives an import back as one:
 * (module (import "" "" (func $f (param i32))) (func (export "") (param i32) (call $f (local.get 0))))
 */
// prettier-ignore
const RELAY = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 127, 0, 2, 5, 1, 0, 0, 0, 0, 3, 2, 1, 0,
  7, 4, 1, 0, 0, 1, 10, 8, 1, 6, 0, 32, 0, 16, 0, 11,
);

/**
 * The game must then be called through `WebAssembly.promising`, while what this gives is not zero.
 * @param {WebAssembly.Instance} instance
 * @returns {WebAssembly.Global | undefined} how many more stacks it may have, if it uses any
 */
export function allowFreshStacks({ exports }) {
  const { brinebox_fresh_stack: table, brinebox_fresh_stacks_left: left } = exports;
  if (!(table instanceof WebAssembly.Table && left instanceof WebAssembly.Global)) return undefined;
  const call = new WebAssembly.Suspending(async (/** @type {number} */ index) => {
    // Or JavaScript's own stack would grow with each of them.
    await null;
    await WebAssembly.promising(table.get(index))();
  });
  const relay = new WebAssembly.Instance(new WebAssembly.Module(RELAY), { "": { "": call } });
  table.set(0, relay.exports[""]);
  left.value = MAX_STACKS;
  return left;
}
