/**
 * Gauss-Jordan elimination with partial pivoting, in place: turns the `size` by `width` matrix `sides` into the
 * solution of `matrix · x = sides`. Gives the determinant, and null for a singular matrix.
 */
export function eliminate(matrix: Float64Array, sides: Float64Array, size: number, width: number): number | null {
  const parts = [
    [matrix, size],
    [sides, width],
  ] as const;
  let determinant = 1;
  for (let column = 0; column < size; column++) {
    let best = column;
    for (let row = column + 1; row < size; row++)
      if (Math.abs(matrix[row * size + column]) > Math.abs(matrix[best * size + column])) best = row;
    const pivot = matrix[best * size + column];
    if (pivot === 0) return null;
    determinant *= best === column ? pivot : -pivot;
    for (const [cells, length] of parts) {
      for (let at = 0; at < length; at++) {
        const value = cells[best * length + at];
        cells[best * length + at] = cells[column * length + at];
        cells[column * length + at] = value / pivot;
      }
    }
    for (let row = 0; row < size; row++) {
      const factor = matrix[row * size + column];
      if (row === column || factor === 0) continue;
      for (const [cells, length] of parts)
        for (let at = 0; at < length; at++) cells[row * length + at] -= factor * cells[column * length + at];
    }
  }
  return determinant;
}
