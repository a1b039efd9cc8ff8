import { reportSchema } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cellsOf, failureOf, host, logged, runFresh, runPass } from "../../test/harness.ts";

describe("variables", () => {
  test("are shared with the cells below, and with the functions above", async () => {
    expect(await logged("let n = 1; const get = () => n", "n = 5", "console.log(n, get())")).toBe("5 5");
  });

  test("can be declared again", async () => {
    expect(await logged("const a = 1", "const a = 2", "console.log(a)")).toBe("2");
  });

  test("cannot be assigned if constant or undeclared", async () => {
    expect((await failureOf("const a = 1", "a = 2")).message).toMatch(/constant/);
    expect((await failureOf("const a = []", "a = 2")).message).toMatch(/constant/);
    expect((await failureOf("a = 2")).message).toMatch(/a is not defined/);
  });

  test("may have the names of the session's own globals", async () => {
    expect(await logged("const tf = 1, Map = 2, __proto__ = 3", "console.log(tf, Map, __proto__)")).toBe("1 2 3");
  });

  test.each(["const a = [", "const a = null.b"])(
    "of the failing cell %j block only the cells that use them",
    async (bad) => {
      const [, user, other] = await runFresh(bad, "a.length", "1");
      expect(user.failure).toMatchObject({
        kind: "blocked",
        view: { message: expect.stringMatching(/^a has no value/) },
      });
      expect(other.failure).toBeUndefined();
    },
  );
});

describe("outputs", () => {
  const keysOf = async (source: string) => (await runFresh(source))[0].outputs.map(({ key }) => key);

  test("are the declared values and the last expression, each once", async () => {
    expect(await keysOf("const { a, b: [c] } = { a: 1, b: [2] }, f = () => 1; let d; class K {} 1; a + c")).toEqual([
      "a",
      "c",
      "",
    ]);
    expect(await keysOf("const a = 1; a")).toEqual(["a"]);
  });

  test("include what was made before an error", async () => {
    expect(await keysOf("const a = 1, b = null.c, d = 2")).toEqual(["a"]);
  });

  test("and logs are bounded, and say what is left out", async () => {
    const declarations = Array.from({ length: 50 }, (_, i) => `const a${i} = ${i};`).join("");
    const [result] = await runFresh(`${declarations} for (let i = 0; i < 1e5; i++) console.log("x".repeat(1e4), i)`);
    expect(result).toMatchObject({ omittedOutputs: 10, omittedLogs: 99_800 });
    expect(v.is(reportSchema, { run: 1, revision: 1, result })).toBe(true);
  });

  test("pass the page's schema even when a name is very long", async () => {
    const [result] = await runFresh(`const ${"a".repeat(5000)} = 1`);
    expect(v.is(reportSchema, { run: 1, revision: 1, result })).toBe(true);
  });
});

test.each([
  ["a thrown string", 'throw "out of cheese"', /out of cheese/],
  ["a cyclic structure", "const a = []; a.push(a); tf.nest.flatten(a)", /itself|cycl/i],
  ["nesting past the limit", "let a = []; for (let i = 0; i < 1e5; i++) a = [a]; tf.constant(a)", /deep|levels/i],
  ["an allocation past the limit", "tf.zeros([1e6, 1e6])", /limit|at most/i],
])("%s gets a plain message, and the next cell runs", async (_, source, message) => {
  const [result, next] = await runFresh(source, "console.log('still running')");
  expect(result.failure?.view.message).toMatch(message);
  expect(v.is(reportSchema, { run: 1, revision: 1, result })).toBe(true);
  expect(next.logs[0].text).toBe("still running");
});

describe("no state hides", () => {
  test.each([
    "globalThis.leak = 1",
    "Array.prototype.leak = 1",
    "Math.abs = () => 7",
    "tf.leak = 1",
    "tf.Tensor.prototype.leak = 1",
    "console.leak = 1",
  ])("behind %s", async (source) => {
    const check =
      "console.log(globalThis.leak ?? [].leak ?? tf.leak ?? tf.constant(1).leak ?? console.leak ?? Math.abs(-1))";
    const [patch, after] = await runFresh(source, check);
    expect(patch.failure?.view.name).toBe("TypeError");
    expect(after.logs[0].text).toBe("1");
  });

  test("in random numbers, which differ between cells and not between runs", async () => {
    const draw = "console.log(Math.random(), Math.random())";
    const [first, second] = await runFresh(draw, draw);
    expect(await runFresh(draw, draw)).toEqual([first, second]);
    expect(first.logs).not.toEqual(second.logs);
  });

  test("in timers, which can be awaited and otherwise end with their cell", async () => {
    const wait = "await new Promise((done) => setTimeout(done, 30))";
    const [first, second] = await runFresh(
      "let n = 0; setInterval(() => n++, 10)",
      `const m = n; ${wait}; console.log(n - m)`,
    );
    expect(first.logs[0].text).toMatch(/timer was still waiting/);
    expect(second.logs[0].text).toBe("0");
  });
});

describe("stop", () => {
  test.each(["while (true) try { for (;;); } catch {} finally { console.log('no') }", "await new Promise(() => {})"])(
    "ends %j, keeps its log, and leaves the session usable",
    async (endless) => {
      const session = createSession(host);
      await session.plan(cellsOf([`console.log("before"); ${endless}`]));
      const report = session.next();
      await host.nextTask();
      await session.stop();
      expect((await report).result).toMatchObject({ logs: [{ text: "before" }], failure: { kind: "stopped" } });
      expect((await runPass(session, cellsOf(["console.log(1)"])))[0].logs[0].text).toBe("1");
    },
  );
});

test("a plan skips the cells above an edit whose results the caller has", async () => {
  const session = createSession(host);
  await session.plan(cellsOf(["const a = 1", "const b = 2", "a + b"]));
  const known = [];
  for (let cell = 0; cell < 3; cell++) known.push((await session.next()).revision);
  const edited = cellsOf(["const a = 1", "const b = 2", "a + b + 4"]);
  expect(await session.plan(edited, [known[0]])).toBe(1);
  expect(await session.plan(edited, known)).toBe(2);
  expect((await session.next()).result?.outputs[0].view).toMatchObject({ text: "7" });
});

test.each([
  ["const f = (x) => x, T = 0; f<number>(7)", "7"],
  ["const f = true ? (x) : number => 7 : 0; f()", "7"],
])("%s is read as TypeScript", async (source, text) => {
  const [{ outputs }] = await runFresh(source);
  expect(outputs.at(-1)?.view).toMatchObject({ text });
});
