import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Tests import the packages by name; this condition resolves those names to source, so no build is needed.
const conditions = ["rowsplit-source", "import", "module", "node", "default"];

/** Mocks and new ops change core's modules for good, and so may a test that reaches into Python itself. */
const CHANGES_MODULES = /\bvi\.(?!fn|spyOn\(console)|\bdefine(Op|Composite|Method)\b|\bpyodide\b|sys\.modules/;

/** The test files under `folders` that can share one copy of core, each with its text. */
function sharing(...folders: string[]): [path: string, text: string][] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(import.meta.dirname, folder), { recursive: true }).map((path) =>
        `${folder}/${path}`.replaceAll("\\", "/"),
      ),
    )
    .filter((path) => /\.test\.tsx?$/.test(path) && !path.includes("node_modules"))
    .map((path): [string, string] => [path, readFileSync(join(import.meta.dirname, path), "utf8")])
    .filter(([, text]) => !CHANGES_MODULES.test(text));
}

const isTypeScript = ([path, text]: string[]) => !path.includes("python") && !/from "[^"]*python/.test(text);
const ofNotebooks = sharing("packages/notebook/src", "app/src");

// Loading core takes longer than most files' tests. A notebook freezes it and Python extends it, so each has its own.
const groups = {
  core: sharing("packages/core/src", "packages/core/test", "packages/pictures/src", "conformance").filter(isTypeScript),
  notebook: ofNotebooks.filter(isTypeScript),
  python: ofNotebooks.filter(([, text]) => text.includes('test/python.ts"')),
};
const pathsOf = (files: string[][]) => files.map(([path]) => path);

/** These use the whole page as a user does, in a simulated document. */
const PAGE_TESTS = "app/test/page/*.test.ts";

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves one core idle, which is half of a small CI machine.
    maxWorkers: "100%",
    projects: [
      ...Object.entries(groups).map(([name, files]) => ({
        extends: true as const,
        test: { name, include: pathsOf(files), isolate: false, setupFiles: "scripts/reset-core.ts" },
      })),
      {
        extends: true,
        test: {
          name: "page",
          include: [PAGE_TESTS],
          environment: "jsdom",
          isolate: false,
          setupFiles: "app/test/page/setup.ts",
          expect: { poll: { interval: 10, timeout: 30_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["{packages,app,bench,conformance,scripts}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", PAGE_TESTS, ...Object.values(groups).flatMap(pathsOf)],
        },
      },
    ],
  },
});
