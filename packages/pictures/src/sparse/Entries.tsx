import type { GridControl } from "../shared/grid/use-grid.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { samePath, startsWith } from "../shared/view/paths.ts";
import { isGap, withGaps } from "../shared/view/window.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count, indexText } from "../shared/words/text.ts";
import type { SparseView } from "./schema.ts";

export const FAULT_NAMES = { "out-of-bounds": "out of bounds", "out-of-order": "out of order", repeated: "repeated" };

interface Props {
  view: SparseView;
  control: GridControl;
  onMore(entry: number): void;
}

/** What a sparse tensor stores, in its own order. Choosing an entry moves the grid to its cell. */
export function Entries({ view, control, onMore }: Props) {
  const language = useLanguage();
  return (
    <table className="pic-entries">
      <thead>
        <tr>
          <td />
          <th>{apiName("indices", language)}</th>
          <th>{apiName("values", language)}</th>
        </tr>
      </thead>
      <tbody>
        {withGaps(view.entries, view.stored).map((part) => {
          if (isGap(part)) {
            return (
              <tr key={part.from}>
                <td colSpan={3}>
                  <button
                    type="button"
                    className="pic-link"
                    onClick={() => onMore(part.from + Math.floor(part.hidden / 2))}
                  >
                    {count(part.hidden, "more entry", "more entries")}
                  </button>
                </td>
              </tr>
            );
          }
          const { at, index, text, fault } = part;
          const lit = control.pointed !== null && startsWith(index, control.pointed);
          return (
            <tr key={at} data-lit={lit || undefined} data-fault={fault}>
              <td>{at}</td>
              <td>
                {fault === "out-of-bounds" ? (
                  indexText(index)
                ) : (
                  <button type="button" aria-pressed={samePath(index, control.pinned)} {...control.mouseProps(index)}>
                    {indexText(index)}
                  </button>
                )}
              </td>
              <td>
                <span title={text}>{text}</span> {fault && <em>{FAULT_NAMES[fault]}</em>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
