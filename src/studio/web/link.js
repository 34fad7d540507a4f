// The connection to bestiary, which mends itself.

import { Frame } from "./protocol.js";

const RETRY_MS = 700;

/**
 * @typedef {object} Listener
 * @property {(live: boolean) => void} status
 * @property {(piece: import("./protocol.js").Piece) => void} piece
 * @property {(zones: import("./protocol.js").Zone[]) => void} zones
 * @property {(frame: Frame) => void} frame
 * @property {(problems: import("./protocol.js").Problem[]) => void} problems
 */

/**
 * @param {Listener} listener
 * @returns {(request: object) => void} Sends a request, or drops it while the link is down.
 */
export function connect(listener) {
  /** @type {WebSocket} */
  let socket;

  function open() {
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => listener.status(true);
    socket.onclose = () => {
      listener.status(false);
      setTimeout(open, RETRY_MS);
    };
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) return listener.frame(new Frame(data));
      const message = JSON.parse(data);
      if (message.type === "piece") listener.piece(message);
      if (message.type === "zones") listener.zones(message.zones);
      if (message.type === "problems") listener.problems(message.problems);
    };
  }

  open();
  return (request) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
}
