import { bytesSource } from "../../../formats/streams/source.ts";
import { ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { currentDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";
import { fileToWrite } from "./named.ts";

const BLOCK_BYTES = 4096;

/** Appends to a file. Like TensorFlow it holds back the last block, so a file that is read unclosed fails here too. */
export class FileWriter {
  #file: Inode;
  #held = new ByteStringsBuilder();
  #heldBytes = 0;

  constructor(path: string, keepsContents = false) {
    this.#file = fileToWrite(path);
    if (!keepsContents) this.#file.resize(0);
  }

  get position(): number {
    return currentDisk().current(this.#file).size + this.#heldBytes;
  }

  write(bytes: Uint8Array): void {
    this.#held.append(bytes);
    this.#heldBytes += bytes.length;
    if (this.#heldBytes > BLOCK_BYTES) this.#store(this.#heldBytes - (this.#heldBytes % BLOCK_BYTES));
  }

  flush(): void {
    if (this.#heldBytes > 0) this.#store(this.#heldBytes);
  }

  /** Starts the file over with these bytes. */
  replace(bytes: Uint8Array): void {
    this.#writable().replace(bytesSource(bytes.slice()));
  }

  /** A copy of the whole file. */
  contents(): Uint8Array {
    this.flush();
    const file = currentDisk().current(this.#file);
    const bytes = new Uint8Array(file.size);
    file.readInto(bytes, 0);
    return bytes;
  }

  #writable(): Inode {
    this.#file = currentDisk().writable(this.#file);
    return this.#file;
  }

  #store(length: number): void {
    const { bytes } = this.#held.finish();
    this.#writable().write(bytes.subarray(0, length));
    this.#held = new ByteStringsBuilder(2 * BLOCK_BYTES);
    this.#held.append(bytes, length);
    this.#heldBytes -= length;
  }
}
