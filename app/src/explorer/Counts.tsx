import type { ValueCount } from "@rowsplit/core/internal";
import { count, grouped, Scroller } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";

const MOST_ROWS = 50;

interface Props {
  /** One set, or two that are compared. */
  sets: readonly (readonly ValueCount[])[];
  onChoose?(value: string): void;
}

/** A bar for each label. Its length is the label's share of its own set. */
export function Counts({ sets, onChoose }: Props) {
  const values = [...new Map(sets.flat().map(({ value, name }) => [value, name]))];
  const totals = sets.map((set) => set.reduce((sum, each) => sum + each.count, 0));
  const counts = sets.map((set) => new Map(set.map((each) => [each.value, each.count])));
  const widest = Math.max(...sets.flatMap((set, at) => set.map((each) => each.count / totals[at])));
  // The rarest matter as much as the commonest.
  const hidden = Math.max(0, values.length - MOST_ROWS);
  const shown = values.toSpliced(MOST_ROWS / 2, hidden);
  return (
    <Scroller as="ul" className="explorer-counts">
      {shown.map(([value, name], row) => {
        const text = shownText(name === undefined ? value : `${value} ${name}`);
        return (
          <li key={value}>
            {hidden > 0 && row === MOST_ROWS / 2 && <small>{count(hidden, "more value")}</small>}
            {onChoose ? (
              <button type="button" className="explorer-link" title={text} onClick={() => onChoose(value)}>
                {text}
              </button>
            ) : (
              <span title={text}>{text}</span>
            )}
            <div>
              {counts.map((set, at) => (
                <p key={at}>
                  <i
                    data-set={sets.length > 1 ? at : undefined}
                    style={{ width: `${(65 * (set.get(value) ?? 0)) / totals[at] / widest}%` }}
                  />
                  {grouped(set.get(value) ?? 0)}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </Scroller>
  );
}
