export * as layers from "./layers/public.ts";
export { Layer } from "./layers/public.ts";
