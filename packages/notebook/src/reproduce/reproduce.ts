// "Share this failure": cells that hold the offending elements, and fail as the pipeline did without its files.
import * as tf from "@rowsplit/core";
import {
  type ByteStrings,
  type Call,
  type CompressionType,
  escapeInvisible,
  type FilePlace,
  failedCallOf,
  pipelineFailureOf,
  placeText,
  type SourceLanguage,
  unrecorded,
  type Value,
  writtenArgs,
} from "@rowsplit/core/internal";
import { MAX_LINK_BYTES } from "../link/limits.ts";
import { callText } from "./calls.ts";
import { type Case, casesOf } from "./cases.ts";
import { type Excerpt, excerptsOf } from "./file-excerpt.ts";
import { Literals, NotWritable } from "./literals.ts";
import { MAX_ATTEMPTS, type Reproduction } from "./schema.ts";

/** Larger tensors are tried as zeros first, since most faults lie in the shape. */
const MOST_NUMBERS = 1000;
const MOST_BAD = 3;

const comment = ({ syntax }: Literals, text: string): string => `${syntax.comment} ${escapeInvisible(text)}`;
const placesText = (places: readonly FilePlace[]): string => places.slice(0, MOST_BAD).map(placeText).join("; ");

/** A record is drawn by its keys, which tells the sender what it holds. Undefined if these bytes are none. */
function recordText(leaves: readonly Value[], reader: string | undefined, literals: Literals): string | undefined {
  const [value] = leaves;
  if (!reader?.endsWith("Example") || leaves.length > 1 || !(value instanceof tf.Tensor) || value.dims.length > 0)
    return undefined;
  const [type, bytes] = [
    reader.includes("Sequence") ? "SequenceExample" : "Example",
    (value.storage as ByteStrings).bytesAt(0),
  ] as const;
  try {
    if (tf.train[type].parse<tf.train.Example | tf.train.SequenceExample>(bytes).serialize().length !== bytes.length)
      return undefined;
  } catch (error) {
    if (error instanceof tf.errors.RowsplitError) return undefined;
    throw error;
  }
  return `tf.train.${type}.${literals.isPython ? "FromString" : "parse"}(${literals.bytes(bytes)})`;
}

function fromElements(item: Case, places: readonly FilePlace[], literals: Literals): Reproduction {
  const [{ structure, good, reader }, { syntax }] = [item, literals];
  const bad = item.bad
    .slice(0, MOST_BAD)
    .map((leaves, at) => ({ name: `bad${item.bad.length > 1 ? at + 1 : ""}`, leaves }));
  const elements = [...(good ? [{ name: "good", leaves: good }] : []), ...bad].map(({ name, leaves }) => {
    const record = recordText(leaves, reader, literals);
    const value = record ?? literals.nest(structure.pack(leaves), (leaf) => literals.argument(leaf));
    const use = record ? `${name}.${literals.isPython ? "SerializeToString" : "serialize"}()` : name;
    return { line: syntax.assign(name, value), use };
  });
  const failing = item.write?.(literals);
  const data = [
    ...syntax.imports([]),
    ...(places.length > 0 ? [comment(literals, `The fault was met at ${placesText(places)}.`)] : []),
    ...(literals.hasLeftOutValues ? [comment(literals, "Zeros stand for the values of large tensors.")] : []),
    ...elements.map(({ line }) => line),
  ];
  const list = `[${elements.map(({ use }) => use).join(", ")}]`;
  const source = syntax.callOnLines(
    `tf.data.Dataset.${syntax.name("fromGenerator")}`,
    [`${literals.isPython ? "lambda:" : "() =>"} ${list}`],
    {
      outputSignature: literals.nest(structure.tree, (spec) => literals.argument(spec)),
    },
  );
  const lines = [
    syntax.assign("ds", source),
    ...(failing ? [...failing.definitions, syntax.assign("result", failing.call)] : []),
  ];
  return { data: data.join("\n"), pipeline: lines.join("\n\n"), canFail: failing !== undefined };
}

function fromExcerpt(call: Call, place: FilePlace, { bytes, isRaw, holds }: Excerpt, literals: Literals): Reproduction {
  const { syntax } = literals;
  const name = syntax.string(place.file.replace(/^.*[\\/]/s, ""));
  const { compressionType, ...written } = writtenArgs(call) ?? {};
  const source = callText(call.op, isRaw && compressionType ? { ...written, compressionType } : written, literals, {
    filenames: name,
  });
  const data = [
    ...syntax.imports([]),
    comment(literals, `The fault was met at ${placeText(place)}. This file holds ${holds}.`),
    syntax.assign("contents", literals.bytes(bytes)),
    syntax.call(`tf.io.${syntax.name("writeFile")}`, [name, "contents"]),
  ];
  return { data: data.join("\n"), pipeline: syntax.assign("result", source), canFail: true };
}

function unlessUnwritable(write: () => Reproduction): Reproduction[] {
  try {
    const cells = write();
    return cells.data.length + cells.pipeline.length < MAX_LINK_BYTES ? [cells] : [];
  } catch (error) {
    if (error instanceof NotWritable) return [];
    throw error;
  }
}

function attemptsAt(error: tf.errors.RowsplitError, language: SourceLanguage): Reproduction[] {
  const { places = [], sample } = pipelineFailureOf(error) ?? {};
  if (sample) {
    return casesOf(error, sample).flatMap((item) =>
      [MOST_NUMBERS, Infinity].flatMap((most) =>
        unlessUnwritable(() => fromElements(item, places, new Literals(language, most))),
      ),
    );
  }
  // The reader, also where it lies in an inner dataset.
  const [call, [place]] = [failedCallOf(error), places];
  if (!call || !place || !("filenames" in call.args) || error instanceof tf.errors.NotFoundError) return [];
  const { compressionType, header } = call.args;
  return excerptsOf(place, compressionType as CompressionType, header === true).flatMap((excerpt) =>
    unlessUnwritable(() => fromExcerpt(call, place, excerpt, new Literals(language))),
  );
}

/** Expects the disk as the failing pipeline had it. Empty if the failure has no elements that a link can hold. */
export function reproductionsOf(error: tf.errors.RowsplitError, language: SourceLanguage): Reproduction[] {
  const attempts = unrecorded(() => attemptsAt(error, language));
  return [...new Map(attempts.map((each) => [each.data + each.pipeline, each])).values()].slice(0, MAX_ATTEMPTS);
}
