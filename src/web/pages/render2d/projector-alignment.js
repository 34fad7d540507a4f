// Corner pinning and edge blending for a projector, as CSS.

/**
 * The transform that takes the window's corners to these, which go clockwise from the top left.
 * @param {number[][]} corners
 */
export function cornerPinTransform(corners) {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners.map(([x, y]) => [x * innerWidth, y * innerHeight]);
  const [skewX, skewY, area] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3, (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)];
  const [g, h] = [(skewX * (y3 - y2) - skewY * (x3 - x2)) / area, (skewY * (x1 - x2) - skewX * (y1 - y2)) / area];
  const across = [x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g].map((entry) => entry / innerWidth);
  const down = [x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h].map((entry) => entry / innerHeight);
  return `matrix3d(${[...across, ...down, 0, 0, 1, 0, x0, y0, 0, 1]})`;
}

/**
 * Overlapping light adds linearly and pixel values do not, so each ramp is corrected for the projector's gamma.
 * @param {number[]} edgeWidths
 * @param {number} gamma
 */
export function edgeBlendGradients(edgeWidths, gamma) {
  const stops = (/** @type {number} */ fraction) =>
    Array.from({ length: 33 }, (_, step) => (step / 32) ** 2).map(
      (along) => `rgb(0 0 0 / ${1 - along ** (1 / gamma)}) ${along * fraction * 100}%`,
    );
  return ["right", "left", "bottom", "top"]
    .flatMap((direction, edge) =>
      edgeWidths[edge] > 0 ? `linear-gradient(to ${direction}, ${stops(edgeWidths[edge])})` : [],
    )
    .join();
}
