// A buddy allocator for square cells, whose sides are powers of two, on the pages of an atlas.

export const PAGE_SIDE = 2048;

/** @typedef {{ page: number, x: number, y: number, side: number }} Cell */

/** @param {Cell} cell */
const nameOf = ({ page, x, y }) => (page * PAGE_SIDE + y) * PAGE_SIDE + x;

/**
 * @param {Cell} cell
 * @returns {Cell[]}
 */
const quarters = ({ page, x, y, side }) =>
  [0, 1, 2, 3].map((index) => ({
    page,
    x: x + ((index & 1) * side) / 2,
    y: y + ((index >> 1) * side) / 2,
    side: side / 2,
  }));

export class CellAllocator {
  pages = 0;
  /** @type {Map<number, Map<number, Cell>>} By side, and then by place. */
  #free = new Map();

  addPage() {
    this.release({ page: this.pages++, x: 0, y: 0, side: PAGE_SIDE });
  }

  /**
   * @param {number} side
   * @returns {Cell | undefined} None if the pages are full.
   */
  take(side) {
    if (side > PAGE_SIDE) return undefined;
    const free = this.#freeOf(side);
    const larger = free.size ? undefined : this.take(side * 2);
    if (larger) quarters(larger).forEach((cell) => free.set(nameOf(cell), cell));
    const [cell] = free.values();
    if (cell) free.delete(nameOf(cell));
    return cell;
  }

  /** @param {Cell} cell */
  release(cell) {
    const [free, side] = [this.#freeOf(cell.side), cell.side * 2];
    free.set(nameOf(cell), cell);
    const parent = { page: cell.page, x: cell.x - (cell.x % side), y: cell.y - (cell.y % side), side };
    const buddies = quarters(parent).map(nameOf);
    if (side > PAGE_SIDE || !buddies.every((name) => free.has(name))) return;
    buddies.forEach((name) => free.delete(name));
    this.release(parent);
  }

  /** @param {number} side */
  #freeOf(side) {
    const free = this.#free.get(side) ?? new Map();
    this.#free.set(side, free);
    return free;
  }
}
