// The flock in Yuka, with its own three behaviours, whose sums differ a little from bestiary's. It reads what
// src/main.rs does, and writes only the time.

import { readFileSync } from "node:fs";
import {
  AlignmentBehavior,
  CellSpacePartitioning,
  CohesionBehavior,
  EntityManager,
  SeparationBehavior,
  Vehicle,
} from "yuka";

const [side, ticks, ...places] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const manager = new EntityManager();
// Each query tests every cell, so few and large ones are fastest.
const cells = Math.round((places.length * 2) ** 0.25);
manager.spatialIndex = new CellSpacePartitioning(side, 1, side, cells, 1, cells);
for (let place = 0; place < places.length; place += 2) {
  const bird = Object.assign(new Vehicle(), {
    maxSpeed: 2,
    maxForce: 4,
    updateNeighborhood: true,
    neighborhoodRadius: 1,
  });
  bird.position.set(places[place] - side / 2, 0, places[place + 1] - side / 2);
  bird.steering.add(Object.assign(new SeparationBehavior(), { weight: 1.5 }));
  bird.steering.add(new AlignmentBehavior()).add(new CohesionBehavior());
  manager.add(bird);
  manager.spatialIndex.updateEntity(bird);
}

/** @param {number} along */
const wrapped = (along) => along - Math.round(along / side) * side;
const began = performance.now();
for (let tick = 0; tick < ticks; tick++) {
  manager.update(1 / 30);
  for (const { position } of manager.entities) position.set(wrapped(position.x), 0, wrapped(position.z));
}
console.log((performance.now() - began) / ticks);
