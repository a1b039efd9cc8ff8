// The page's side: components that draw views.
import "./shared/parts/frame.css";
import "./shared/grid/grid.css";

export { OpenPlaceContext } from "./dataset/check/Places.tsx";
export { type Checker, CheckerContext, type CheckState } from "./dataset/checker.ts";
export { FailurePicture } from "./failure/FailurePicture.tsx";
export { Traceback } from "./failure/Traceback.tsx";
export { FindingsContext, type FindingsHost } from "./findings/host.ts";
export { needsFullWidth, Picture, spokenView } from "./Picture.tsx";
export { hex } from "./record/layout.ts";
export { RecordBytes, TONES } from "./record/RecordBytes.tsx";
export { RecordImageFigure } from "./record/RecordImages.tsx";
export { PictureBoundary } from "./shared/parts/PictureBoundary.tsx";
export { Prose } from "./shared/parts/Prose.tsx";
export { Scroller } from "./shared/parts/Scroller.tsx";
export { Switch } from "./shared/parts/Switch.tsx";
export { StaleContext } from "./shared/parts/stale.ts";
export { useCopy } from "./shared/parts/use-copy.ts";
export { LanguageContext, useLanguage } from "./shared/parts/use-language.ts";
export { Savable } from "./shared/save/Savable.tsx";
export { opLabel } from "./shared/words/spelling.ts";
export { count, grouped } from "./shared/words/text.ts";
export { Histogram, Trend } from "./statistics/Charts.tsx";
export { StepCards } from "./steps/StepCards.tsx";
export { StepPicture } from "./steps/StepPicture.tsx";
