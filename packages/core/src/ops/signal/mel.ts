import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { allocate, type NumberArray, numbersOf } from "../../kernels/buffers/storage.ts";
import { defineOp, fresh } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import type { FloatDType } from "../random/params.ts";
import { floatDtype, knownLength, type Length, length } from "./params.ts";

interface MelOptions {
  /** 20 unless given. */
  numMelBins?: number;
  /** The size of the spectrogram's last axis: 129 unless given. */
  numSpectrogramBins?: Length;
  /** 8000 unless given. */
  sampleRate?: number | Tensor;
  /** 125 unless given. */
  lowerEdgeHertz?: number | Tensor;
  /** 3800 unless given. */
  upperEdgeHertz?: number | Tensor;
  dtype?: FloatDType;
}

const hertz: Param<Tensor> = {
  convert(given, param) {
    const value = toDense(given, param, { hint: "float64" });
    requireDtype({ param, value }, NUMBER_DTYPES);
    requireRank(value, param, 0, 0, ValueError);
    return value;
  },
};

/** NaN while it is symbolic, which passes every check. */
const numberIn = (given: Tensor | number): number =>
  typeof given === "number" ? given : given.placeholder === null ? numbersOf(given.storage)[0] : Number.NaN;

const melOf = (frequency: number): number => 1127 * Math.log1p(frequency / 700);

function refuse(param: string, actual: number, rule: string, fix: string): never {
  const diagnosis = { code: "bad-mel-band", path: [param], expected: rule, actual, fix };
  throw new ValueError(`\`${param}\` is ${actual}, but it must be ${rule}.`, diagnosis, { marks: [{ param }] });
}

/**
 * The matrix that turns a spectrogram's bins into mel bins, by triangles that lie evenly on the mel scale.
 * @example tf.signal.linearToMelWeightMatrix({ numMelBins: 4, numSpectrogramBins: 9 })
 */
export const linearToMelWeightMatrix: (options?: MelOptions) => Tensor = defineOp({
  name: "signal.linearToMelWeightMatrix",
  params: {},
  options: {
    numMelBins: p.withDefault(p.int, 20),
    numSpectrogramBins: p.withDefault(length, 129),
    sampleRate: p.withDefault(hertz, 8000),
    lowerEdgeHertz: p.withDefault(hertz, 125),
    upperEdgeHertz: p.withDefault(hertz, 3800),
    dtype: floatDtype,
  },
  spec({ numMelBins, numSpectrogramBins: bins, sampleRate, lowerEdgeHertz, upperEdgeHertz, dtype }) {
    const [rate, lower, upper] = [sampleRate, lowerEdgeHertz, upperEdgeHertz].map(numberIn);
    if (numMelBins < 1) refuse("numMelBins", numMelBins, "at least 1", "Use 1 or more.");
    if (lower < 0) refuse("lowerEdgeHertz", lower, "at least 0", "Use 0 or more.");
    if (lower >= upper)
      refuse("lowerEdgeHertz", lower, `below \`upperEdgeHertz\`, ${upper}`, "Swap or widen the edges.");
    if (upper > rate / 2) {
      const fix = "A signal holds no higher frequency. Lower it, or check `sampleRate`.";
      refuse("upperEdgeHertz", upper, `at most half of \`sampleRate\`, ${rate / 2}`, fix);
    }
    return denseSpec([typeof bins === "number" ? bins : knownLength(bins, "numSpectrogramBins"), numMelBins], dtype);
  },
  run({ sampleRate, lowerEdgeHertz, upperEdgeHertz }, spec) {
    const [bins, bands] = spec.shape.dims as number[];
    const [lowest, highest] = [lowerEdgeHertz, upperEdgeHertz].map(numberIn).map(melOf);
    const weights = allocate(spec.dtype, bins * bands) as NumberArray;
    // The first bin, of frequency 0, has no weight.
    for (let bin = 1; bin < bins; bin++) {
      const place =
        ((melOf((numberIn(sampleRate) / 2) * (bin / (bins - 1))) - lowest) / (highest - lowest)) * (bands + 1);
      for (let band = 0; band < bands; band++)
        weights[bin * bands + band] = Math.max(0, 1 - Math.abs(place - band - 1));
    }
    return new Tensor(spec, weights);
  },
  origin: fresh,
});
