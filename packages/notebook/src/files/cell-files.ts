import { type ByteSource, blobSource, bytesSource, errors, setFileHost } from "@rowsplit/core/internal";
import { MAX_FILE_NAME_LENGTH, MAX_WRITTEN_FILES, type OpenedFile, type WrittenFile } from "./schema.ts";

/** What cells have written so far. A write makes a new map, so the same map means the same files. */
type Written = ReadonlyMap<string, Uint8Array>;
const NOTHING: Written = new Map();

/**
 * The files that cells reach by name: those that the user opened, under those that cells wrote.
 * A written file is state, like a variable, so each run sees only what it and the runs above it wrote.
 */
export class CellFiles {
  #opened = new Map<string, OpenedFile>();
  readonly #runs = new WeakMap<object, { before: Written; after: Written }>();
  /** What the run under way sees. */
  #current = NOTHING;

  /** Expects a session that has run nothing yet. */
  open(files: readonly OpenedFile[]): void {
    this.#opened = new Map(files.map((file) => [file.name, file]));
  }

  /** Whether `run` would find the same files if it ran again after `above`. */
  stillHold(run: object, above: object | undefined): boolean {
    return this.#runs.get(run)?.before === this.#after(above);
  }

  async during<Run extends object>(above: object | undefined, start: () => Promise<Run>): Promise<Run> {
    const before = this.#after(above);
    this.#use(before);
    const run = await start();
    this.#runs.set(run, { before, after: this.#current });
    return run;
  }

  /** A dataset opens its files only when it is drawn, which may be after other cells have run. */
  asLeftBy<Result>(run: object | undefined, work: () => Result): Result {
    const interrupted = this.#current;
    this.#use(this.#after(run));
    try {
      return work();
    } finally {
      this.#current = interrupted;
    }
  }

  writtenBy(run: object): WrittenFile[] {
    const before = this.#runs.get(run)?.before;
    const own = [...this.#after(run)].filter(([name, bytes]) => before?.get(name) !== bytes);
    return own.map(([name, bytes]) => ({ name, size: bytes.length }));
  }

  contents(run: object | undefined, name: string): Uint8Array | undefined {
    return this.#after(run).get(name);
  }

  #after(run: object | undefined): Written {
    return (run && this.#runs.get(run)?.after) ?? NOTHING;
  }

  #use(written: Written): void {
    this.#current = written;
    setFileHost({
      open: (name) => this.#source(name),
      names: () => [...new Set([...this.#opened.keys(), ...this.#current.keys()])],
      write: (name, bytes) => this.#write(name, bytes),
    });
  }

  #source(name: string): ByteSource | null {
    const written = this.#current.get(name);
    if (written) return bytesSource(written);
    const file = this.#opened.get(name);
    if (!file) return null;
    // A `File` has a method named `bytes`.
    return "slice" in file ? blobSource(file) : bytesSource(file.bytes);
  }

  #write(name: string, bytes: Uint8Array): void {
    if (name === "" || name.length > MAX_FILE_NAME_LENGTH) {
      const problem = `A file's name needs 1 to ${MAX_FILE_NAME_LENGTH} characters, and this one has ${name.length}.`;
      throw new errors.ValueError(problem, { code: "file-name", fix: "Choose another name." });
    }
    if (this.#current.size === MAX_WRITTEN_FILES && !this.#current.has(name)) {
      const problem = `A notebook can write at most ${MAX_WRITTEN_FILES} files.`;
      throw new errors.ValueError(problem, { code: "too-many-files", fix: "Write fewer, larger shards." });
    }
    this.#current = new Map(this.#current).set(name, bytes);
  }
}
