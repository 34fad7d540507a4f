// Rigs give a rotation as a vector: its direction is the axis, and its length is the angle in degrees.

/**
 * @param {import("../vendor/three.js").Quaternion} quaternion
 * @param {import("../vendor/three.js").Vector3} degrees A rotation vector, which this overwrites.
 */
export const setFromRotationVector = (quaternion, degrees) => {
  const angle = (degrees.length() * Math.PI) / 180;
  return quaternion.setFromAxisAngle(degrees.normalize(), angle);
};
