import { BATCHING } from "./entries/batching.ts";
import { DATASETS } from "./entries/datasets.ts";
import { FINDINGS } from "./entries/findings.ts";
import { RECORDS } from "./entries/records.ts";
import { TENSORS } from "./entries/tensors.ts";
import type { Entry } from "./entry.ts";

export const ERRORS: readonly Entry[] = [...BATCHING, ...DATASETS, ...TENSORS, ...RECORDS];
export const ENTRIES: readonly Entry[] = [...ERRORS, ...FINDINGS];
