// A message crosses as a parcel: a Python list of raw buffers and then their header, which this side knows by address.
import { errors } from "@rowsplit/core";
import { type Packed, readHeader, writeHeader } from "@rowsplit/core/internal";

/** The part of Pyodide's module that this needs. Its views of the heap are replaced whenever the heap grows. */
export interface Heap {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  _malloc(bytes: number): number;
  _Py_DecRef(object: number): void;
  _PyBuffer_Release(view: number): void;
  _PyBytes_AsString(bytes: number): number;
  _PyBytes_FromStringAndSize(data: 0, size: number): number;
  _PyErr_Clear(): void;
  _PyList_Append(list: number, item: number): number;
  _PyList_Clear(list: number): number;
  _PyList_GetItem(list: number, index: number): number;
  _PyList_Size(list: number): number;
  _PyObject_GetBuffer(object: number, view: number, flags: 0): number;
}

/** A `Py_buffer` is eleven words, of which these two are its start and its length. */
const [VIEW_BYTES, START, LENGTH] = [44, 0, 2];

export class Parcels {
  readonly #heap: Heap;
  readonly #view: number;

  constructor(heap: Heap) {
    this.#heap = heap;
    this.#view = heap._malloc(VIEW_BYTES);
  }

  /** The bytes of one item, where they lie. */
  #item(parcel: number, index: number): Uint8Array {
    const heap = this.#heap;
    heap._PyObject_GetBuffer(heap._PyList_GetItem(parcel, index), this.#view, 0);
    const start = heap.HEAPU32[(this.#view >>> 2) + START];
    const length = heap.HEAPU32[(this.#view >>> 2) + LENGTH];
    heap._PyBuffer_Release(this.#view);
    return heap.HEAPU8.subarray(start, start + length);
  }

  #append(parcel: number, data: Uint8Array): void {
    const heap = this.#heap;
    const bytes = heap._PyBytes_FromStringAndSize(0, data.length);
    if (bytes === 0) {
      heap._PyErr_Clear();
      heap._PyList_Clear(parcel);
      throw new errors.ResourceExhaustedError(`Python has no room for ${data.length} more bytes.`, {
        code: "too-large",
        fix: "Use a slice of the data, or delete arrays that are no longer needed.",
      });
    }
    heap.HEAPU8.set(data, heap._PyBytes_AsString(bytes) >>> 0);
    heap._PyList_Append(parcel, bytes);
    heap._Py_DecRef(bytes);
  }

  /** Copies the message out of a parcel, and leaves it empty. */
  take(parcel: number): Packed {
    try {
      const header = this.#item(parcel, this.#heap._PyList_Size(parcel) - 1);
      return readHeader(header, (index) => this.#item(parcel, index).slice());
    } finally {
      this.#heap._PyList_Clear(parcel);
    }
  }

  /** Copies a message into an empty parcel. */
  put(parcel: number, message: Packed): void {
    const buffers: Uint8Array[] = [];
    const header = writeHeader(message, buffers);
    for (const buffer of buffers) this.#append(parcel, buffer);
    this.#append(parcel, header);
  }
}
