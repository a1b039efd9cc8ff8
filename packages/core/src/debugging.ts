// The members of `tf.debugging`.
export * from "./ops/debugging/shapes.ts";
export {
  Assert,
  assertAllFinite,
  assertEqual,
  assertGreater,
  assertGreaterEqual,
  assertLess,
  assertLessEqual,
  assertNear,
  assertNegative,
  assertNoneEqual,
  assertNonNegative,
  assertNonPositive,
  assertPositive,
  checkNumerics,
} from "./ops/debugging/values.ts";
