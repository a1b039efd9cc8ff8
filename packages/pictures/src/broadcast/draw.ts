import "./broadcast.css";
import type { Drawers } from "../shared/parts/props.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import { DynamicShapePicture } from "./DynamicShapePicture.tsx";
import type { DynamicShapeView } from "./schema.ts";

export default {
  "dynamic-shape": { Picture: DynamicShapePicture, spoken: spokenSummary },
} satisfies Drawers<DynamicShapeView>;
