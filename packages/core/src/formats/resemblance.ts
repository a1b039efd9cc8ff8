import { encodingOf, lossyText } from "../kernels/strings/decode-text.ts";
import { startsWith } from "./bytes.ts";
import { imageFormatOf } from "./recognise-image.ts";

/** A format's name, its magic bytes, and where they stand if not at the start. */
const OTHER_FORMATS: readonly (readonly [name: string, magic: string, offset?: number])[] = [
  ["a zip archive", "PK\x03\x04"],
  ["a tar archive", "ustar\0", 257],
  ["a tar archive", "ustar  \0", 257],
  ["a Parquet file", "PAR1"],
  ["an Arrow file", "ARROW1"],
  ["an Avro file", "Obj\x01"],
  ["an HDF5 file", "\x89HDF"],
  ["a NumPy array", "\x93NUMPY"],
  ["a PDF document", "%PDF"],
  ["Zstandard data", "\x28\xb5\x2f\xfd"],
  ["xz data", "\xfd7zXZ"],
  ["bzip2 data", "BZh9"],
  ["gzip data", "\x1f\x8b"],
  ["a Git LFS pointer, which stands in for a file that was not downloaded", "version https://git-lfs"],
  ["the hidden file that macOS keeps beside another", "\0\x05\x16\x07"],
  ["a .DS_Store file of macOS", "\0\0\0\x01Bud1"],
  ["a WAV sound", "WAVEfmt ", 8],
  ["an MP3 sound", "ID3\x03"],
  ["an MP3 sound", "ID3\x04"],
  ["an MP3 sound", "\xff\xfb"],
  ["an MP3 sound", "\xff\xf3"],
  ["a FLAC sound", "fLaC"],
  ["an Ogg sound", "OggS"],
  ["an AIFF sound", "AIFF", 8],
  ["an M4A sound", "ftypM4A", 4],
  ["a NIST SPHERE sound", "NIST_1A"],
  ["an RF64 sound", "RF64"],
  ["a WebP picture", "WEBPVP8", 8],
  ["an AVIF picture", "ftypavif", 4],
  ["a HEIC picture", "ftypheic", 4],
  ["a TIFF picture", "II*\0"],
  ["a TIFF picture", "MM\0*"],
  ["a JPEG 2000 picture", "\0\0\0\x0cjP  "],
  ["a JPEG XL picture", "\0\0\0\x0cJXL "],
  ["a DICOM picture", "DICM", 128],
];

function isText(head: Uint8Array): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text lacks.
  return !/[\0-\x06\x0e-\x19]/.test(lossyText(head, encodingOf(head)));
}

/** What a file that begins with `head` looks like, such as "a zip archive". */
export function resemblance(head: Uint8Array): string | undefined {
  const image = imageFormatOf(head);
  if (image && !isText(head)) return `a ${image.type.toUpperCase()} picture`;
  const other = OTHER_FORMATS.find(([, magic, offset]) => startsWith(head, magic, offset));
  return other?.[0] ?? (isText(head) ? "text" : undefined);
}
