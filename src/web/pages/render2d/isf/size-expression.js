// Works out a pass's WIDTH or HEIGHT, such as "floor($WIDTH / 4.0)". The page's policy forbids `eval`.

/** @type {Map<string, (...values: number[]) => number>} */
const FUNCTIONS = new Map(
  /** @type {const} */ (["floor", "ceil", "round", "abs", "sqrt", "pow", "min", "max"]).map((name) => [
    name,
    Math[name],
  ]),
);

/** No real expression is near this, and it bounds the recursion. */
const MAX_TOKENS = 200;

/**
 * @param {string} expression
 * @param {Record<string, unknown>} variables
 * @returns {number} NaN if it makes no sense.
 */
export function evaluate(expression, variables) {
  const tokens = expression.match(/\d*\.\d+|\d+\.?|\$?\w+|\S/g)?.slice(0, MAX_TOKENS) ?? [];
  const accept = (/** @type {string} */ token) => tokens[0] === token && tokens.shift();

  /** @returns {number} */
  function factor() {
    if (accept("-")) return -factor();
    const name = tokens[0] === "(" ? "" : (tokens.shift() ?? "?");
    if (!accept("(")) return Number(name.startsWith("$") ? variables[name.slice(1)] : name);
    const values = [sum()];
    while (accept(",")) values.push(sum());
    if (!accept(")")) return NaN;
    return name ? (FUNCTIONS.get(name)?.(...values) ?? NaN) : values[0];
  }

  function product() {
    let value = factor();
    while (tokens[0] === "*" || tokens[0] === "/") value = tokens.shift() === "*" ? value * factor() : value / factor();
    return value;
  }

  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") value += tokens.shift() === "+" ? product() : -product();
    return value;
  }

  const value = sum();
  return tokens.length ? NaN : value;
}
