import { expect, test } from "vitest";
import { deleteCell, insertCell, moveCell, openNotebook, undoDelete } from "./edits.ts";
import { useNotebook } from "./store.ts";

const idOf = (text: string) => useNotebook.getState().cells.find(({ source }) => source === text)?.id ?? "";
const remove = (text: string) => () => deleteCell(idOf(text));
const add = (at: number, source: string) => () => insertCell(at, { kind: "code", source }, "command");

test.each([
  ["cells were added above", [remove("c"), add(0, "x"), add(0, "y"), undoDelete], "yxabcd"],
  ["a cell was added at the top, where it had been", [remove("a"), add(0, "x"), undoDelete], "xabcd"],
  ["a cell above was moved away", [remove("c"), () => moveCell(idOf("a"), 1), undoDelete], "bcad"],
  ["its neighbour was deleted too", [remove("c"), remove("b"), add(0, "x"), undoDelete, undoDelete], "xabcd"],
])("undo puts a deleted cell back beside its neighbour after %s", (_, steps, expected) => {
  openNotebook({ language: "python", cells: [..."abcd"].map((source) => ({ kind: "code", source })) });
  for (const step of steps) step();
  expect(useNotebook.getState().cells.map(({ source }) => source)).toEqual([...expected]);
});
