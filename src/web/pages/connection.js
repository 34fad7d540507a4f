// The connection to bestiary, which mends itself, and the latest of everything that has come over it.

import { Frame } from "./protocol.js";

const RETRY_MS = 700;

class Link {
  live = false;
  mayEdit = false;
  /** @type {import("./protocol.js").Piece} */
  piece = { name: "", knobs: [], species: [], presets: [], messages: [] };
  /** @type {import("./protocol.js").Numbers} */
  numbers = { values: [], looks: [], projectors: [], painted: [] };
  /** @type {import("./protocol.js").Room} */
  room = { low: [0, 0], size: [1, 1], walled: false, walls: [], solids: [] };
  /** @type {import("./protocol.js").Landmarks} */
  landmarks = { zones: [], places: [], flows: [] };
  /** @type {Frame | undefined} */
  frame;
  /** @type {import("./protocol.js").Figures | undefined} */
  figures;
  /** @type {import("./protocol.js").Problem[]} */
  problems = [];
  /** @type {import("./protocol.js").Inspection | undefined} */
  inspection;
  /** @type {import("./protocol.js").Story | null | undefined} Null if the creature is not there. */
  story;

  /** @type {import("./protocol.js").Bodies | undefined} These three come only with the overlay "3D". */
  bodies;
  terrain = { posts: 2, heights: [0, 0, 0, 0] };
  /** @type {import("./protocol.js").Cues} */
  cues = { cameras: [], sounds: [] };

  /** @type {Map<string, ((detail: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Map<number, (reply: { result?: unknown, error?: string }) => void>} */
  #asked = new Map();
  #serial = 0;
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} kinds Types of message, or the page's own events, with spaces between.
   * @param {(detail: any) => void} listener
   */
  on(kinds, listener) {
    for (const kind of kinds.split(" ")) this.#listeners.set(kind, [...(this.#listeners.get(kind) ?? []), listener]);
  }

  /**
   * @param {string} kind
   * @param {unknown} [detail]
   */
  emit(kind, detail) {
    this.#listeners.get(kind)?.forEach((listener) => listener(detail));
  }

  open() {
    const address = new URL(`live${location.search}`, location.href).href.replace(/^http/, "ws");
    const socket = (this.#socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" }));
    socket.onmessage = ({ data }) =>
      data instanceof ArrayBuffer ? this.#see(new Frame(data)) : this.#take(JSON.parse(data));
    socket.onclose = () => {
      this.live = false;
      this.#asked.forEach((answer) => answer({ error: "the link is down" }));
      this.#asked.clear();
      this.emit("status");
      setTimeout(() => this.open(), RETRY_MS);
    };
  }

  /** @param {Frame} frame */
  #see(frame) {
    if (frame.real[0] < 0) return this.emit("poses", frame.real);
    this.frame = frame;
    this.emit("frame");
    this.send({ type: "seen" });
  }

  /** @param {any} message */
  #take(message) {
    const { type } = message;
    if (type === "welcome") {
      [this.live, this.mayEdit] = [true, message.mayEdit];
      this.emit("status");
    } else if (type === "reply") {
      this.#asked.get(message.ask)?.(message);
      this.#asked.delete(message.ask);
    } else {
      Object.assign(this, { [type]: type in message ? message[type] : message });
    }
    // A piece is always followed by its numbers, and means nothing without them.
    if (type === "numbers" && this.#isNew) this.emit("piece");
    this.#isNew = type === "piece";
    if (!this.#isNew) this.emit(type);
  }

  #isNew = false;

  /**
   * It is dropped while the link is down.
   * @param {object} request
   */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} It fails with a sentence for the user.
   */
  ask(request) {
    if (!this.live) return Promise.reject("the link is down");
    const ask = ++this.#serial;
    this.send({ ...request, ask });
    return new Promise((resolve, reject) =>
      this.#asked.set(ask, ({ result, error }) => (error ? reject(error) : resolve(result))),
    );
  }
}

export const link = new Link();
