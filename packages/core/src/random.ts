// The members of `tf.random`.
export { logUniformCandidateSampler, uniformCandidateSampler } from "./ops/random/candidates.ts";
export { categorical, statelessCategorical } from "./ops/random/categorical.ts";
export * as experimental from "./ops/random/experimental.ts";
export { Generator, getGlobalGenerator, setGlobalGenerator } from "./ops/random/generator.ts";
export { normal, statelessNormal, statelessTruncatedNormal, truncatedNormal } from "./ops/random/normal.ts";
export { setSeed } from "./ops/random/seed.ts";
export { shuffle } from "./ops/random/shuffle.ts";
export { gamma, poisson, statelessBinomial, statelessGamma, statelessPoisson } from "./ops/random/skewed.ts";
export { foldIn, split } from "./ops/random/split.ts";
export { statelessUniform, uniform } from "./ops/random/uniform.ts";
