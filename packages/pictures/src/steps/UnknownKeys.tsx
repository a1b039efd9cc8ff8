import { count, grouped } from "../shared/words/text.ts";
import type { StepView } from "./schema.ts";

export function UnknownKeys({ count: unknown, keys, first, hasMore }: NonNullable<StepView["unknown"]>) {
  if (unknown === 0) return <p className="pic-hint">Nothing fell out of the vocabulary.</p>;
  return (
    <p className="pic-warning">
      ◤ {grouped(unknown)} of {count(keys, "value")} {unknown === 1 ? "is" : "are"} not in the vocabulary:{" "}
      <code>{[...first, ...(hasMore ? ["…"] : [])].join(", ")}</code>
    </p>
  );
}
