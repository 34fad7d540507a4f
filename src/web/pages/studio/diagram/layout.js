// Where one layer's states and transitions go. dagre places them once, and from then on each state stays where it is.

import { Graph, layout } from "../../vendor/dagre.js";

/** @typedef {{ x: number, y: number }} Position Of a state's middle. */
/** @typedef {{ from: string, to: string, label: string }} Edge */
/** @typedef {{ name: string, parent?: string }} StateNode */

export const NODE = { width: 132, height: 32 };
const GAP = 16;

/** @type {(edge: { from: string, to: string }) => string} */
export const edgeKey = ({ from, to }) => `${from}\n${to}`;

export class DiagramLayout {
  /** @type {Map<string, Position>} */
  positions = new Map();
  /** @type {Map<string, { points: Position[], label: Position }>} Those that dagre has led round the other states. */
  routes = new Map();

  /**
   * @param {StateNode[]} states
   * @param {Edge[]} edges
   */
  update(states, edges) {
    const [gone, added] = [
      [...this.positions.keys()].filter((name) => states.every((state) => state.name !== name)),
      states.filter(({ name }) => !this.positions.has(name)),
    ];
    if (added.length === states.length) return this.tidy(states, edges);
    // One that goes as one comes has been renamed.
    if (gone.length === 1 && added.length === 1) this.#rename(gone[0], added[0].name);
    gone.forEach((name) => this.positions.delete(name));
    for (const state of states.filter(({ name }) => !this.positions.has(name))) {
      const neighbour = state.parent ?? edges.find(({ to }) => to === state.name)?.from;
      this.positions.set(state.name, this.#freeSpot(this.positions.get(neighbour ?? "")));
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #rename(from, to) {
    this.positions.set(to, this.positions.get(from) ?? this.#freeSpot());
    const renamed = (/** @type {string} */ key) =>
      key
        .split("\n")
        .map((name) => (name === from ? to : name))
        .join("\n");
    this.routes = new Map([...this.routes].map(([key, route]) => [renamed(key), route]));
  }

  /**
   * The first that is below a state, or below them all.
   * @param {Position} [near]
   */
  #freeSpot(near) {
    const all = [...this.positions.values()];
    const taken = [...all, ...[...this.routes.values()].flatMap(({ points }) => points)];
    const spot = { x: near?.x ?? all.at(-1)?.x ?? NODE.width / 2, y: near?.y ?? Math.max(0, ...all.map(({ y }) => y)) };
    const isTaken = () =>
      taken.some(({ x, y }) => Math.abs(x - spot.x) < NODE.width + GAP && Math.abs(y - spot.y) < NODE.height * 2.4);
    while (isTaken()) spot.y += GAP / 2;
    return spot;
  }

  /**
   * Places them all afresh. A state and those inside it keep together.
   * @param {StateNode[]} states
   * @param {Edge[]} edges
   */
  tidy(states, edges) {
    const graph = new Graph({ compound: true }).setGraph({ nodesep: GAP, edgesep: 10, ranksep: 30 });
    const parents = new Set(states.flatMap(({ parent }) => parent ?? []));
    // Names are numbered, since some of them would be taken for properties of the graph's objects.
    const id = (/** @type {string} */ name) => `state ${states.findIndex((state) => state.name === name)}`;
    parents.forEach((name) => graph.setNode(`round ${id(name)}`, {}));
    for (const { name, parent } of states) {
      graph.setNode(id(name), { ...NODE });
      if (parents.has(name)) graph.setParent(id(name), `round ${id(name)}`);
      if (parent) graph.setParent(parents.has(name) ? `round ${id(name)}` : id(name), `round ${id(parent)}`);
    }
    const drawn = edges.filter(({ from, to }) => from !== to);
    drawn.forEach(({ from, to, label }) =>
      graph.setEdge(id(from), id(to), { width: label.length * 5.6, height: 12, labelpos: "c" }),
    );
    // States that nothing joins would all lie in one wide row, so unseen edges put them in columns.
    const loose = states.filter(({ name }) => drawn.every(({ from, to }) => from !== name && to !== name));
    const columns = Math.max(2, Math.round(Math.sqrt(loose.length / 3)));
    loose.slice(columns).forEach(({ name }, index) => graph.setEdge(id(loose[index].name), id(name), { weight: 0.1 }));
    layout(graph);
    this.positions = new Map(
      states.map(({ name }) => [name, { x: graph.node(id(name)).x, y: graph.node(id(name)).y }]),
    );
    const route = (/** @type {Edge} */ { from, to }) => {
      const { points, x, y } = graph.edge(id(from), id(to));
      return { points, label: { x, y } };
    };
    this.routes = new Map(drawn.map((edge) => [edgeKey(edge), route(edge)]));
  }

  /**
   * dagre's route, or else a curve to the edge's own right, so that two between the same states do not meet.
   * @param {{ from: string, to: string }} edge
   */
  route(edge) {
    const [from, to] = [edge.from, edge.to].map((name) => this.positions.get(name) ?? { x: 0, y: 0 });
    const known = this.routes.get(edgeKey(edge));
    if (known) return known;
    if (edge.from === edge.to) {
      const points = [
        [0, -8],
        [16, -14],
        [16, 14],
        [0, 8],
      ].map(([dx, dy]) => ({ x: from.x - NODE.width / 2 - dx, y: from.y + dy }));
      return { points, label: { x: points[1].x - 12, y: from.y - 18 } };
    }
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const bulge = (length > NODE.height * 4 && Math.abs(to.x - from.x) < NODE.width ? NODE.width * 0.8 : 26) / length;
    const label = {
      x: (from.x + to.x) / 2 - (to.y - from.y) * bulge,
      y: (from.y + to.y) / 2 + (to.x - from.x) * bulge,
    };
    const rim = (/** @type {Position} */ { x, y }) => {
      const share = Math.min(NODE.width / 2 / Math.abs(label.x - x), NODE.height / 2 / Math.abs(label.y - y));
      return { x: x + (label.x - x) * share, y: y + (label.y - y) * share };
    };
    return { points: [rim(from), label, rim(to)], label };
  }
}

/** @type {Map<string, DiagramLayout>} */
const layouts = new Map();

/**
 * @param {string} species
 * @param {string} layer
 */
export function layoutOf(species, layer) {
  const key = `${species}\n${layer}`;
  const kept = layouts.get(key) ?? new DiagramLayout();
  layouts.set(key, kept);
  return kept;
}
