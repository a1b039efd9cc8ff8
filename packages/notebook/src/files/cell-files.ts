import {
  blobSource,
  bytesSource,
  type Disk,
  type DiskState,
  diskWith,
  type Inode,
  setDisk,
  WORKING_FOLDER,
} from "@rowsplit/core/internal";
import type { Slice } from "../session/engine.ts";
import { MAX_LISTED_FILES, MAX_PATH_LENGTH, type OpenedFile, type WrittenFiles } from "./schema.ts";

function diskOf(files: readonly OpenedFile[]): Disk {
  // A `File` has a method named `bytes`.
  const sourceOf = (file: OpenedFile) => ("slice" in file ? blobSource(file) : bytesSource(file.bytes));
  return diskWith(
    files.map((file) => [file.name, sourceOf(file)]),
    "Drop the file on the page",
  );
}

/** Each file with its path, which starts from the working folder if it lies there. */
function* filesIn({ inodes }: DiskState): Generator<[string, Inode]> {
  const waiting: [string, Inode][] = [["", inodes.values().next().value as Inode]];
  for (const [path, inode] of waiting) {
    if (inode.entries === null) yield [path.replace(new RegExp(`^${WORKING_FOLDER}/`), ""), inode];
    else for (const [name, id] of inode.entries) waiting.push([`${path}/${name}`, inodes.get(id) as Inode]);
  }
}

interface RunFiles {
  readonly before: DiskState;
  readonly after: DiskState;
  /** What each check that is under way has written so far, by its output's key. */
  readonly checks: Map<string, DiskState>;
}

/**
 * The files of a notebook: those that the user opened, and what cells have done to them.
 * The disk is state, like a variable, so each run sees only what it and the runs above it wrote.
 */
export class CellFiles {
  #disk = diskOf([]);
  #start = this.#disk.state;
  readonly #runs = new WeakMap<object, RunFiles>();

  /** Expects that no earlier run is kept. */
  open(files: readonly OpenedFile[]): void {
    this.#disk = diskOf(files);
    this.#start = this.#disk.state;
  }

  /** Whether `run` would find the same files if it ran again after `above`. */
  stillHold(run: object, above: object | undefined): boolean {
    return this.#runs.get(run)?.before === this.#after(above);
  }

  async during<Run extends object>(above: object | undefined, start: () => Promise<Run>): Promise<Run> {
    const before = this.#after(above);
    this.#use(before);
    const run = await start();
    this.#runs.set(run, { before, after: this.#disk.state, checks: new Map() });
    return run;
  }

  /** A dataset opens its files only when it is drawn, maybe after other cells have run. What it writes is dropped. */
  asLeftBy<Result>(run: object, work: () => Result, slice?: Slice): Result {
    const [interrupted, checks] = [this.#disk.state, this.#runs.get(run)?.checks];
    this.#use((slice && !slice.restart && checks?.get(slice.key)) || this.#after(run));
    try {
      return work();
    } finally {
      if (slice) checks?.set(slice.key, this.#disk.state);
      this.#disk.state = interrupted;
    }
  }

  /** Undefined if it left no file new, changed or moved. */
  writtenBy(run: object): WrittenFiles | undefined {
    const { before, after } = this.#runs.get(run) as RunFiles;
    if (before === after) return undefined;
    const earlier = new Map(filesIn(before));
    const own = [...filesIn(after)].filter(([name, inode]) => earlier.get(name) !== inode);
    const listed = own.filter(([name]) => name.length <= MAX_PATH_LENGTH).slice(0, MAX_LISTED_FILES);
    if (own.length === 0) return undefined;
    return { listed: listed.map(([name, { size }]) => ({ name, size })), omitted: own.length - listed.length };
  }

  contents(run: object | undefined, name: string): Uint8Array | undefined {
    const source = new Map(filesIn(this.#after(run))).get(name)?.open();
    return source?.read(0, source.size).slice();
  }

  #after(run: object | undefined): DiskState {
    return (run && this.#runs.get(run)?.after) ?? this.#start;
  }

  #use(state: DiskState): void {
    this.#disk.state = state;
    setDisk(this.#disk);
  }
}
