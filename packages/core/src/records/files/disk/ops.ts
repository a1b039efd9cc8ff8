// The ops that take a file's name as a tensor, and so work inside a `map`.
import { Dataset } from "../../../datasets/dataset.ts";
import { nameOption, optionalCount } from "../../../datasets/declare.ts";
import { noteFileRead } from "../../../datasets/files-read.ts";
import type { Count, NameOption } from "../../../datasets/types.ts";
import { type ErrorClass, InvalidArgumentError } from "../../../errors/errors.ts";
import { series } from "../../../errors/words.ts";
import { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { requireRank } from "../../../ops/checks.ts";
import { readFrom } from "../../../ops/codecs/contents.ts";
import * as p from "../../../ops/params.ts";
import { size } from "../../../ops/shape/shape.ts";
import { type Text, textScalar } from "../../../ops/strings/params.ts";
import { composite } from "../../../values/compose.ts";
import { defineOp, defineStatic, fresh, unfollowed } from "../../../values/define.ts";
import { denseSpec, makeTensor, type Tensor } from "../../../values/tensor.ts";
import { namesIn, pathScalar, paths } from "../input.ts";
import { currentDisk } from "./disk.ts";
import { hintForPattern, matchingPaths, standInForPattern } from "./glob.ts";
import { compareNames, readNamed, writeNamed } from "./named.ts";
import { quotePath } from "./paths.ts";
import { hasWildcard, splitPattern } from "./wildcards.ts";

type Patterns = string | readonly string[] | Tensor;

/**
 * A whole file as one string.
 * @example tf.data.Dataset.listFiles("notes/*.txt").map((path) => tf.io.readFile(path))
 */
export const readFile: (filename: string | Tensor) => Tensor = defineOp({
  name: "io.readFile",
  params: { filename: pathScalar },
  stateful: true,
  spec: () => denseSpec([], "string"),
  run({ filename }) {
    const [name] = namesIn(filename);
    const bytes = readNamed(name);
    const contents = makeTensor("string", [], new ByteStrings(bytes, Int32Array.of(0, bytes.length)));
    readFrom.set(contents, name);
    noteFileRead(name);
    return contents;
  },
  origin: unfollowed,
});

/**
 * Writes one string as a file, and makes the folders that are missing.
 * @example tf.io.writeFile("notes/today.txt", "one\ntwo\n")
 */
export const writeFile: (filename: string | Tensor, contents: Text | Tensor) => void = defineOp({
  name: "io.writeFile",
  params: { filename: pathScalar, contents: textScalar },
  stateful: true,
  spec: () => null,
  run: ({ filename, contents }) =>
    writeNamed(namesIn(filename)[0], (contents.storage as ByteStrings).bytesAt(0).slice()),
  origin: unfollowed,
});

/**
 * The paths that match one pattern or several, sorted.
 * @example tf.io.matchingFiles("shards/train-*")
 */
export const matchingFiles: (pattern: Patterns) => Tensor = defineOp({
  name: "io.matchingFiles",
  params: { pattern: paths },
  stateful: true,
  spec({ pattern }) {
    requireRank(pattern, "pattern", 0, 1, InvalidArgumentError);
    return denseSpec([null], "string");
  },
  run({ pattern }) {
    const found = namesIn(pattern).flatMap(matchingPaths).sort(compareNames);
    return makeTensor("string", [found.length], ByteStrings.from(found));
  },
  origin: unfollowed,
});

/** For the argument `filePattern`. */
export function noMatch(patterns: readonly string[], Refusal: ErrorClass): Error {
  const [first = ""] = patterns;
  const parts = hasWildcard(first) ? splitPattern(first)[1] : [];
  // The error says it.
  for (const pattern of patterns) currentDisk().notes.withdraw(pattern);
  const hints = [
    hintForPattern(first, standInForPattern(first, false)),
    ...(first.includes("**") ? ["`**` stands for one name, as `*` does, and not for any depth."] : []),
    ...(parts.some((part) => part === "") ? ["A doubled slash beside a wildcard matches nothing."] : []),
  ];
  const fix = `${hints.join(" ")} ${currentDisk().howToAdd}, or correct the pattern.`;
  return new Refusal(
    `No file matches ${series(patterns.slice(0, 5).map(quotePath), "or") || "an empty list of patterns"}.`,
    { code: "no-file-matches", path: ["filePattern"], fix },
    { marks: [{ param: "filePattern" }] },
  );
}

declare module "../../../datasets/dataset.ts" {
  namespace Dataset {
    /**
     * The paths that match one pattern or several. They are shuffled, anew for each pass, unless `shuffle` is false.
     * @example tf.data.Dataset.listFiles("shards/train-*", { shuffle: false })
     */
    function listFiles(
      filePattern: Patterns,
      options?: NameOption & { shuffle?: boolean | null; seed?: Count | null },
    ): Dataset<Tensor>;
  }
}

defineStatic(
  Dataset,
  composite({
    name: "data.Dataset.listFiles",
    params: { filePattern: paths },
    options: { shuffle: p.optional(p.bool), seed: optionalCount, ...nameOption },
    stateful: true,
    origin: fresh,
    run({ filePattern, shuffle, seed }) {
      const found = matchingFiles(filePattern);
      if (found.placeholder === null && found.dims[0] === 0) throw noMatch(namesIn(filePattern), InvalidArgumentError);
      const names = Dataset.fromTensorSlices(found);
      return shuffle === false ? names : names.shuffle(size(found), { seed });
    },
  }),
);
