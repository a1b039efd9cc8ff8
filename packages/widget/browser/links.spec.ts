import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

/** For each link, what Rowsplit says when it fails, or null if it must not fail. */
const FAULTS = {
  "failure-parse": /map.*tags/s,
  "failure-parse-batch": /map.*tags/s,
  "failure-batch": /needs equal shapes/,
  "failure-padded": /cannot fit element 1/,
  "failure-image": /pets\/2\.png/,
  "failure-table": null,
  sample: null,
  photos: null,
  "value-extension": null,
  "value-record": null,
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`the link of ${name} ${fault ? "fails in the same way" : "runs"} in Rowsplit`, async ({ page }) => {
    await page.goto(`./${readFileSync(join(process.env.ROWSPLIT_OUTPUTS, `${name}.link`), "utf8")}`);
    const cell = page.locator('[data-cell-status="done"], [data-cell-status="error"]').last();
    await expect(cell.locator("figure").first()).toBeVisible();
    expect(await cell.getAttribute("data-cell-status")).toBe(fault ? "error" : "done");
    if (fault) await expect(cell.locator('[data-view="error"]')).toContainText(fault);
  });
}
