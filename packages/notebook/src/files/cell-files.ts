import {
  type ByteSource,
  type Disk,
  type DiskState,
  diskWith,
  errors,
  FileNotes,
  type Inode,
  matchPathsOn,
  openNamed,
  setDisk,
  WORKING_FOLDER,
} from "@rowsplit/core/internal";
import type { Slice } from "../session/engine.ts";
import {
  type FileOrigin,
  MAX_LISTED_FILES,
  MAX_NOTE_LENGTH,
  MAX_NOTES,
  MAX_PATH_LENGTH,
  type OpenedFile,
  type OpenOptions,
  type WrittenFiles,
} from "./schema.ts";
import { sourceOf } from "./sources.ts";

const MORE_NOTES = "More paths were matched or missed than are listed here.";

/** The open file behind each source. Its copies under other paths share the source. */
const openedNames = new WeakMap<ByteSource, string>();

function diskOf(files: readonly OpenedFile[], home = ""): Disk {
  const sources = files.map((file) => [file.name, sourceOf(file)] as const);
  for (const [name, source] of sources) openedNames.set(source, name);
  const disk = diskWith(sources, "Drop the file or its folder on the page");
  matchPathsOn(disk, home.split("/").slice(0, -1));
  return disk;
}

/** Each file with its path, which starts from the working folder if it lies there. */
function* filesIn({ inodes }: DiskState): Generator<[string, Inode]> {
  const waiting: [string, Inode][] = [["", inodes.values().next().value as Inode]];
  const base = `${WORKING_FOLDER}/`;
  for (const [path, inode] of waiting) {
    if (inode.entries === null) yield [path.startsWith(base) ? path.slice(base.length) : path, inode];
    else for (const [name, id] of inode.entries) waiting.push([`${path}/${name}`, inodes.get(id) as Inode]);
  }
}

interface RunFiles {
  readonly before: DiskState;
  readonly after: DiskState;
  /** What its paths were taken to mean, also when its datasets were drawn. */
  readonly notes: FileNotes;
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

  #arrived: OpenedFile[] = [];

  /** Expects that no earlier run is kept. */
  open(files: readonly OpenedFile[], { home, isPartial }: OpenOptions = {}): void {
    for (const file of files) this.#arrived.push(file);
    if (isPartial) return;
    this.#disk = diskOf(this.#arrived.splice(0), home);
    this.#start = this.#disk.state;
  }

  /** Whether `run` would find the same files if it ran again after `above`. */
  stillHold(run: object, above: object | undefined): boolean {
    return this.#runs.get(run)?.before === this.#after(above);
  }

  async during<Run extends object>(above: object | undefined, start: () => Promise<Run>): Promise<Run> {
    const before = this.#after(above);
    const notes = new FileNotes();
    this.#use(before);
    Object.assign(this.#disk, { notes, repeatsNotes: true });
    const run = await start();
    this.#runs.set(run, { before, after: this.#disk.state, notes, checks: new Map() });
    return run;
  }

  /** A dataset opens its files only when it is drawn, maybe after other cells have run. What it writes is dropped. */
  asLeftBy<Result>(run: object, work: () => Result, slice?: Slice): Result {
    const [interrupted, checks] = [this.#disk.state, this.#runs.get(run)?.checks];
    this.#use((slice && !slice.restart && checks?.get(slice.key)) || this.#after(run));
    const { notes, repeatsNotes } = this.#disk;
    // Otherwise every later stage of a pipeline would say again where its files are.
    Object.assign(this.#disk, { notes: this.#runs.get(run)?.notes ?? notes, repeatsNotes: false });
    try {
      return work();
    } finally {
      if (slice) checks?.set(slice.key, this.#disk.state);
      Object.assign(this.#disk, { state: interrupted, notes, repeatsNotes });
    }
  }

  /** Undefined if there is nothing to say. */
  notesOf(run: object): string[] | undefined {
    const { texts = [], isCutShort } = this.#runs.get(run)?.notes ?? {};
    const kept = texts.slice(0, MAX_NOTES - 1).map((text) => text.slice(0, MAX_NOTE_LENGTH));
    return kept.length === 0 ? undefined : isCutShort ? [...kept, MORE_NOTES] : kept;
  }

  /** Undefined if it left no file new, changed or moved. */
  writtenBy(run: object): WrittenFiles | undefined {
    const { before, after } = this.#runs.get(run) as RunFiles;
    if (before === after) return undefined;
    const earlier = new Map(filesIn(before));
    const own = [...filesIn(after)].filter(([name, inode]) => earlier.get(name) !== inode && !inode.standIn);
    const listed = own.filter(([name]) => name.length <= MAX_PATH_LENGTH).slice(0, MAX_LISTED_FILES);
    if (own.length === 0) return undefined;
    return { listed: listed.map(([name, { size }]) => ({ name, size })), omitted: own.length - listed.length };
  }

  contents(run: object | undefined, name: string): Uint8Array | undefined {
    const source = new Map(filesIn(this.#after(run))).get(name)?.open();
    return source?.read(0, source.size).slice();
  }

  /** What `path` means to the code of `run`. */
  originOf(run: object, path: string): FileOrigin | undefined {
    return this.asLeftBy(run, () => {
      try {
        const source = openNamed(path);
        const opened = openedNames.get(source);
        if (opened !== undefined) return { name: opened, isWritten: false };
        const written = [...filesIn(this.#disk.state)].find(([, inode]) => inode.open() === source);
        return written && { name: written[0], isWritten: true };
      } catch (error) {
        if (error instanceof errors.RowsplitError) return undefined;
        throw error;
      }
    });
  }

  #after(run: object | undefined): DiskState {
    return (run && this.#runs.get(run)?.after) ?? this.#start;
  }

  #use(state: DiskState): void {
    this.#disk.state = state;
    setDisk(this.#disk);
  }
}
