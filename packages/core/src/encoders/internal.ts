export { Boxes } from "../kernels/boxes.ts";
export { type OpenBox, openBox } from "./boxes/open.ts";
export { ExtensionValue, openExtension } from "./extension/value.ts";
export { samplesOfReport } from "./laws/check.ts";
export { type BatchingStages, batchingStages, type NamedComponent } from "./stages.ts";
