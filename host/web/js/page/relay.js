/** @import { Bytes, SocketCommand, SocketEvent } from "../protocol.js" */

/**
 * Runs in the frame that opens WebSockets. It gets there as text, so it can use nothing outside it.
 * @param {MessagePort} port
 */
export function relay(port) {
  // A browser cannot stop reading a socket, so one whose messages the game leaves must fail.
  const MAX_UNREAD_BYTES = 32 << 20;
  const OVERHEAD_BYTES = 256;
  const DRAIN_POLL_MILLISECONDS = 10;
  /** @type {Map<number, { socket: WebSocket, unread: number, unsent: number }>} */
  const open = new Map();

  /** @type {(id: number, event: SocketEvent, bytes?: Uint8Array) => void} */
  const report = (id, event, bytes) => port.postMessage({ id, event, bytes });

  /** @type {(id: number, last?: SocketEvent) => void} */
  const end = (id, last) => {
    open.get(id)?.socket.close();
    if (open.delete(id) && last) report(id, last);
  };

  /** @type {(id: number, url: string, protocols: string[]) => void} */
  const connect = (id, url, protocols) => {
    const socket = new WebSocket(url, protocols);
    const state = { socket, unread: 0, unsent: 0 };
    open.set(id, state);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => report(id, { Open: socket.protocol });
    socket.onmessage = ({ data }) => {
      const text = typeof data === "string";
      const bytes = text ? new TextEncoder().encode(data) : new Uint8Array(data);
      state.unread += bytes.length + OVERHEAD_BYTES;
      if (state.unread <= MAX_UNREAD_BYTES) return report(id, { Message: { text } }, bytes);
      end(id, { Failed: { kind: "Full", message: "the game left too many messages unread" } });
    };
    socket.onclose = ({ code, reason }) => {
      const message = "the server cannot be reached, or broke off; the browser's console says why";
      end(id, code === 1006 ? { Failed: { kind: "Other", message } } : { Close: { code, reason } });
    };
  };

  /** @param {number} id */
  const reportWhenSent = (id) => {
    const state = open.get(id);
    if (state?.socket.bufferedAmount === 0) {
      report(id, { Sent: state.unsent });
      state.unsent = 0;
    } else if (state) {
      setTimeout(reportWhenSent, DRAIN_POLL_MILLISECONDS, id);
    }
  };

  /** @param {MessageEvent<{ id: number, command: SocketCommand, bytes: Bytes }>} event */
  port.onmessage = ({ data: { id, command, bytes } }) => {
    const state = open.get(id);
    if ("Connect" in command) {
      try {
        connect(id, command.Connect.url, command.Connect.protocols);
      } catch (error) {
        const kind =
          error instanceof Error && error.name === "SyntaxError" ? "Invalid" : "Forbidden";
        report(id, { Failed: { kind, message: String(error) } });
      }
    } else if (!state || "Drop" in command) {
      end(id);
    } else if ("Send" in command) {
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      state.socket.send(command.Send.text ? decoder.decode(bytes) : bytes);
      if (++state.unsent === 1) reportWhenSent(id);
    } else if ("Close" in command) {
      state.socket.close(command.Close.code, command.Close.reason);
    } else {
      state.unread -= command.Taken + OVERHEAD_BYTES;
    }
  };
}
