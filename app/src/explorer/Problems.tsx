import { holdsExamples } from "@rowsplit/core/internal";
import type { Damage, Summary } from "@rowsplit/core/worker";
import { count, grouped, Prose, Scroller } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import type { Leads } from "./use-browser.ts";
import { KIND_NAMES } from "./words.ts";

const MOST_LISTED = 100;

export function DamageText({ damage: { problem, fix } }: { damage: Damage }) {
  return (
    <>
      <Prose text={problem} />{" "}
      <span className="explorer-hint">
        <Prose text={fix} />
      </span>
    </>
  );
}

interface Props {
  summary: Summary;
  /** About the files beside the records. */
  notes?: readonly string[];
  isDone: boolean;
  goTo: Leads["goTo"];
}

/** Damage, empty files, and records that are not what the rest are. */
export function Problems({ summary, notes = [], isDone, goTo }: Props) {
  const { files, kinds, kind, records } = summary;
  const places = files.flatMap(({ damage }, file) => damage.map((found) => ({ file, found }))).slice(0, MOST_LISTED);
  const empty = isDone ? files.filter((file) => file.records + file.damaged === 0) : [];
  // A sequence without feature lists is stored exactly as an `Example` is.
  const strangers = kinds.filter((other) => other.kind !== kind && !(holdsExamples(other.kind) && holdsExamples(kind)));
  const emptyNames = empty
    .slice(0, 5)
    .map(({ name }) => shownText(name))
    .join(", ");
  return (
    <>
      {places.length > 0 && (
        <Scroller as="ul" className="explorer-problems" data-damage aria-label="Damage">
          {places.map(({ file, found }) => (
            <li key={`${file} ${found.index}`}>
              {files.length > 1 && <b>{shownText(files[file].name)}: </b>}
              <DamageText damage={found} />{" "}
              {records > 0 && (
                <button type="button" className="explorer-link" onClick={() => goTo({ file, index: found.index })}>
                  Go to {grouped(found.index)}
                </button>
              )}
            </li>
          ))}
          {summary.damaged > places.length && (
            <li>And {count(summary.damaged - places.length, "more damaged place")}.</li>
          )}
        </Scroller>
      )}
      {empty.length + strangers.length + notes.length > 0 && (
        <Scroller as="ul" className="explorer-problems" aria-label="Notes">
          {empty.length > 0 && (
            <li>
              {files.length === 1
                ? "This file is empty: it holds no records."
                : `${count(empty.length, "file is", "files are")} empty: ${emptyNames}${empty.length > 5 ? ", …" : "."}`}{" "}
              <span className="explorer-hint">
                A writer leaves an empty file if it is given nothing, or is never closed.
              </span>
            </li>
          )}
          {notes.map((note) => (
            <li key={note}>{shownText(note)}</li>
          ))}
          {strangers.map((other) => (
            <li key={other.kind}>
              Also holds {KIND_NAMES[other.kind]}: {count(other.count, "record")}.{" "}
              <button type="button" className="explorer-link" onClick={() => goTo(other.first)}>
                Go to the first
              </button>
            </li>
          ))}
        </Scroller>
      )}
    </>
  );
}
