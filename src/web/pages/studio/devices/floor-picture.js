// Redraws a camera's picture as if it were seen from straight above the room.

/** Pixels along the room's longer side. */
const SIDE = 400;

const [source, result] = [document.createElement("canvas"), document.createElement("canvas")];

/** @type {(a: number[], b: number[]) => number[]} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/**
 * Rows run up the room from its low corner.
 * @param {ImageBitmap} picture
 * @param {number[][] | undefined} toFloor The columns of a homography. With none, the picture covers the room.
 * @param {{ low: number[], size: number[] }} room
 */
export function layOnFloor(picture, toFloor, { low, size }) {
  const [a, b, c] = toFloor ?? [
    [size[0], 0, 0],
    [0, -size[1], 0],
    [low[0], low[1] + size[1], 1],
  ];
  const inverseRows = [cross(b, c), cross(c, a), cross(a, b)];
  const determinant = a.reduce((sum, value, axis) => sum + value * inverseRows[0][axis], 0);
  const [across, down, depth] = inverseRows.map((row) => row.map((value) => value / determinant));
  const step = Math.max(size[0], size[1]) / SIDE;
  [source.width, source.height] = [picture.width, picture.height];
  [result.width, result.height] = [Math.ceil(size[0] / step), Math.ceil(size[1] / step)];
  const [reader, writer] = [source.getContext("2d", { willReadFrequently: true }), result.getContext("2d")];
  if (!reader || !writer) return undefined;
  reader.drawImage(picture, 0, 0);
  const image = new ImageData(result.width, result.height);
  const seen = new Uint32Array(reader.getImageData(0, 0, source.width, source.height).data.buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const x = low[0] + ((index % image.width) + 0.5) * step;
    const y = low[1] + (Math.floor(index / image.width) + 0.5) * step;
    const w = depth[0] * x + depth[1] * y + depth[2];
    const u = (across[0] * x + across[1] * y + across[2]) / w;
    const v = (down[0] * x + down[1] * y + down[2]) / w;
    if (w > 0 && u >= 0 && u < 1 && v >= 0 && v < 1)
      pixels[index] = seen[Math.floor(v * picture.height) * picture.width + Math.floor(u * picture.width)];
  }
  writer.putImageData(image, 0, 0);
  return result;
}
