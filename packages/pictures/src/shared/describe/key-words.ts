import type { Path } from "../view/request.ts";

/** A test of whether a key or a variable's name has one of `words`, whatever its case style, in the plural too. */
export function named(words: string): (key: string | undefined) => boolean {
  const pattern = new RegExp(`(^| )(${words.replaceAll(" ", "|")})(e?s)?( |$)`);
  const spaced = (key: string) => key.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, " ").toLowerCase();
  return (key) => key !== undefined && pattern.test(spaced(key));
}

/** What a key hints that its values are. */
export const KEYS = {
  image: named("image img im pic picture photo pixel frame video clip rgb grey gray crop patch"),
  video: named("frame video clip"),
  mask: named("mask seg segmentation trimap annotation"),
  signal: named("audio wave wav waveform signal sound series spec spectrogram spectrum mel mfcc stft fft"),
  /** Something about an image, as `image_size` is. */
  fact: named("label class name size shape feature"),
  /** Rows that have nothing to do with their neighbours. */
  records: named("box bbox point keypoint coord logit prob probability token id"),
  learned: named("embedding weight kernel attention hidden"),
};

/** The names on a path to a leaf. A leaf of plain tuples has none. */
export function keyOf(path: Path): string | undefined {
  return path.filter((step) => typeof step === "string").join(".") || undefined;
}
