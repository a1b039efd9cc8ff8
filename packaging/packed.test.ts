import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "rowsplit-packed-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// A user's shell has none of the variables that pnpm and Vitest set for a script.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|pnpm_|VITEST|NODE_ENV|NODE_PATH)/.test(name),
  ),
);

async function sh(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Packs what `pnpm build` left. The install from git is the one that tests the build hook. */
async function packed(folder) {
  const printed = await sh(folder, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch);
  return join(scratch, printed.split("\n").at(-1));
}

async function gitUrl() {
  const repository = join(scratch, "repository");
  const made = new Set([".git", "node_modules", "dist", "test-results", "tf-env"]);
  cpSync(ROOT, repository, { recursive: true, filter: (path) => path === ROOT || !made.has(basename(path)) });
  await sh(repository, "git", "init");
  await sh(repository, "git", "add", ".");
  await sh(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

async function projectWith(source) {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await sh(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return project;
}

async function expectTypedCore(project, name) {
  mkdirSync(join(project, "src"));
  writeFileSync(
    join(project, "src/use.ts"),
    `import * as tf from "${name}";
     import { WorkerPool } from "${name}/worker";
     const rt: tf.RaggedTensor = tf.ragged.constant([[1, 2], [], [3]]);
     // @ts-expect-error: this fails only if the types are real.
     const wrong: string = rt.raggedRank;
     const pixels = tf.io.decodeJpeg(tf.io.encodeJpeg([[[7]]], { quality: 100 })).toList();
     console.log(JSON.stringify([rt.rowSplits.toList(), wrong, typeof WorkerPool, pixels]));`,
  );
  const options = ["--strict", "--module", "nodenext", "--target", "es2023", "--rootDir", "src", "--outDir", "out"];
  await sh(project, join(ROOT, "node_modules/.bin/tsc"), ...options, "src/use.ts");
  expect(JSON.parse(await sh(project, "node", "out/use.js"))).toEqual([[0, 2, 2, 3], 1, "function", [[[7]]]]);
}

async function expectNotebook(project) {
  expect(await sh(project, "npx", "--no", "--", "rowsplit", "--version")).toBe(manifestOf(ROOT).version);
  expect(await sh(project, "npx", "--no", "--", "rowsplit", "--help")).toContain("--port");
  const server = spawn(join(project, "node_modules/.bin/rowsplit"), ["--port", "0"], { cwd: project, env });
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")));
    const page = await (await fetch(url)).text();
    const wasm = readdirSync(join(project, "node_modules/rowsplit/app/dist"), { recursive: true }).find((file) =>
      file.endsWith(".wasm"),
    );
    for (const path of [/src="([^"]+\.js)"/.exec(page)[1], "embed.html", "embed.js", wasm]) {
      expect([path, (await fetch(new URL(path, url), { method: "HEAD" })).status]).toEqual([path, 200]);
    }
  } finally {
    server.kill();
  }
}

async function expectCheck(project) {
  writeFileSync(join(project, "rows.txt"), "1\n2\n");
  writeFileSync(join(project, "train.py"), 'import tensorflow as tf\nds = tf.data.TextLineDataset("rows.txt")');
  expect(await sh(project, "npx", "--no", "--", "rowsplit", "check", "train.py")).toContain("no bad element in 2 read");
}

describe.concurrent.each([
  ["npm pack", () => packed(ROOT)],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  test("the command serves the notebook and checks a script, and the import gives core with its types", async () => {
    const project = await projectWith(await source());
    await expectNotebook(project);
    await expectCheck(project);
    await expectTypedCore(project, "rowsplit");
  });
});

test.concurrent("@rowsplit/core packs and works by itself", async () => {
  await expectTypedCore(await projectWith(await packed(join(ROOT, "packages/core"))), "@rowsplit/core");
});

test("the root package, which holds core, has core's version and dependencies", () => {
  const { version, dependencies } = manifestOf(join(ROOT, "packages/core"));
  expect(manifestOf(ROOT)).toMatchObject({ version, dependencies });
});
