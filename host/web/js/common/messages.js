/** @import { Handlers, Message } from "../protocol.js" */

/**
 * Hands a message's body to the handler for its kind.
 * @template Protocol, Extra, Result
 * @param {Handlers<Protocol, Extra, Result>} handlers
 * @param {NoInfer<Message<Protocol>>} message
 * @param {Extra} extra
 */
export function dispatch(handlers, message, extra) {
  const [[kind, body]] = Object.entries(/** @type {object} */ (message));
  return handlers[/** @type {keyof Protocol} */ (kind)](body, extra);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
