/** The part of Pyodide's module that this needs. */
interface Allocator {
  readonly HEAPU32: Uint32Array;
  _malloc(bytes: number): number;
  _mallinfo(result: number): void;
}

/** `struct mallinfo` is ten words, of which this one, `uordblks`, is the bytes in use. */
const IN_USE = 7;

/** Measures the bytes that are allocated now. The size of the memory would not do, since it never shrinks. */
export function heapMeter(allocator: Allocator): () => number {
  const result = allocator._malloc(40);
  return () => {
    allocator._mallinfo(result);
    return allocator.HEAPU32[(result >>> 2) + IN_USE];
  };
}
