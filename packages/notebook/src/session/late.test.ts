import type { CellResult, CheckReport, Session } from "@rowsplit/notebook";
import { describe, expect, test, vi } from "vitest";
import { cellsOf, host, runPass } from "../../test/harness.ts";
import { createPythonSession, stop } from "../../test/python.ts";
import { createSession } from "../typescript/session.ts";
import { isLibraryMissing, late, withLateLibraries } from "./late.ts";

// A library stays once it is loaded, so each test has it under a new name.
const library = vi.hoisted(() => ({ get: (): unknown => null, count: 0 }));
vi.mock("../../../core/src/ops/strings/re2.late.ts", () => ({ default: () => library.get() }));
const real = await vi.importActual<{ default(): unknown }>("../../../core/src/ops/strings/re2.late.ts");
Object.defineProperty(stop, "wanted", { get: isLibraryMissing });

function lacking(session: Session, before = async () => {}) {
  library.get = late(`re2 ${library.count++}`);
  const load = vi.fn(() => before().then(real.default));
  return { session: withLateLibraries(session, load), load };
}

const printed = ({ logs, failure }: CellResult) => failure?.view.message ?? logs.map(({ text }) => text).join("\n");

const LANGUAGES = {
  typescript: {
    create: () => createSession(host),
    start: "const seen = []",
    caught: `seen.push(1)
      for (;;) try { seen.push(tf.strings.regexFullMatch("a", "a").toList()); break } catch { seen.push("caught") }
      console.log(seen.length)`,
    dataset: `tf.data.Dataset.range(3000).map((n) => tf.cond(tf.less(n, 2990), () => tf.constant("7"), () =>
      tf.strings.regexReplace(tf.strings.asString(n), "2995", "x"))).map((s) => tf.strings.toNumber(s)).ignoreErrors()`,
    endless: `tf.data.Dataset.fromTensors("a").repeat().map((s) => tf.strings.regexReplace(s, "a", "b")).ignoreErrors()`,
  },
  python: {
    create: createPythonSession,
    start: "seen = []",
    caught: `seen.append(1)\nwhile True:\n  try:\n    seen.append(tf.strings.regex_full_match("a", "a"))\n    break
  except Exception:\n    seen.append("caught")\nprint(len(seen))`,
    dataset: `tf.data.Dataset.range(3000).map(lambda n: tf.cond(n < 2990, lambda: tf.constant("7"), lambda:
      tf.strings.regex_replace(tf.strings.as_string(n), "2995", "x"))).map(tf.strings.to_number).ignore_errors()`,
    endless: `tf.data.Dataset.from_tensors("a").repeat().map(lambda s: tf.strings.regex_replace(s, "a", "b")).ignore_errors()`,
  },
};

describe.each(Object.entries(LANGUAGES))("in %s, a library that comes late", (_, { create, ...code }) => {
  test("leaves no trace in a cell that catches errors and changes a list from above", async () => {
    const { session, load } = lacking(create());
    await runPass(session, cellsOf([code.start]));
    expect(load).not.toHaveBeenCalled();
    expect((await runPass(session, cellsOf([code.start, code.caught]))).map(printed)).toEqual(["", "2"]);
    expect(load).toHaveBeenCalledOnce();
  });

  test("leaves a preview as it would have been", async () => {
    const { session } = lacking(create());
    const results = await runPass(session, cellsOf([code.endless]));
    expect(results[0].failure).toBeUndefined();
    expect(results).toEqual(await runPass(create(), cellsOf([code.endless])));
  });

  test("is no error to ignore deep in Check all, and the page's results stand", async () => {
    const { session, load } = lacking(create());
    const cells = cellsOf([code.dataset, code.start]);
    await session.plan(cells);
    const reports = [await session.next(), await session.next()];
    const revisions = reports.map(({ revision }) => revision);
    expect(load).not.toHaveBeenCalled();
    let report: CheckReport | undefined;
    do report = await session.check("cell-0", "", !report);
    while (report?.progress.status === "paused");
    expect(report?.progress).toMatchObject({ made: 2999, ignored: 1 });
    expect(await session.plan(cells, revisions)).toBe(2);
    await session.plan(cells);
    expect(await session.next(revisions[0])).toEqual({ run: reports[0].run, revision: revisions[0] });
  });

  test("does not undo a Stop that is pressed meanwhile", async () => {
    const { session } = lacking(create(), (): Promise<void> => session.stop());
    const cells = cellsOf([code.start, code.caught]);
    expect((await runPass(session, cells))[1].failure?.kind).toBe("stopped");
    expect(printed((await runPass(session, cells))[1])).toBe("2");
  });

  test("fails the call, and not the cell, if it never comes", async () => {
    const { session } = lacking(create(), () => Promise.reject(new Error("offline")));
    await expect(runPass(session, cellsOf([code.start, code.caught]))).rejects.toThrow("offline");
  });
});
