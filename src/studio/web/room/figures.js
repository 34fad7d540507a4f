// Draws creatures and visitors, part of the way from their last positions to their latest.

const TURN = 2 * Math.PI;

/** A fish's half-width at each joint from nose to tail, in radii. */
const WIDTHS = [0.1, 0.44, 0.54, 0.46, 0.29, 0.1];
const JOINT = 0.64;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} progress
 */
const between = (from, to, progress) => from + (to - from) * progress;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./cast.js").Cast} cast
 * @param {number} radius
 * @param {number} progress
 */
export function drawVisitors(pen, cast, radius, progress) {
  for (const visitor of cast.visitors.values()) {
    const [x, y] = [between(visitor.lastX, visitor.x, progress), between(visitor.lastY, visitor.y, progress)];
    const halo = pen.createRadialGradient(x, y, radius, x, y, radius * 5);
    halo.addColorStop(0, "#f4efe630");
    halo.addColorStop(1, "#f4efe600");
    for (const [paint, size] of /** @type {const} */ ([
      [halo, 5],
      ["#f4efe6d8", 1],
    ])) {
      pen.fillStyle = paint;
      pen.beginPath();
      pen.arc(x, y, radius * size, 0, TURN);
      pen.fill();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./cast.js").Cast} cast
 * @param {number} scale Pixels a metre.
 * @param {number} progress
 */
export function drawCreatures(pen, { creatures, looks, crowd }, scale, progress) {
  let painted = -1;
  /** @param {number} look */
  const dip = (look) => {
    if (look !== painted) pen.fillStyle = looks[look].color;
    painted = look;
  };
  crowd?.eachCreature((_, look, x, y) => {
    const side = Math.max(looks[look].radius * 2, 1.2 / scale);
    dip(look);
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  });
  // Small things pass beneath large ones.
  for (const creature of [...creatures.values()].sort((a, b) => looks[a.look].radius - looks[b.look].radius)) {
    const { radius, shape } = looks[creature.look];
    const [x, y] = [between(creature.lastX, creature.x, progress), between(creature.lastY, creature.y, progress)];
    dip(creature.look);
    pen.beginPath();
    if (shape === "fish" && radius * scale > 1) outlineFish(pen, creature, x, y, radius, progress);
    else pen.arc(x, y, Math.max(radius, 1 / scale), 0, TURN);
    pen.fill();
  }
}

/**
 * A wave runs down the spine, which also curves into the turn.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./cast.js").Figure} fish
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} progress
 */
function outlineFish(pen, fish, x, y, radius, progress) {
  const heading = between(fish.lastHeading, fish.heading, progress);
  const effort = 0.05 + Math.min(fish.speed / radius / 200, 0.06);
  /** @type {number[][]} */
  const [left, right] = [[], []];
  let [along, up, angle] = [x + Math.cos(heading) * radius * 1.2, y + Math.sin(heading) * radius * 1.2, heading];
  /**
   * @param {number} back
   * @param {number} aside
   */
  const at = (back, aside) => [
    along - (Math.cos(angle) * back + Math.sin(angle) * aside) * radius,
    up - (Math.sin(angle) * back - Math.cos(angle) * aside) * radius,
  ];
  WIDTHS.forEach((width, joint) => {
    if (joint > 0) [along, up] = at(JOINT, 0);
    angle = heading + joint * (Math.sin(fish.stroke - joint * 0.8) * effort - fish.bend * 0.16);
    left.push(...at(0, width));
    right.unshift(...at(0, -width));
  });
  const outline = [
    ...left,
    ...at(0.5, 0.3),
    ...at(1.15, 0.75),
    ...at(0.45, 0),
    ...at(1.15, -0.75),
    ...at(0.5, -0.3),
    ...right,
  ];
  const last = outline.length - 2;
  pen.moveTo((outline[0] + outline[last]) / 2, (outline[1] + outline[last + 1]) / 2);
  for (let corner = 0; corner <= last; corner += 2) {
    const next = corner === last ? 0 : corner + 2;
    const [cornerX, cornerY] = [outline[corner], outline[corner + 1]];
    pen.quadraticCurveTo(cornerX, cornerY, (cornerX + outline[next]) / 2, (cornerY + outline[next + 1]) / 2);
  }
}
