import type { ContentKind } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { LengthRange } from "./LengthRange.tsx";
import type { Leads } from "./use-browser.ts";

const NO_FEATURES = "These records hold no features.";
const EXPLANATIONS: Record<ContentKind, string> = {
  protobuf:
    "These records are protobuf messages, but neither Example nor SequenceExample, so no parse spec reads them. Their fields are shown by number.",
  bytes: "These records are plain bytes, not protobuf messages, so there is no schema to parse them by.",
  empty: NO_FEATURES,
  example: NO_FEATURES,
  "sequence-example": NO_FEATURES,
};

/** Takes the place of the schema when there are no keys. */
export function OtherContents({ summary: { kind, sizes }, goTo }: { summary: Summary } & Pick<Leads, "goTo">) {
  return (
    <section className="explorer-other" aria-label="Contents">
      <header>
        <h2>Contents</h2>
      </header>
      <p>{kind && EXPLANATIONS[kind]}</p>
      {sizes && <LengthRange lengths={sizes} unit="bytes in a record" goTo={goTo} />}
    </section>
  );
}
