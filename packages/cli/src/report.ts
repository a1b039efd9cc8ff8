import {
  type ContentKind,
  type FileSummary,
  type KeySummary,
  type RecordPlace,
  type SourceLanguage,
  specSource,
} from "@rowsplit/core/internal";
import {
  counted,
  keyText,
  listText,
  number,
  rangeText,
  shortened,
  sizeText,
  sparkline,
  table,
  valueText,
} from "./format.ts";
import type { ContentsReport, Report } from "./inspect.ts";
import { comparisonLines, fieldLines, tagLines, tfdsLines, valueLines } from "./record-sections.ts";

const KIND_NAMES: Readonly<Record<ContentKind, string>> = {
  example: "tf.train.Example",
  "sequence-example": "tf.train.SequenceExample",
  tensor: "serialized tensors",
  event: "TensorBoard events",
  protobuf: "another protobuf type",
  bytes: "plain bytes",
  empty: "empty records",
};

const MOST_TENSORS = 100;

function fileLines({ name, size, compression, unpackedSize, kind, records, damaged, damage }: FileSummary): string[] {
  const stored =
    compression === ""
      ? sizeText(size)
      : `${compression.toLowerCase()}, ${sizeText(size)} (${sizeText(unpackedSize)} unpacked)`;
  if (records + damaged === 0) return [name, `  Empty: it holds no records · ${stored}`];
  const health = damaged === 0 ? "all checksums fine" : counted(damaged, "damaged place");
  return [
    name,
    ...(kind === null
      ? []
      : [`  TFRecord of ${KIND_NAMES[kind]} · ${stored} · ${counted(records, "record")} · ${health}`]),
    ...damage.map(({ problem, fix }) => `  ${problem} ${fix}`),
    ...(damaged > damage.length ? [`  … and ${number(damaged - damage.length)} more.`] : []),
  ];
}

function placeText({ files }: Report, { file, index }: RecordPlace): string {
  return files.length === 1 ? `record ${index}` : `record ${index} of ${files[file].name}`;
}

function keyRow({ key, kinds, records, lengths, steps, samples }: KeySummary, examples: number): string[] {
  const kind = kinds.map((use) => (use.kind === "none" ? "no list" : `${use.kind}_list`)).join(" / ");
  const perList = lengths === null ? "0" : rangeText(lengths);
  const drawn = steps !== null && steps.min < steps.max ? steps : lengths;
  return [
    keyText(key),
    kind,
    `${number(records)} (${Math.floor((100 * records) / examples)}%)`,
    steps === null ? perList : `${rangeText(steps)} steps of ${perList}`,
    drawn === null ? "" : sparkline(drawn),
    samples.length === 0 ? "" : shortened(listText(samples[0])),
  ];
}

/** Points at the odd ones out: records and lists of a kind other than the commonest. */
function oddities(report: Report): string[] {
  const records = report.kinds
    .slice(1)
    .map(
      ({ kind, count, first }) =>
        `Also ${KIND_NAMES[kind]}: ${counted(count, "record")}, first ${placeText(report, first)}.`,
    );
  const lists = report.keys.flatMap(({ key, kinds }) =>
    kinds
      .slice(1)
      .map(
        ({ kind, count, first }) =>
          `${JSON.stringify(key)} is of kind ${kind} ${counted(count, "time")}, first in ${placeText(report, first)}.`,
      ),
  );
  return [...records, ...lists];
}

function contentLines(report: Report): string[] {
  const { keys, examples, sizes, samples, fields, tags, spec } = report;
  if (keys.length > 0)
    return table([["Key", "Kind", "Present in", "Length", "", "Sample"], ...keys.map((key) => keyRow(key, examples))]);
  if (tags.length > 0) return tagLines(report);
  if (sizes === null) return [];
  return [
    `Bytes in a record: ${rangeText(sizes)} ${sparkline(sizes)}`.trimEnd(),
    ...(spec?.decoding ? [`Each holds: ${spec.decoding.holds}`] : []),
    ...(fields ? fieldLines(fields) : samples.map((sample) => `  ${valueText(sample)}`)),
  ];
}

function omissionLines({ keysOmitted, keys, tags }: Report): string[] {
  const [noun, listed] = keys.length === 0 && tags.length > 0 ? ["tag", tags] : ["key", keys];
  const limits = "Only the first 2,000 that are met are kept, and none of over 1,024 bytes.";
  return keysOmitted ? [`Some ${noun}s are left out: this lists ${counted(listed.length, noun)}. ${limits}`] : [];
}

function tensorLines({ name, format, facts, notes, tensors }: ContentsReport): string[] {
  const rows = tensors.map(({ path, dtype, shape, sample }) => [
    path.join(".") || (format === "text" ? "(lines)" : "(values)"),
    dtype,
    `[${shape.map((size) => size ?? "ragged").join(", ")}]`,
    shortened(sample),
  ]);
  const more = rows.length > MOST_TENSORS ? [`… and ${number(rows.length - MOST_TENSORS)} more.`] : [];
  const listed = table([["Key", "Dtype", "Shape", "Values"], ...rows.slice(0, MOST_TENSORS)]);
  return [name, ...[facts.join(" · "), ...notes, ...listed, ...more].map((line) => `  ${line}`)];
}

export function reportLines(report: Report, language: SourceLanguage): string[] {
  const { files, records, spec, texts, arrays, versus } = report;
  const comment = language === "python" ? "#" : "//";
  const sections = versus
    ? [[...files, ...versus.summary.files].flatMap(fileLines), comparisonLines(report, versus)]
    : [
        files.flatMap(fileLines),
        files.length > 1 ? [`${counted(records, "record")} in ${counted(files.length, "file")}`] : [],
        tfdsLines(report),
        contentLines(report),
        omissionLines(report),
        valueLines(report),
        oddities(report),
        spec === null
          ? []
          : [...spec.warnings.map((warning) => `${comment} ${warning}`), ...specSource(spec, language).split("\n")],
        ...[...texts, ...arrays].flatMap((contents) => [tensorLines(contents), contents.cell[language].split("\n")]),
      ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
}
