import { type CellResult, type RemoteSession, Runner } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import { expect, test, vi } from "vitest";
import { cellsOf, host } from "../../test/harness.ts";

/** A runner whose deadline passes only when the test says so. `firstSession` stands in for a broken one. */
function setUp(firstSession: Partial<RemoteSession> = {}) {
  const shown: string[] = [];
  const connect = vi.fn((): RemoteSession => ({ ...createSession(host), close() {} }));
  connect.mockImplementationOnce(() => ({ ...createSession(host), close() {}, ...firstSession }));
  const deadlines = new Set<() => void>();
  const onIdle = vi.fn();
  const runner = new Runner({
    connect,
    onIdle,
    onResult: (_cell, { failure, logs }: CellResult) => shown.push(failure?.view.message ?? logs[0]?.text),
    after(_milliseconds, callback) {
      deadlines.add(callback);
      return () => deadlines.delete(callback);
    },
  });
  const idle = (outcome: string) => vi.waitFor(() => expect(onIdle).toHaveBeenLastCalledWith(outcome), 30_000);
  return { runner, shown, connect, deadlines, idle };
}

test("an edit ends an endless loop quietly, in the same session", async () => {
  const { runner, shown, connect, deadlines, idle } = setUp();
  runner.run(cellsOf(["while (true);"]));
  await host.nextTask();
  runner.run(cellsOf(["console.log('mended')"]));
  await idle("finished");
  expect(shown).toEqual(["mended"]);
  expect([connect.mock.calls.length, deadlines.size]).toEqual([1, 0]);
});

test("an edit below the running cell lets it finish, and only the newest text runs", async () => {
  const { runner, shown, deadlines, idle } = setUp();
  for (const text of ["a", "ab", "abc"]) runner.run(cellsOf(["console.log('top')", `console.log('${text}')`]));
  expect(deadlines.size).toBe(0);
  await idle("finished");
  expect(shown).toEqual(["top", "abc"]);
});

test("a session that does not stop is closed, and the next run gets a new one", async () => {
  let close = () => {};
  const closed = new Promise<never>((_resolve, reject) => {
    close = () => reject(new Error("closed"));
  });
  const { runner, shown, deadlines, idle } = setUp({ next: () => closed, close });
  runner.run(cellsOf(["console.log('stuck')"]));
  await host.nextTask();
  runner.stop();
  for (const pass of deadlines) pass();
  await idle("stopped");
  runner.run(cellsOf(["console.log('again')"]));
  await idle("finished");
  expect(shown).toEqual(["again"]);
});

test("a session that fails is reported on the cell that it was running", async () => {
  const { runner, shown, idle } = setUp({ next: () => Promise.reject(new Error("Its answer is invalid.")) });
  runner.run(cellsOf(["1"]));
  await idle("failed");
  expect(shown).toEqual(["The sandbox that runs cells failed. Its answer is invalid."]);
});

test("a session that has died between runs is replaced, and no cell is blamed", async () => {
  let isDead = false;
  const { runner, shown, connect, idle } = setUp({ hasEnded: () => isDead });
  runner.run(cellsOf(["console.log(1)"]));
  await idle("finished");
  isDead = true;
  runner.run(cellsOf(["console.log(2)"]));
  await vi.waitFor(() => expect(shown).toEqual(["1", "2"]));
  expect(connect).toHaveBeenCalledTimes(2);
});

test("edits and Stop leave a session that is starting to go on starting", async () => {
  let start = (_failure: undefined) => {};
  const started = new Promise<undefined>((resolve) => {
    start = resolve;
  });
  const { runner, shown, connect, deadlines, idle } = setUp({ started });
  runner.run(cellsOf(["console.log(1)"]));
  runner.run(cellsOf(["console.log(2)"]));
  runner.stop();
  await idle("stopped");
  expect(deadlines.size).toBe(0);
  runner.run(cellsOf(["console.log(3)"]));
  start(undefined);
  await idle("finished");
  expect([shown, connect.mock.calls.length]).toEqual([["3"], 1]);
});

test("a session that ran out of memory is replaced once that cell is edited", async () => {
  const { runner, connect, idle } = setUp();
  const filling = "throw Object.assign(new Error('full'), { name: 'MemoryError' })";
  for (const sources of [[filling], [filling, "1"], ["0", "1"]]) {
    runner.run(cellsOf(sources));
    await idle("finished");
    await vi.waitFor(() => expect(connect).toHaveBeenCalledTimes(sources[0] === filling ? 1 : 2));
  }
});

test("other files end the running cell, and every cell then runs again in the same session", async () => {
  const { runner, shown, connect, idle } = setUp();
  const cells = ['console.log(tf.io.gfile.exists("a"))', 'while (!tf.io.gfile.exists("a"));\nconsole.log("found")'];
  runner.run(cellsOf(cells));
  await vi.waitFor(() => expect(shown).toEqual(["false"]));
  runner.replaceFiles([{ name: "a", bytes: new Uint8Array(1) }]);
  runner.run(cellsOf(cells));
  await idle("finished");
  expect(shown).toEqual(["false", "true", "found"]);
  expect(connect).toHaveBeenCalledOnce();
});
