import "./members.ts";

export * from "../ops/state/public.ts";
export { case, cond, switchCase } from "./control/cond.ts";
export { foldl, foldr, scan } from "./control/scan.ts";
export { vectorizedMap } from "./control/vectorized-map.ts";
export { whileLoop } from "./control/while-loop.ts";
export { pyFunction } from "./functions/py-function.ts";
