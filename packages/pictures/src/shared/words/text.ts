const numbers = new Intl.NumberFormat("en-US");

export function grouped(number: number): string {
  return Math.abs(number) < 10_000 ? String(number) : numbers.format(number);
}

/** Four digits, and all of an integer's. */
export function shortNumber(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(4));
  return Math.abs(rounded) >= 1e6 ? rounded.toExponential().replace("e+", "e") : String(rounded);
}

/** "1 row", "2 rows". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(amount)} ${amount === 1 ? singular : plural}`;
}

export function indexText(index: readonly number[]): string {
  return `[${index.join(", ")}]`;
}

/** "row 2" for an outer row, "row [2, 0]" for one inside it. */
export function rowText(index: readonly number[]): string {
  return `row ${index.length === 1 ? index[0] : indexText(index)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A monospaced character's width as a share of the font size. Layouts have no DOM to measure text in. */
const ADVANCE = 0.6;
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/u;

export function textWidth(text: string, fontSize: number): number {
  const columns = WIDE.test(text) ? [...text].reduce((sum, each) => sum + (WIDE.test(each) ? 2 : 1), 0) : text.length;
  return Math.ceil(columns * fontSize * ADVANCE);
}

export function widestText(texts: readonly string[], fontSize: number): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text, fontSize)), 0);
}

/** `text`, cut with an ellipsis if it is wider than `width`. */
export function fitText(text: string, width: number, fontSize: number): string {
  if (textWidth(text, fontSize) <= width) return text;
  const kept = [...text].slice(0, Math.max(0, Math.floor(width / (fontSize * ADVANCE))));
  while (kept.length > 0 && textWidth(`${kept.join("")}…`, fontSize) > width) kept.pop();
  return `${kept.join("")}…`;
}
