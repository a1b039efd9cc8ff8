// The sketch from which Keras estimates quantiles. It rounds to float32 where Keras does, so that the bins agree.

/** Ascending values, each of which stands for `weight` of those seen. */
export type Sketch = readonly (readonly [value: number, weight: number])[];

/** Every few of one batch's values, about `1 / epsilon` in all. */
export function sketchOf(values: ArrayLike<number>, epsilon: number): Sketch {
  const sorted = Float32Array.from(values).sort();
  const share = sorted.length / (1 / epsilon);
  const step = Math.trunc(Math.max(share, 1));
  const sketch: [number, number][] = [];
  for (let at = step - 1; at < sorted.length; at += step) sketch.push([sorted[at], Math.fround(Math.max(share, 1))]);
  return sketch;
}

/** The line through the points `(xs, ys)`, level beyond its ends, at each of the ascending `targets`. */
function interpolate(targets: readonly number[], xs: readonly number[], ys: readonly number[]): number[] {
  let at = 0;
  return targets.map((x) => {
    while (at + 1 < xs.length && xs[at + 1] <= x) at++;
    if (x <= xs[at] || at + 1 === xs.length) return ys[at];
    return ((ys[at + 1] - ys[at]) / (xs[at + 1] - xs[at])) * (x - xs[at]) + ys[at];
  });
}

/** The values at each multiple of `share` of the total weight, unless there are fewer than that already. */
export function compressed(sketch: Sketch, share: number): Sketch {
  if (sketch.length * share < 1) return sketch;
  let total = 0;
  const totals = sketch.map(([, weight]) => {
    total = Math.fround(total + weight);
    return total;
  });
  const shares = totals.map((sum) => Math.fround(sum / total));
  const targets = Array.from({ length: Math.ceil(1 / share) }, (_, at) => share + at * share);
  const values = interpolate(
    targets,
    shares,
    sketch.map(([value]) => value),
  );
  const reached = interpolate(targets, shares, totals);
  return values.map((value, at) => [Math.fround(value), Math.fround(reached[at] - (reached[at - 1] ?? 0))]);
}

export function merged(first: Sketch, second: Sketch, epsilon: number): Sketch {
  return compressed(
    [...first, ...second].sort(([a], [b]) => a - b),
    epsilon,
  );
}
