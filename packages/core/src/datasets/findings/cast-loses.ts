import { count, grouped } from "../../errors/words.ts";
import type { NumberArray } from "../../kernels/buffers/storage.ts";
import type { FunctionFacts, StageFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import { drawsNumbers, isShared, moves, opsBehind } from "./shared/ops.ts";
import { makerOf, opAt, opsOf, partialText } from "./shared/stages.ts";
import { around, cellsRow, numbersIn, numberText, storedIn } from "./shared/values.ts";

const INTEGER = /^(u?)int(\d+)$/;
const FEWEST_ZEROED = 4;

/** Undefined for a dtype that holds no integers. */
function rangeOf(dtype = ""): { bits: number; least: number; most: number } | undefined {
  const [, unsigned, digits] = INTEGER.exec(dtype) ?? [];
  const bits = Number(digits);
  if (digits === undefined) return undefined;
  return unsigned
    ? { bits, least: 0, most: 2 ** bits - 1 }
    : { bits, least: -(2 ** (bits - 1)), most: 2 ** (bits - 1) - 1 };
}

type Range = NonNullable<ReturnType<typeof rangeOf>>;

/** The values that one way of losing them has met, and a few around the first. */
class Losses {
  count = 0;
  example: number[] = [];

  note(numbers: NumberArray, at: number): void {
    if (this.count++ === 0) this.example = around(at, numbers.length).map((each) => numbers[each]);
  }
}

function wrapped(number: number, { bits, least }: Range): string {
  const whole = BigInt(Math.trunc(number));
  return String(least === 0 ? BigInt.asUintN(bits, whole) : BigInt.asIntN(bits, whole));
}

/** Whether the values are data as it came, and the cast is all that is done with them. A computed fraction is cut on purpose. */
function isPlainData(stages: readonly StageFacts[], stage: number, fn: FunctionFacts, operand: number): boolean {
  const maker = makerOf(stages, { stage, op: operand }, moves);
  const isData =
    maker.op === undefined ? stages[maker.stage].inputs.length === 0 : opAt(stages, maker)?.role === "parses";
  return isData && (fn.ops[operand].role === "parses" || !isShared(fn, operand));
}

/** Whether a cast's result is a position or a size, such as a corner of a crop, which has to be whole. */
function isPosition(fn: FunctionFacts, cast: number): boolean {
  return fn.ops.some(
    ({ name, inputs }) => /crop|slice|gather|pad|resize|get$/i.test(name) && opsBehind(fn, inputs.slice(1)).has(cast),
  );
}

/** The low bits of a hash, or of a random integer such as a seed, are as good as any. */
function isRandomBits(stages: readonly StageFacts[], stage: number, fn: FunctionFacts, operand: number): boolean {
  const maker = makerOf(stages, { stage, op: operand }, moves);
  return (
    stages[maker.stage].name === "random" || [...opsBehind(fn, [operand])].some((at) => fn.ops[at].role === "hashes")
  );
}

export function* castLoses(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const { stage, op, fn } of opsOf(stages, ({ role, dtype }) => role === "casts" && INTEGER.test(dtype ?? ""))) {
    const { name, dtype, inputs, factor = 1 } = fn.ops[op];
    const [range, from] = [rangeOf(dtype) as Range, rangeOf(fn.ops[inputs[0]]?.dtype)];
    if (
      inputs.length === 0 ||
      (from && from.least >= range.least && from.most <= range.most) ||
      isRandomBits(stages, stage, fn, inputs[0])
    )
      continue;
    const isRandom = [...opsBehind(fn, inputs)].some((at) => drawsNumbers(fn.ops[at]));
    // Adding one half first is a way to round.
    const rounds =
      /add/i.test(fn.ops[inputs[0]].name) && fn.ops[inputs[0]].inputs.some((at) => fn.ops[at].value === 0.5);
    const cutsData =
      factor === 1 && dtype !== "uint8" && isPlainData(stages, stage, fn, inputs[0]) && !isPosition(fn, op);

    const [outside, cut, zeroed] = [new Losses(), new Losses(), new Losses()];
    let [read, kept, isFloat, isScalar] = [0, 0, false, true];
    survey.onOperand(stage, op, ({ value }) => {
      const source = storedIn(value)?.dtype ?? "bool";
      const numbers = numbersIn(value);
      [read, isFloat, isScalar] = [read + numbers.length, source.includes("float"), isScalar && numbers.length <= 1];
      const [below, above] = [range.least - 1, range.most + 1];
      for (let at = 0; at < numbers.length; at++) {
        const number = numbers[at] * factor;
        // At 64 bits a double cannot tell the last value from the first one past it.
        if (number <= below && number !== range.least) outside.note(numbers, at);
        else if (number >= above && number !== range.most) outside.note(numbers, at);
        else if (number >= 1 || number <= -1) kept++;
        else if (number !== 0 && !Number.isNaN(number)) zeroed.note(numbers, at);
        if (cutsData && Math.abs(number % 1) > 0) cut.note(numbers, at);
      }
      return source === "bool";
    });

    const rows = (
      { example }: Losses,
      isLost: (number: number) => boolean,
      result?: (number: number) => string,
    ): EvidenceRow[] => {
      const isOdd = (at: number): boolean => isLost(example[at] * factor);
      const after = result && example.map((number) => (Number.isFinite(number) ? result(number * factor) : "?"));
      return [
        cellsRow("Before", example.map(numberText), isOdd),
        ...(after ? [cellsRow(`As ${dtype}`, after, isOdd)] : []),
      ];
    };
    const of = (losses: Losses): string => `${grouped(losses.count)} of ${count(read, "value")}`;
    yield (reads) => {
      const shared = { stage, op, partial: partialText(stages, reads, stage) };
      if (outside.count > 0) {
        const isOutside = (number: number): boolean =>
          Math.trunc(number) < range.least || Math.trunc(number) > range.most;
        const isCast = factor === 1;
        return {
          ...shared,
          title: "The cast wraps around",
          message: isCast
            ? `${dtype} cannot hold ${of(outside)}${range.bits < 64 ? `: its range is ${grouped(range.least)} to ${grouped(range.most)}` : ""}. \`${name}\` gives unrelated numbers for them.`
            : `\`${name}\` takes floats to lie between 0 and 1, but ${of(outside)} do not, and it gives unrelated numbers for them.`,
          advice: isCast
            ? "Use a wider dtype, or `tf.saturateCast`, which clips."
            : "If they go up to 255, as after `tf.image.resize` of integers, use `tf.saturateCast`. If they only overshoot, set `saturate`.",
          // What a float out of range becomes depends on the processor.
          evidence: rows(outside, isOutside, isFloat ? undefined : (number) => wrapped(number, range)),
          edit:
            isCast && isFloat
              ? { stage, op, edit: { label: "Clip instead", kind: "replace-callee", callee: "saturateCast" } }
              : undefined,
        };
      }
      const isZeroed = !isScalar && !isRandom && !rounds && zeroed.count >= FEWEST_ZEROED && zeroed.count > 9 * kept;
      const losses = isZeroed && factor === 1 ? zeroed : cut;
      if (losses.count === 0) return undefined;
      return {
        ...shared,
        title: "The cast cuts off fractions",
        message: `\`${name}\` to ${dtype} ${losses === zeroed ? `turns ${of(zeroed)} into 0, since they lie between -1 and 1` : `cuts the fraction off ${of(cut)}, without rounding`}.`,
        advice:
          losses === zeroed
            ? "Scale them up first. For an image, `tf.image.convertImageDtype` does both."
            : "Keep them as floats, or say what is meant with `tf.round` or `tf.floor` first.",
        evidence: rows(
          losses,
          (number) => number % 1 !== 0,
          (number) => String(Math.trunc(number) + 0),
        ),
      };
    };
  }
}
