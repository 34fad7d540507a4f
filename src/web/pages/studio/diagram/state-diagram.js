// One layer's states and transitions, with their live counts and traffic.

import { connection } from "../../connection.js";
import { element, svg } from "../../ui/dom.js";
import { NODE, edgeKey, layoutOf } from "./layout.js";

/** @import { Species } from "../../protocol.js" */
/** @import { Edge, Position } from "./layout.js" */

/** A diagram shrinks to its panel down to this, and beyond that it scrolls. */
const LEAST_SCALE = 0.72;

/**
 * The state, and each state round it.
 * @type {(species: Species, state: number | null) => number[]}
 */
export const lineage = (species, state) =>
  state === null ? [] : [state, ...lineage(species, species.states[state].parent)];

/**
 * The creatures in a state, or in one inside it.
 * @type {(species: Species, state: number) => number}
 */
export const countIn = (species, state) =>
  species.states.reduce(
    (sum, _, other) =>
      sum +
      (lineage(species, other).includes(state) ? (connection.figures?.census[species.firstLook + other] ?? 0) : 0),
    0,
  );

/**
 * One for each pair of states. What a state has from its parent is drawn once, from the parent.
 * @param {Species} species
 * @param {number} layer
 * @returns {Edge[]}
 */
function edgesOf({ states, links }, layer) {
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (const { from, to, label, place } of links) {
    if (from === null || states[from].layer !== layer || states[to].layer !== layer) continue;
    const { parent } = states[from];
    if (
      parent !== null &&
      links.some((other) => other.from === parent && other.to === to && `${other.place}` === `${place}`)
    )
      continue;
    const edge = { from: states[from].name, to: states[to].name, label };
    const known = edges.get(edgeKey(edge))?.label.split(", ") ?? [];
    edges.set(edgeKey(edge), { ...edge, label: [...new Set([...known, label])].join(", ") });
  }
  return [...edges.values()];
}

/** @param {Position[]} points */
function curveThrough([first, ...rest]) {
  const end = (/** @type {number} */ index) => {
    const [here, next] = [rest[index], rest[index + 1]];
    return index === rest.length - 2 ? `${next.x} ${next.y}` : `${(here.x + next.x) / 2} ${(here.y + next.y) / 2}`;
  };
  return `M${first.x} ${first.y}${rest
    .slice(0, -1)
    .map(({ x, y }, index) => `Q${x} ${y} ${end(index)}`)
    .join("")}`;
}

export class StateDiagram {
  /** @type {Map<number, { node: SVGElement, count: SVGElement, bar: SVGElement }>} By state. */
  nodes = new Map();
  /** @type {Map<string, { path: SVGElement, rate: number }>} */
  edges = new Map();
  edgeGroup = svg("g", {});

  /**
   * @param {Species} species
   * @param {number} layer
   * @param {{ onSelect: (state: number) => void, onConnect?: (from: string, to: string) => void, isTidied?: boolean }} options
   */
  constructor(species, layer, { onSelect, onConnect, isTidied }) {
    this.species = species;
    this.layout = layoutOf(species.name, species.layers[layer].name);
    const states = [...species.states.keys()].filter((state) => species.states[state].layer === layer);
    const nameOf = (/** @type {number} */ state) => species.states[state].name;
    const nodes = states.map((state) => ({
      name: nameOf(state),
      parent: lineage(species, state).slice(1, 2).map(nameOf)[0],
    }));
    const edges = edgesOf(species, layer);
    this.layout[isTidied ? "tidy" : "update"](nodes, edges);

    const positionOf = (/** @type {number} */ state) => this.layout.positions.get(nameOf(state)) ?? { x: 0, y: 0 };
    const bounds = (/** @type {Position[]} */ all, /** @type {number} */ margin) => {
      const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
      return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
    };
    const corners = (/** @type {number} */ state) =>
      [-0.5, 0.5].map((side) => ({
        x: positionOf(state).x + NODE.width * side,
        y: positionOf(state).y + NODE.height * side,
      }));
    const frames = states.flatMap((parent) => {
      const inside = states.filter((state) => lineage(species, state).includes(parent));
      const depth = Math.max(...inside.map((state) => lineage(species, state).indexOf(parent)));
      return depth ? svg("rect", { ...bounds(inside.flatMap(corners), 2 + depth * 4), rx: 10, class: "parent" }) : [];
    });
    const box = bounds([...states.flatMap(corners), ...edges.flatMap((edge) => this.layout.route(edge).points)], 22);
    this.picture = /** @type {SVGSVGElement} */ (
      svg("svg", { viewBox: Object.values(box).join(" "), class: "diagram" }, ...frames, this.edgeGroup)
    );
    Object.assign(this.picture.style, { maxWidth: `${box.width}px`, minWidth: `${box.width * LEAST_SCALE}px` });
    this.root = element("div", { className: "diagram-frame" }, this.picture);
    edges.forEach((edge) => this.#ensureEdge(edge));
    for (const state of states) {
      const node = this.#addNode(state, positionOf(state), layer);
      node.onclick = () => onSelect(state);
      node.onkeydown = ({ key }) => (key === "Enter" || key === " " ? (onSelect(state), false) : undefined);
      if (onConnect) this.#addConnector(nameOf(state), positionOf(state), onConnect);
    }
  }

  /**
   * @param {number} state
   * @param {Position} position
   * @param {number} layer
   */
  #addNode(state, { x, y }, layer) {
    const { states, links, toRules, unseen, firstLook, layers } = this.species;
    const [{ name }, { width, height }] = [states[state], NODE];
    const fill = layer || unseen ? "#9db2c4" : connection.numbers.looks[firstLook + state].color;
    const [count, bar] = [
      svg("text", { x: width - 9, y: 20, class: "count" }),
      svg("rect", { height, rx: 6, fill, opacity: 0.28 }),
    ];
    const causes = links.filter(({ from, to }) => from === null && to === state).map(({ label }) => label);
    const exits = toRules.filter(({ from }) => from === state).map(({ label }) => label);
    const notes = [
      causes.length && `from any state by ${causes.join(", ")}`,
      exits.length && `to the rules by ${exits.join(", ")}`,
    ];
    const node = svg(
      "g",
      {
        transform: `translate(${x - width / 2} ${y - height / 2})`,
        tabindex: 0,
        role: "button",
        "aria-label": name,
        "data-key": `state ${name}`,
      },
      svg("title", {}, [name, ...notes.filter(Boolean)].join("; ")),
      svg("rect", { width, height, rx: 6, stroke: fill, class: "box" }),
      bar,
      svg(
        "text",
        { x: 8, y: 20, class: layers[layer].first === state ? "first" : "" },
        name.length > 14 ? `${name.slice(0, 13)}…` : name,
      ),
      count,
      ...(causes.length ? [svg("path", { d: "M-9 11v10l7-5z", class: "any" })] : []),
    );
    this.picture.append(node);
    this.nodes.set(state, { node, count, bar });
    return node;
  }

  /**
   * A handle that is dragged to another state, to make a transition.
   * @param {string} from
   * @param {Position} position
   * @param {(from: string, to: string) => void} onConnect
   */
  #addConnector(from, position, onConnect) {
    const [cx, cy] = [position.x + NODE.width / 2 + 2, position.y];
    const handle = svg(
      "circle",
      { cx, cy, r: 6, class: "connector", "data-from": from },
      svg("title", {}, "Drag to another state"),
    );
    const line = svg("path", { class: "edge busy" });
    const pointer = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    handle.onpointerdown = (event) => (handle.setPointerCapture(event.pointerId), this.picture.append(line));
    handle.onpointermove = (event) =>
      line.isConnected && line.setAttribute("d", `M${cx} ${cy}L${pointer(event).x} ${pointer(event).y}`);
    // Or a finger would scroll the panel.
    handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    handle.onpointerup = (event) => {
      const { x, y } = pointer(event);
      const isOver = (/** @type {Position} */ at) =>
        Math.abs(at.x - x) < NODE.width / 2 - 4 && Math.abs(at.y - y) < NODE.height / 2 + 6;
      const to = [...this.layout.positions].find(([, at]) => isOver(at))?.[0];
      if (to !== undefined && line.isConnected) onConnect(from, to);
    };
    handle.onlostpointercapture = () => (line.remove(), line.removeAttribute("d"));
    this.picture.append(handle);
  }

  /** @param {Edge} edge Its label is empty for a transition that was observed but is not declared. */
  #ensureEdge(edge) {
    const known = this.edges.get(edgeKey(edge));
    if (known) return known;
    const { points, label } = this.layout.route(edge);
    const title = svg("title", {}, edge.label || "by a rule, a parent's event, or an event of every state");
    const made = {
      path: svg("path", { d: curveThrough(points), class: edge.label ? "edge" : "edge seen" }, title),
      rate: 0,
    };
    this.edgeGroup.prepend(made.path);
    this.edgeGroup.append(svg("text", { x: label.x, y: label.y + 3, class: "label" }, edge.label));
    this.edges.set(edgeKey(edge), made);
    return made;
  }

  /**
   * Gives the number of creatures.
   * @param {import("../../protocol.js").Stats} stats
   * @param {string | undefined} selected
   */
  update({ census, traffic }, selected) {
    const { firstLook, states } = this.species;
    const total = [...this.nodes.keys()].reduce((sum, state) => sum + (census[firstLook + state] ?? 0), 0);
    for (const [state, { node, count, bar }] of this.nodes) {
      const here = countIn(this.species, state);
      count.textContent = here.toLocaleString("en");
      bar.setAttribute("width", String((NODE.width * here) / (total || 1)));
      node.ariaPressed = String(states[state].name === selected);
    }
    this.edges.forEach((edge) => (edge.rate *= 0.8));
    for (const [from, to, rate] of traffic.map(([from, to, rate]) => [from - firstLook, to - firstLook, rate]))
      if (this.nodes.has(from) && this.nodes.has(to))
        this.#ensureEdge({ from: states[from].name, to: states[to].name, label: "" }).rate += rate * 0.2;
    for (const { path, rate } of this.edges.values()) {
      path.style.strokeWidth = String(1 + Math.min(Math.log1p(rate), 3));
      path.classList.toggle("busy", rate > 0.1);
    }
    return total;
  }
}
