// The build puts this in the place of core's own module, so that only an output that holds a JPEG holds the decoder.
let decoder = "";

export function setJpegDecoder(wasm: Uint8Array): void {
  decoder = btoa(Array.from(wasm, (byte) => String.fromCharCode(byte)).join(""));
}

/** libjpeg-turbo as WebAssembly, in base64. */
export default (): string => decoder;
