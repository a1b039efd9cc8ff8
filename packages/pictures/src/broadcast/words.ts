import { isGap, withGaps } from "../shared/view/window.ts";
import type { Language } from "../shared/words/language.ts";
import { dimText } from "../shared/words/spelling.ts";
import { count, grouped, rowText } from "../shared/words/text.ts";
import type { Alignment, AxisSize } from "./schema.ts";

function lengthsText(size: AxisSize & { kind: "ragged" }): string {
  const parts = withGaps(size.lengths, size.rows).map((part) => (isGap(part) ? "…" : String(part.length)));
  return parts.length === 0 ? "no rows" : parts.join(", ");
}

export function sizeText(size: AxisSize, language: Language): string {
  if (size.kind === "uniform") return String(size.size);
  if (size.kind === "ragged") return `ragged ${lengthsText(size)}`;
  return size.kind === "absent" ? "no axis" : dimText(null, language);
}

function stretches(size: AxisSize): boolean {
  return size.kind === "absent" || (size.kind === "uniform" && size.size === 1);
}

export function verdictText({ verdicts, operands }: Alignment, axis: number): string {
  if (verdicts[axis] !== "stretches") return { equal: "equal", clash: "differ", open: "not compared" }[verdicts[axis]];
  return operands.some(({ axes }) => axes[axis].kind === "absent") ? "added" : "1 stretches";
}

function named(operands: readonly { name: string }[]): string {
  return operands.map(({ name }) => `\`${name}\``).join(" and ");
}

function clashSentence({ operands, clash }: Alignment, axis: number, language: Language): string {
  if (clash?.axis !== axis || clash.sides.length < 2) {
    const sizes = operands.flatMap(({ axes }) => (stretches(axes[axis]) ? [] : sizeText(axes[axis], language)));
    return `The sizes ${sizes.join(" and ")} differ too.`;
  }
  const [here, there] = clash.sides.map((side) => `${grouped(side.length)} in ${named([side])}`);
  const hasOne = clash.sides.some(({ length }) => length === 1);
  if (clash.row) {
    const rule = hasOne ? "a ragged row never stretches" : "they must be equal";
    return `The length of ${rowText(clash.row)} is ${here} and ${there}, and ${rule}.`;
  }
  return `The size is ${here} and ${there}, and ${hasOne ? "the shape to reach never stretches" : "only a size of 1 stretches"}.`;
}

function stretchSentence({ operands, result }: Alignment, axis: number): string {
  const short = operands.filter(({ axes }) => stretches(axes[axis]));
  const target = result?.[axis] ?? operands.find((operand) => !short.includes(operand))?.axes[axis];
  const absent = short.filter(({ axes }) => axes[axis].kind === "absent").length;
  const lack = absent === 0 ? "size 1" : absent === short.length ? "no such axis" : "size 1 or no such axis";
  const start = `${named(short)} ${short.length === 1 ? "has" : "have"} ${lack}, so`;
  const what =
    absent > 0 || axis === 0
      ? "the whole is"
      : axis === operands[0].axes.length - 1
        ? "each value is"
        : "each block is";
  if (target?.kind === "ragged") return `${start} ${what} repeated to the length of each row: ${lengthsText(target)}.`;
  return `${start} ${what} repeated ${target?.kind === "uniform" ? count(target.size, "time") : "as often as needed"}.`;
}

/** What broadcasting does along one axis, with names between backticks. */
export function axisSentence(alignment: Alignment, axis: number, language: Language): string {
  const verdict = alignment.verdicts[axis];
  if (verdict === "clash") return clashSentence(alignment, axis, language);
  if (verdict === "stretches") return stretchSentence(alignment, axis);
  if (verdict === "open") return "These sizes must match row by row, which has not been checked yet.";
  const sizes = alignment.operands.map(({ axes }) => axes[axis]);
  const all = sizes.length === 2 ? "Both" : "All";
  const [first] = sizes;
  if (sizes.some(({ kind }) => kind === "absent")) return "A missing axis counts as size 1, so nothing is repeated.";
  if (first.kind !== "uniform" || sizes.some(({ kind }) => kind === "ragged")) {
    return `${all} have the same length in every row, so they pair up.`;
  }
  const size = axis === 0 && alignment.verdicts.length > 1 ? count(first.size, "row") : `size ${grouped(first.size)}`;
  return `${all} have ${size}, so they pair up.`;
}
