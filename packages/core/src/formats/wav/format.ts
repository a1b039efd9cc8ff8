import { count, grouped } from "../../errors/words.ts";
import { makeTensor } from "../../values/tensor.ts";
import { inBothLanguages } from "../cell.ts";
import type { FileFormat } from "../format.ts";
import { wholeFile } from "../whole-file.ts";
import { isWav, layoutOf } from "./layout.ts";
import { readSamples, sampleCount } from "./samples.ts";

export const wavFormat: FileFormat = {
  recognises: ({ head }) => isWav(head),
  read(file) {
    const { path } = file;
    const layout = layoutOf({ bytes: wholeFile(file), file: path || undefined });
    const [samples, { channels, sampleRate }] = [sampleCount(layout), layout];
    const seconds = sampleRate > 0 ? [`${(samples / sampleRate).toFixed(2)} s`] : [];
    return {
      facts: ["WAV sound", ...seconds, `${grouped(sampleRate)} Hz`, count(channels, "channel")],
      notes: [],
      value: makeTensor("float32", [samples, channels], readSamples(layout, samples, channels)),
      picture: "signal",
      code: inBothLanguages(({ name, call, string }) => ({
        value: `${call(name("tf.audio.decodeWav"), [call(name("tf.io.readFile"), [string(path)])])}.audio`,
      })),
    };
  },
};
