export { raggedTensorFromVariant } from "./boxes/from-variant.ts";
export { raggedTensorToVariant } from "./boxes/to-variant.ts";
