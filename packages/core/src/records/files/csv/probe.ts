// The first look that `makeCsvDataset` takes at its files: for the names of the columns, and for their dtypes.
import { InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { count, grouped, listText, quote } from "../../../errors/words.ts";
import type { Dialect } from "../../../formats/csv/fields.ts";
import { checkCompression } from "../../../formats/streams/compression-type.ts";
import { ByteReader, type CompressionType } from "../../../formats/streams/reader.ts";
import { CR, LF } from "../../../formats/text/lines.ts";
import { decodeText, lossyText } from "../../../kernels/strings/decode-text.ts";
import { openNamed } from "../disk/named.ts";
import { quotePath } from "../disk/paths.ts";
import {
  byteOrderMark,
  type Cause,
  causeOfCount,
  fieldsIn,
  otherDelimiter,
  otherKindOfFile,
  titleLine,
} from "./causes.ts";
import { CSV_DTYPES, type CsvDType, numberIn } from "./columns.ts";
import { Rows } from "./rows.ts";

export interface Probe {
  readonly files: readonly string[];
  readonly compression: CompressionType;
  readonly dialect: Dialect;
  readonly encoding: string;
  readonly header: boolean;
}

function rowsOf({ compression, dialect }: Probe, file: string): Rows {
  if (compression === "ZLIB") {
    const fix = "Give `columnNames` and `columnDefaults`, or compress the file with gzip.";
    throw new ValueError("Names and dtypes cannot be found in a ZLIB file.", { code: "csv-zlib", file, fix });
  }
  const source = openNamed(file);
  checkCompression(source, compression, quotePath(file), ValueError);
  return new Rows(new ByteReader(source, compression), dialect, quotePath(file));
}

function lineError(file: string, line: number, code: string, problem: string, { cause, fix }: Cause): ValueError {
  const message = `Line ${grouped(line)} of ${quotePath(file)} ${problem}.${cause ? ` ${cause}` : ""}`;
  return new ValueError(message, { code, file, record: line - 1, fix });
}

/** The texts of the record that `rows` has reached. A blank line has none. */
function textsOf({ fields, line }: Rows, { encoding }: Probe, file: string): string[] {
  const other = line === 1 ? otherKindOfFile(fields.text) : null;
  if (other !== null) throw lineError(file, line, "not-csv", "is no CSV record in UTF-8", other);
  if (fields.bytes[fields.end] === CR && ![LF, CR, undefined].includes(fields.bytes[fields.end + 1])) {
    const problem = `Line ${line} of ${quotePath(file)} ends in a lone carriage return, which the search for names and dtypes misses.`;
    const fix = "Save the file with LF or CRLF line endings, or give `columnNames` and `columnDefaults`.";
    throw new InvalidArgumentError(problem, { code: "csv-line-ending", file, record: line - 1, fix });
  }
  const options = { encoding, line, keepsMark: !/sig$/i.test(encoding), fix: 'Set `encoding`, such as to "latin-1".' };
  const length = fields.text.length === 0 ? 0 : fields.count;
  return Array.from({ length }, (_, column) => decodeText(fields.field(column), quotePath(file), options));
}

function firstRow(probe: Probe, file: string): Rows {
  const rows = rowsOf(probe, file);
  if (rows.next()) return rows;
  const fix = "Check that the file was written and closed, or leave it out.";
  throw new ValueError(`Cannot read the header of ${quotePath(file)}: the file is empty.`, {
    code: "empty-file",
    file,
    fix,
  });
}

/** The header, which every file must have alike. */
export function namesInHeader(probe: Probe): string[] {
  const [first, ...others] = probe.files.map((file) => textsOf(firstRow(probe, file), probe, file));
  const odd = others.findIndex((names) => JSON.stringify(names) !== JSON.stringify(first));
  if (odd === -1) return first;
  const [found, expected] = [others[odd], first].map((names) => listText(names.map(quote)));
  throw lineError(probe.files[odd + 1], 1, "csv-headers-differ", `names the columns ${found}`, {
    cause: `But ${quotePath(probe.files[0])} has ${expected}.`,
    fix: "Narrow the pattern to the files of one table.",
  });
}

/** Why the header may not have the names that someone expects. */
export function causeInHeader(probe: Probe): Cause | null {
  const rows = firstRow(probe, probe.files[0]);
  const first = fieldsIn(rows.fields.text.slice(), probe.dialect);
  const mark = /sig$/i.test(probe.encoding) ? null : byteOrderMark(first.text);
  let width = 0;
  for (let looked = 0; looked < 5 && rows.next(); looked++) width = Math.max(width, rows.fields.count);
  return (
    otherDelimiter(
      first.text,
      probe.dialect,
      (total) => total > first.count && !/^\ufeff?sep=/.test(lossyText(first.text)),
    ) ??
    titleLine(first, width) ??
    (mark && { ...mark, fix: 'Set `encoding` to "utf-8-sig".' })
  );
}

/** Whether Python's `int` or `float` reads the text, and gives a number that the dtype holds. */
function fits(text: string, dtype: CsvDType): boolean {
  if (dtype === "string") return true;
  const plain = text.trim().replace(/(?<=\d)_(?=\d)/g, "");
  const number = /x/i.test(plain) || text.includes("\ufeff") ? null : numberIn(plain, dtype);
  return number !== null && number < Number.POSITIVE_INFINITY;
}

function countError(probe: Probe, file: string, { line, fields }: Rows, found: number, width: number): ValueError {
  const problem = `has ${count(found, "field")}, but ${count(width, "column is", "columns are")} named`;
  const inHeader = probe.header && line < 10 && found > 0 ? causeInHeader({ ...probe, files: [file] }) : null;
  const fix = found > width ? "Put quotes around a field that holds the delimiter." : "Add the missing fields.";
  const isAboutMark = inHeader?.fix.includes("utf-8-sig");
  const cause = (isAboutMark ? null : inHeader) ?? causeOfCount(fields, width, false) ?? { fix };
  return lineError(file, line, "csv-field-count", `${problem}: ${quote(lossyText(fields.text))}`, cause);
}

/** The narrowest dtype for each of `columns`, going by the first `most` rows of all files together. */
export function inferDtypes(
  probe: Probe,
  width: number,
  columns: readonly number[],
  naValue: string,
  most: number,
): CsvDType[] {
  const widest = columns.map(() => -1);
  const dtypes = () => widest.map((rank) => CSV_DTYPES[rank] ?? "string");
  let seen = 0;
  for (const file of probe.files) {
    const rows = probe.header ? firstRow(probe, file) : rowsOf(probe, file);
    for (; rows.next(); seen++) {
      const texts = textsOf(rows, probe, file);
      if (texts.length !== width) throw countError(probe, file, rows, texts.length, width);
      // TensorFlow counts the fields of one row more.
      if (seen >= most) return dtypes();
      for (const [at, column] of columns.entries()) {
        const text = texts[column];
        if (text !== "" && text !== naValue)
          widest[at] = CSV_DTYPES.findIndex((dtype, rank) => rank >= widest[at] && fits(text, dtype));
      }
    }
  }
  return dtypes();
}
