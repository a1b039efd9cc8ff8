import { RowsplitError } from "@rowsplit/core/internal/streams";
import type { OpenedFile } from "../schema.ts";
import { sourceOf } from "../sources.ts";
import { ArchiveProblem, type Entry, Listing } from "./listing.ts";
import { gunzip, listTar } from "./tar.ts";
import { listZip } from "./zip.ts";

const PIECE_BYTES = 2 ** 22;

export type ListedArchive =
  /** `blob` is what the members lie in. */
  | { readonly blob: Blob; readonly entries: readonly Entry[]; readonly skipped: readonly string[] }
  | { readonly problem: string };

function causeOf(error: unknown): string {
  if (error instanceof ArchiveProblem || error instanceof RowsplitError) return error.message;
  const detail = error instanceof Error ? error.message.replace(/\.$/, "").slice(0, 100) : "";
  return `it is damaged, cut short or no archive${detail && ` (${detail})`}. Download or make it again.`;
}

/** Lists a zip or a tar. Its first bytes decide which, since a browser may unpack the gzip of a download. */
export async function listArchive(archive: Blob, name: string): Promise<ListedArchive> {
  const listing = new Listing();
  try {
    if (archive.size === 0) throw new ArchiveProblem("it is empty.");
    const start = String.fromCharCode(...new Uint8Array(await archive.slice(0, 3).arrayBuffer()));
    const blob = start.startsWith("\x1f\x8b") ? await gunzip(archive) : archive;
    const isZip = ["PK\x03", "PK\x05"].includes(start) || (blob === archive && /\.zip$/i.test(name));
    await (isZip ? listZip : listTar)(blob, listing);
    return { blob, entries: listing.entries(), skipped: listing.skipped };
  } catch (error) {
    return { problem: `Cannot open ${name}: ${causeOf(error)}` };
  }
}

/** The first `most` bytes of a member. Works only in a worker. */
export function unpackMember(file: OpenedFile, most = Number.POSITIVE_INFINITY): Blob {
  const [source, pieces] = [sourceOf(file), [] as Blob[]];
  const size = Math.min(most, source.size);
  for (let at = 0; at < size; at += PIECE_BYTES)
    pieces.push(new Blob([source.read(at, Math.min(PIECE_BYTES, size - at)) as Uint8Array<ArrayBuffer>]));
  return new Blob(pieces);
}
