// What TensorFlow's `Dataset` has and this one refuses by name.
import { unsupported } from "../errors/errors.ts";
import { Dataset } from "./dataset.ts";

const IN_MEMORY = "Use `cache`, which keeps the elements in memory.";
const IN_ORDER = "Leave it out: Rowsplit always runs a pipeline in order, as it is written.";

const METHODS = {
  asNumpyIterator: "Iterate with `for…of`, and read each tensor with `toList()`.",
  fingerprint: "Compare the elements themselves.",
  options: IN_ORDER,
  save: IN_MEMORY,
  withOptions: IN_ORDER,
};

const FUNCTIONS = {
  load: "Build the dataset again from its source.",
};

function refuse(owner: object, fixes: Readonly<Record<string, string>>): void {
  for (const [name, fix] of Object.entries(fixes)) {
    Object.defineProperty(owner, name, {
      value(): never {
        throw unsupported("dataset-method", `\`Dataset.${name}\``, fix);
      },
    });
  }
}

refuse(Dataset.prototype, METHODS);
refuse(Dataset, FUNCTIONS);
