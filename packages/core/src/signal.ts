// The members of `tf.signal`.
export { dct, idct, mfccsFromLogMelSpectrograms } from "./ops/signal/dct.ts";
export { fft, fft2d, ifft, ifft2d, irfft, rfft } from "./ops/signal/fourier.ts";
export { frame, overlapAndAdd } from "./ops/signal/frame.ts";
export { linearToMelWeightMatrix } from "./ops/signal/mel.ts";
export { fftshift, ifftshift } from "./ops/signal/shift.ts";
export { inverseStft, inverseStftWindowFn, stft } from "./ops/signal/stft.ts";
export { hammingWindow, hannWindow, kaiserWindow, vorbisWindow } from "./ops/signal/windows.ts";
