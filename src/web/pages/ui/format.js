// Counts and times as text.

/**
 * @param {number} count
 * @param {string} noun
 */
export const formatCount = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} tick */
export const formatTime = (tick) =>
  `${Math.floor(tick / 1800)}:${(Math.floor((tick % 1800) / 3) / 10).toFixed(1).padStart(4, "0")}`;
