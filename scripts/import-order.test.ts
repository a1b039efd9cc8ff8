import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FILES = {
  "biome.json": JSON.stringify({ plugins: [join(import.meta.dirname, "import-order.grit")] }),
  "app/src/state/a.ts": 'import "../shell/App.tsx"; import "../styles/fonts.ts"; import "../unlisted/x.ts";',
  "packages/core/src/kernels/rows/a.ts": `import "../buffers/copy.ts"; export * from "../../errors/errors.ts";
    export type { Tensor } from "../../index.ts"; import("../../ops/members.ts");`,
};

test("Biome refuses imports that run upward, and only those", () => {
  const cwd = mkdtempSync(join(tmpdir(), "import-order-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const biome = join(import.meta.dirname, "../node_modules/@biomejs/biome/bin/biome");
  const { stderr } = spawnSync(process.execPath, [biome, "lint", "--colors=off"], { cwd, encoding: "utf8" });
  expect(stderr.match(/\w+ may not import from \w+/g)?.sort()).toEqual([
    "kernels may not import from entry",
    "kernels may not import from ops",
    "state may not import from shell",
    "state may not import from unlisted",
  ]);
});
