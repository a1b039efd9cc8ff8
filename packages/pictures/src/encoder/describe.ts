import type { Describer } from "../shared/describe/describer.ts";
import { describeVariant } from "./describe/boxes.ts";
import { describeExtension } from "./describe/extension.ts";
import { describeReport } from "./describe/report.ts";
import type { EncoderRequest } from "./request.ts";
import type { EncoderView, ExtensionView, VariantView } from "./schema.ts";

export default {
  describe: (value, request) =>
    describeVariant(value, request) ?? describeExtension(value, request) ?? describeReport(value, request),
} satisfies Describer<VariantView | ExtensionView | EncoderView, EncoderRequest>;
