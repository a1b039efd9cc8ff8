import { InvalidArgumentError, type RowsplitError } from "../../errors/errors.ts";
import { count, quoteUpTo } from "../../errors/words.ts";
import { type Contents, contentsRefusal } from "../../formats/image.ts";
import { resemblance } from "../../formats/other/resemblance.ts";
import { CONVERT, isWav, layoutOf } from "../../formats/wav/layout.ts";
import { readSamples, sampleCount, writeWav } from "../../formats/wav/samples.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { intScalar } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import { knownLength } from "../signal/params.ts";
import { readFrom } from "./contents.ts";

const DecodeWav = namedTuple("DecodeWav", ["audio", "sampleRate"]);

function finding({ bytes, file }: Contents): [what: string, fix: string] {
  const head = bytes.subarray(0, 1024);
  const looks = bytes.length === 0 ? "empty" : resemblance(head);
  if (looks?.endsWith("sound")) return [looks, CONVERT];
  if (looks === "text" && file === undefined && /^.*\.wav$/i.test(lossyText(head)))
    return [`the path ${quoteUpTo(100, lossyText(head))}`, "Read the file first, with `tf.io.readFile`."];
  return [looks ?? `${count(bytes.length, "byte")} of no known format`, "Check which files the pipeline reads."];
}

function notWav(contents: Contents): RowsplitError {
  const [[actual, fix], expected] = [finding(contents), "a WAV file"];
  return contentsRefusal(contents, `is ${actual}, and not ${expected}`, { code: "not-a-wav", expected, actual, fix });
}

/** Null for as many as the file has. */
function desired(size: number, name: string): number | null {
  return size === -1 ? null : knownLength(intScalar(size, "int64"), name, 0);
}

/**
 * The samples of a 16-bit PCM WAV file, as float32 from -1 to 1 in the shape `[samples, channels]`, and its sample rate.
 * `desiredSamples` cuts or pads them with zeros. `desiredChannels` keeps the first channels, or repeats the last.
 * @example tf.audio.decodeWav(tf.audio.encodeWav([[0], [0.5]], 8000), { desiredSamples: 4 }).audio
 */
export const decodeWav: (
  contents: TensorLike,
  options?: { desiredChannels?: number; desiredSamples?: number },
) => NamedTuple<["audio", "sampleRate"], [Tensor, Tensor]> = defineOp({
  name: "audio.decodeWav",
  params: { contents: p.dense },
  options: { desiredChannels: p.withDefault(p.int, -1), desiredSamples: p.withDefault(p.int, -1) },
  spec({ contents, desiredChannels, desiredSamples }) {
    requireDtype({ param: "contents", value: contents }, ["string"]);
    if ((contents.shape.rank ?? 0) > 0) {
      throw new InvalidArgumentError(
        `\`contents\` must be one file, but its shape is ${shapeText(contents.shape.dims)}.`,
        { code: "wrong-rank", path: ["contents"], fix: "Decode each file in a `map`, before any `batch`." },
        { marks: [{ param: "contents" }] },
      );
    }
    const dims = [desired(desiredSamples, "desiredSamples"), desired(desiredChannels, "desiredChannels")];
    return DecodeWav(denseSpec(dims, "float32"), denseSpec([], "int32"));
  },
  run({ contents }, [{ shape }]) {
    const source = { bytes: (contents.storage as ByteStrings).bytesAt(0), file: readFrom.get(contents) };
    if (!isWav(source.bytes)) throw notWav(source);
    const layout = layoutOf(source);
    const [samples, channels] = [shape.dims?.[0] ?? sampleCount(layout), shape.dims?.[1] ?? layout.channels];
    const audio = makeTensor("float32", [samples, channels], readSamples(layout, samples, channels));
    return DecodeWav(audio, intScalar(layout.sampleRate, "int32"));
  },
  origin: { kind: "reduced", prepare: () => () => [{ param: "contents", cell: 0 }] },
});

const audio: Param<Tensor> = { convert: (value, name) => toDense(value, name, { hint: "float32" }) };

/**
 * The bytes of a 16-bit PCM WAV file, from float32 samples in the shape `[samples, channels]`. Values beyond -1 and 1
 * are clipped.
 * @example tf.audio.encodeWav([[0], [0.5]], 8000)
 */
export const encodeWav: (audio: TensorLike, sampleRate: number | Tensor) => Tensor = defineOp({
  name: "audio.encodeWav",
  params: { audio, sampleRate: p.intsAs("int32") },
  spec({ audio, sampleRate }) {
    requireDtype({ param: "audio", value: audio }, ["float32"]);
    requireDtype({ param: "sampleRate", value: sampleRate }, ["int32"]);
    requireRank(sampleRate, "sampleRate", 0, 0, InvalidArgumentError);
    const { dims } = audio.shape;
    const channels = dims?.[1] ?? 1;
    if ((dims?.length ?? 2) === 2 && channels > 0 && channels < 2 ** 16) return denseSpec([], "string");
    const fix =
      dims?.length === 1
        ? "Add an axis for its one channel, with `tf.expandDims(audio, -1)`."
        : "Put time on axis 0, and 1 to 65,535 channels on axis 1.";
    throw new InvalidArgumentError(
      `\`audio\` must have the shape [samples, channels], but it has ${shapeText(dims)}.`,
      { code: "wrong-rank", path: ["audio"], actual: shapeText(dims), fix },
      { marks: [{ param: "audio" }] },
    );
  },
  run({ audio, sampleRate }, spec) {
    const rate = knownLength(sampleRate, "sampleRate") as number;
    return new Tensor(spec, ByteStrings.from([writeWav(audio.storage as Float32Array, audio.dims[1], rate)]));
  },
  origin: {
    kind: "reduced",
    prepare: ({ audio }) =>
      function* () {
        for (let cell = 0; cell < audio.storage.length; cell++) yield { param: "audio", cell };
        yield { param: "sampleRate", cell: 0 };
      },
  },
});
