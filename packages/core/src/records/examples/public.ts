export { TfExampleBuilder } from "./builder.ts";
export * as io from "./io.ts";
export * as train from "./train.ts";
