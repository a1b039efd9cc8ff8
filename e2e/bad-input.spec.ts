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
