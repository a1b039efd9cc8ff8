// The kernels that Python's numpy calls by name. Each takes views, numbers and names, and gives at most a number.
export { fourier, map, matmul, reduce, reduceAt, scan, solve } from "./compute.ts";
export { addIndices, copy, copyMasked, countTrue, gather, listMasked, listPlaces, scatter } from "./moves.ts";
export { argExtreme, argsort, searchSorted, sort } from "./order.ts";
export { draw, drawInteger, drawIntegers, drawOne, drawOrder, drawUniform, seedTwister } from "./random/draws.ts";
