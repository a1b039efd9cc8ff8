import { holdsImages, isLabelKey, previewRecord, type RecordPlace } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { count, grouped, Prose, RecordImageFigure } from "@rowsplit/pictures";
import { imagesOf, type RecordContext, shownText } from "@rowsplit/pictures/describe/record";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { memo, useMemo, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { type PageRequest, placeOf, type Row } from "./pages.ts";
import type { Leads } from "./use-browser.ts";
import { usePage } from "./use-page.ts";

const TILES = 12;
const FRAME = { width: 136, height: 112 };
const START: RecordPlace = { file: 0, index: 0 };

/** The record's one label, by its name if it has one. */
function captionOf(record: Uint8Array, { declared }: RecordContext): string {
  const labels = previewRecord(record).features.filter(
    ({ key, count }) => count === 1 && isLabelKey(key) && !/objects?\//.test(key),
  );
  const label = labels.find(({ kind }) => kind === "bytes") ?? labels.at(0);
  if (label === undefined || !["text", "number"].includes(label.values[0].type)) return "";
  const { text } = label.values[0];
  return shownText(declared?.find(({ key }) => key === label.key)?.names?.[Number(text)] ?? text);
}

interface TileProps extends Pick<Leads, "goTo"> {
  row: Row;
  imageKey: string | undefined;
  context: RecordContext;
  isSharded: boolean;
}

const Tile = memo(function Tile({ row, imageKey, context, isSharded, goTo }: TileProps) {
  const { file, entry, problem } = row;
  const bytes = "bytes" in entry ? entry.bytes : undefined;
  const image = useMemo(
    () => bytes && imagesOf(bytes, context, { key: imageKey, most: 1 }).pictures.at(0),
    [bytes, context, imageKey],
  );
  const caption = bytes && captionOf(bytes, context);
  return (
    <li data-problem={problem && ""}>
      {image ? (
        <RecordImageFigure image={image} frame={FRAME} />
      ) : (
        <p className="explorer-blank">{bytes ? "no image" : "damaged"}</p>
      )}
      <p title={caption}>
        <button
          type="button"
          className="explorer-link"
          aria-label={`Open record ${entry.index}${isSharded ? ` of file ${file}` : ""}`}
          onClick={() => goTo(placeOf(row))}
        >
          {isSharded && `${file}:`}
          {grouped(entry.index)}
        </button>{" "}
        <b>{caption}</b>
      </p>
      {problem && (
        <small className="explorer-bad">
          <Prose text={problem} />
        </small>
      )}
    </li>
  );
});

interface Props extends Pick<Leads, "goTo"> {
  files: readonly File[];
  summary: Summary;
  context: RecordContext;
  /** The keys that hold images. Undefined stands for the record itself. */
  keys: readonly (string | undefined)[];
}

/** The records' images with their boxes, and a search for those that TensorFlow cannot decode. */
export function Gallery({ files, summary, context, keys, goTo }: Props) {
  const [chosen, choose] = useState(0);
  const [isSearch, setSearch] = useState(false);
  const [starts, setStarts] = useState([START]);
  const [key, from] = [keys[chosen], starts[starts.length - 1]];
  const request = useMemo(
    (): PageRequest => ({ from, size: TILES, query: isSearch ? { key, undecodable: true } : undefined }),
    [from, key, isSearch],
  );
  const { page, reached } = usePage(files, request);
  const isCurrent = page?.request === request;
  const [rows, isLoading] = [isCurrent || !isSearch ? (page?.rows ?? []) : [], !isCurrent || !page.isComplete];
  const next = isCurrent ? page.next : null;
  const strings = key === undefined ? summary.strings : summary.keys.find((about) => about.key === key)?.strings;

  function statusText(): string {
    if (isCurrent && page.problem) return page.problem;
    if (!isSearch) return "";
    if (isLoading)
      return `Decoding${reached ? ` record ${grouped(reached.index)}${files.length > 1 ? ` of file ${reached.file}` : ""}` : ""}…`;
    const found = (starts.length - 1) * TILES + rows.length;
    if (found === 0) return `Every image${summary.damaged > 0 ? " of the intact records" : ""} decodes.`;
    return `${next ? "More than " : ""}${count(found, "record has", "records have")} an image that does not decode.`;
  }
  function restart(at: number, searches: boolean): void {
    choose(at);
    setSearch(searches);
    setStarts([START]);
  }
  return (
    <div className="explorer-card">
      <section className="explorer-gallery" aria-label="Images">
        <header>
          <h2>Images</h2>
          {keys.length > 1 && (
            <select
              aria-label="Key of the images"
              value={chosen}
              onChange={({ target }) => restart(Number(target.value), false)}
            >
              {keys.map((name, at) => (
                <option key={name} value={at}>
                  {shownText(name ?? "", 60)}
                </option>
              ))}
            </select>
          )}
          <p aria-live={isLoading ? "off" : "polite"}>{statusText()}</p>
          {strings && holdsImages(strings) && (
            <button type="button" className="button" onClick={() => restart(chosen, !isSearch)}>
              {isSearch ? "Show all images" : "Find images that do not decode"}
            </button>
          )}
          <span>
            <IconButton
              icon={ChevronLeft}
              label="Previous images"
              aria-disabled={starts.length === 1}
              onClick={() => starts.length > 1 && setStarts(starts.slice(0, -1))}
            />
            <IconButton
              icon={ChevronRight}
              label="Next images"
              aria-disabled={!next}
              onClick={() => next && setStarts([...starts, next])}
            />
          </span>
        </header>
        <ul className="pic" aria-busy={isLoading}>
          {rows.map((row) => (
            <Tile
              key={`${row.file} ${row.entry.index}`}
              row={row}
              imageKey={key}
              context={context}
              isSharded={files.length > 1}
              goTo={goTo}
            />
          ))}
        </ul>
      </section>
    </div>
  );
}
