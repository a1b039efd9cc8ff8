import type { FunctionFacts, OpFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import { drawsNumbers, opsBehind } from "./shared/ops.ts";
import { makerOf, opAt, opsOf, partialText } from "./shared/stages.ts";
import { numbersIn, numberText } from "./shared/values.ts";

/** What pixels are divided by, to lie in 0 to 1 or in a range of 2. */
function divisorOf({ role, factor = 0 }: OpFacts): number | undefined {
  return role === "scales" ? [255, 127.5].find((divisor) => Math.abs(factor * divisor - 1) < 1e-3) : undefined;
}

const keepsRange = ({ role, dtype = "" }: OpFacts): boolean =>
  /^(moves|blends|augments)$/.test(role) || (role === "casts" && dtype.includes("float"));

/** Whether an op's values are drawn at random, with no data in them. */
function isNoise(fn: FunctionFacts, op: number): boolean {
  const behind = [...opsBehind(fn, [op], drawsNumbers)].map((at) => fn.ops[at]);
  return behind.some(drawsNumbers) && behind.every(({ role }) => role !== "argument");
}

/** A change of brightness or contrast may carry a scaled pixel a little past 1. */
const SCALED = 2;
const FEWEST_VALUES = 4;

export function* scaledTwice(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const { stage, op, fn } of opsOf(stages, (each) => divisorOf(each) !== undefined)) {
    const { name, inputs } = fn.ops[op];
    const divisor = divisorOf(fn.ops[op]) as number;
    const maker = makerOf(stages, { stage, op: inputs[0] }, keepsRange);
    const earlier = opAt(stages, maker);
    // Noise is scaled to the size of one step of a pixel.
    if (earlier && isNoise(stages[maker.stage].fn as FunctionFacts, maker.op as number)) continue;
    const first = earlier && divisorOf(earlier) ? earlier : undefined;
    let [seen, least, most, hasFractions] = [0, Infinity, -Infinity, false];
    const isLarge = (): boolean => most > SCALED || least < -SCALED;
    survey.onOperand(stage, op, ({ value }) => {
      const numbers = numbersIn(value);
      let [low, high, fractions] = [least, most, hasFractions];
      for (let at = 0; at < numbers.length && high <= SCALED; at++) {
        const number = numbers[at];
        if (number < low) low = number;
        if (number > high) high = number;
        fractions ||= number % 1 > 0;
      }
      [seen, least, most, hasFractions] = [seen + numbers.length, low, high, fractions];
      return isLarge();
    });
    yield (reads) => {
      // A mask of zeros and ones, or a black image, has no fractions.
      if (isLarge() || !(first || (hasFractions && seen >= FEWEST_VALUES))) return undefined;
      const [low, high] = seen > 0 ? [least, most] : [0, 255 / (divisorOf(first as OpFacts) as number)];
      const rangeRow = (label: string, by: number): EvidenceRow => ({
        kind: "bar",
        label,
        share: Math.min(1, Math.max(high, -low) / by),
        text: `${seen > 0 ? "" : "within "}${numberText(low / by)} to ${numberText(high / by)}`,
      });
      const already = first
        ? `\`${first.name}\`${maker.stage === stage ? "" : " in an earlier stage"} has already scaled`
        : `already lie between ${numberText(low)} and ${numberText(high)}`;
      return {
        stage,
        op,
        title: "The pixels are scaled twice",
        message: `\`${name}\` is given values that ${already}, and divides them by ${divisor}. An image becomes almost one flat shade.`,
        advice:
          "Scale only once. `tf.image.convertImageDtype` and the decoders already scale when they turn integers into floats; `tf.cast` does not.",
        partial: first ? undefined : partialText(stages, reads, stage),
        evidence: [rangeRow("Before", 1), rangeRow(`Divided by ${divisor}`, divisor)],
      };
    };
  }
}
