// Boxes are rows of `[top, left, bottom, right]`.
import type { Frame } from "./pixels.ts";

const f = Math.fround;

/** Intersection over union. Either pair of opposite corners may come first. */
function overlapOf(boxes: Float32Array, a: number, b: number): number {
  let [areaA, areaB, shared] = [1, 1, 1];
  for (let axis = 0; axis < 2; axis++) {
    const startA = Math.min(boxes[4 * a + axis], boxes[4 * a + axis + 2]);
    const endA = Math.max(boxes[4 * a + axis], boxes[4 * a + axis + 2]);
    const startB = Math.min(boxes[4 * b + axis], boxes[4 * b + axis + 2]);
    const endB = Math.max(boxes[4 * b + axis], boxes[4 * b + axis + 2]);
    areaA = f(areaA * f(endA - startA));
    areaB = f(areaB * f(endB - startB));
    shared = f(shared * Math.max(f(Math.min(endA, endB) - Math.max(startA, startB)), 0));
  }
  return areaA <= 0 || areaB <= 0 ? 0 : f(shared / f(f(areaA + areaB) - shared));
}

export interface Suppression {
  readonly most: number;
  readonly iouThreshold: number;
  readonly scoreThreshold: number;
  /** Above 0, an overlap lowers a box's score along a Gaussian instead of removing the box. */
  readonly sigma: number;
}

/** The boxes that are kept, best first, and the scores that they were kept with. */
export function suppress(boxes: Float32Array, given: Float32Array, rule: Suppression) {
  const [iouThreshold, scoreThreshold] = [f(rule.iouThreshold), f(rule.scoreThreshold)];
  const scores = given.slice();
  const left = Array.from(scores.keys()).filter((box) => scores[box] > scoreThreshold);
  const kept: number[] = [];
  if (rule.sigma > 0) {
    const decay = f(-0.5 / f(rule.sigma));
    for (let rest = left; rest.length > 0 && kept.length < rule.most; ) {
      const best = rest.reduce((leader, box) => (scores[box] > scores[leader] ? box : leader));
      kept.push(best);
      rest = rest.filter((box) => {
        if (box === best) return false;
        const overlap = overlapOf(boxes, box, best);
        scores[box] *= f(Math.exp(f(f(decay * overlap) * overlap)));
        return scores[box] > scoreThreshold;
      });
    }
  } else {
    for (const box of left.sort((a, b) => scores[b] - scores[a] || a - b)) {
      if (kept.length >= rule.most) break;
      if (!kept.some((other) => overlapOf(boxes, box, other) > iouThreshold)) kept.push(box);
    }
  }
  return { indices: Int32Array.from(kept), scores: Float32Array.from(kept, (box) => scores[box]) };
}

/** Calls `paint` with each pixel of each box's outline, in the order of drawing. Each image has `count` boxes. */
export function traceOutlines(
  { batch, height, width }: Frame,
  boxes: Float32Array,
  count: number,
  paint: (pixel: number, box: number) => void,
): void {
  for (let at = 0; at < batch * count; at++) {
    const [top, left, bottom, right] = [height, width, height, width].map((size, side) =>
      Math.trunc(f(boxes[4 * at + side] * (size - 1))),
    );
    if (!(top <= bottom && left <= right)) continue;
    const firstRow = Math.floor(at / count) * height;
    for (const y of [top, bottom].filter((row) => row >= 0 && row < height)) {
      for (let x = Math.max(left, 0); x <= Math.min(right, width - 1); x++)
        paint((firstRow + y) * width + x, at % count);
    }
    for (const x of [left, right].filter((column) => column >= 0 && column < width)) {
      for (let y = Math.max(top, 0); y <= Math.min(bottom, height - 1); y++)
        paint((firstRow + y) * width + x, at % count);
    }
  }
}
