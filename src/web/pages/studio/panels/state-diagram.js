// One layer's states and transitions. The states go down one side and up the other, in the order of a life.

import { svg } from "../../ui/dom.js";
import { link } from "../../connection.js";

const [WIDTH, NODE, HEIGHT, PITCH] = [360, 124, 30, 42];

/**
 * @param {import("../../protocol.js").Species} species
 * @param {number} layer
 */
function order({ states, links, layers }, layer) {
  /** @type {Set<number>} */
  const found = new Set();
  /** @param {number} state */
  const visit = (state) => {
    if (found.has(state) || states[state].layer !== layer) return;
    found.add(state);
    links.filter((one) => one.from === state).forEach((one) => visit(one.to));
  };
  [layers[layer].first, ...states.keys()].forEach(visit);
  return [...found];
}

export class Diagram {
  /** @type {Map<number, { x: number, y: number, node: SVGElement, count: SVGElement, bar: SVGElement }>} By look. */
  nodes = new Map();
  /** @type {Map<string, { path: SVGElement, rate: number }>} */
  edges = new Map();
  lines = svg("g", {});

  /**
   * @param {import("../../protocol.js").Species} species
   * @param {number} layer
   * @param {(state: number) => void} choose
   */
  constructor(species, layer, choose) {
    const states = order(species, layer);
    const rows = Math.ceil(states.length / 2);
    this.picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${rows * PITCH - 6}`, class: "diagram" }, this.lines);
    states.forEach((state, place) => {
      const [{ name }, look, isLeft] = [species.states[state], species.firstLook + state, place < rows];
      const [left, top] = [isLeft ? 10 : WIDTH - NODE - 10, (isLeft ? place : rows * 2 - 1 - place) * PITCH + 3];
      const fill = layer || species.unseen ? "#9db2c4" : link.numbers.looks[look].color;
      const [count, bar] = [
        svg("text", { x: NODE - 7, y: 19, class: "count" }),
        svg("rect", { height: HEIGHT, rx: 6, fill, opacity: 0.28 }),
      ];
      const causes = species.links.filter((one) => one.from === null && one.to === state).map((one) => one.label);
      const tip = causes.length ? `${name}: from any state by ${causes.join(", ")}` : name;
      const node = svg(
        "g",
        { transform: `translate(${left} ${top})`, tabindex: 0, role: "button", "aria-label": name },
        svg("title", {}, tip),
        svg("rect", { width: NODE, height: HEIGHT, rx: 6, stroke: fill, class: "box" }),
        bar,
        svg("text", { x: 8, y: 19 }, name.length > 13 ? `${name.slice(0, 12)}…` : name),
        count,
      );
      if (causes.length)
        node.append(svg("path", { d: isLeft ? "M-9 10v10l7-5z" : `M${NODE + 9} 10v10l-7-5z`, class: "any" }));
      node.onclick = () => choose(state);
      node.onkeydown = ({ key }) => (key === "Enter" || key === " ") && (choose(state), false);
      this.picture.append(node);
      this.nodes.set(look, { x: isLeft ? left + NODE : left, y: top + HEIGHT / 2, node, count, bar });
    });
    for (const { from, to, label } of species.links) {
      if (from !== null) this.edge(species.firstLook + from, species.firstLook + to, label);
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} label Empty for one that is only seen to happen.
   */
  edge(from, to, label) {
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
    this.lines.append(path);
    return this.edges.set(key, { path, rate: 0 }).get(key);
  }

  /**
   * @param {import("../../protocol.js").Figures} figures
   * @param {number | undefined} chosen
   */
  update({ census, traffic }, chosen) {
    const total = [...this.nodes.keys()].reduce((sum, look) => sum + (census[look] ?? 0), 0);
    for (const [look, { node, count, bar }] of this.nodes) {
      count.textContent = (census[look] ?? 0).toLocaleString("en");
      bar.setAttribute("width", String((NODE * (census[look] ?? 0)) / (total || 1)));
      node.ariaPressed = String(look === chosen);
    }
    this.edges.forEach((edge) => (edge.rate *= 0.8));
    for (const [from, to, rate] of traffic) {
      const edge = this.edge(from, to, "");
      if (edge) edge.rate += rate * 0.2;
    }
    for (const { path, rate } of this.edges.values()) {
      path.style.strokeWidth = String(1 + Math.min(Math.log1p(rate), 3));
      path.classList.toggle("busy", rate > 0.1);
    }
    return total;
  }
}
