import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";

export interface TextFile {
  name: string;
  text: string;
  modified: Date;
}

/** Nothing is compressed, so however repetitive the text is, the archive is within the limit for unpacking. */
export async function writeZip(files: readonly TextFile[]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter(), { level: 0, useWebWorkers: false });
  for (const { name, text, modified } of files) await writer.add(name, new TextReader(text), { lastModDate: modified });
  return writer.close();
}
