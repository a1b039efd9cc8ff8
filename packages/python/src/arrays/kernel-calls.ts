// Runs core's kernels on numpy's arrays where they lie, in Python's memory. The other end is py/numpy/_kernels.py.
import type { DType } from "@rowsplit/core";
import { itemsClassOf, kernels, type View, wordsOfKernels } from "@rowsplit/core/internal/numpy";

/** The part of Pyodide's module that this needs. Its arrays are replaced whenever the memory grows. */
export interface Memory {
  readonly HEAP32: Int32Array;
  _malloc(bytes: number): number;
  _PyObject_GetBuffer(object: number, result: number, flags: number): number;
  _PyBuffer_Release(buffer: number): void;
}

const [INTEGER, WORD, SWAPPED_VIEW] = [0, 1, 3];
/** `Py_buffer` is eleven words, which start with the address, the owner and the length. */
const BUFFER_BYTES = 44;

export interface KernelCalls {
  /** Every name that a call may use, in the order of their numbers. */
  kernelWords(): string;
  /** Takes a quarter of the address of the `bytes` that hold the call. */
  runKernel(call: number): unknown;
}

export function kernelCalls(memory: Memory): KernelCalls {
  let [words, result] = [[] as string[], 0];

  /** The address and length of what a `bytes` or `bytearray` holds. They last until Python runs again. */
  function contentsOf(object: number): [start: number, bytes: number] {
    memory._PyObject_GetBuffer(object << 2, result, 0);
    const contents: [number, number] = [memory.HEAP32[result >>> 2] >>> 0, memory.HEAP32[(result >>> 2) + 2]];
    memory._PyBuffer_Release(result);
    return contents;
  }

  function integersAt(from: number, count: number): number[] {
    const [heap, integers] = [memory.HEAP32, []] as [Int32Array, number[]];
    for (let at = 0; at < count; at++) integers.push(heap[from + at]);
    return integers;
  }

  function viewAt(at: number): View {
    const heap = memory.HEAP32;
    const [[start, bytes], dtype, rank] = [contentsOf(heap[at + 1]), words[heap[at + 2]] as DType, heap[at + 4]];
    const Items = itemsClassOf(dtype);
    return {
      // Empty contents have no aligned address.
      items: new Items(heap.buffer, bytes && start, Math.floor(bytes / Items.BYTES_PER_ELEMENT)),
      dtype,
      isSwapped: heap[at] === SWAPPED_VIEW,
      offset: heap[at + 3],
      shape: integersAt(at + 5, rank),
      strides: integersAt(at + 5 + rank, rank),
    };
  }

  return {
    kernelWords() {
      result ||= memory._malloc(BUFFER_BYTES);
      words = wordsOfKernels();
      return words.join(" ");
    },
    runKernel(call) {
      const [[start, bytes], heap, args] = [contentsOf(call), memory.HEAP32, [] as unknown[]];
      for (let at = start / 4 + 1; at < (start + bytes) / 4; ) {
        const kind = heap[at];
        args.push(kind === INTEGER ? heap[at + 1] : kind === WORD ? words[heap[at + 1]] : viewAt(at));
        at += kind === INTEGER || kind === WORD ? 2 : 5 + 2 * heap[at + 4];
      }
      return Reflect.apply(kernels[words[heap[start / 4]] as keyof typeof kernels], undefined, args);
    },
  };
}
