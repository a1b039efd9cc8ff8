// The parts of `inspect`'s report that say what records mean.
import {
  type Fields,
  type KeySummary,
  messageNote,
  numbersText,
  type Summary,
  shortNumber,
  type ValueCount,
  valueCounts,
} from "@rowsplit/core/internal";
import { counted, keyText, listText, number, shortened, table, trend, valuesSparkline } from "./format.ts";
import type { Report } from "./inspect.ts";

const MOST_COUNTS = 12;

export function tfdsLines({ tfds }: Report): string[] {
  if (tfds === null) return [];
  const used = `TFDS dataset: features.json declares ${counted(tfds.features.length, "feature")}.`;
  return [...(tfds.features.length > 0 ? [used] : []), ...tfds.problems];
}

function countsText(counts: readonly ValueCount[]): string {
  const text = ({ value, name, count }: ValueCount) =>
    `${shortened(name ? `${value} (${name})` : value)}: ${number(count)}`;
  if (counts.length <= MOST_COUNTS) return `counts of ${counts.map(text).join(", ")}`;
  const ends = [...counts.slice(0, 3).map(text), "…", text(counts[counts.length - 1])];
  return `${counted(counts.length, "value")}, commonest first. ${ends.join(", ")}`;
}

export function valueLines({ keys, spec, tfds }: Report): string[] {
  function row(about: KeySummary): string[][] {
    const { key, inFeatureList, numbers } = about;
    const holds = spec?.entries.find((entry) => entry.key === key && entry.inFeatureList === inFeatureList)?.decoding
      ?.holds;
    const counts = valueCounts(about, tfds?.features.find((leaf) => leaf.key === key)?.names);
    const text = [holds, counts ? countsText(counts) : numbers && numbersText(numbers)].filter(Boolean).join(" · ");
    return text === "" ? [] : [[keyText(key), numbers && !counts ? valuesSparkline(numbers) : "", text]];
  }
  const rows = keys.flatMap(row);
  return rows.length === 0 ? [] : table([["Key", "", "Values"], ...rows]);
}

export function fieldLines(fields: Fields): string[] {
  const rows = fields.list.map(({ path, holds, count, sample }) => {
    const last = path[path.length - 1];
    const name = "  ".repeat(path.length - 1) + (typeof last === "string" ? keyText(last) : path.join("."));
    return [name, holds, number(count), sample ? shortened(listText(sample)) : ""];
  });
  return [messageNote(fields), "", ...table([["Field", "Holds", "Times", "Sample"], ...rows])];
}

export function tagLines({ tags, files }: Report): string[] {
  const rows = tags.map(({ tag, kind, count, first, minStep, maxStep, scalars, nonfinite, points }) => [
    ...(files.length > 1 ? [files[first.file].name] : []),
    keyText(tag),
    kind,
    number(count),
    minStep === maxStep ? number(minStep) : `${number(minStep)}–${number(maxStep)}`,
    trend(points.map(([, value]) => value)),
    [
      scalars &&
        `${shortNumber(scalars.min)} to ${shortNumber(scalars.max)}, last ${shortNumber(Number(scalars.last))}`,
      nonfinite > 0 && `${number(nonfinite)} NaN or infinite`,
    ]
      .filter(Boolean)
      .join(", "),
  ]);
  return table([[...(files.length > 1 ? ["File"] : []), "Tag", "Kind", "Values", "Steps", "", "Range"], ...rows]);
}

export function comparisonLines(first: Summary, { summary, keys }: NonNullable<Report["versus"]>): string[] {
  if (keys.length === 0) return [];
  const about = ({ files, records }: Summary) =>
    `${files[0].name}${files.length > 1 ? ` and ${number(files.length - 1)} more` : ""}, ${counted(records, "record")}`;
  const rows = keys.flatMap(({ key, differences }) =>
    differences.map((text, at) => [at === 0 ? keyText(key) : "", text]),
  );
  const alike = keys.filter(({ differences }) => differences.length === 0).map(({ key }) => keyText(key));
  return [
    `A: ${about(first)}`,
    `B: ${about(summary)}`,
    ...(rows.length > 0 ? ["", ...table([["Key", "Difference"], ...rows])] : []),
    ...(alike.length > 0 ? ["", `Nothing stands out in ${counted(alike.length, "key")}: ${alike.join(", ")}`] : []),
    ...(first.keysOmitted || summary.keysOmitted ? ["Some keys are left out, and were not compared."] : []),
  ];
}
