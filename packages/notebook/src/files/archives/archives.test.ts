import { crc32, deflateRawSync, gzipSync } from "node:zlib";
import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { sourceOf } from "../sources.ts";
import { listArchive } from "./index.ts";

type Files = Record<string, string | Uint8Array>;

async function zip(files: Files, options = {}): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    useCompressionStream: false,
    ...options,
  });
  for (const [name, body] of Object.entries(files))
    await writer.add(name, typeof body === "string" ? new TextReader(body) : new Uint8ArrayReader(body), {
      ...options,
      directory: name.endsWith("/"),
    });
  return writer.close();
}

const tar = (files: Files) =>
  packTar(
    Object.entries(files).map(([name, body]) => ({
      header: { name, size: Buffer.byteLength(body), type: name.endsWith("/") ? "directory" : "file" },
      body,
    })),
  );

const PACKERS = {
  "a.zip": zip,
  "stored.zip": (files: Files) => zip(files, { level: 0, zip64: true }),
  "a.tar": tar,
  "a.tar.gz": async (files: Files) => gzipSync(await tar(files)),
};
const each = test.each(Object.entries(PACKERS));

async function sourcesIn(name: string, archive: Uint8Array) {
  const listed = await listArchive(new Blob([archive]), name);
  if ("problem" in listed) throw new Error(listed.problem);
  const bytes = new Uint8Array(await listed.blob.arrayBuffer());
  return Object.fromEntries(
    listed.entries.map((entry) => [entry.name, sourceOf({ ...entry, bytes: entry.member && bytes })]),
  );
}

const whole = (source) => Buffer.from(source.read(0, source.size));

each("%s gives its members under clean paths, without what macOS adds", async (name, pack) => {
  const long = `data/${"é".repeat(100)}.txt`;
  const files = { "./data/a.txt": "one", "data\\win\\b.txt": "two", "data/empty": "", [long]: "three", "out/": "" };
  const sources = await sourcesIn(name, await pack({ ...files, "__MACOSX/data/._a.txt": "x", "data/.DS_Store": "x" }));
  expect(Object.fromEntries(Object.entries(sources).map(([path, source]) => [path, String(whole(source))]))).toEqual({
    ...{ "data/": "", "data/win/": "", "out/": "" },
    ...{ "data/a.txt": "one", "data/win/b.txt": "two", "data/empty": "", [long]: "three" },
  });
});

each("a large member of %s is read from any position, and so is the one after it", async (name, pack) => {
  const large = new Uint8Array(Uint32Array.from({ length: 1_200_000 }, (_, at) => at >> 6).buffer);
  const sources = await sourcesIn(name, await pack({ large, after: "end" }));
  for (const at of [4_500_000, 7, 3_000_001, large.length - 300])
    expect(Buffer.from(sources.large.read(at, 300))).toEqual(Buffer.from(large.subarray(at, at + 300)));
  expect(String(whole(sources.after))).toBe("end");
});

each("%s is refused if it is cut short, or if a path leads out of it", async (name, pack) => {
  const archive = await pack({ "a.txt": "some text ".repeat(300), "b.txt": "more ".repeat(300) });
  for (const share of [0.05, 0.3, 0.6])
    await expect(sourcesIn(name, archive.subarray(0, archive.length * share))).rejects.toThrow(
      `Cannot open ${name}: it is damaged`,
    );
  // The packers refuse such names, so the dots are put in afterwards. A tar's checksum is a plain sum.
  for (const slash of ["/", "\\"]) {
    const plain = await (name.endsWith("zip") ? pack : tar)({ [`a/-/${slash}b`]: "x" });
    const leading = Buffer.from(Buffer.from(plain).toString("latin1").replaceAll("a/-/", "a/.."), "latin1");
    await expect(sourcesIn(name, leading)).rejects.toThrow("leads out of it");
  }
});

test("a flipped bit in a small zip refuses it, and in a member that is read later fails that read", async () => {
  const archive = await zip({ "a.txt": "payload" }, { level: 0 });
  const listed = await listArchive(new Blob([archive]), "a.zip");
  archive[Buffer.from(archive).indexOf("payload")] ^= 1;
  await expect(sourcesIn("a.zip", archive)).rejects.toThrow('"a.txt" is damaged');
  expect(() => sourceOf({ ...structuredClone(listed.entries[0]), bytes: archive }).read(0, 1)).toThrow(
    '"a.txt" is damaged',
  );
});

test("a zip that declares too much is refused unread, and one that declares too little when it is read", async () => {
  const zeros = new Uint8Array(100_000);
  const declaring = (uncompressedSize: number) =>
    zip(
      { zeros: deflateRawSync(zeros) },
      { passThrough: true, compressionMethod: 8, uncompressedSize, signature: crc32(zeros.subarray(0, 10)) },
    );
  await expect(sourcesIn("a.zip", await declaring(2 ** 30))).rejects.toThrow("more than the limit of 256 MiB");
  await expect(sourcesIn("a.zip", await declaring(10))).rejects.toThrow("is damaged");
});

test("what cannot be unpacked here is named", async () => {
  await expect(sourcesIn("a.zip", await zip({ a: "x" }, { password: "p", zipCrypto: true }))).rejects.toThrow(
    "needs a password",
  );
  await expect(sourcesIn("a.tar", await tar({ a: "x", "a/b": "y" }))).rejects.toThrow("both a file and a folder");
  await expect(sourcesIn("a.zip", new Uint8Array(0))).rejects.toThrow("it is empty");
});

test("a tar's hard links are files, and its symbolic links are named as left out", async () => {
  const link = (name, type) => ({ header: { name, type, linkname: "a", size: 0 } });
  const archive = await packTar([
    { header: { name: "a", size: 1 }, body: "x" },
    link("hard", "link"),
    link("soft", "symlink"),
  ]);
  expect(await listArchive(new Blob([archive]), "a.tar")).toMatchObject({
    entries: [{ name: "a" }, { name: "hard" }],
    skipped: ["soft"],
  });
});

test("a gzip of several members, or padded with zeros, is read whole, and one with a wrong checksum is not", async () => {
  const plain = await tar({ a: "one", b: "two" });
  const parts = [gzipSync(plain.subarray(0, 700)), gzipSync(plain.subarray(700)), Buffer.alloc(900)];
  expect(String(whole((await sourcesIn("a.tgz", Buffer.concat(parts))).b))).toBe("two");
  parts[1][parts[1].length - 6] ^= 1;
  await expect(sourcesIn("a.tgz", Buffer.concat(parts))).rejects.toThrow("it is damaged");
});
