import { expect, linkTo, test } from "./notebook-page.ts";

test.describe("with the type checker", () => {
  test.use({ typeService: true });

  test("a mistake gets a plain message and its place, and the text is kept", async ({ notebook }) => {
    await notebook.open("const a = [1, 2;", "const f = () => f(); f()", "console.log('still running')");
    await expect(notebook.error(0)).toContainText(/line 1, column 16.*Unexpected ";"/s);
    await expect(notebook.error(1)).toContainText("call stack");
    await notebook.expectStatus("error");
    await expect(notebook.code()).toHaveText("const a = [1, 2;");
    await expect(notebook.log(2)).toHaveText("still running");
  });
});

test("a cyclic value is drawn and logged", async ({ notebook }) => {
  await notebook.open("const a = { name: 'loop' }; a.self = a; console.log(a)");
  await notebook.expectStatus("done");
  await expect(notebook.log()).toContainText("loop");
  await expect(notebook.cell().locator("figure")).toContainText(/itself|cycl|circular/i);
});

test("a flood of logs is cut, and counted", async ({ notebook }) => {
  await notebook.open("for (let i = 0; i < 1e6; i++) console.log(i)");
  await expect(notebook.cell()).toContainText("999,800 more lines are not shown");
  await expect(notebook.log().locator("div")).toHaveCount(200);
});

test("a cut-off link says so, and shows the text that it still holds", async ({ page, notebook }) => {
  const link = linkTo("console.log('first cell')", Array.from({ length: 99 }, (_, i) => `// ${i ** 5}`).join("\n"));
  await page.goto(link.slice(0, link.length / 2));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await expect(notebook.log()).toHaveText("first cell");
});

test("a link with nothing to salvage says so, above the example", async ({ page, notebook }) => {
  await page.goto("./#v1=AAA");
  await expect(page.getByRole("alert")).toContainText("none of it could be read");
  await notebook.expectStatus("done", 1);
});

test("Markdown that is too long, too deep or too tangled is shown as text", async ({ notebook }) => {
  await notebook.open(
    { markdown: "*a ".repeat(20_000) },
    { markdown: `${">".repeat(500)} deep` },
    { markdown: "_a*".repeat(3000) },
  );
  await expect(notebook.cell(0)).toContainText("longer than 10,000 characters");
  await expect(notebook.cell(1)).toContainText("nested more than");
  await expect(notebook.cell(2)).toContainText("more than 1,000 of the marks");
});
