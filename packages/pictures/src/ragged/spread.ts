/**
 * Moves sorted `targets` as little as possible, so that item `n` lies at least `distances[n]` after the one before it
 * and the first lies at `least` or later. Items that crowd each other are pooled and centred on their targets.
 */
export function spread(targets: readonly number[], distances: readonly number[], least: number): number[] {
  let total = 0;
  const offsets = targets.map((_, at) => (total += at === 0 ? 0 : distances[at]));
  const pools: { sum: number; size: number }[] = [];
  for (const [at, target] of targets.entries()) {
    const pool = { sum: target - offsets[at], size: 1 };
    for (let last = pools.at(-1); last && last.sum / last.size > pool.sum / pool.size; last = pools.at(-1)) {
      pool.sum += last.sum;
      pool.size += last.size;
      pools.pop();
    }
    pools.push(pool);
  }
  return pools
    .flatMap(({ sum, size }) => new Array<number>(size).fill(Math.max(least, sum / size)))
    .map((position, at) => Math.round(position + offsets[at]));
}
