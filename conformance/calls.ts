import { readdirSync } from "node:fs";
import { allOps, type Step, setRecorder, valuesIn } from "@rowsplit/core/internal";
import { readCases, runSource } from "./compare.ts";

/** Reading a property leaves no step, so these are made by hand from the values that the cases produce. */
function propertyReads(steps: readonly Step[]): Step[] {
  const getters = allOps().filter((op) => op.getter);
  const values = steps.flatMap((step) => valuesIn([step.result]));
  return getters.flatMap((op) => {
    const [owner, name] = op.name.split(".");
    const selves = values.filter((value) => value[Symbol.toStringTag] === owner);
    return selves.map((self) => ({ op, args: { self }, place: op.name, result: Reflect.get(self, name) }));
  });
}

/** Every call on real values that the conformance cases make and that returns, by the name of its op. */
export function callsByOp(): Map<string, Step[]> {
  const folder = new URL("cases/", import.meta.url);
  const steps: Step[] = [];
  for (const { ts, id } of readdirSync(folder).flatMap((file) => readCases(new URL(file, folder)))) {
    setRecorder({ place: () => id, record: (step) => steps.push(step) });
    try {
      runSource(ts ?? "");
    } catch {
      // A refusal is some cases' answer; the calls before it still count.
    } finally {
      setRecorder(null);
    }
  }
  const isReal = ({ args, result }: Step): boolean => valuesIn([args, result]).every((value) => !value.placeholder);
  const real = steps.filter((step) => (step.op.spec !== null || step.op.composed) && isReal(step));
  const calls = new Map<string, Step[]>();
  for (const step of [...real, ...propertyReads(real)]) {
    if (!calls.has(step.op.name)) calls.set(step.op.name, []);
    calls.get(step.op.name)?.push(step);
  }
  return calls;
}
