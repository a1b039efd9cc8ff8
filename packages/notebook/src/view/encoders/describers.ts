import { describeVariant } from "./boxes.ts";
import { describeExtension } from "./extension.ts";
import { describeReport } from "./report.ts";

/** These come before the describers of tensors and specs, which would take a variant or an extension type's spec. */
export const ENCODER_DESCRIBERS = [describeVariant, describeExtension, describeReport] as const;
