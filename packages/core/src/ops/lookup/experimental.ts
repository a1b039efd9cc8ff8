export { MutableHashTable } from "./mutable-table.ts";
