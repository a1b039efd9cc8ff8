import { listKindText, shownText } from "@rowsplit/pictures/describe/record";
import { type Filter, lengthBounds, NO_FILTER, queryOf } from "./filter.ts";

interface Props {
  keys: readonly string[];
  filter: Filter;
  onChange(filter: Filter): void;
}

export function FilterForm({ keys, filter, onChange }: Props) {
  const isUnreadable = lengthBounds(filter.length) === null;
  const change = (part: Partial<Filter>) => onChange({ ...filter, ...part });
  return (
    <search className="explorer-filter" aria-label="Filter the records">
      {keys.length > 0 && (
        <select
          aria-label="Filter by key"
          value={filter.key === undefined ? -1 : keys.indexOf(filter.key)}
          onChange={({ target }) => change({ key: keys[Number(target.value)], kind: undefined })}
        >
          <option value={-1}>Any key</option>
          {keys.map((key, at) => (
            <option key={key} value={at}>
              {shownText(key, 60)}
            </option>
          ))}
        </select>
      )}
      <input
        aria-label="Filter by value"
        placeholder="Value"
        title={'Such as 7, <0, 2..5, cat or ""'}
        value={filter.value}
        onChange={({ target }) => change({ value: target.value })}
      />
      <input
        aria-label="Filter by length"
        placeholder="Length"
        title="Such as 3, 2-5 or >10"
        aria-invalid={isUnreadable}
        value={filter.length}
        onChange={({ target }) => change({ length: target.value })}
      />
      {queryOf(filter) !== undefined && (
        <p>
          {isUnreadable && (
            <span className="explorer-bad" role="alert">
              Write a length as 3, 2-5 or &gt;10.
            </span>
          )}
          {filter.kind && <code>{listKindText(filter.kind)} only</code>}
          <label>
            <input
              type="checkbox"
              checked={filter.missing}
              onChange={({ target }) => change({ missing: target.checked })}
            />
            Records without this
          </label>
          <button type="button" className="explorer-link" onClick={() => onChange(NO_FILTER)}>
            Clear filter
          </button>
        </p>
      )}
    </search>
  );
}
