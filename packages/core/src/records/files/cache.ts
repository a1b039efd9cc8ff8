import { dataset, defineStage } from "../../datasets/declare.ts";
import type { Pass } from "../../datasets/pass.ts";
import { asCache } from "../../datasets/pass-generators.ts";
import type { Pull, Stage } from "../../datasets/stage.ts";
import type { NameOption } from "../../datasets/types.ts";
import * as p from "../../ops/params.ts";
import type { Tensor } from "../../values/tensor.ts";
import { CacheFile } from "./cache-file.ts";
import { namesIn, pathScalar } from "./input.ts";
import { MemoryCache } from "./memory-cache.ts";

declare module "../../datasets/dataset.ts" {
  interface Dataset<E> {
    /**
     * Keeps the elements of the first whole pass, and gives those from then on: in memory, or in files whose names
     * start with `filename`. Such files are read for as long as they exist, even after the pipeline has changed.
     * @example tf.data.Dataset.range(3).cache({ filename: "numbers" })
     */
    cache(options?: NameOption & { filename?: string | Tensor }): Dataset<E>;
    /**
     * Keeps the elements of the first whole pass, as `cache` does. TensorFlow writes them under `path`, but here they
     * stay in memory.
     * @example tf.data.Dataset.range(3).snapshot("saved")
     */
    snapshot(path: string | Tensor, options?: NameOption): Dataset<E>;
  }
}

/** A check is about the data, so it reads the sources again, and keeps nothing that it will not read twice. */
function openCache(cache: MemoryCache | CacheFile, pass: Pass): Pull {
  const { run, isRepeated } = pass.scope;
  if (run.report === null || isRepeated) return cache.open(pass);
  const pull = pass.input();
  return () => pass.forward(pull());
}

function opener(cache: MemoryCache | CacheFile): Stage["open"] {
  // A file may have been filled by any pipeline, so its input is left until it is read.
  const isFull = () => !(cache instanceof MemoryCache) || cache.state !== null;
  return asCache(isFull, (pass) => openCache(cache, pass));
}

defineStage({
  name: "cache",
  params: { self: dataset },
  options: { filename: p.withDefault(pathScalar, "") },
  plan({ self, filename }) {
    const [prefix] = filename === "" ? [""] : namesIn(filename);
    const cache = prefix === "" ? new MemoryCache(null) : new CacheFile(prefix);
    return { cardinality: self.stage.cardinality, open: opener(cache) };
  },
});

defineStage({
  name: "snapshot",
  pythonParams: "self path compression='AUTO' reader_func=None shard_func=None name",
  params: { self: dataset, path: pathScalar },
  plan({ self }) {
    const cache = new MemoryCache(null);
    return { cardinality: self.stage.cardinality, open: opener(cache) };
  },
});
