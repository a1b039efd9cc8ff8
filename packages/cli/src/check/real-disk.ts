// This machine's files as core's disk. Nothing here can write.
import { readdirSync, type Stats, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { type ByteSource, Disk, type MountedEntry, type MountedFolder, unreadable } from "@rowsplit/core/internal";
import { withFile } from "../file-source.ts";

/** A file is open only during a read, since a pipeline may have more files than a process may keep open. */
function fileAt(path: string, size: number): ByteSource {
  return {
    size,
    read(offset, length) {
      try {
        return withFile(path, (source) => source.read(offset, length));
      } catch {
        throw unreadable(offset);
      }
    },
  };
}

function entryAt(path: string): MountedEntry | undefined {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch {
    return undefined;
  }
  if (stats.isDirectory()) return { folder: folderAt(path), modified: stats.mtimeMs };
  return stats.isFile() ? { file: fileAt(path, stats.size), modified: stats.mtimeMs } : undefined;
}

function folderAt(path: string): MountedFolder {
  return {
    names() {
      try {
        return readdirSync(path);
      } catch {
        return [];
      }
    },
    entry: (name) => entryAt(join(path, name)),
  };
}

/** An absolute path as the disk spells it. On Windows, the disk is the working folder's drive. */
export function diskPath(path: string): string {
  return `/${path.slice(parse(path).root.length).replaceAll(sep, "/")}`;
}

export function realDisk(workingFolder: string): Disk {
  const folder = resolve(workingFolder);
  const disk = new Disk(
    "A check reads this machine's own paths, from the working folder. Put the file there",
    folderAt(parse(folder).root),
  );
  disk.workingFolder = diskPath(folder);
  return disk;
}
