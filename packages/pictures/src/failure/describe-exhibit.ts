import {
  type Branch,
  type Evidence,
  type errors,
  failedCallOf,
  nestRules,
  rulesNamed,
  unrecorded,
} from "@rowsplit/core/internal";
import { follow } from "../nest/describe.ts";
import { type NestMark, nestViewOf } from "../nest/describe-nodes.ts";
import { clip, numberCell } from "../shared/describe/cells.ts";
import { describeGrid, vectorSource } from "../shared/describe/grid.ts";
import type { OperandNames } from "../shared/describe/operand-names.ts";
import { tensorGrid } from "../shared/describe/preview.ts";
import { hasSummary, summaryOf } from "../shared/describe/summary.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { Path } from "../shared/view/request.ts";
import { describeThumbnail } from "../thumbnail/describe.ts";
import { type Exhibit, OPERAND_THUMBNAIL, type Operand } from "./schema.ts";

type EvidenceOf<Kind> = Extract<Evidence, { kind: Kind }>;

const OPERAND_LINES = 8;
const ODD_CHILDREN = 3;

/** The positions of the first few children that the other side has no match for. */
function oddChildren(mine: Branch | null, theirs: Branch | null): number[] {
  if (mine === null || theirs === null || (mine.keys === null) !== (theirs.keys === null)) return [];
  const theirKeys = new Set(theirs.keys);
  const odd: number[] = [];
  const from = mine.keys === null ? theirs.children.length : 0;
  for (let at = from; at < mine.children.length && odd.length < ODD_CHILDREN; at++) {
    if (mine.keys === null || !theirKeys.has(mine.keys[at])) odd.push(at);
  }
  return odd;
}

function structuresExhibit(evidence: EvidenceOf<"structures">, path: Path): Exhibit {
  const rules = rulesNamed(evidence.rules, evidence.expandComposites);
  const trees = [evidence.left, evidence.right];
  const places = trees.map((tree) => follow(tree, rules, path));
  const branches = places.map(({ value }) => rules.open(value));
  const sides = places.map(({ positions }, side) => {
    const odd = oddChildren(branches[side], branches[1 - side]).map((at) => [...positions, at]);
    const marks = [positions, ...odd].map((each): NestMark => ({ positions: each, mark: "fault" }));
    const nest = nestViewOf(trees[side], rules, { marks, structural: true });
    return { label: clip(evidence.labels[side], LIMITS.label), nest };
  });
  return { kind: "structures", sides };
}

function listsExhibit({ lists, at, like }: EvidenceOf<"lists">): Exhibit {
  const rules = nestRules();
  const markAt = (path: Path, mark: NestMark["mark"]) => ({ positions: follow(lists, rules, path).positions, mark });
  const marks = [markAt(at, "fault"), ...(like === null ? [] : [markAt(like, "reference")])];
  return { kind: "lists", nest: nestViewOf(lists, rules, { marks }) };
}

function partitionExhibit({ encoding, entries, at, nvals }: EvidenceOf<"partition">): Exhibit {
  const source = vectorSource(entries.length, (entry) => numberCell(entries[entry]));
  return { kind: "partition", encoding, entries: describeGrid(source, { focus: at === null ? [] : [at] }), at, nvals };
}

/** The tensors that the failed call was given. When there are too many, the marked ones are kept. */
function operandsExhibit(error: errors.RowsplitError, names: OperandNames): Exhibit | undefined {
  const { marks = [] } = error.exhibits;
  const given = Object.entries(failedCallOf(error)?.args ?? {}).flatMap(([param, arg]) => {
    const own = marks.filter((mark) => mark.param === param);
    if (!Array.isArray(arg)) return [{ name: names.label(param), value: arg, marks: own }];
    const first = Array.from({ length: LIMITS.operands }, (_, item) => item);
    const items = [...new Set([...first, ...own.flatMap(({ item }) => item ?? [])])];
    return items.map((item) => ({
      name: names.label(param, item),
      value: arg[item],
      marks: own.filter((mark) => mark.item === item),
    }));
  });
  const tensors = given.flatMap((each) => (hasSummary(each.value) ? { ...each, summary: summaryOf(each.value) } : []));
  const kept = tensors.toSorted((a, b) => b.marks.length - a.marks.length).slice(0, LIMITS.operands);
  const isPosition = (at: number) => Number.isInteger(at) && at >= 0;
  const operands = tensors
    .filter((each) => kept.includes(each))
    .map(
      ({ name, value, summary, marks: own }): Operand => ({
        name: clip(name, LIMITS.label),
        summary,
        grid: tensorGrid(value, { lines: OPERAND_LINES, focus: own.find(({ index }) => index)?.index }),
        thumbnail: own.some(({ index }) => index)
          ? undefined
          : describeThumbnail(value, { key: name, side: OPERAND_THUMBNAIL }),
        marks: own.slice(0, LIMITS.marks).map(({ axis, index }) => ({
          axis: axis !== undefined && isPosition(axis) && axis < LIMITS.rank ? axis : undefined,
          index: index?.every(isPosition) ? [...index] : undefined,
        })),
      }),
    );
  return operands.length > 0 ? { kind: "operands", operands } : undefined;
}

function argumentsExhibit(error: errors.RowsplitError, names: OperandNames): Exhibit | undefined {
  const rules = nestRules();
  const { marks = [] } = error.exhibits;
  const isMarked = (param: string) => Number(marks.some((mark) => mark.param === param));
  const sides = Object.entries(failedCallOf(error)?.args ?? {})
    .filter(([, arg]) => rules.open(arg)?.children.length)
    .sort(([a], [b]) => isMarked(b) - isMarked(a))
    .slice(0, 2)
    .map(([param, arg]) => ({ label: clip(names.label(param), LIMITS.label), nest: nestViewOf(arg, rules, {}) }));
  return sides.length > 0 ? { kind: "arguments", sides } : undefined;
}

/** What to draw beside a refusal. If that cannot be read, the refusal's words stand alone. */
export function exhibitOf(error: errors.RowsplitError, names: OperandNames): Exhibit | undefined {
  const { evidence } = error.exhibits;
  try {
    // Opening a composite value runs ops, which are no steps of the user's.
    if (evidence?.kind === "structures")
      return unrecorded(() => structuresExhibit(evidence, error.diagnosis.path ?? []));
    if (evidence?.kind === "lists") return listsExhibit(evidence);
    if (evidence?.kind === "partition") return partitionExhibit(evidence);
    return operandsExhibit(error, names) ?? argumentsExhibit(error, names);
  } catch {
    return undefined;
  }
}
