// The open record files that a set can be compared with.
import { fileOf } from "../files/archives.ts";
import { shardKey } from "../files/shards.ts";
import { formatOfFile, HEAD_BYTES } from "../files/sort-file.ts";
import { baseName, byName, RECORDS_NAME } from "../files/tree.ts";
import { type FileGroup, openedFiles, type TreeFile } from "../state/files.ts";

/** A folder of images has thousands of names, none of them records. */
const MOST_LOOKED_AT = 50;

async function holdsRecords(file: TreeFile): Promise<boolean> {
  const format = await fileOf(file, HEAD_BYTES)
    .then(formatOfFile)
    .catch(() => undefined);
  return format === "tfrecord";
}

/** The shards of each set. */
export async function otherSets({ files }: FileGroup): Promise<TreeFile[][]> {
  const own = new Set(files.map(({ name }) => name));
  const sets = new Map<string, TreeFile[]>();
  for (const file of openedFiles().filter(({ name }) => !own.has(name))) {
    const key = /\d/.test(baseName(file.name)) ? shardKey(file.name) : file.name;
    if (!sets.get(key)?.push(file)) sets.set(key, [file]);
  }
  const isNamed = ([first]: TreeFile[]) => Number(RECORDS_NAME.test(first.name));
  const likely = [...sets.values()].sort((a, b) => isNamed(b) - isNamed(a)).slice(0, MOST_LOOKED_AT);
  const verdicts = await Promise.all(likely.map(([first]) => holdsRecords(first)));
  return likely.filter((_, at) => verdicts[at]).map((shards) => byName(shards, ({ name }) => name));
}
