// What the piece's lidars and cameras see. It is fetched only while the Set-up tab shows.

import { connection } from "../../connection.js";
import { send } from "../send.js";

/**
 * @typedef {object} Placement
 * @property {string} name
 * @property {number[]} at
 * @property {number} facing In degrees.
 */

/**
 * @typedef {object} DeviceStatus
 * @property {string} name
 * @property {number} place Among the piece's trackers.
 * @property {string} summary
 * @property {boolean} alive
 * @property {number} count
 */

/**
 * Each beam has its range in centimetres or 0, whether that is foreground, and its background's range.
 * @typedef {{ first: number, step: number, beams: number[][] }} Scan
 * @typedef {DeviceStatus & Placement & { kind: "lidar", upsideDown: boolean, scan?: Scan }} Lidar
 */

/**
 * `toFloor` is the columns of a homography from the picture, as 0 to 1.
 * @typedef {DeviceStatus & { kind: "camera", pairs?: number[][][], toFloor?: number[][], calibration?: string }} Camera
 */

const POLL_MS = 120;

export const devices = { lidars: /** @type {Lidar[]} */ ([]), cameras: /** @type {Camera[]} */ ([]) };

/** @type {(() => unknown)[]} Awaited after each fetch, so that a slow network is never asked twice at once. */
export const deviceCallbacks = [];

export const isShowing = () => document.body.dataset.tab === "Set-up" && connection.mayEdit && connection.isLive;

async function poll() {
  const reply = isShowing() && !document.hidden ? await send("GET", "devices").catch(() => undefined) : undefined;
  /** @type {(Lidar | Camera)[]} */
  const all = reply?.devices ?? [];
  if (reply) {
    devices.lidars = all.filter((device) => device.kind === "lidar");
    devices.cameras = all.filter((device) => device.kind === "camera");
    await Promise.allSettled(deviceCallbacks.map((callback) => callback()));
  }
  setTimeout(poll, all.length || !reply ? POLL_MS : 1000);
}

poll();
