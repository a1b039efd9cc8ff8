import type { Drawers } from "../shared/parts/props.ts";
import { summaryWords } from "../shared/words/spoken.ts";
import { statisticsWords } from "../statistics/words.ts";
import { ImagePicture } from "./ImagePicture.tsx";
import type { ImageRequest, ImageView } from "./schema.ts";
import { imagesText, rangeText } from "./words.ts";

export default {
  image: {
    Picture: ImagePicture,
    spoken: (view, language) =>
      [
        summaryWords(view.summary, language),
        `${view.total === 1 ? "An image, " : ""}${imagesText(view)}, drawn as ${rangeText(view.range)}`,
        ...(view.statistics ? [statisticsWords(view.statistics)] : []),
      ].join(". "),
  },
} satisfies Drawers<ImageView, ImageRequest>;
