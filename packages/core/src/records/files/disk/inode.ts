import { checkSize } from "../../../errors/limits.ts";
import { MAX_WRITTEN_BYTES } from "../../../formats/limits.ts";
import { type ByteSource, bytesSource } from "../../../formats/streams/source.ts";

const EMPTY = bytesSource(new Uint8Array(0));
let lastId = 0;

/** A folder outside Rowsplit. It is only read, and only as far as code asks. */
export interface MountedFolder {
  names(): string[];
  entry(name: string): MountedEntry | undefined;
}

export type MountedEntry = { readonly modified: number } & (
  | { readonly folder: MountedFolder }
  | { readonly file: ByteSource }
);

/** A file or a folder, apart from its name. Change one only as `Disk.writable` gives it. */
export class Inode {
  /** Its copies have the same one. */
  readonly id: number;
  /** A folder's entries, as ids by name. Null for a file. */
  readonly entries: Map<string, number> | null;
  /** In milliseconds. */
  modified = Date.now();
  /** Set on an unchanged copy of what the user opened, and on a folder that was made only to hold such copies. */
  standIn: "copy" | "partial" | null = null;
  /** Whether a listing of its folder shows it. */
  isListed = true;
  /** What to tell whoever uses it. */
  note: string | null = null;
  /** Where this folder has more entries than it holds yet. */
  mounted: MountedFolder | null = null;
  #source = EMPTY;
  /** The bytes of `#source` with room to spare, once this copy has been written to. */
  #buffer: Uint8Array | null = null;
  /** Readers may hold views of the buffer up to here. */
  #lent = 0;

  constructor(entries: Map<string, number> | null, id = ++lastId) {
    this.entries = entries;
    this.id = id;
  }

  get size(): number {
    return this.entries ? 4096 : this.#source.size;
  }

  copy(): Inode {
    const copy = new Inode(this.entries && new Map(this.entries), this.id);
    copy.#source = this.open();
    const { modified, standIn, isListed, note, mounted } = this;
    return Object.assign(copy, { modified, standIn, isListed, note, mounted });
  }

  /** The contents as they are now, whatever is written later. */
  open(): ByteSource {
    this.#lent = this.#source.size;
    return this.#source;
  }

  /** Fills `target` from `position`, and returns how much there was. */
  readInto(target: Uint8Array, position: number): number {
    const length = Math.min(target.length, this.#source.size - position);
    if (length > 0) target.set(this.#source.read(position, length));
    return Math.max(0, length);
  }

  replace(source: ByteSource): void {
    [this.#source, this.#buffer, this.modified] = [source, null, Date.now()];
    [this.standIn, this.isListed, this.note] = [null, true, null];
  }

  write(bytes: Uint8Array, position = this.size): void {
    const size = Math.max(this.size, position + bytes.length);
    const fits = this.#buffer !== null && size <= this.#buffer.length && position >= this.#lent;
    const buffer = fits ? (this.#buffer as Uint8Array) : this.#moveTo(size, Math.floor(this.size * 1.5));
    buffer.set(bytes, position);
    this.#show(buffer, size);
  }

  resize(size: number): void {
    this.#show(this.#moveTo(size, 0), size);
  }

  #moveTo(size: number, room: number): Uint8Array {
    checkSize(size, "bytes in one written file", MAX_WRITTEN_BYTES);
    const buffer = new Uint8Array(Math.max(size, Math.min(room, MAX_WRITTEN_BYTES)));
    this.readInto(buffer.subarray(0, size), 0);
    this.#lent = 0;
    return buffer;
  }

  #show(buffer: Uint8Array, size: number): void {
    this.replace(bytesSource(buffer.subarray(0, size)));
    this.#buffer = buffer;
  }
}
