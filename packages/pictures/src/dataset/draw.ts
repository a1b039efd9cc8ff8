import type { Drawers } from "../shared/parts/props.ts";
import { count } from "../shared/words/text.ts";
import { DatasetPicture } from "./DatasetPicture.tsx";
import type { DatasetRequest } from "./request.ts";
import type { DatasetView } from "./schema.ts";

export default {
  dataset: {
    Picture: DatasetPicture,
    spoken: ({ stages }) => `Dataset, ${count((stages.at(-1)?.at ?? 0) + 1, "stage")}`,
    isWide: () => true,
  },
} satisfies Drawers<DatasetView, DatasetRequest>;
