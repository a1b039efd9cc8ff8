export { type CellCode, cellSource, variableFor } from "../../formats/cell.ts";
export type { FileContents, TensorNest } from "../../formats/format.ts";
export { extensionOf, type FormatName, formatOf, readContents } from "../../formats/registry.ts";
export { detectCompression } from "../../formats/streams/detect.ts";
export { unreadable } from "../../formats/streams/source.ts";
export { escapeInvisible, type SourceLanguage } from "../../formats/syntax.ts";
export { isTextExtension } from "../../formats/text/contents.ts";
export type { IntactRecord, RecordEntry } from "../../formats/tfrecord/cursor.ts";
export type { Damage } from "../../formats/tfrecord/damage.ts";
export { frameOf } from "../../formats/tfrecord/frame.ts";
export { finish, RecordFile, type Sliced } from "../../formats/tfrecord/record-file.ts";
export { holdsExamples, mergeSummaries } from "../../formats/tfrecord/summary/merge.ts";
export { type FeaturePreview, previewBytes, previewRecord } from "../../formats/tfrecord/summary/preview.ts";
export { recognise } from "../../formats/tfrecord/summary/recognise.ts";
export { type Matches, type RecordQuery, search } from "../../formats/tfrecord/summary/search.ts";
export {
  parseCellSource,
  parseFunctionSource,
  recordsCellSource,
  specSource,
} from "../../formats/tfrecord/summary/spec-source.ts";
export {
  type SuggestedFeature,
  type SuggestedSpec,
  type Suggestion,
  suggestSpec,
} from "../../formats/tfrecord/summary/suggest.ts";
export { summarize } from "../../formats/tfrecord/summary/summarize.ts";
export type * from "../../formats/tfrecord/summary/types.ts";
export { withCsvRows } from "./csv/make-dataset.ts";
export { currentDisk, Disk, type DiskState, HOME_FOLDER, setDisk, WORKING_FOLDER, withDisk } from "./disk/disk.ts";
export type { Inode, MountedEntry, MountedFolder } from "./disk/inode.ts";
export { diskWith, listFolder, openNamed } from "./disk/named.ts";
