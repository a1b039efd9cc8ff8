import { encodingOf, lossyText } from "../../kernels/strings/decode-text.ts";
import { imageFormatOf } from "../recognise-image.ts";

const TABLE = "Export its table as CSV or JSON Lines.";
const ARRAYS = "Save its arrays with `numpy.savez`.";
const UNPACK = "Unpack it, and open the files that it holds.";
const SOUND = "Convert it to a 16-bit PCM WAV file.";
const PICTURE = "Convert it to PNG or JPEG.";
const MODEL = "Open the model's data: Rowsplit runs no models.";
const NO_DATA = "Leave it out: it holds no data.";

/** A format's name, what to do with it, and how it starts, with one character for each byte. */
type Kind = readonly [name: string, fix: string, start: RegExp];

/** These can pass for text. */
const TEXT_KINDS: readonly Kind[] = [
  ["a PDF document", "Export its text or its tables.", /^%PDF-/],
  [
    "a Git LFS pointer, which stands in for a file that was not downloaded",
    "Fetch the file with `git lfs pull`.",
    /^version https:\/\/git-lfs/,
  ],
  ["a NIST SPHERE sound", SOUND, /^NIST_1A/],
];

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: magic numbers have them.
const BINARY_KINDS: readonly Kind[] = [
  ["an Excel workbook", TABLE, /^PK\x03\x04.*xl\/(workbook|worksheets|_rels)/s],
  ["an OpenDocument spreadsheet", TABLE, /^PK\x03\x04.{26}mimetype.{0,40}opendocument\.spreadsheet/s],
  ["a PyTorch file", ARRAYS, /^PK\x03\x04.{26}[^\0]*\/data\.pkl/s],
  ["a Keras model", MODEL, /^PK\x03\x04.{26}metadata\.json\{"keras_version"/s],
  ["a zip archive", UNPACK, /^PK\x03\x04/],
  ["a tar archive", UNPACK, /^.{257}ustar( {2})?\0/s],
  ["a 7z archive", UNPACK, /^7z\xbc\xaf/],
  ["a RAR archive", UNPACK, /^Rar!\x1a\x07/],
  ["Zstandard data", UNPACK, /^\x28\xb5\x2f\xfd/],
  ["xz data", UNPACK, /^\xfd7zXZ/],
  ["bzip2 data", UNPACK, /^BZh\d/],
  ["LZ4 data", UNPACK, /^\x04\x22\x4d\x18/],
  ["gzip data", UNPACK, /^\x1f\x8b/],
  [
    "an ArrayRecord file, or another in the Riegeli format",
    "Write its records with `tf.io.TFRecordWriter`.",
    /^\x83\xaf\x70\xd1\x0d\x88\x4a\x3f/,
  ],
  ["a Parquet file", TABLE, /^PAR1/],
  ["an Arrow or Feather file", TABLE, /^(ARROW1|FEA1|\xff{4}..\0\0\x10\0\0\0)/s],
  ["an Avro file", TABLE, /^Obj\x01/],
  ["an ORC file", TABLE, /^ORC/],
  ["an SQLite database", TABLE, /^SQLite format 3\0/],
  ["an Excel workbook or another Office file from before 2007", TABLE, /^\xd0\xcf\x11\xe0/],
  ["an HDF5 file", ARRAYS, /^\x89HDF/],
  ["a NetCDF file", ARRAYS, /^CDF[\x01\x02\x05]/],
  ["a MATLAB file", ARRAYS, /^MATLAB \d\.\d MAT-file/],
  ["a safetensors file", ARRAYS, /^.{4}\0{4}\{".*"dtype"/s],
  ["a NumPy array", "Read it with `numpy.load`.", /^\x93NUMPY/],
  ["a Python pickle", "Read it in a Python cell, with `pickle.load`.", /^\x80([\x02\x03][}\](c]|[\x04\x05]\x95)/],
  ["an IDX file, as MNIST comes in", "Read it with `tf.data.FixedLengthRecordDataset`.", /^\0\0\x08[\x01\x03]\0/],
  ["a TensorFlow Lite model", MODEL, /^.{4}TFL3/s],
  ["a GGUF model", MODEL, /^GGUF/],
  ["the hidden file that macOS keeps beside another", NO_DATA, /^\0\x05\x16\x07/],
  ["a .DS_Store file of macOS", NO_DATA, /^\0\0\0\x01Bud1/],
  ["a WAV sound", SOUND, /^RIFF.{4}WAVE/s],
  ["an MP3 sound", SOUND, /^(ID3[\x03\x04]|\xff[\xfb\xf3])/],
  ["a FLAC sound", SOUND, /^fLaC/],
  ["an Ogg sound", SOUND, /^OggS/],
  ["an AIFF sound", SOUND, /^.{8}AIFF/s],
  ["an M4A sound", SOUND, /^.{4}ftypM4A/s],
  ["an RF64 sound", SOUND, /^RF64/],
  ["a WebP picture", PICTURE, /^.{8}WEBPVP8/s],
  ["an AVIF picture", PICTURE, /^.{4}ftypavif/s],
  ["a HEIC picture", PICTURE, /^.{4}ftypheic/s],
  ["a TIFF picture", PICTURE, /^(II\*\0|MM\0\*)/],
  ["a JPEG 2000 picture", PICTURE, /^\0\0\0\x0cjP {2}/],
  ["a JPEG XL picture", PICTURE, /^\0\0\0\x0cJXL /],
  ["a DICOM picture", PICTURE, /^.{128}DICM/s],
  ["a NIfTI volume", ARRAYS, /^.{344}n\+1\0/s],
  ["a video", "Save its frames as PNG or JPEG.", /^(.{4}ftyp(isom|mp4|qt)|RIFF.{4}AVI |\x1a\x45\xdf\xa3)/s],
];

/** What text lacks. */
const CONTROL = /[\0-\x06\x0e-\x19]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: the same.

const SEARCHED_BYTES = 4096;

function isText(head: Uint8Array): boolean {
  return !CONTROL.test(lossyText(head, encodingOf(head)));
}

export function otherKindOf(head: Uint8Array): { name: string; fix: string } | undefined {
  const start = String.fromCharCode(...head.subarray(0, SEARCHED_BYTES));
  // A table's first column may well be named PAR1 or ORC.
  const mayBeText = isText(head) && /^[ -~\s]{4}/.test(start);
  const kind = [...TEXT_KINDS, ...(mayBeText ? [] : BINARY_KINDS)].find(([, , pattern]) => pattern.test(start));
  return kind && { name: kind[0], fix: kind[1] };
}

/** What a file that begins with `head` looks like, such as "a zip archive". */
export function resemblance(head: Uint8Array): string | undefined {
  const image = imageFormatOf(head);
  if (image && !isText(head)) return `a ${image.type.toUpperCase()} picture`;
  return otherKindOf(head)?.name ?? (isText(head) ? "text" : undefined);
}
