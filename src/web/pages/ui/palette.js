// Colours for things that have none of their own.

/** Easy to tell apart on a dark background. */
const PALETTE = ["#5cc8e8", "#ffc857", "#ff6b6b", "#a78bfa", "#6ee7a0", "#f59ed4", "#ff9f5a", "#7a9cff"];

/** @param {number} index */
export const paletteColor = (index) => PALETTE[index % PALETTE.length];
