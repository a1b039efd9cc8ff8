export { isLookupResource } from "../ops/lookup/initializer.ts";
export { Layer, type Methods, setMethods, userParts } from "./layer.ts";
export { nameCounts } from "./names.ts";
