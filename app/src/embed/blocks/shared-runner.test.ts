import { type CellResult, plainFailure, type RemoteSession } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { cellsOf, host, runFresh } from "../../../../packages/notebook/test/harness.ts";
import { SharedRunner } from "./shared-runner.ts";

const wordsOf = (result?: CellResult) => result?.failure?.view.name ?? result?.logs.map(({ text }) => text).join();

function setUp(session: Partial<RemoteSession> = {}) {
  const real = createSession(host);
  const next = vi.fn(real.next);
  const connect = vi.fn((): RemoteSession => ({ ...real, next, close() {}, ...session }));
  const isIdle = () => next.mock.settledResults.every(({ type }) => type !== "incomplete");
  const runner = new SharedRunner({ connect, after: () => () => {} });
  let count = 0;

  /** Stands in for a block's frame. */
  function join(notebook = "") {
    const block = {
      number: ++count,
      shown: undefined as string | undefined,
      outcome: "",
      answer: undefined as unknown,
    };
    let [runs, length] = [0, 0];
    const send = runner.join(block.number, notebook, (message) => {
      if (message.kind === "answer") block.answer = message.answer;
      if (message.kind === "idle" && message.run === runs) block.outcome = message.outcome;
      if (message.kind === "result" && message.run === runs && message.index === length - 1)
        block.shown = wordsOf(message.result);
    });
    function run(...sources: string[]) {
      [runs, length, block.outcome] = [runs + 1, sources.length, ""];
      send({ kind: "run", cells: cellsOf(sources) });
    }
    return Object.assign(block, { send, run });
  }
  return { runner, connect, join, isIdle };
}

const until = (isSo: () => unknown) => vi.waitFor(() => expect(isSo()).toBeTruthy(), { interval: 1, timeout: 30_000 });

const SOURCES = [
  "const xs = [1]; console.log(xs.length)",
  "const xs = [1, 2, 3]",
  "xs.push(0); console.log(xs.length)",
  "const n = xs.length * 10; console.log(n)",
  "console.log(n + 1)",
  "throw new RangeError()",
];

test("whatever the edits, and the order in which frames hear of them, each block shows what a fresh run would", async () => {
  const source = fc.constantFrom(...SOURCES);
  const edit = fc.record({
    at: fc.nat(4),
    source,
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    pauses: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
    const { connect, join, isIdle } = setUp();
    const blocks = [join(), join(), join(), join(), join("alone")];
    const sources = SOURCES.slice(0, 5);
    const chainOf = (at: number) => (at === 4 ? [sources[4]] : sources.slice(0, at + 1));
    for (const [number, { at, source, order, pauses }] of edits.entries()) {
      sources[at] = source;
      for (const other of order.filter((other) => number === 0 || other === at || (other > at && other < 4))) {
        blocks[other].run(...chainOf(other));
        if (pauses) await host.nextTask();
      }
    }
    // A fresh session cannot run beside a busy one in the same thread.
    await until(() => isIdle() && blocks.every(({ outcome }) => outcome === "finished"));
    for (const [at, { shown }] of blocks.entries())
      expect(shown).toBe(wordsOf((await runFresh(...chainOf(at))).at(-1)));
    expect(connect).toHaveBeenCalledOnce();
  });
  await fc.assert(property, { seed: 19, numRuns: 60 });
});

test("Stop in a block below ends the loop above it, and a stopped loop is not run again for another block's sake", async () => {
  const { join } = setUp();
  const [top, loop, below] = [join(), join(), join()];
  top.run("console.log(1)");
  loop.run("console.log(1)", "while (true);");
  below.run("console.log(1)", "while (true);", "console.log(3)");
  await until(() => top.outcome);
  await host.nextTask();
  below.send({ kind: "stop" });
  await until(() => below.outcome);
  expect([top, loop, below].map(({ outcome }) => outcome)).toEqual(["finished", "stopped", "stopped"]);

  top.run("console.log(1)");
  const alone = join("alone");
  alone.run("console.log(4)");
  await until(() => alone.shown === "4");
});

test("a loop ends when its block leaves the page", async () => {
  const { runner, join } = setUp();
  const [loop, next] = [join("a"), join("b")];
  loop.run("while (true);");
  next.run("console.log('next')");
  await host.nextTask();
  runner.leave(loop.number);
  await until(() => next.shown === "next");
});

test("a question about a block is answered from its own values, after another has had the session", async () => {
  const { join } = setUp();
  const [first, second] = [join("a"), join("b")];
  first.run("tf.range(3)");
  second.run("tf.zeros([2])");
  await until(() => second.outcome);
  first.send({ kind: "ask", serial: 1, name: "stepCards", args: [cellsOf([""])[0].id] });
  await until(() => first.answer);
  expect(JSON.stringify(first.answer)).toMatch(/int32/);
  expect(JSON.stringify(first.answer)).not.toMatch(/float32/);
});

test("a block says that the session did not start, though the cell at the top has no frame", async () => {
  const { join } = setUp({ started: Promise.resolve(plainFailure("thrown", "Python did not load", "No.")) });
  const block = join();
  block.run("1", "2");
  await until(() => block.outcome);
  expect(block).toMatchObject({ outcome: "failed", shown: "Python did not load" });
});
