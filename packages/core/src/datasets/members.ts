// The files that attach sources and transformations to `Dataset`.
import "./batching/batch.ts";
import "./batching/bucket.ts";
import "./batching/padded.ts";
import "./batching/unbatch.ts";
import "./functions/set-shape.ts";
import "./lacking.ts";
import "./sources/generator.ts";
import "./sources/random.ts";
import "./sources/range.ts";
import "./sources/tensors.ts";
import "./transforms/combine.ts";
import "./transforms/fold.ts";
import "./transforms/map.ts";
import "./transforms/order.ts";
import "./transforms/select.ts";
import "./transforms/shuffle.ts";
import "./transforms/window.ts";
