import { paintProps } from "../shared/grid/paint.ts";
import { rowAt } from "../shared/grid/tree.ts";
import type { GridControl } from "../shared/grid/use-grid.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { capitalized, rowText } from "../shared/words/text.ts";
import { ENCODINGS } from "./encodings.ts";
import { entryWidth, type PanelEntry, paddedLine, panelLines } from "./panel-lines.ts";
import type { Lengths } from "./schema.ts";

const NAME_WIDTH = 84;
const TWO_COLUMNS = 520;

interface Props {
  control: GridControl;
  partitions: readonly Lengths[];
  /** The encoding that the picture already shows. */
  shown: string;
  paddable: boolean;
  width: number;
}

function Line({ name, entries, tone }: { name: string; entries: readonly PanelEntry[]; tone: number | undefined }) {
  const language = useLanguage();
  return (
    <div data-encoding={name}>
      <dt style={{ width: NAME_WIDTH }}>{apiName(name, language)}</dt>
      <dd>
        {entries.map((entry) => (
          <span
            key={entry.at}
            data-kind={entry.kind}
            {...paintProps({ tone, lit: entry.lit })}
            style={{ width: entryWidth(entry) - 2 }}
          >
            {entry.text}{" "}
          </span>
        ))}
      </dd>
    </div>
  );
}

/** The pointed-at row in each encoding. It keeps its height, so that pointing never moves the page. */
export function EncodingsPanel({ control: { layout, pointed }, partitions, shown, paddable, width }: Props) {
  const row = pointed ? rowAt(layout.root, pointed.slice(0, partitions.length)) : undefined;
  const partition = partitions[(row?.index.length ?? 1) - 1];
  if (partition === undefined) return null;
  const columns = width >= TWO_COLUMNS ? 2 : 1;
  const room = width / columns - NAME_WIDTH - (columns - 1) * 8;
  const lines = panelLines(layout.root, partition, row, room);
  const subject = row ? capitalized(rowText(row.index)) : partitions.length > 1 ? "Axis 1" : "The same rows";
  return (
    <div className="pic-panel" style={{ width }}>
      <p>{subject} in the other encodings</p>
      <dl style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        {ENCODINGS.filter((name) => name !== shown).map((name) => (
          <Line key={name} name={name} entries={lines[name]} tone={row?.index[0]} />
        ))}
        {paddable && shown !== "padded" && row && (
          <Line name="padded" entries={paddedLine(row, partition.longest, room)} tone={row.index[0]} />
        )}
        {paddable && shown !== "padded" && !row && (
          <div>
            <dt style={{ width: NAME_WIDTH }}>padded</dt>
            <dd className="pic-hint">Point at a row</dd>
          </div>
        )}
      </dl>
    </div>
  );
}
