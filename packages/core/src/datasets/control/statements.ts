// What a language needs whose own `while`, `for` and iterators can meet symbolic values.
import { OutOfRangeError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { zeroStorage } from "../../kernels/buffers/storage.ts";
import { constant } from "../../ops/create/constant.ts";
import * as p from "../../ops/params.ts";
import { invoke, unrecorded } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, makeTensor, TensorSpec } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { type SpecPart, TypeSpec } from "../../values/type-spec.ts";
import { type Placeholder, Value } from "../../values/value.ts";
import type { Dataset } from "../dataset.ts";
import { dataset } from "../declare.ts";
import { leavesOp } from "../functions/traced.ts";
import type { Structure } from "../structure.ts";
import { HeldIterator } from "../user-code.ts";
import { tracedLoop } from "./repeat.ts";
import { invariantOf, loopNest, loopTest, nextState } from "./while-loop.ts";

/**
 * A loop statement, in a trace. `state` holds the variables that it carries, by name, and `invariants` the shapes that
 * some were declared to keep. `fix` says how to let a shape vary, or is null if all may.
 */
export function loopStatement(
  test: (state: unknown) => unknown,
  body: (state: unknown) => unknown,
  state: Record<string, unknown>,
  invariants: Record<string, unknown>,
  fix: string | null,
): unknown {
  const { structure, leaves } = unrecorded(() => loopNest(state, "the loop"));
  const { paths } = structure;
  const labels = ["what enters the loop", "what one turn leaves"] as const;
  const result = tracedLoop(
    (values) => [loopTest(test(structure.pack(values)))],
    (values) => {
      const after = body(structure.pack(values));
      return unrecorded(() => nextState(structure, after, labels));
    },
    {
      initial: leaves,
      names: paths.map(
        ([name, ...inner]) => `The loop variable '${name}'${inner.length === 0 ? "" : ` at ${pathText(inner)}`}`,
      ),
      invariants: leaves.map((leaf, at) =>
        invariantOf(
          leaf,
          paths[at].reduce<unknown>((owner, step) => Object(owner)[step] ?? null, invariants),
        ),
      ),
      fix,
    },
  );
  return structure.pack(result);
}

/** What a variable holds that gets its first value inside a loop that makes no turn. Null unless it is dense. */
export function standInFor(spec: TypeSpec): Value | null {
  if (!(spec instanceof TensorSpec)) return null;
  const dims = (spec.shape.dims ?? []).map((size) => size ?? 0);
  return makeTensor(spec.dtype, dims, zeroStorage(spec.dtype, productOf(dims)));
}

class IteratorSpec extends TypeSpec {
  parts(): SpecPart[] {
    return [];
  }

  withParts(): TypeSpec {
    return this;
  }

  symbolic(placeholder: Placeholder): Value {
    return new TracedIterator(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "IteratorSpec";
  }
}

/** An iterator that a traced function starts anew in each run. */
class TracedIterator extends Value<IteratorSpec, Iterator<unknown>> {
  get [Symbol.toStringTag](): string {
    return "Handle";
  }
}

type AnyIterator = TracedIterator | { readonly pass: Iterator<unknown> };

const held = (iterator: unknown): AnyIterator =>
  iterator instanceof TracedIterator ? iterator : new HeldIterator(iterator as Iterator<unknown>);
const passOf = (iterator: AnyIterator): Iterator<unknown> => ("pass" in iterator ? iterator.pass : iterator.contents);
/** The element that `hasNext` has read, until it is taken. */
const waiting = new WeakMap<object, IteratorResult<unknown>>();
const iterator = p.anything as Param<AnyIterator>;

const start = leavesOp({
  name: "iterator.start",
  params: { self: dataset },
  spec: () => [new IteratorSpec()],
  run: ({ self }, [spec]) => [new TracedIterator(spec as IteratorSpec, self[Symbol.iterator]())],
});

const peek = leavesOp({
  name: "iterator.hasNext",
  params: { iterator },
  spec: () => [denseSpec([], "bool")],
  run({ iterator }) {
    const pass = passOf(iterator);
    const next = waiting.get(pass) ?? pass.next();
    waiting.set(pass, next);
    return [constant(!next.done)];
  },
});

const take = leavesOp({
  name: "iterator.next",
  params: { iterator, structure: p.anything as Param<Structure> },
  spec: ({ structure }) => [...structure.specs],
  run({ iterator, structure }) {
    const pass = passOf(iterator);
    const { done, value } = waiting.get(pass) ?? pass.next();
    waiting.delete(pass);
    if (!done) return structure.leavesOf(value, { labels: ["its spec", "the element"], fix: "" });
    throw new OutOfRangeError("The dataset has no more elements.", {
      code: "end-of-sequence",
      fix: "Iterate it anew, or `repeat` it.",
    });
  },
});

/** The steps of iterating, in a trace. An iterator is a real one, or one that `start` gave. */
export const tracedIteration = {
  start: (self: Dataset): unknown => (invoke(start, { self }) as Value[])[0],
  hasNext: (given: unknown): unknown => (invoke(peek, { iterator: held(given) }) as Value[])[0],
  next: (given: unknown, { structure }: Dataset): unknown =>
    structure.pack(invoke(take, { iterator: held(given), structure }) as Value[]),
};
