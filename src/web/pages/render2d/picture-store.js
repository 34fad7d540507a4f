// Keeps in the atlas the pictures that are in use, each about as large as it is on the screen.

import { Atlas, MIP_LEVELS } from "./atlas.js";
import { PAGE_SIDE } from "./cell-allocator.js";
import { RETRY_MS, cutFrames, fetchPicture, stillPicture, totalSeconds } from "./picture-file.js";

const MIN_SIDE = 32;
const MAX_LOADS = 6;
const REVIEW_MS = 250;
const KEEP_UNUSED_MS = 4000;

/** The most texels that all the frames of one picture may take. */
const MAX_TEXELS = 4 * PAGE_SIDE ** 2;

/** @param {number} pixels */
const powerAbove = (pixels) => 2 ** Math.ceil(Math.log2(Math.max(pixels, MIN_SIDE)));

export class StoredPicture {
  /** @type {import("./cell-allocator.js").Cell[]} One for each frame, once it has loaded. */
  cells = [];
  /** The texels of a cell that a frame fills. */
  width = 0;
  height = 0;
  /** Its sides, as shares of the longer. */
  across = 1;
  down = 1;
  durations = [1];
  seconds = 1;
  isPixelArt = false;
  /** The mean of what is opaque. */
  color = [1, 1, 1];
  /** The longest that its longer side has been drawn. */
  metres = 0;
  /** The longer side of a frame in its file, in pixels. */
  fullSide = Infinity;
  /** The side that was last asked of the atlas, which gives less when it is full. */
  askedSide = 0;
  isUsed = true;
  lastUsed = 0;
  isLoading = false;
  retryAt = 0;

  /**
   * @param {number} key
   * @param {import("../protocol.js").Picture | undefined} description
   */
  constructor(key, description) {
    this.key = key;
    this.description = description;
  }

  /** @param {number} metres */
  use(metres) {
    this.isUsed = true;
    if (metres > this.metres) this.metres = metres;
  }
}

export class PictureStore {
  /** @type {import("../protocol.js").Piece["pictures"]} */
  described = {};
  pixelsPerMetre = 1;
  /** @type {Map<number, StoredPicture>} */
  #pictures = new Map();
  #loads = 0;
  #nextReview = 0;

  /**
   * @param {import("./gl.js").GL} gl
   * @param {() => void} onChange Called when a picture has loaded, moved or failed.
   */
  constructor(gl, onChange) {
    this.atlas = new Atlas(gl);
    this.onChange = onChange;
  }

  /**
   * Whoever keeps the result must `use` it on every frame.
   * @param {number} key
   */
  get(key) {
    let picture = this.#pictures.get(key);
    if (!picture) {
      this.#pictures.set(key, (picture = new StoredPicture(key, this.described[key])));
      this.#nextReview = 0;
    }
    return picture;
  }

  /**
   * Frees those that are not the piece's and have not been used for a while. It is called after a frame's uses.
   * @param {number} now
   */
  sweep(now) {
    this.#pictures.forEach((picture, key) => {
      if (picture.isUsed) picture.lastUsed = now;
      picture.isUsed = false;
      if (now - picture.lastUsed < KEEP_UNUSED_MS || picture.isLoading || key in this.described) return;
      this.atlas.release(picture.cells);
      this.#pictures.delete(key);
    });
  }

  /**
   * Starts to load those that are missing, or are too small or too large for the screen.
   * @param {number} now
   */
  review(now) {
    if (now < this.#nextReview || this.atlas.gl.isContextLost()) return;
    this.#nextReview = now + REVIEW_MS;
    for (const picture of this.#pictures.values()) {
      if (this.#loads === MAX_LOADS) return;
      if (picture.isLoading || now < picture.retryAt) continue;
      const side = this.#sideFor(picture);
      if (side > picture.askedSide || side << MIP_LEVELS <= picture.askedSide) this.#load(picture);
    }
  }

  /** @param {StoredPicture} picture */
  #sideFor({ metres, fullSide, durations }) {
    const most = 2 ** Math.floor(Math.log2(MAX_TEXELS / durations.length) / 2);
    return Math.min(powerAbove(Math.min(metres * this.pixelsPerMetre, fullSide)), most, PAGE_SIDE);
  }

  /** @param {StoredPicture} picture */
  async #load(picture) {
    picture.isLoading = true;
    this.#loads++;
    /** @type {ImageBitmap | undefined} */
    let sheet;
    try {
      sheet = await fetchPicture(picture.key);
      await this.#place(picture, sheet);
    } catch {
      picture.retryAt = performance.now() + RETRY_MS;
    }
    sheet?.close();
    picture.isLoading = false;
    this.#loads--;
    this.onChange();
    this.#nextReview = 0;
    this.review(performance.now());
  }

  /**
   * @param {StoredPicture} picture
   * @param {ImageBitmap} sheet
   */
  async #place(picture, sheet) {
    const description = picture.description ?? stillPicture(sheet);
    const { size, durations, isPixelArt } = description;
    const fullSide = Math.max(...size);
    const [across, down] = size.map((pixels) => pixels / fullSide);
    Object.assign(picture, { fullSide, across, down, durations, isPixelArt, seconds: totalSeconds(durations) });

    const askedSide = this.#sideFor(picture);
    let [side, cells] = [askedSide, this.atlas.allocate(durations.length, askedSide)];
    while (!cells && side > MIN_SIDE) cells = this.atlas.allocate(durations.length, (side /= 2));
    if (!cells) throw new Error("the atlas is full");
    const [width, height] = size.map((pixels) => Math.max(Math.round(pixels * Math.min(side / fullSide, 1)), 1));
    const taken = cells;
    try {
      const frames = await cutFrames(sheet, description, {
        resizeWidth: width,
        resizeHeight: height,
        resizeQuality: "high",
      });
      const color = meanColor(frames.map((frame, index) => this.atlas.write(taken[index], frame))[0]);
      frames.forEach((frame) => frame.close());
      [picture.cells, cells] = [taken, picture.cells];
      Object.assign(picture, { width, height, askedSide, color });
    } finally {
      this.atlas.release(cells);
    }
  }
}

/** @param {Uint8ClampedArray} pixels */
function meanColor(pixels) {
  const sums = [0, 0, 0, 1e-6];
  for (let at = 0; at < pixels.length; at += 4)
    for (let channel = 0; channel < 4; channel++)
      sums[channel] += (channel < 3 ? pixels[at + channel] : 255) * pixels[at + 3];
  return sums.slice(0, 3).map((sum) => sum / sums[3]);
}
