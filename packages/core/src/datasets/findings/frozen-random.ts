import { series } from "../../errors/words.ts";
import type { Draw, FunctionFacts } from "./facts.ts";
import type { Survey, Verdict } from "./finding.ts";
import { opsBehind } from "./shared/ops.ts";
import { cellsRow, numberText } from "./shared/values.ts";

/** What a fraction is multiplied by to make a seed of it. */
const RANGES = [...Array.from({ length: 10 }, (_, digits) => 10 ** digits), 2 ** 16, 2 ** 31, 2 ** 32];
/** A seed that people write by hand is smaller. */
const DRAWN_SEED = 100_000;

function gives({ value }: Draw, seed: number): boolean {
  if (value === null) return false;
  if (Number.isInteger(value)) return Math.abs(value - seed) <= 1 || value % (2 ** 31 - 1) === seed;
  return RANGES.slice(2).some((range) => Math.abs(value * range - seed) <= 1.5);
}

/** An op seed only picks a sequence, which goes on from element to element. So does a stateless one with data in it. */
function withoutSeeds(fn: FunctionFacts): readonly Draw[] {
  const seeds = fn.ops.flatMap(({ seed }) => seed ?? []);
  const varies = (at: number): boolean =>
    [...opsBehind(fn, [at])].some((each) => /^(argument|draws)$/.test(fn.ops[each].role));
  const varying = fn.ops.flatMap(({ role, inputs }) => (role === "stateless" ? inputs.slice(0, 1).filter(varies) : []));
  seeds.push(...[...opsBehind(fn, varying)].flatMap((at) => fn.ops[at].value ?? []));
  const others = (fn.draws ?? []).filter((draw) => !seeds.some((seed) => gives(draw, seed)));
  const computed = new Set(seeds.filter((seed) => seed >= DRAWN_SEED && !fn.draws?.some((draw) => gives(draw, seed))));
  return others.length <= computed.size ? [] : others;
}

const SHOWN_DRAWS = 3;
const SHOWN_ELEMENTS = 4;

export function* frozenRandom({ stages }: Survey): Generator<Verdict> {
  for (const [stage, { fn, name }] of stages.entries()) {
    const draws = fn?.draws?.length ? withoutSeeds(fn).slice(0, SHOWN_DRAWS) : [];
    if (draws.length === 0) continue;
    const names = [...new Set(draws.map((draw) => `\`${draw.name}\``))];
    const each = (text: (at: number) => string) => Array.from({ length: SHOWN_ELEMENTS }, (_, at) => text(at));
    yield () => ({
      stage,
      title: "A random number is drawn only once",
      message: `${series(names)} ran only while the function of \`${name}\` was traced. Every element of every epoch gets the same draw.`,
      advice:
        "Draw with a `tf.random` op, and branch on it with `tf.cond`. Or draw inside `tf.pyFunction`, which runs for each element.",
      evidence: [
        cellsRow("Element", each(String), undefined, true),
        ...draws.map(({ name: drawer, value }) =>
          cellsRow(
            `\`${drawer}\``,
            each(() => (value === null ? "same" : numberText(value))),
            () => true,
            true,
          ),
        ),
      ],
    });
  }
}
