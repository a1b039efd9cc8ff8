import type { Drawers } from "../shared/parts/props.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import type { TensorView } from "./schema.ts";
import { TensorPicture } from "./TensorPicture.tsx";

export default {
  tensor: { Picture: TensorPicture, spoken: spokenSummary },
} satisfies Drawers<TensorView>;
