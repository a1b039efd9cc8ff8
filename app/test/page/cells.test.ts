import { expect, test } from "vitest";
import { cell, edit, figure, find, open, press, text, texts, user } from "./notebook-page.tsx";

const LOGS = '[role="log"]';

test("the buttons add, move and delete cells, and undo a delete", async () => {
  await open('console.log("one")', 'console.log("two")');
  await press("Code");
  await user.keyboard("console.log(3)");
  await texts(LOGS).toEqual(["one", "two", "3"]);
  await user.click(await find(`${cell(3)} [aria-label="Move up"]`));
  await texts(LOGS).toEqual(["one", "3", "two"]);
  await user.click(await find(`${cell(2)} [aria-label="Delete cell"]`));
  await texts(LOGS).toEqual(["one", "two"]);
  await press("Undo");
  await texts(LOGS).toEqual(["one", "3", "two"]);
});

test("deleting a cell takes its variables away", async () => {
  await open("const a = 1", "console.log(a)");
  await text(LOGS).toBe("1");
  (await find(cell(1))).focus();
  await user.keyboard("dd");
  await text(figure("error")).toContain("a is not defined");
  await user.keyboard("z");
  await text(LOGS).toBe("1");
});

test("editing below a cell does not run it again", async () => {
  await open("const big = tf.zeros([1e7]); console.log(performance.now())", "console.log(big.dtype)");
  const builtAt = (await find(LOGS)).textContent;
  await edit(2, "console.log(big.shape.rank)");
  await texts(LOGS).toEqual([builtAt, "1"]);
});

test("a text cell renders Markdown, and a double click edits it", async () => {
  await open({ markdown: "**a** &amp; `b<c`\n\n1. [d](https://example.com/)\n\n| e |\n| - |\n| f |" });
  await text("[data-cell-kind] p").toBe("a & b<c");
  expect((await find("[data-cell-kind] li a")).getAttribute("href")).toBe("https://example.com/");
  await text("[data-cell-kind] td").toBe("f");
  await user.dblClick(await find("[data-cell-kind] strong"));
  await texts("[data-cell-kind] textarea:focus").toHaveLength(1);
});

test.each([
  ["long", "*a ".repeat(20_000), "longer than 10,000 characters"],
  ["deep", `${">".repeat(500)} deep`, "nested more than"],
  ["tangled", "_a*".repeat(3000), "more than 1,000 of the marks"],
])("Markdown that is too %s is shown as text", async (_, markdown, reason) => {
  await open({ markdown });
  await text("[data-cell-kind]").toContain(reason);
});

test("a misspelt property says that it is undefined", async () => {
  await open("tf.constant([1]).toLis");
  await text(cell(1)).toContain("That property is undefined");
});

test("a cyclic value is drawn and logged", async () => {
  await open("const a = { name: 'loop' }; a.self = a; console.log(a)");
  await text(LOGS).toContain("loop");
  await text(figure("nest")).toMatch(/itself|cycl|circular/i);
});

test("a flood of logs is cut, and counted", async () => {
  await open("for (let i = 0; i < 1e6; i++) console.log(i)");
  await text(cell(1)).toContain("999,800 more lines are not shown");
  await texts(`${LOGS} div`).toHaveLength(200);
});
