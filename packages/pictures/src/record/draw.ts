import type { Drawers } from "../shared/parts/props.ts";
import { count } from "../shared/words/text.ts";
import { RecordPicture } from "./RecordPicture.tsx";
import type { RecordView } from "./schema.ts";

export default {
  record: { Picture: RecordPicture, spoken: ({ type, size }) => `${type ?? "Record"}, ${count(size, "byte")}` },
} satisfies Drawers<RecordView>;
