// What the files beside a TFDS shard say about it.
import { RowsplitError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { decodeText } from "../../kernels/strings/decode-text.ts";
import { TEXT_SAMPLE_BYTES } from "../limits.ts";
import { type Declared, readFeatures } from "./features.ts";

export const FEATURES_FILE = "features.json";

export const isTfdsMetadata = (name: string): boolean =>
  /^(features\.json|dataset_info\.json|.+\.(labels\.txt|image\.json))$/.test(name);

export interface TfdsFolder {
  readonly features: readonly Declared[];
  /** Why a file that is there was not used. */
  readonly problems: readonly string[];
}

/** A file of the folder, which is read only if it is needed. */
export interface FileBeside {
  readonly name: string;
  readonly size: number;
  bytes(): Uint8Array;
}

/** Whether `readTfdsFolder` may read it. */
export const describesRecords = ({ name, size }: Omit<FileBeside, "bytes">): boolean =>
  (name === FEATURES_FILE || name.endsWith(".labels.txt")) && size <= TEXT_SAMPLE_BYTES;

/** Null if the folder has no features.json. */
export function readTfdsFolder(files: readonly FileBeside[]): TfdsFolder | null {
  if (!files.some(({ name }) => name === FEATURES_FILE)) return null;
  const problems: string[] = [];
  function read<Result>(name: string, parse: (text: string) => Result): Result | undefined {
    const file = files.find((each) => each.name === name);
    try {
      if (file && describesRecords(file)) return parse(decodeText(file.bytes(), quote(name)));
      if (file) problems.push(`Cannot use ${name}: it is larger than 16 MiB.`);
    } catch (error) {
      if (error instanceof SyntaxError) problems.push(`Cannot use ${name}: it is not valid JSON (${error.message}).`);
      else if (error instanceof RowsplitError) problems.push(error.message);
      else throw error;
    }
    return undefined;
  }
  function withNames(leaf: Declared): Declared {
    const name = `${leaf.path.map((part) => part.replaceAll("/", ".")).join("-")}.labels.txt`;
    // TFDS passes over empty lines too.
    const names = read(name, (text) => text.split(/[\r\n]+/).flatMap((line) => line.trim() || []));
    if (names === undefined || names.length === (leaf.classes ?? names.length)) return { ...leaf, names };
    problems.push(
      `Cannot use ${quote(name)}: it has ${names.length} names, and features.json declares ${leaf.classes}.`,
    );
    return leaf;
  }
  const features = read(FEATURES_FILE, readFeatures) ?? [];
  return { features: features.map((leaf) => (leaf.type === "label" ? withNames(leaf) : leaf)), problems };
}

/** Leaves out the files that only describe the TFDS shards beside them. */
export function withoutTfdsMetadata<File>(files: readonly File[], pathOf: (file: File) => string): File[] {
  const split = (file: File) => /^(.*?)([^/\\]*)$/s.exec(pathOf(file))?.slice(1) ?? [];
  const folders = new Set(
    files.filter((file) => /\.tfrecord-\d+-of-\d+$/.test(pathOf(file))).map((file) => split(file)[0]),
  );
  return files.filter((file) => !(folders.has(split(file)[0]) && isTfdsMetadata(split(file)[1])));
}
