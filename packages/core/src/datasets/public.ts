import "./members.ts";

export { cond } from "./functions/cond.ts";
export { pyFunction } from "./functions/py-function.ts";
