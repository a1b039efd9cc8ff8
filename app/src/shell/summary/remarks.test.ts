import { createSession } from "@rowsplit/notebook/session";
import { expect, test, vi } from "vitest";
import { cellsOf, checkAll, host, runPass } from "../../../../packages/notebook/test/harness.ts";
import { useFiles } from "../../state/files.ts";
import { findingsOf } from "../../state/findings.ts";
import { nextOutcome } from "../../state/outcome.ts";
import { useNotebook } from "../../state/store.ts";
import { dismissalKey, rememberDismissals, setDismissed, useDismissed } from "../../storage/dismissed.ts";
import { remarksOf, tallyOf } from "./remarks.ts";

vi.mock("../../storage/local.ts", () => {
  const stored = new Map();
  return { readLocal: (name) => stored.get(name), writeLocal: (name, value) => stored.set(name, value) };
});

let opened = 0;

async function open(...sources: string[]) {
  const session = createSession(host);
  const cells = cellsOf(sources).map((cell) => ({ ...cell, id: `${++opened}`, kind: "code" as const }));
  const results = await runPass(session, cells);
  const outcomes = cells.map(({ source }, at) => nextOutcome(undefined, source, results[at], false));
  useNotebook.setState({ cells, outcomes: Object.fromEntries(cells.map(({ id }, at) => [id, outcomes[at]])) });
  async function check(key: string) {
    outcomes[0].checks = new Map([[key, { ...(await checkAll(session, cells[0].id, key)), phase: "over" }]]);
  }
  return { check, findings: () => findingsOf(outcomes.at(-1)) };
}

const tally = () =>
  tallyOf(remarksOf(useNotebook.getState(), (finding) => useDismissed.getState().has(dismissalKey(finding))));

const range = (length: number) => `tf.data.Dataset.range(${length})`;
const FAULTY = `${range(100)}.map((n) => tf.floordiv(1, tf.subtract(n, 90)))`;
const LINES = 'tf.io.writeFile("n.txt", "1\\ntwo\\n3\\nfour"); const lines = new tf.data.TextLineDataset("n.txt")';
const SPLIT = `const all = ${range(50)}.shuffle(50);\nconst a = all.take(5).take(2);\nconst b = all.skip(5).take(2);`;

test.each([
  ["1", [], []],
  [`const ds = ${range(3)}`, [], []],
  [`const ds = ${range(100)}`, ["1 dataset not checked"], []],
  [`const a = ${range(100)}; const ds = a.batch(2)`, ["1 dataset not checked"], []],
  [`const ds = ${FAULTY}`, ["1 dataset not checked"], ["1 error"]],
  [`const ds = ${FAULTY}; ds.take(2)`, ["1 dataset not checked"], ["1 error"]],
  [`const ds = ${FAULTY}.ignoreErrors()`, ["1 dataset not checked"], ["1 dataset hides errors"]],
  [`const ds = ${range(100)}; nothing`, ["1 error", "1 dataset not checked"], ["1 error"]],
  [
    `${LINES}; const ds = lines.map((line) => tf.strings.toNumber(line))`,
    ["1 error", "1 dataset not checked"],
    ["1 error"],
  ],
])("the header's remarks on %s, before Check all and after", async (source, before, after) => {
  const { check } = await open(source);
  expect(tally()).toEqual(before);
  if (source.includes("ds")) await check("ds");
  expect(tally()).toEqual(after);
});

test("the header's list gives an error's own words", async () => {
  await open('throw new RangeError("Too far")');
  expect(remarksOf(useNotebook.getState(), () => false)).toMatchObject([{ text: "RangeError: Too far" }]);
});

test.each([
  SPLIT,
  `const all = ${range(50)};\nconst a = all.shuffle(50).take(40);\nconst b = all.shuffle(50).skip(40);`,
])("a split's finding is shown once, and under the part that was checked: %s", async (source) => {
  const { check, findings } = await open(source);
  expect(findings()).toMatchObject([{ output: { key: "a" } }]);
  await check("b");
  expect(findings()).toMatchObject([{ output: { key: "b" } }]);
});

test("a dismissal outlasts the page and edits elsewhere, and stays with its notebook", async () => {
  rememberDismissals();
  const hasFinding = () => tally().includes("1 finding");
  useFiles.setState({ owner: { key: "#a-link", isStored: false } });
  setDismissed([(await open(SPLIT)).findings()[0].finding], true);
  useFiles.setState({ owner: { key: "mine", isStored: true, from: "#a-link" } });
  useFiles.setState({ owner: { key: "another", isStored: true } });
  await open(SPLIT, "b.batch(2)");
  expect(hasFinding()).toBe(true);
  useFiles.setState({ owner: { key: "mine", isStored: true } });
  const { findings } = await open("1", `// A comment\n${SPLIT}`);
  expect(hasFinding()).toBe(false);
  setDismissed([findings()[0].finding], false);
  useFiles.setState({ owner: { key: "mine", isStored: true } });
  expect(hasFinding()).toBe(true);
});
