import { checkSize } from "../../errors/limits.ts";

/** How far apart neighbours along each axis lie in row-major storage. */
export function stridesOf(dims: readonly number[]): number[] {
  const strides = dims.map(() => 1);
  for (let axis = dims.length - 2; axis >= 0; axis--) strides[axis] = strides[axis + 1] * dims[axis + 1];
  return strides;
}

/**
 * For each cell of a dense result, the sum of one offset from each axis: where in the source to read it.
 * A cell with a negative offset on any axis reads `outside` instead.
 */
export function gridPositions(offsets: readonly Int32Array[], outside = 0): Int32Array {
  checkSize(offsets.reduce((size, axis) => size * axis.length, 1));
  const positions = offsets.reduce((outer, axis) => {
    const next = new Int32Array(outer.length * axis.length);
    for (let i = 0, to = 0; i < outer.length; i++) {
      for (let j = 0; j < axis.length; j++) next[to++] = outer[i] < 0 || axis[j] < 0 ? -1 : outer[i] + axis[j];
    }
    return next;
  }, Int32Array.of(0));
  for (let i = 0; i < positions.length; i++) if (positions[i] < 0) positions[i] = outside;
  return positions;
}
