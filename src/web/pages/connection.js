// The WebSocket to the server, which reconnects by itself. It keeps the latest message of each type in the field of
// that name, so those fields are named as on the wire.

import { Frame } from "./protocol.js";

const RETRY_MS = 700;

/** The server speaks a few times a second, even while paused. So many checks in a row without a word mean a hang. */
const [CHECK_MS, SILENT_CHECKS] = [500, 6];

/** @type {Record<number, string>} By the status with which the server refuses a page. */
const REFUSALS = { 403: "this link is out of date", 503: "too many pages are open" };

/** Requests that change the running show. */
const CHANGES = ["tune", "preset", "message", "force", "control", "pace", "step"];

class Connection {
  isLive = false;
  /** Why it is not live. */
  trouble = "connecting";
  /** The page shows an earlier moment, and so may not change the show that it cannot see. */
  isPast = false;
  mayEdit = false;
  /** @type {import("./protocol.js").Piece} */
  piece = {
    name: "",
    knobs: [],
    species: [],
    presets: [],
    messages: [],
    pictures: {},
    shaders: {},
    audio: [],
    presetValues: [],
    lights: { strips: [], fixtures: [] },
    midi: [],
  };
  /** @type {import("./protocol.js").TunedValues} */
  numbers = {
    values: [],
    looks: [],
    projectors: [],
    painted: [],
    projection: { layers: [], marks: [], halo: null, blackout: { hidden: [], shown: [], picture: null } },
  };
  /** @type {import("./protocol.js").Room} */
  room = { low: [0, 0], size: [1, 1], walled: false, walls: [], solids: [] };
  /** @type {import("./protocol.js").Landmarks} */
  landmarks = { zones: [], places: [], flows: [] };
  /** @type {Frame | undefined} */
  frame;
  /** @type {import("./protocol.js").Stats | undefined} */
  figures;
  /** @type {import("./protocol.js").Problem[]} */
  problems = [];
  /** @type {import("./protocol.js").Inspection | undefined} */
  inspection;
  /** @type {import("./protocol.js").CreatureHistory | null | undefined} Null if the creature is not there. */
  story;
  /** @type {import("./protocol.js").Effects} It comes only with the overlay "effects". */
  effects = { colors: [], labels: [], loops: [], scents: {}, events: [] };

  /** @type {import("./protocol.js").SceneDescription | undefined} These three come only with the overlay "3D". */
  bodies;
  terrain = { posts: 2, heights: [0, 0, 0, 0] };
  /** @type {import("./protocol.js").CamerasAndSounds} */
  cues = { cameras: [], sounds: [] };

  /** @type {import("./protocol.js").Lamps | undefined} It comes only with the overlay "lights". */
  lamps;
  /** @type {[string, number][][]} The cues of each tick, with their values. They come only with the overlay "midi". */
  midiCues = [];

  #silentChecks = 0;
  /** @type {Map<string, ((detail: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Map<number, (reply: { result?: unknown, error?: string }) => void>} */
  #pendingReplies = new Map();
  #lastRequestId = 0;
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} events Types of message, or the page's own events, with spaces between.
   * @param {(detail: any) => void} listener
   */
  on(events, listener) {
    for (const event of events.split(" "))
      this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  /**
   * @param {string} event
   * @param {unknown} [detail]
   */
  emit(event, detail) {
    this.#listeners.get(event)?.forEach((listener) => listener(detail));
  }

  open() {
    this.#connect();
    setInterval(
      () => this.isLive && ++this.#silentChecks >= SILENT_CHECKS && this.#setTrouble("not answering"),
      CHECK_MS,
    );
  }

  /** @param {string} trouble Empty once it is live. */
  #setTrouble(trouble) {
    [this.isLive, this.trouble] = [!trouble, trouble];
    this.emit("status");
  }

  #connect() {
    const url = new URL(`live${location.search}`, location.href).href;
    const socket = (this.#socket = Object.assign(new WebSocket(url.replace(/^http/, "ws")), {
      binaryType: "arraybuffer",
    }));
    socket.onmessage = ({ data }) => {
      this.#silentChecks = 0;
      if (this.trouble === "not answering") this.#setTrouble("");
      if (data instanceof ArrayBuffer) this.#onFrame(new Frame(data));
      else this.#onMessage(JSON.parse(data));
    };
    socket.onclose = async () => {
      this.#pendingReplies.forEach((settle) => settle({ error: "the link is down" }));
      this.#pendingReplies.clear();
      if (!Object.values(REFUSALS).includes(this.trouble)) this.#setTrouble("reconnecting");
      // A socket does not say why it was refused, and a plain request does.
      const answer = await fetch(url, { signal: AbortSignal.timeout(3000) }).catch(() => undefined);
      this.#setTrouble(REFUSALS[answer?.status ?? 0] ?? "reconnecting");
      setTimeout(() => this.#connect(), RETRY_MS);
    };
  }

  /** @param {Frame} frame */
  #onFrame(frame) {
    if (frame.real[0] < 0) return this.emit("poses", frame.real);
    this.frame = frame;
    this.emit("frame");
    this.send({ type: "seen" });
  }

  /** @param {any} message */
  #onMessage(message) {
    const { type } = message;
    if (type === "welcome") {
      this.mayEdit = message.mayEdit;
      this.#setTrouble("");
    } else if (type === "reply") {
      this.#pendingReplies.get(message.ask)?.(message);
      this.#pendingReplies.delete(message.ask);
    } else {
      Object.assign(this, { [type]: type in message ? message[type] : message });
    }
    // A piece is always followed by its numbers, and means nothing without them.
    if (type === "numbers" && this.#awaitsNumbers) this.emit("piece");
    this.#awaitsNumbers = type === "piece";
    if (!this.#awaitsNumbers) this.emit(type);
  }

  #awaitsNumbers = false;

  /**
   * The message is dropped while disconnected.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {{ type: string, [key: string]: unknown }} message
   * @returns {Promise<any>} The reply's result. It rejects with a sentence to show the user.
   */
  request(message) {
    if (!this.isLive) return Promise.reject("the link is down");
    if (this.isPast && CHANGES.includes(message.type)) return Promise.reject("this is the past, so press Now first");
    const requestId = ++this.#lastRequestId;
    this.send({ ...message, ask: requestId });
    return new Promise((resolve, reject) =>
      this.#pendingReplies.set(requestId, ({ result, error }) => (error ? reject(error) : resolve(result))),
    );
  }
}

export const connection = new Connection();
