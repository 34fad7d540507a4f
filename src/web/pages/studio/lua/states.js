// Adds, copies and removes a species' states.

import { declare, remove, withoutDeclaration } from "./splices.js";

/** @import { Address, LuaSource } from "./source.js" */
/** @import { Change } from "./splices.js" */

/** @type {(name: string, layer?: string) => Change} */
export const addState = (name, layer) =>
  declare("state", (style) => style.write({ word: "state", name, entries: layer ? { layer } : {} }));

/** @type {(name: string, copy: string) => Change} */
export const copyState = (name, copy) => (source) => {
  const table = source.declaration(["state", name])?.table;
  if (!table) throw "that state is not written out in this file";
  return declare("state", (style) => `state ${style.quote(copy)} ${table.text}`)(source);
};

/**
 * The places that lead to a state, each being the most that can go without losing anything else.
 * @param {LuaSource} source
 * @param {string} name
 * @returns {Address[]}
 */
function waysInto(source, name) {
  return source.declarations.flatMap(({ word, name: own, table }) => {
    const events = word === "on" ? table : word === "state" && own && own !== name ? table.get("on") : undefined;
    return (events?.fields ?? []).flatMap(({ key, value: event }) => {
      const [go, path] = [event.get("go"), word === "on" ? [key] : ["on", key]];
      const isOnlyWay = go?.string === name || (go?.fields.length === 1 && go.get(name));
      const doesMore = event.get("run") ?? event.get("emit");
      if (!isOnlyWay && !go?.get(name)) return [];
      return [
        {
          declaration: [word, own ?? undefined],
          path: [...path, ...(isOnlyWay ? (doesMore ? ["go"] : []) : ["go", name])],
        },
      ];
    });
  });
}

/**
 * With the events that led to it.
 * @param {LuaSource} original
 * @param {string} name
 * @returns {Change[]}
 */
export const removeState = (original, name) => [
  ...waysInto(original, name).reverse().map(remove),
  (source) => {
    const declaration = source.declaration(["state", name]);
    if (!declaration) throw "that state is not written out in this file";
    return [withoutDeclaration(source, declaration)];
  },
];
