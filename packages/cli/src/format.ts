import {
  escapeInvisible,
  type Lengths,
  type ListPreview,
  type Numbers,
  type ValuePreview,
} from "@rowsplit/core/internal";

const BARS = "▁▂▃▄▅▆▇█";
const HISTOGRAM_WIDTH = 12;
const WIDEST_CELL = 48;

export const number = (amount: number): string => amount.toLocaleString("en-US");
export const counted = (amount: number, noun: string): string => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return power === 0 ? counted(bytes, "byte") : `${(bytes / 1000 ** power).toFixed(1)} ${" kMGT"[power]}B`;
}

export function rangeText({ min, max }: Lengths): string {
  return min === max ? number(min) : `${number(min)}–${number(max)}`;
}

export function sparkline({ min, max, histogram }: Lengths): string {
  if (min === max) return "";
  const step = Math.ceil((max - min + 1) / HISTOGRAM_WIDTH);
  const heights = new Array<number>(Math.ceil((max - min + 1) / step)).fill(0);
  for (const { from, to, count } of histogram) {
    const [first, last] = [Math.max(from, min), Math.min(to, max)].map((length) => Math.floor((length - min) / step));
    for (let bar = first; bar <= last; bar++) heights[bar] += count / (last - first + 1);
  }
  return bars(heights);
}

export function valuesSparkline({ min, max, step, histogram }: Numbers): string {
  if (min === max) return "";
  const binOf = (value: number) => Math.floor(value / step) - Math.floor(min / step);
  const binsInBar = Math.ceil((binOf(max) + 1) / HISTOGRAM_WIDTH);
  const heights = new Array<number>(Math.floor(binOf(max) / binsInBar) + 1).fill(0);
  for (const { from, count } of histogram) heights[Math.floor(binOf(from) / binsInBar)] += count;
  return bars(heights);
}

/** A few evenly spaced values, from the least to the greatest. */
export function trend(values: readonly number[]): string {
  const [least, most, width] = [Math.min(...values), Math.max(...values), Math.min(values.length, HISTOGRAM_WIDTH)];
  if (!(least < most)) return "";
  const picked = Array.from({ length: width }, (_, at) => values[Math.round((at * (values.length - 1)) / (width - 1))]);
  return picked.map((value) => BARS[Math.round(((value - least) / (most - least)) * (BARS.length - 1))]).join("");
}

function bars(heights: readonly number[]): string {
  const tallest = Math.max(...heights);
  return heights.map((height) => (height === 0 ? " " : BARS[Math.ceil((height / tallest) * BARS.length) - 1])).join("");
}

export function valueText({ type, text, size = 0, cut, start }: ValuePreview): string {
  const more = cut ? "…" : "";
  if (type === "number") return text;
  if (type === "text") return JSON.stringify(text) + more;
  if (type === "binary") return `<${text}${more}>`;
  if (type === "tensor") return `<tensor ${text}${start?.values.length ? `: ${listText(start)}` : ""}>`;
  return `<${type.toUpperCase()}, ${sizeText(size)}>`;
}

export function listText({ values, count }: Omit<ListPreview, "kind">): string {
  return values.map(valueText).join(", ") + (count > values.length ? ", …" : "");
}

export function shortened(text: string): string {
  const characters = [...text];
  return characters.length > WIDEST_CELL ? `${characters.slice(0, WIDEST_CELL - 1).join("")}…` : text;
}

/** Cells are escaped before they are measured, so that columns line up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(escapeInvisible));
  const widths = cells[0].map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const line = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(Math.min(widths[column], WIDEST_CELL))).join("  ");
  return cells.map((row) => line(row).trimEnd());
}

export const keyText = (key: string): string => (/^\S+$/.test(key) ? key : JSON.stringify(key));
