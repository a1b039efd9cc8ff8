import type { Drawers } from "../shared/parts/props.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import { ShapePicture, SpecPicture } from "./SpecPicture.tsx";
import type { ShapeView, SpecView } from "./schema.ts";

export default {
  spec: { Picture: SpecPicture, spoken: spokenSummary },
  shape: { Picture: ShapePicture, spoken: ({ dims }, language) => `shape ${shapeText(dims, language)}` },
} satisfies Drawers<SpecView | ShapeView>;
