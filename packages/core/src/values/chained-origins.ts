import { collectingSteps, originsOf, type Step } from "./dispatch.ts";
import type { Args, Origin, OriginLookup, OriginRule } from "./op.ts";
import { Value } from "./value.ts";
import { mapValues, valuesIn } from "./walk.ts";

type Source = Omit<Origin, "cell">;

/** `args` with a value of its own in each place, so that one tensor passed twice can be told apart. */
function distinct(args: Args, sources: Map<Value, Source>): Args {
  const copyOf = (param: string): unknown => {
    let item = 0;
    return mapValues(args[param], (value) => {
      const copy: Value = Reflect.construct(Value, [value.spec, value.contents], value.constructor);
      sources.set(copy, { param, item: args[param] instanceof Value ? undefined : item++ });
      return copy;
    });
  };
  return Object.fromEntries(Object.keys(args).map((param) => [param, copyOf(param)]));
}

/** For each value that a step made, the cells of the step's arguments that made one of its cells. */
function makersOf(steps: readonly Step[]): Map<Value, (cell: number) => Iterable<[Value, number]>> {
  const makers = new Map<Value, (cell: number) => Iterable<[Value, number]>>();
  for (const step of steps) {
    let lookup: OriginLookup | undefined;
    const given = valuesIn(step.args);
    for (const [output, value] of valuesIn(step.result).entries()) {
      if (makers.has(value) || given.includes(value)) continue;
      makers.set(value, function* (cell) {
        lookup ??= originsOf(step);
        for (const origin of lookup(cell, output))
          yield [valuesIn(step.args[origin.param])[origin.item ?? 0], origin.cell];
      });
    }
  }
  return makers;
}

/** Follows a cell of a value that `steps` made back to cells of the values that `isSource` picks. */
export function followingBack(
  steps: readonly Step[],
  isSource: (value: Value) => boolean,
): (value: Value, cell: number) => Iterable<[Value, number]> {
  const makers = makersOf(steps);
  function* follow(value: Value, cell: number, seen: Map<Value, Set<number>>): Iterable<[Value, number]> {
    const cells = seen.get(value) ?? new Set();
    if (cells.has(cell)) return;
    seen.set(value, cells.add(cell));
    if (isSource(value)) yield [value, cell];
    else for (const [earlier, at] of makers.get(value)?.(cell) ?? []) yield* follow(earlier, at, seen);
  }
  return (value, cell) => follow(value, cell, new Map());
}

/** The origin rule of a composed op: runs `body` again, and follows each cell back through the ops that it calls. */
export function chained(body: (args: Args) => unknown): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare(args) {
      const sources = new Map<Value, Source>();
      const steps: Step[] = [];
      const outputs = valuesIn(collectingSteps(steps, () => body(distinct(args, sources))));
      const follow = followingBack(steps, (value) => sources.has(value));
      return function* (cell, output): Iterable<Origin> {
        for (const [value, at] of follow(outputs[output], cell)) yield { ...(sources.get(value) as Source), cell: at };
      };
    },
  };
}
