/** @import { Refused } from "../protocol.js" */
import { messageOf } from "./messages.js";

/** An error whose kind decides the errno that the game gets. */
export class Refusal extends Error {
  /**
   * @param {Refused["kind"]} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {unknown} error
 * @returns {Refused}
 */
export function refused(error) {
  const otherwise = isStorageFull(error) ? "Full" : "Other";
  return { kind: error instanceof Refusal ? error.kind : otherwise, message: messageOf(error) };
}

/** @param {unknown} error */
export function isStorageFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
