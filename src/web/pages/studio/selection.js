// The creature, the state and the moment that the user is looking at.

import { connection } from "../connection.js";

export const selection = {
  /** @type {number | undefined} The id of the creature that is being inspected. */
  creature: undefined,
  /** @type {Set<number> | undefined} The creatures that are highlighted in the room. */
  highlighted: undefined,
  /** @type {number | undefined} The tick that has been rewound to. */
  tick: undefined,
};

/** @param {number | undefined} id */
export function selectCreature(id) {
  selection.creature = id;
  connection.inspection = connection.story = undefined;
  connection.send({ type: "pick", id });
  connection.emit("picked");
}

/** @param {number | undefined} tick */
export function rewind(tick) {
  selection.tick = tick;
  connection.isPast = tick !== undefined;
  connection.inspection = undefined;
  connection.send({ type: "rewind", tick });
  connection.emit("rewound");
}

// An inspection that was in flight during a rewind would show present values as past ones.
connection.on("inspection", () => {
  if (selection.tick !== undefined) connection.inspection = undefined;
});

// The server says nothing more of a creature that has gone.
connection.on("story", () => connection.story === null && (connection.inspection = undefined));

connection.on("welcome", () => {
  rewind(undefined);
  selectCreature(selection.creature);
});
