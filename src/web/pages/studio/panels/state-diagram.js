// One layer's states and transitions. The states go down one side and up the other, in depth-first order.

import { connection } from "../../connection.js";
import { svg } from "../../ui/dom.js";

const [WIDTH, NODE_WIDTH, NODE_HEIGHT, ROW_SPACING] = [360, 124, 30, 42];

/**
 * @param {import("../../protocol.js").Species} species
 * @param {number} layer
 */
function depthFirstOrder({ states, links, layers }, layer) {
  /** @type {Set<number>} */
  const found = new Set();
  /** @param {number} state */
  const visit = (state) => {
    if (found.has(state) || states[state].layer !== layer) return;
    found.add(state);
    links.filter((transition) => transition.from === state).forEach((transition) => visit(transition.to));
  };
  [layers[layer].first, ...states.keys()].forEach(visit);
  return [...found];
}

export class StateDiagram {
  /** @type {Map<number, { x: number, y: number, node: SVGElement, count: SVGElement, bar: SVGElement }>} By look. */
  nodes = new Map();
  /** @type {Map<string, { path: SVGElement, rate: number }>} */
  edges = new Map();
  edgeGroup = svg("g", {});

  /**
   * @param {import("../../protocol.js").Species} species
   * @param {number} layer
   * @param {(state: number) => void} onSelect
   */
  constructor(species, layer, onSelect) {
    const states = depthFirstOrder(species, layer);
    const rows = Math.ceil(states.length / 2);
    this.root = svg("svg", { viewBox: `0 0 ${WIDTH} ${rows * ROW_SPACING - 6}`, class: "diagram" }, this.edgeGroup);
    states.forEach((state, index) => {
      const [{ name }, look, isLeft] = [species.states[state], species.firstLook + state, index < rows];
      const [left, top] = [
        isLeft ? 10 : WIDTH - NODE_WIDTH - 10,
        (isLeft ? index : rows * 2 - 1 - index) * ROW_SPACING + 3,
      ];
      const fill = layer || species.unseen ? "#9db2c4" : connection.numbers.looks[look].color;
      const [count, bar] = [
        svg("text", { x: NODE_WIDTH - 7, y: 19, class: "count" }),
        svg("rect", { height: NODE_HEIGHT, rx: 6, fill, opacity: 0.28 }),
      ];
      const causes = species.links
        .filter((transition) => transition.from === null && transition.to === state)
        .map((transition) => transition.label);
      const tooltip = causes.length ? `${name}: from any state by ${causes.join(", ")}` : name;
      const node = svg(
        "g",
        { transform: `translate(${left} ${top})`, tabindex: 0, role: "button", "aria-label": name },
        svg("title", {}, tooltip),
        svg("rect", { width: NODE_WIDTH, height: NODE_HEIGHT, rx: 6, stroke: fill, class: "box" }),
        bar,
        svg("text", { x: 8, y: 19 }, name.length > 13 ? `${name.slice(0, 12)}…` : name),
        count,
      );
      if (causes.length)
        node.append(svg("path", { d: isLeft ? "M-9 10v10l7-5z" : `M${NODE_WIDTH + 9} 10v10l-7-5z`, class: "any" }));
      node.onclick = () => onSelect(state);
      node.onkeydown = ({ key }) => (key === "Enter" || key === " ") && (onSelect(state), false);
      this.root.append(node);
      this.nodes.set(look, { x: isLeft ? left + NODE_WIDTH : left, y: top + NODE_HEIGHT / 2, node, count, bar });
    });
    for (const { from, to, label } of species.links) {
      if (from !== null) this.ensureEdge(species.firstLook + from, species.firstLook + to, label);
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} label Empty for a transition that was observed but is not declared.
   */
  ensureEdge(from, to, label) {
    const [start, end, key] = [this.nodes.get(from), this.nodes.get(to), `${from} ${to}`];
    if (!start || !end || this.edges.has(key)) return this.edges.get(key);
    const bulge = start.x === end.x ? Math.min(22 + Math.abs(start.y - end.y) * 0.2, 70) : 46;
    const inward = (/** @type {number} */ x, /** @type {number} */ by) => x + (x < WIDTH / 2 ? by : -by);
    const d = `M${start.x} ${start.y + 6}C${inward(start.x, bulge)} ${start.y + 6} ${inward(end.x, bulge)} ${end.y - 6} ${inward(end.x, 1)} ${end.y - 6}`;
    const path = svg(
      "path",
      { d, class: label ? "edge" : "edge seen" },
      svg("title", {}, label || "by a rule, or an event of every state"),
    );
    this.edgeGroup.append(path);
    return this.edges.set(key, { path, rate: 0 }).get(key);
  }

  /**
   * @param {import("../../protocol.js").Stats} stats
   * @param {number | undefined} selectedLook
   */
  update({ census: counts, traffic: transitionRates }, selectedLook) {
    const total = [...this.nodes.keys()].reduce((sum, look) => sum + (counts[look] ?? 0), 0);
    for (const [look, { node, count, bar }] of this.nodes) {
      count.textContent = (counts[look] ?? 0).toLocaleString("en");
      bar.setAttribute("width", String((NODE_WIDTH * (counts[look] ?? 0)) / (total || 1)));
      node.ariaPressed = String(look === selectedLook);
    }
    this.edges.forEach((edge) => (edge.rate *= 0.8));
    for (const [from, to, rate] of transitionRates) {
      const edge = this.ensureEdge(from, to, "");
      if (edge) edge.rate += rate * 0.2;
    }
    for (const { path, rate } of this.edges.values()) {
      path.style.strokeWidth = String(1 + Math.min(Math.log1p(rate), 3));
      path.classList.toggle("busy", rate > 0.1);
    }
    return total;
  }
}
