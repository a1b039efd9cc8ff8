import "./parts.css";
import "./flow.css";
import type { Drawers } from "../shared/parts/props.ts";
import { spokenSummary } from "../shared/words/spoken.ts";
import { EncoderPicture } from "./EncoderPicture.tsx";
import { ExtensionPicture } from "./ExtensionPicture.tsx";
import type { EncoderRequest } from "./request.ts";
import type { EncoderView, ExtensionView, VariantView } from "./schema.ts";
import { VariantPicture } from "./VariantPicture.tsx";

export default {
  variant: { Picture: VariantPicture, spoken: spokenSummary },
  extension: {
    Picture: ExtensionPicture,
    spoken: ({ type }) => `${type}, an extension type`,
    isWide: ({ batching }) => batching?.encoder !== undefined,
  },
  encoder: { Picture: EncoderPicture, spoken: () => "The check of a batch encoder", isWide: () => true },
} satisfies Drawers<VariantView | ExtensionView | EncoderView, EncoderRequest>;
