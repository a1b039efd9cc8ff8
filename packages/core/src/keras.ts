export * as ops from "./layers/ops/public.ts";
export { Input, Sequential } from "./layers/plain/sequential.ts";
export * as preprocessing from "./layers/preprocessing.ts";
export * as layers from "./layers/public.ts";
export { Layer } from "./layers/public.ts";
export * as utils from "./layers/utils/public.ts";
