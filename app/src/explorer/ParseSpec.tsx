import { parseCellSource, recordsCellSource, type SuggestedSpec, specSource } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { Prose, Scroller } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { memo } from "react";
import { CodeSection } from "./CodeSection.tsx";

const REASONS_SHOWN = 50;
const WORDS = { title: "Parse spec", insert: "Insert parse spec", copy: "Copy the spec" };

export const ParseSpec = memo(function ParseSpec({ summary, spec }: { summary: Summary; spec: SuggestedSpec | null }) {
  if (spec === null) {
    // Records without keys can still be read in a cell.
    const files = summary.files.filter(({ records, bytesRead, size }) => records > 0 || bytesRead < size);
    return <CodeSection cell={(language) => recordsCellSource(files, language)} />;
  }
  // The reasons are listed below the code, and not as comments in it.
  const bare = { ...spec, warnings: [], entries: spec.entries.map((entry) => ({ ...entry, obvious: true })) };
  const reasons = spec.entries.filter(({ obvious }) => !obvious).map(({ reason }) => shownText(reason));
  return (
    <CodeSection
      words={WORDS}
      cell={(language) => parseCellSource(spec, language)}
      // Python is mostly copied into a program elsewhere, which also needs the lines that read the files.
      shown={(language) => (language === "python" ? parseCellSource : specSource)(bare, language)}
    >
      <Scroller as="ul">
        {[...spec.warnings, ...reasons.slice(0, REASONS_SHOWN)].map((note, at) => (
          <li key={at}>
            <Prose text={shownText(note)} />
          </li>
        ))}
      </Scroller>
    </CodeSection>
  );
});
