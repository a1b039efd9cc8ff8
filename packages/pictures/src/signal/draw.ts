import type { Drawers } from "../shared/parts/props.ts";
import { summaryWords } from "../shared/words/spoken.ts";
import { statisticsWords } from "../statistics/words.ts";
import { SignalPicture } from "./SignalPicture.tsx";
import type { SignalRequest, SignalView } from "./schema.ts";
import { formText } from "./words.ts";

export default {
  signal: {
    Picture: SignalPicture,
    spoken: (view, language) =>
      `${summaryWords(view.summary, language)}, ${formText(view)}${view.statistics ? `. ${statisticsWords(view.statistics)}` : ""}`,
  },
} satisfies Drawers<SignalView, SignalRequest>;
