import { clip } from "../shared/describe/cells.ts";
import type { Describer } from "../shared/describe/describer.ts";
import { inspect } from "../shared/describe/format.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { ValueView } from "./schema.ts";

/** `failure` holds what the value's own describer threw. */
export function describeAsText(value: unknown, failure?: { thrown: unknown }): ValueView {
  const fault = failure && clip(inspect(failure.thrown), LIMITS.message);
  return { kind: "value", type: typeof value, text: inspect(value), fault };
}

export default { describe: (value) => describeAsText(value) } satisfies Describer<ValueView>;
