// Fetches a picture from the server, which sends all its frames as one PNG, and finds the frames in it.

/** @typedef {import("../protocol.js").Picture} Picture */

export const RETRY_MS = 2000;

/** @param {string} url */
export async function fetchBlob(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.blob();
}

/**
 * @param {number} key
 * @param {ImageBitmapOptions} [options]
 */
export const fetchPicture = async (key, options) => createImageBitmap(await fetchBlob(`picture/${key}.png`), options);

/**
 * A visitor's drawing is not described by the piece.
 * @param {ImageBitmap} sheet
 * @returns {Picture}
 */
export const stillPicture = ({ width, height }) => ({
  size: [width, height],
  columns: 1,
  durations: [1],
  isPixelArt: false,
});

/**
 * @param {ImageBitmap} sheet
 * @param {Picture} picture
 * @param {ImageBitmapOptions} options
 */
export function cutFrames(sheet, { columns, durations }, options) {
  const [width, height] = [sheet.width / columns, sheet.height / Math.ceil(durations.length / columns)];
  const cut = (/** @type {number} */ index) =>
    createImageBitmap(sheet, (index % columns) * width, Math.floor(index / columns) * height, width, height, options);
  return Promise.all(durations.map((_, index) => cut(index)));
}

/** @param {number[]} durations */
export const totalSeconds = (durations) => durations.reduce((sum, seconds) => sum + seconds, 0);

/**
 * The frame that shows so many seconds into a round.
 * @param {number[]} durations
 * @param {number} seconds
 */
export function frameAt(durations, seconds) {
  let frame = 0;
  while (frame < durations.length - 1 && (seconds -= durations[frame]) >= 0) frame++;
  return frame;
}
