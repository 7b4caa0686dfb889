// The page gives back each frame's memory, since the system is slow to hand out new pages.

/** @import { Bytes } from "../protocol.js" */

/** @type {Bytes | undefined} */
let spare;

/** @param {Bytes} bytes */
export function keepSpare(bytes) {
  spare = bytes;
}

/**
 * It may hold an earlier frame.
 * @param {number} length
 */
export function roomFor(length) {
  if (spare?.length !== length) return new Uint8Array(length);
  const room = spare;
  spare = undefined;
  return room;
}
