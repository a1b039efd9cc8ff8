// The members of `tf.data.experimental`.
export { fromList } from "./sources/list.ts";
export { assertCardinality, padToCardinality } from "./transforms/length.ts";
export { groupByReducer, type Reducer } from "./transforms/reducer.ts";
