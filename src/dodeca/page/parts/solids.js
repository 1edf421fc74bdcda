// The shapes of dice, and the little vector arithmetic that turning them takes.

/** @typedef {[number, number, number]} Vector */
/** @typedef {{normal: Vector, up: Vector, right: Vector, middle: Vector, corners: Vector[]}} Face */

const PHI = (1 + Math.sqrt(5)) / 2;

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const plus = (a, b, times = 1) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
/** @type {(a: Vector, times: number) => Vector} */
const scaled = (a, times) => plus([0, 0, 0], a, times);
/** @type {(a: Vector) => Vector} */
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));

/** @param {Vector} point @param {Vector} axis @param {number} angle */
export function turned(point, axis, angle) {
  const along = scaled(axis, dot(axis, point) * (1 - Math.cos(angle)));
  return plus(plus(along, point, Math.cos(angle)), cross(axis, point), Math.sin(angle));
}

/** Unit vectors for every sign and every rotation of three coordinates. @param {Vector} start */
function signed(start) {
  /** @type {Map<string, Vector>} */
  const points = new Map();
  for (let signs = 0; signs < 8; signs++) {
    const [x = 0, y = 0, z = 0] = start.map((value, axis) =>
      (signs >> axis) & 1 ? -value : value,
    );
    for (const point of /** @type {Vector[]} */ ([
      [x, y, z],
      [y, z, x],
      [z, x, y],
    ])) {
      points.set(String(point), unit(point));
    }
  }
  return [...points.values()];
}

/** @param {Vector[]} corners @param {Vector[]} normals @returns {Face[]} */
function solid(corners, normals) {
  // Sorting puts opposite faces at opposite ends, so their numbers add up as on a real die.
  const order = (/** @type {Vector} */ normal) => dot(normal, [1, 2.7, 7.1]);
  return [...normals]
    .sort((a, b) => order(a) - order(b))
    .map((normal) => {
      const height = Math.max(...corners.map((corner) => dot(corner, normal)));
      const own = corners.filter((corner) => dot(corner, normal) > height - 1e-6);
      const middle = scaled(normal, height);
      const toCorner = unit(plus(own[0], middle, -1));
      const up = own.length === 4 ? turned(toCorner, normal, Math.PI / 4) : toCorner;
      const right = cross(up, normal);
      const angle = (/** @type {Vector} */ corner) =>
        Math.atan2(dot(corner, up), dot(corner, right));
      return { normal, up, right, middle, corners: own.sort((a, b) => angle(a) - angle(b)) };
    });
}

const cube = signed([1, 1, 1]);
const icosahedron = signed([0, 1, PHI]);
const dodecahedron = [...cube, ...signed([0, PHI, 1 / PHI])];

/** By number of sides. The face at index n shows n + 1. @type {Record<number, Face[] | undefined>} */
export const SOLIDS = {
  6: solid(cube, signed([0, 0, 1])),
  12: solid(dodecahedron, icosahedron),
  20: solid(icosahedron, dodecahedron),
};
