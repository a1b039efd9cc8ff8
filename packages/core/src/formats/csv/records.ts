/// <reference path="./papaparse.d.ts" />
// A CSV text cut into records, by whichever delimiter and quoting it has.
import Papa from "papaparse";
import { lineError } from "../text/contents.ts";

/** In the order in which they win a tie: a file with semicolons often has decimal commas in every row. */
export const DELIMITERS = { "\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars" };
export type Delimiter = keyof typeof DELIMITERS;

const RECORDS_TRIED = 200;
const SPACES_TRIED = 2 ** 16;
const LONGEST_OPEN_FIELD = 2 ** 20;

export interface CsvRecord {
  readonly fields: string[];
  /** Where it starts, counted from 1. */
  readonly line: number;
}

export interface Records {
  /** Without those that are blank or have only empty fields. */
  readonly records: CsvRecord[];
  /** Whether a quote is more than a letter. */
  readonly hasQuoting: boolean;
  /** Whether the spaces at the starts of fields were left out. */
  readonly skipsSpaces?: boolean;
  /** The first record whose quotes do not pair up. Those after it are not read. */
  readonly badQuotesLine?: number;
}

/** How many records to cut, and whether the text is all of its file. */
interface Part {
  readonly most?: number;
  readonly isWhole?: boolean;
}

function cut(
  text: string,
  delimiter: Delimiter,
  hasQuoting: boolean,
  { most = Infinity, isWhole = true }: Part,
): Records {
  const records: CsvRecord[] = [];
  let [line, passed] = [1, 0];
  let badQuotesLine: number | undefined;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    fastMode: !hasQuoting,
    step({ data, errors, meta: { cursor } }, parser) {
      // The start of a file may end inside a field that spans lines.
      if (errors.length > 0 && !isWhole && text.length - passed < LONGEST_OPEN_FIELD && cursor >= text.length) return;
      if (errors.length > 0) badQuotesLine = line;
      else if (data.some((field) => field.trim() !== "")) records.push({ fields: data, line });
      if (errors.length > 0 || records.length >= most) parser.abort();
      for (; passed < cursor; passed++) if (text.charCodeAt(passed) === 10) line++;
    },
  });
  return { records, hasQuoting, badQuotesLine };
}

/** The text without the spaces at the starts of its fields, if most delimiters have one after them. */
function withoutSpaces(text: string, delimiter: Delimiter): string | undefined {
  const fieldStart = new RegExp(`(^|[${delimiter}])( *)("[^"]*(?:""[^"]*)*")?`, "gm");
  const starts = [...text.slice(0, SPACES_TRIED).matchAll(fieldStart)].filter(([, before]) => before !== "");
  const spaced = starts.filter(([, , spaces]) => spaces !== "");
  return delimiter !== "\t" && 2 * spaced.length > starts.length ? text.replace(fieldStart, "$1$3") : undefined;
}

export function recordsOf(given: string, delimiter: Delimiter, part: Part): Records {
  const text = withoutSpaces(given, delimiter) ?? given;
  const quoted = cut(text, delimiter, /^"/m.test(text) || text.includes(`${delimiter}"`), part);
  // Most TSV files know no quoting, and a sentence in one may start with a quote.
  if (quoted.badQuotesLine !== undefined && delimiter === "\t") return cut(text, delimiter, false, part);
  return { ...quoted, skipsSpaces: text.length < given.length };
}

/** The number of fields that most records have, and how many have it. */
export function usualWidth(records: readonly CsvRecord[]): { width: number; votes: number } {
  const votes = new Map<number, number>();
  for (const { fields } of records.slice(0, RECORDS_TRIED))
    votes.set(fields.length, (votes.get(fields.length) ?? 0) + 1);
  const [width = 0, most = 0] = [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  return { width, votes: most };
}

/** The one that cuts the most records alike. Papa's own guess looks at ten lines, and a title or decimal commas mislead it. */
export function delimiterOf(text: string, extension: string): Delimiter {
  const [start, part] = [text.slice(0, 2 ** 20), { most: RECORDS_TRIED }];
  let best = { delimiter: (extension === "tsv" ? "\t" : ",") as Delimiter, votes: 0 };
  for (const delimiter of Object.keys(DELIMITERS) as Delimiter[]) {
    const { width, votes } = usualWidth(recordsOf(start, delimiter, part).records);
    if (width > 1 && votes > best.votes) best = { delimiter, votes };
  }
  return best.delimiter;
}

export function badQuotes(label: string, line: number): Error {
  return lineError(label, line, "a field starts with a quote, and does not end with one", {
    code: "csv-quotes",
    fix: 'Close the field. Inside quotes, write a quote twice, as in "a ""b"" c".',
  });
}
