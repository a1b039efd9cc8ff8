import { bytesSource } from "@rowsplit/core/internal/streams";
import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { ArchiveProblem, checkUnpacked, type Listing, shownName } from "./listing.ts";
import { zipMemberSource } from "./zip-member.ts";

const [STORED, DEFLATED] = [0, 8];
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];
/** An archive this small is checked whole at once. In a larger one, damage is found when the member is read. */
const CHECKED_BYTES = 2 ** 25;
const CHECKED_MEMBERS = 2000;

/** Reads only the directory at the archive's end. */
export async function listZip(archive: Blob, listing: Listing): Promise<void> {
  let unpacked = 0;
  // `Listing` checks the names, for every kind of archive.
  const reader = new ZipReader(new BlobReader(archive), { filenameValidation: "tolerant" });
  for await (const entry of reader.getEntriesGenerator()) {
    const { filename, offset, compressedSize, uncompressedSize: size, compressionMethod, signature = 0 } = entry;
    if (entry.directory || filename.endsWith("\\")) listing.add(filename);
    else if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) listing.skip(filename);
    else if (entry.encrypted || (compressionMethod !== STORED && compressionMethod !== DEFLATED)) {
      const cause = entry.encrypted ? "needs a password" : "is packed by another method than deflate";
      throw new ArchiveProblem(`${shownName(filename)} ${cause}. Unpack it yourself, and drop the folder.`);
    } else {
      if (offset + compressedSize > archive.size) throw new Error("A member lies past its end");
      const zip = {
        offset,
        packedSize: compressedSize,
        isDeflated: compressionMethod === DEFLATED,
        crc: signature >>> 0,
      };
      listing.add(filename, { size, zip });
      unpacked += size;
      checkUnpacked(unpacked, archive.size);
    }
  }
  const entries = listing.entries();
  if (Math.max(unpacked, archive.size) > CHECKED_BYTES || entries.length > CHECKED_MEMBERS) return;
  const source = bytesSource(new Uint8Array(await archive.arrayBuffer()));
  for (const { name, member } of entries)
    if (member && "zip" in member) zipMemberSource(source, name, member.size, member.zip).read(0, member.size);
}
