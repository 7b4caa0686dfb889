/** @import { FromWorker, Message } from "../protocol.js" */

/**
 * @param {Message<FromWorker>} message
 * @param {Transferable[]} [transfer]
 */
export function postToPage(message, transfer = []) {
  self.postMessage(message, transfer);
}
