// Texts that start alike, such as the paths of shards, would all be cut to one label.
import { fitText, textWidth } from "../shared/words/text.ts";

interface Labelled {
  readonly label: string;
  readonly text: string;
}

/** The first difference must lie within this share of a label, so that some of what follows it shows too. */
const LEAD = 0.7;

function sharedStart([first = "", ...others]: readonly string[]): string {
  if (others.length === 0) return "";
  let end = 0;
  while (end < first.length && others.every((text) => text[end] === first[end])) end++;
  return first.slice(0, end);
}

/** Fits the labels of `cells` to `width`. Long ones lose the start that they share, if it would hide how they differ. */
export function labelFitter(cells: readonly Labelled[], width: number, fontSize: number): (cell: Labelled) => string {
  const isLong = ({ label }: Labelled) => textWidth(label, fontSize) > width;
  const shared = sharedStart([...new Set(cells.filter(isLong).map(({ text }) => text))]);
  const leads = (text: string) => textWidth(text, fontSize) <= LEAD * width;
  const quote = /^b?["']/.exec(shared)?.[0] ?? "";
  const cut = leads(shared)
    ? undefined
    : [...shared.matchAll(/[/_. -]/g)].find(({ index }) => leads(`${quote}…${shared.slice(index)}`))?.index;
  return (cell) =>
    fitText(cut !== undefined && isLong(cell) ? `${quote}…${cell.text.slice(cut)}` : cell.label, width, fontSize);
}
