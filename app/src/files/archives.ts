// Archives are read in a worker: listing a large one takes seconds, and only a worker can read a member in pieces.
import type { ListedArchive } from "@rowsplit/notebook/archives";
import { type Remote, wrap } from "comlink";
import type { TreeFile } from "../state/files.ts";
import type { ArchiveService } from "./archive-worker.ts";

let running: { service: Remote<ArchiveService>; failure: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./archive-worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      running = undefined;
      reject(new Error("The archive reader did not load. Check the connection, and try again."));
    };
  });
  return { service: wrap(worker), failure };
}

function ask<Answer>(question: (service: Remote<ArchiveService>) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([question(running.service), running.failure]);
}

export const listArchive = (archive: Blob, name: string) =>
  ask<ListedArchive>((service) => service.listArchive(archive, name));

/** A `File` that is named by its path. A member of a zip is unpacked for that, up to `most` bytes. */
export async function fileOf(file: TreeFile, most?: number): Promise<File> {
  const { name, member, blob = new Blob() } = file;
  if (member === undefined) return blob instanceof File && blob.name === name ? blob : new File([blob], name);
  if ("offset" in member) return new File([blob.slice(member.offset, member.offset + member.size)], name);
  return new File([await ask((service) => service.unpackMember(file, most))], name);
}
