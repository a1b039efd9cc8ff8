import type { Element, Stage, Trail } from "./stage.ts";

// These two are classes and not literals. Once a large batch or buffer has kept many objects of one literal alive, V8
// makes all later ones in its old generation, where they keep every row that has passed through from being collected.
export class MadeTrail implements Trail {
  readonly stage;
  readonly index;
  readonly from;
  readonly parts;
  readonly inner;
  rows;

  constructor(stage: Stage, index: number, from: Trail["from"], parts: Trail["parts"], inner: Trail["inner"]) {
    this.stage = stage;
    this.index = index;
    this.from = from;
    this.parts = parts;
    this.inner = inner;
    this.rows = stage.role === "stacks" ? from.length : parts ? 1 : ((inner ?? from[0])?.rows ?? 1);
  }
}

export class MadeElement implements Element {
  readonly leaves;
  readonly trail;
  readonly batch;

  constructor(leaves: Element["leaves"], trail: Trail, batch: Element["batch"]) {
    this.leaves = leaves;
    this.trail = trail;
    this.batch = batch;
  }
}
