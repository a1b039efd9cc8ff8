import { expect, test } from "vitest";
import { apiPage } from "./api-page.ts";
import { loadCatalogue } from "./catalogue.ts";

test("docs/api.md is up to date; `pnpm --filter @rowsplit/app run docs` writes it again", async () => {
  await expect(apiPage(await loadCatalogue())).toMatchFileSnapshot("../../../docs/api.md");
});

test("no name is both listed and missing", async () => {
  const namesIn = (line = "") => line.replace(/ \(.*?\)/g, "").match(/`\w+`/g) ?? [];
  const both = apiPage(await loadCatalogue())
    .split("\n## ")
    .flatMap((section) => {
      const [listed, missing] = [/^`\w.*/m, /^\*\*Missing:.*/m].map((line) => namesIn(line.exec(section)?.[0]));
      return listed.filter((name) => missing.includes(name));
    });
  expect(both).toEqual([]);
});
