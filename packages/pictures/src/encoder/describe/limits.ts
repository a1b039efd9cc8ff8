/** What the views of variants, extension types and encoders may hold. */
export const ENCODER_LIMITS = {
  /** Fields of one value, or components of one encoding. */
  parts: 24,
  /** How deeply fields are opened. */
  nesting: 6,
  /** Open boxes of one variant tensor. */
  boxes: 6,
  /** Tensors in one box: its values and the innermost of its splits. */
  boxParts: 6,
  /** Samples drawn side by side: one for each colour. */
  samples: 5,
  /** Rows of a value that the laws are tried on. */
  rows: 32,
  laws: 12,
} as const;
