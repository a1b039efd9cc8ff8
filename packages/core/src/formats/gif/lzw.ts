const MAX_CODES = 4096;

/** Unpacks `size` colour indices. Null if the codes are invalid, or run out. */
export function unpackLzw(data: Uint8Array, rootBits: number, size: number): Uint8Array | null {
  if (rootBits > 8) return null;
  const indices = new Uint8Array(size);
  // Each code stands for a run that is already in the output.
  const [starts, lengths] = [new Int32Array(MAX_CODES), new Int32Array(MAX_CODES)];
  const clear = 1 << rootBits;
  let [next, width] = [clear + 2, rootBits + 1];
  let [buffer, bits, from] = [0, 0, 0];
  let lastLength = 0;
  for (let to = 0; to < size; ) {
    for (; bits < width; bits += 8) {
      if (from === data.length) return null;
      buffer |= data[from++] << bits;
    }
    const code = buffer & ((1 << width) - 1);
    buffer >>= width;
    bits -= width;
    if (code === clear) {
      [next, width, lastLength] = [clear + 2, rootBits + 1, 0];
      continue;
    }
    if (lastLength > 0 && next < MAX_CODES) {
      starts[next] = to - lastLength;
      lengths[next++] = lastLength + 1;
      if (next >= 1 << width && next < MAX_CODES) width++;
    }
    if (code === clear + 1 || code >= next) return null;
    lastLength = code < clear ? 1 : lengths[code];
    if (code < clear) indices[to++] = code;
    else for (let at = starts[code], end = Math.min(size, to + lastLength); to < end; ) indices[to++] = indices[at++];
  }
  return indices;
}
