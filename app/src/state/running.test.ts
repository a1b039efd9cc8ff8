import { createSession } from "@rowsplit/notebook/session";
import { beforeAll, expect, test, vi } from "vitest";
import { host } from "../../../packages/notebook/test/harness.ts";
import { changeCell, openNotebook } from "./edits.ts";
import { failureOf } from "./outcome.ts";
import { checkAll, requestView, runAfresh, runOnEveryChange } from "./running.ts";
import { useNotebook } from "./store.ts";

vi.mock("../sandbox/python.ts", () => ({ dropSpare() {} }));
vi.mock("../sandbox/typescript.ts", () => ({ connectToTypeScript: () => ({ ...createSession(host), close() {} }) }));

const { getState } = useNotebook;
const settled = () => vi.waitFor(() => expect(getState().runStatus.kind).toBe("finished"), 30_000);
const edit = (at: number, source: string) => changeCell(getState().cells[at].id, { source });

beforeAll(runOnEveryChange);

test.each([
  ["stays after an edit below", () => edit(3, "2"), true],
  ["stays after an edit above that its cell does not use", () => edit(0, "2"), true],
  ["goes after an edit to what its cell uses", () => edit(1, "const bad = -1"), false],
  ["goes when everything runs afresh, as for a new file", runAfresh, false],
])("once more of a dataset is shown, the fault that Check all found %s", async (_, change, stays) => {
  const pipeline =
    'const ds = tf.data.Dataset.range(900).map((n) => tf.zeros([tf.cast(tf.equal(n, bad), "int32")])).batch(2)';
  const cells = ["1", "const bad = 801", pipeline, "1"].map((source) => ({ kind: "code" as const, source }));
  openNotebook({ language: "typescript", cells });
  await settled();
  const { id } = getState().cells[2];
  const hasFault = () => failureOf(getState().outcomes[id]) !== undefined;
  await checkAll(id, "ds");
  expect(hasFault()).toBe(true);
  await requestView(id, "ds", { lines: 40 });
  change();
  await settled();
  expect(hasFault()).toBe(stays);
});
