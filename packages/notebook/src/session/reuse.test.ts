import type { CellInput } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, host, runPass } from "../../test/harness.ts";

/** Which cells of the second notebook were not run again. */
async function reused(before: string[], after: string[]): Promise<boolean[]> {
  const session = createSession(host);
  const first = await runPass(session, cellsOf(before));
  return (await runPass(session, cellsOf(after))).map((result, index) => result === first[index]);
}

test("editing a cell below a tensor of 10 million values does not build it again", async () => {
  const above = ["const size = () => [1e7]", "const options = { dtype: 'int8' }, big = tf.zeros(size(), options)"];
  expect(await reused([...above, "big.shape"], [...above, "big.dtype"])).toEqual([true, true, false]);
});

test("below an edit, only the cells that depend on it run again", async () => {
  const below = ["const b = tf.constant(2)", "a + 1", "b.shape"];
  expect(await reused(["const a = 1", ...below], ["const a = 2", ...below])).toEqual([false, true, false, true]);
});

test("a list that the edited cell may have changed is made again", async () => {
  expect(await reused(["const a = []", "a.push(1)"], ["const a = []", "a.push(2)"])).toEqual([false, false]);
});

test("another window is given at once, unless a cell below may have changed the value", async () => {
  const session = createSession(host);
  await runPass(session, cellsOf(["const list = [1], tensor = tf.constant(list)", "list.push(2)"]));
  expect(await session.describe("cell-0", "tensor", {})).toBeDefined();
  expect(await session.describe("cell-0", "list", {})).toBeUndefined();
});

const name = fc.constantFrom("a", "b", "c");
const TEMPLATES: ((x: string, y: string, n: number) => string)[] = [
  (x, _, n) => `let ${x} = ${n}`,
  (x, _, n) => `const ${x} = [${n}]`,
  (x, _, n) => `const ${x} = tf.constant([${n}])`,
  (x, y) => `const ${x} = ${y}`,
  (x, y) => `let ${x} = [${y}]`,
  (x, y) => `const ${x} = tf.tuple(${y}, [])`,
  (x, y) => `const ${x} = () => ${y}`,
  (x, y) => `function ${x}() { return ${y} = [${y}] }`,
  (x) => `const ${x} = ((count) => () => ++count)(0)`,
  (x) => `var ${x} = Math.random()`,
  (x) => `const ${x} = Math.random`,
  (x, _, n) => `${x} = ${n}`,
  (x, _, n) => `${x}?.push?.(${n})`,
  (x, y) => `${x}?.push?.(${y})`,
  (x, _, n) => `${x}?.at?.(-1)?.push?.(${n})`,
  (x) => `console.log(typeof ${x} === "function" ? ${x}() : ${x})`,
  (x) => `console.log(typeof ${x})`,
  (x) => `await ${x}`,
  (x, _, n) => `globalThis.${x} = ${n}`,
  (x) => `const ${x} = [`,
  () => "throw 'no'",
];
const statement = fc
  .tuple(fc.constantFrom(...TEMPLATES), name, name, fc.nat(2))
  .map(([template, x, y, n]) => template(x, y, n));
const source = fc.array(statement, { minLength: 1, maxLength: 2 }).map((statements) => statements.join(";\n"));
const edit = fc.record({
  kind: fc.constantFrom("change", "insert", "delete", "move", "rerun"),
  at: fc.nat(8),
  to: fc.nat(8),
  source,
  /** Typing ends a pass early. */
  runsOnly: fc.option(fc.nat(4), { freq: 2 }),
});
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never;

function apply(cells: CellInput[], { kind, at, to, source }: Edit, newId: string): CellInput[] {
  if (kind === "insert" || cells.length === 0) return cells.toSpliced(at, 0, { id: newId, source });
  const index = at % cells.length;
  if (kind === "change") return cells.with(index, { id: cells[index].id, source });
  if (kind === "delete") return cells.toSpliced(index, 1);
  return kind === "move" ? cells.toSpliced(index, 1).toSpliced(to, 0, cells[index]) : cells;
}

test("after any series of edits, the notebook shows what a fresh run would", async () => {
  const starts = fc.array(source, { maxLength: 4 }).map((rest) => ["let a = [], b = 1", "const c = [[]]", ...rest]);
  const endsAsFresh = fc.asyncProperty(starts, fc.array(edit, { minLength: 3 }), async (start, edits) => {
    const session = createSession(host);
    let cells = cellsOf(start);
    await runPass(session, cells);
    for (const [step, each] of edits.entries()) {
      cells = apply(cells, each, `new-${step}`);
      if (each.runsOnly === null) {
        expect(await runPass(session, cells)).toEqual(await runPass(createSession(host), cells));
      } else {
        await session.plan(cells);
        for (const _cell of cells.slice(0, each.runsOnly)) await session.next();
      }
    }
  });
  await fc.assert(endsAsFresh, { seed: 3, numRuns: 200 });
});
