import "./ragged.css";
import type { Drawers } from "../shared/parts/props.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import { count } from "../shared/words/text.ts";
import { PartitionPicture, RaggedPicture } from "./RaggedPicture.tsx";
import type { PartitionView, RaggedView } from "./schema.ts";

export default {
  ragged: { Picture: RaggedPicture, spoken: spokenSummary },
  partition: {
    Picture: PartitionPicture,
    spoken: ({ lengths }) => `RowPartition, ${count(lengths.nvals, "value")} in ${count(lengths.nrows, "row")}`,
  },
} satisfies Drawers<RaggedView | PartitionView>;
