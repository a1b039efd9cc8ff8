import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./notebook-page.ts";

test("a learner goes from the first screen to a lesson, solves its exercise and goes on", async ({
  page,
  notebook,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Take the lessons" }).click();
  const lessons = page.getByRole("region", { name: "Lessons", exact: true });
  await expect(lessons.locator('[aria-current="page"]')).toHaveText("1 Nests and the list trap");

  const verdict = page.locator('figure[data-view="check"]');
  await expect(verdict).toContainText("Your turn Yours has 2 elements, and the goal has 3.");
  const exercise = (await notebook.cells.count()) - 2;
  await notebook.expectStatus("done", exercise);
  const solution = page.locator("details pre");
  await expect(solution).toBeHidden();
  await page.getByText("Solution", { exact: true }).click();
  await notebook.replace(
    exercise,
    `${(await solution.innerText()).replaceAll("\n", " ")} rowsplit.check(pairs([90], [8]), [tf.tuple(90, 8)])`,
  );
  await expect(verdict).toContainText("Solved");
  await page.keyboard.insertText(" + missing");
  await expect(verdict).toContainText("Not checked");
  await expect(notebook.cell(exercise).getByText("From an earlier run").first()).toBeVisible();

  await page.getByRole("main").getByRole("link", { name: "Row partitions" }).click();
  await expect(page).toHaveURL(/#lesson=row-partitions$/);
  await expect(verdict).toContainText("Row 0 has 2 values in yours and 3 in the goal.");
  expect((await new AxeBuilder({ page }).include('figure[data-view="check"]').analyze()).violations).toEqual([]);

  await lessons.getByRole("link", { name: "From a file to a batch" }).click();
  await notebook.button("Explore reviews.tfrecord").click();
  await expect(page.locator('figure[data-view="records"]')).toContainText("5 records");
});

test("a pasted traceback leads to a reproduction and its fix", async ({ page, notebook }) => {
  await page.goto("./#error=no-such-entry");
  await expect(page.getByRole("alert")).toContainText('no entry "no-such-entry"');
  await page.getByRole("link", { name: "Error gallery" }).click();
  const gallery = page.getByRole("dialog", { name: "Error gallery" });
  await expect(gallery.getByRole("textbox")).toBeFocused();
  await page.keyboard.insertText(
    'Traceback (most recent call last):\n  File "train.py", line 9\nInvalidArgumentError: {{function_node f_12}} ' +
      "Key: image/bbox.  Can't parse serialized Example.\n\t [[{{node ParseExample/ParseExampleV2}}]]",
  );
  await expect(gallery.getByRole("link")).toHaveCount(1);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#error=parse-wrong-length$/);
  await expect(notebook.error(1)).toContainText("stores 3 int64 values");
  await notebook.expectStatus("done", 3);

  await page.goto("./#errors");
  await gallery.getByText("Python", { exact: true }).click();
  await expect(gallery.getByRole("link").first()).toHaveAttribute("href", /#error=.*&lang=python$/);
});
