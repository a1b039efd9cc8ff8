import type { Drawers } from "../shared/parts/props.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import { SparsePicture } from "./SparsePicture.tsx";
import type { SparseRequest, SparseView } from "./schema.ts";

export default {
  sparse: { Picture: SparsePicture, spoken: spokenSummary },
} satisfies Drawers<SparseView, SparseRequest>;
