import { readFileSync } from "node:fs";
import crc32c from "crc-32/crc32c.js";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import loadWabt from "wabt";

afterEach(() => vi.unstubAllGlobals());

/** Loads the module afresh, and counts the instances that it starts. */
async function crcWith(Module) {
  const started = [];
  class Instance extends WebAssembly.Instance {
    constructor(module) {
      super(module);
      started.push(this);
    }
  }
  vi.stubGlobal("WebAssembly", { Module, Instance });
  vi.resetModules();
  return { started, ...(await import("./crc.ts")) };
}

const noise = (length, seed) => new Uint8Array(length).map((_, at) => Math.imul(at + seed, at ^ 0x9e3779b1) >>> 13);

test("crc-mix.ts holds crc-mix.wat, assembled", async () => {
  const source = readFileSync(new URL("crc-mix.wat", import.meta.url), "utf8");
  const { buffer } = (await loadWabt()).parseWat("crc-mix.wat", source).toBinary({});
  const text = `// Assembled from crc-mix.wat by crc.test.ts.
export const MIX_WASM =
  "${Buffer.from(buffer).toString("base64")}";
`;
  await expect(text).toMatchFileSnapshot("crc-mix.ts");
});

test("the CRC of a long record is the library's, at lengths around each chunk's end", async () => {
  const { crcOf, started } = await crcWith(WebAssembly.Module);
  fc.assert(
    fc.property(fc.constantFrom(900, 2 ** 14, 2 ** 15, 70_000), fc.nat(500), fc.nat(), (base, extra, seed) => {
      const data = noise(base + extra, seed).subarray(seed % 4);
      expect(crcOf(data)).toBe(crc32c.buf(data));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(started).toHaveLength(1);
});

test("where a page's policy forbids WebAssembly, the CRC is the same", async () => {
  const { crcOf, started } = await crcWith(
    class {
      constructor() {
        throw new Error("Refused to compile.");
      }
    },
  );
  expect(crcOf(noise(5000, 1))).toBe(crc32c.buf(noise(5000, 1)));
  expect(started).toHaveLength(0);
});
