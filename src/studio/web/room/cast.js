// What the page remembers of each creature and visitor from frame to frame, so as to move them smoothly.

/** With more creatures than this, each is a speck that is drawn straight from the frame. */
const MOST_ANIMATED = 3000;

export class Figure {
  /** How far its tail has swung, in radians. */
  stroke = Math.random() * 7;
  /** How sharply it is turning. */
  bend = 0;
  speed = 0;
  heading = 0;
  lastHeading = 0;
  look = 0;

  /**
   * @param {number} x
   * @param {number} y
   */
  constructor(x, y) {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} leap A step longer than this is across a wrapping edge, and is not drawn.
   */
  moveTo(x, y, leap) {
    const leaps = Math.hypot(x - this.x, y - this.y) > leap;
    this.lastX = leaps ? x : this.x;
    this.lastY = leaps ? y : this.y;
    this.x = x;
    this.y = y;
  }

  /**
   * A body swings round over a few ticks, even when its velocity turns at once, as at a wall.
   * @param {number} heading
   * @param {number} speed
   * @param {number} radius
   */
  swim(heading, speed, radius) {
    const turn = 0.45 * Math.atan2(Math.sin(heading - this.heading), Math.cos(heading - this.heading));
    this.lastHeading = this.heading;
    this.heading += turn;
    this.bend += (Math.max(-1, Math.min(1, turn * 9)) - this.bend) * 0.25;
    this.speed = speed;
    this.stroke += Math.min(0.08 + (speed / Math.max(radius, 0.01)) * 0.04, 0.9);
  }
}

export class Cast {
  /** @type {Map<number, Figure>} */
  creatures = new Map();
  /** @type {Map<number, Figure>} */
  visitors = new Map();
  /** @type {import("../protocol.js").Look[]} */
  looks = [];
  /** @type {import("../protocol.js").Frame | undefined} Set when there are too many creatures to animate. */
  crowd;

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {import("../protocol.js").Piece} piece
   */
  update(frame, { looks, size }) {
    const leap = Math.min(size[0], size[1]) / 2;
    const { creatures, visitors } = this;
    this.looks = looks;
    this.creatures = new Map();
    this.visitors = new Map();
    frame.eachVisitor((id, x, y) => {
      const visitor = visitors.get(id) ?? new Figure(x, y);
      visitor.moveTo(x, y, leap);
      this.visitors.set(id, visitor);
    });
    this.crowd = frame.creatures > MOST_ANIMATED ? frame : undefined;
    if (this.crowd) return;
    frame.eachCreature((id, look, x, y, heading, speed) => {
      const creature = creatures.get(id) ?? Object.assign(new Figure(x, y), { heading });
      creature.look = look;
      creature.moveTo(x, y, leap);
      creature.swim(heading, speed, looks[look].radius);
      this.creatures.set(id, creature);
    });
  }
}
