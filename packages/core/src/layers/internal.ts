export { Layer, type Methods, setMethods, userParts } from "./layer.ts";
export { nameCounts } from "./names.ts";
