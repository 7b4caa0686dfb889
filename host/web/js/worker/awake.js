/** In milliseconds: the longest that a missed wake-up can hold a game up. */
const TICK = 16;

/**
 * For work that waits on WebAssembly's compiler or on `Atomics.waitAsync`. If their result comes just
 * as a worker falls asleep, WebKit leaves it until something else wakes the worker.
 * @template T
 * @param {Promise<T>} work
 */
export function stayAwake(work) {
  const timer = setInterval(() => {}, TICK);
  return work.finally(() => clearInterval(timer));
}
