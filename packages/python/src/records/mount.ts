// Makes core's disk the root of Pyodide's file system, so that `open`, `os` and `tf.io` see the same files.
import * as tf from "@rowsplit/core";
import { beforeListing, currentDisk, type Inode, prepareToWrite, standInOrNote } from "@rowsplit/core/internal";

/** Emscripten's view of a file or a folder. */
interface Node {
  name: string;
  parent: Node;
  node_ops: object;
  stream_ops: object;
  inode: Inode;
}

interface Stream {
  readonly node: Node;
  readonly position: number;
}

/** The part of Pyodide's file system that the binding uses. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, contents: string): void;
}

interface Internals {
  readonly root: Node;
  readonly FSNode: new (parent: Node, name: string, mode: number, device: number) => Node;
  readonly ErrnoError: new (errno: number) => object;
  lookupNode(parent: Node, name: string): Node;
  hashRemoveNode(node: Node): void;
  getPath(node: Node): string;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
}

/** Python's own folders, which stay where they are. Emscripten finds them in its cache, before it asks the disk. */
const SYSTEM = ["dev", "lib", "proc"];
const [FOLDER, FILE] = [0o40755, 0o100644];
const ERRNO = { invalid: 28, io: 29, nameTooLong: 37, noEntry: 44, noSpace: 51, notEmpty: 55, notPermitted: 63 };
const ERRNO_BY_CODE: Readonly<Record<string, number>> = {
  "too-large": ERRNO.noSpace,
  "name-too-long": ERRNO.nameTooLong,
};

const [O_ACCESS, O_CREATE, O_DIRECTORY] = [3, 64, 65536];

/** What each call does with its paths. Emscripten looks up one name at a time, and only a whole path can be matched. */
const MATCH_PATHS: Readonly<Record<string, (path: string, second: never) => void>> = {
  open(path, flags: number) {
    if (flags & (O_CREATE | O_ACCESS)) prepareToWrite(path);
    else standInOrNote(path, flags & O_DIRECTORY ? "list" : "read");
  },
  stat: (path) => standInOrNote(path, "probe"),
  chdir: (path) => standInOrNote(path, "list"),
  mkdir: prepareToWrite,
  unlink: prepareToWrite,
  rename(path, newPath: string) {
    standInOrNote(path, "read");
    prepareToWrite(newPath);
  },
};

const modeOf = ({ entries }: Inode): number => (entries ? FOLDER : FILE);
const inodeOf = (node: Node): Inode => currentDisk().current(node.inode);
const bytesIn = (heap: Int8Array, offset: number, length: number): Uint8Array =>
  new Uint8Array(heap.buffer, heap.byteOffset + offset, length);

function writable(node: Node): Inode {
  node.inode = currentDisk().writable(node.inode);
  return node.inode;
}

export function mountDisk(system: FileSystem): void {
  const FS = system as unknown as Internals;
  const fail = (errno: number): never => {
    throw new FS.ErrnoError(errno);
  };

  /** Any exception but an `ErrnoError` would end the interpreter. */
  function guarded(operations: Record<string, (...args: never[]) => unknown>): object {
    const guard = ([name, operation]: [string, (...args: never[]) => unknown]) => [
      name,
      (...args: never[]) => {
        try {
          return operation(...args);
        } catch (error) {
          if (error instanceof tf.errors.RowsplitError) fail(ERRNO_BY_CODE[error.diagnosis.code] ?? ERRNO.io);
          if (error instanceof RangeError) fail(ERRNO.noSpace);
          throw error;
        }
      },
    ];
    return Object.fromEntries(Object.entries(operations).map(guard));
  }

  // A node stays out of Emscripten's cache of names, since core changes the disk and the notebook rewinds it.
  const nodeOf = (parent: Node, name: string, inode: Inode): Node =>
    Object.assign(new FS.FSNode(parent, name, modeOf(inode), 0), { ...operations, inode });

  function checkEmpty(parent: Node, name: string): void {
    const inode = currentDisk().child(parent.inode, name);
    if (inode && currentDisk().hasEntries(inode)) fail(ERRNO.notEmpty);
  }

  const node_ops = guarded({
    getattr(node: Node) {
      const inode = inodeOf(node);
      const { id, size, modified } = inode;
      const time = new Date(modified);
      const fixed = { dev: 2, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, atime: time, mtime: time, ctime: time };
      return { ...fixed, ino: id + 1, mode: modeOf(inode), size, blocks: Math.ceil(size / 512) };
    },
    setattr(node: Node, { size, mtime }: { size?: number; mtime?: number | null }) {
      if (size !== undefined) writable(node).resize(size);
      if (typeof mtime === "number") writable(node).modified = mtime;
    },
    lookup: (parent: Node, name: string) =>
      nodeOf(parent, name, currentDisk().child(parent.inode, name) ?? fail(ERRNO.noEntry)),
    mknod(parent: Node, name: string, mode: number) {
      const kind = FS.isDir(mode) ? "folder" : FS.isFile(mode) ? "file" : fail(ERRNO.notPermitted);
      return nodeOf(parent, name, currentDisk().create(parent.inode, name, kind));
    },
    rename(node: Node, parent: Node, name: string) {
      if (parent.inode === undefined) fail(ERRNO.notPermitted);
      if (currentDisk().child(parent.inode, name)?.id !== node.inode.id) checkEmpty(parent, name);
      currentDisk().move(node.parent.inode, node.name, parent.inode, name);
    },
    unlink: (parent: Node, name: string) => currentDisk().remove(parent.inode, name),
    rmdir(parent: Node, name: string) {
      checkEmpty(parent, name);
      currentDisk().remove(parent.inode, name);
    },
    readdir(node: Node) {
      beforeListing(inodeOf(node), FS.getPath(node));
      const names = currentDisk()
        .listing(node.inode)
        .map(([name]) => name);
      return [".", "..", ...(node === FS.root ? SYSTEM : []), ...names];
    },
  });

  const stream_ops = guarded({
    read: ({ node }: Stream, heap: Int8Array, offset: number, length: number, position: number) =>
      inodeOf(node).readInto(bytesIn(heap, offset, length), position),
    write({ node }: Stream, heap: Int8Array, offset: number, length: number, position: number) {
      if (length > 0) writable(node).write(bytesIn(heap, offset, length), position);
      return length;
    },
    llseek({ node, position }: Stream, offset: number, whence: number) {
      const place = offset + [0, position, inodeOf(node).size][whence];
      return place >= 0 ? place : fail(ERRNO.invalid);
    },
  });
  const operations = { node_ops, stream_ops };

  for (const [name, match] of Object.entries(MATCH_PATHS)) {
    const call = Reflect.get(FS, name) as (...args: never[]) => unknown;
    function matching(...args: never[]): unknown {
      if (typeof args[0] === "string" && currentDisk().opened?.all.length) match(args[0], args[1]);
      return call.apply(FS, args);
    }
    Object.assign(FS, guarded({ [name]: matching }));
  }

  for (const name of ["home", "tmp"]) FS.hashRemoveNode(FS.lookupNode(FS.root, name));
  Object.assign(FS.root, operations, { inode: currentDisk().root });
  // Emscripten puts a node in its cache after every `rename`.
  const { hashAddNode } = FS as unknown as { hashAddNode(node: Node): void };
  Object.assign(FS, { hashAddNode: (node: Node) => node.inode ?? hashAddNode(node) });
  Object.defineProperty(FS, "currentPath", {
    get: () => currentDisk().workingFolder,
    set(path: string) {
      currentDisk().workingFolder = path;
    },
  });
}
