import { splitOf } from "@rowsplit/core/internal";
import { baseName, folderOf } from "./tree.ts";

/** Record files are shards of one set if this is the same: their folder, their split, and what comes before their number. */
export function shardKey(path: string): string {
  const name = baseName(path);
  return [folderOf(path), splitOf(name), /^(\D*)\d/.exec(name)?.[1] ?? "/"].join("\n");
}
