import { count, grouped } from "../../errors/words.ts";
import type { Survey, Verdict } from "./finding.ts";
import { opsBehind } from "./shared/ops.ts";
import { makerOf, opsOf, partialText } from "./shared/stages.ts";
import { cellsRow, percent, SHOWN, storedIn, valueText } from "./shared/values.ts";

/** So many are enough to tell, and each has to be looked up a second time. */
const ENOUGH = 2000;
const FIRST_TOKENS = 500;
/** One or two keys that miss again and again are the table's default, put to use. */
const FEWEST_KINDS = 3;

/** Whether what the lookup gives decides what is dropped, as when a few classes are picked out of many. */
function selects(stages: Survey["stages"], stage: number, op: number): boolean {
  return [...opsOf(stages, ({ role }) => role === "compares")].some(({ stage: at, op: comparison, fn }) => {
    const maker = makerOf(stages, { stage: at, op: fn.ops[comparison].inputs[0] }, ({ role }) =>
      /^(moves|casts)$/.test(role),
    );
    const masks = fn.ops.some(({ name, inputs }) => name.endsWith("booleanMask") && inputs.includes(comparison));
    return maker.stage === stage && maker.op === op && (stages[at].name === "filter" || masks);
  });
}

export function* vocabularyMisses(survey: Survey): Generator<Verdict> {
  const { stages } = survey;
  for (const { stage, op, fn } of opsOf(stages, ({ role }) => role === "looksUp")) {
    const { name, vocabulary } = fn.ops[op];
    // A table whose answer is only compared is a set, such as of stop words. One without keys only hashes.
    const givesIds =
      stages[stage].name !== "filter" && opsBehind(fn, fn.outputs, ({ role }) => role === "compares").has(op);
    if (!givesIds || vocabulary?.length === 0 || selects(stages, stage, op)) continue;
    let [tokens, misses, isCut] = [0, 0, false];
    const missed = new Set<string>();
    survey.onOperand(stage, op, ({ value, isUnknown }) => {
      isCut = tokens >= ENOUGH || (tokens >= FIRST_TOKENS && misses < 0.4 * tokens);
      if (isUnknown === undefined || isCut) return true;
      const length = storedIn(value)?.storage.length ?? 0;
      for (let at = 0; at < length; at++) {
        const text = isUnknown(at) ? valueText(value, at) : undefined;
        // An empty string is padding, or a missing value.
        if (text === '""') continue;
        tokens++;
        if (text !== undefined) misses++;
        if (text !== undefined && missed.size <= SHOWN) missed.add(text);
      }
      return false;
    });
    yield (reads) => {
      const isPartial = isCut || partialText(stages, reads, stage) !== undefined;
      // A sample must pass one half by two standard errors.
      if (misses <= tokens / 2 + (isPartial ? Math.sqrt(tokens) : 0) || missed.size < FEWEST_KINDS) return undefined;
      return {
        stage,
        op,
        title: "The vocabulary misses most tokens",
        message: `\`${name}\` does not know ${grouped(misses)} of ${count(tokens, "token")}, so they get the ids of unknown tokens.`,
        advice:
          "Prepare the tokens as the vocabulary's were: compare case, spaces, punctuation and how the text is split. If they agree, make the vocabulary larger.",
        partial: isPartial ? `Seen in the first ${count(tokens, "token")}.` : undefined,
        evidence: [
          { kind: "bar", label: "Unknown", share: misses / tokens, text: percent(misses / tokens) },
          cellsRow("Such as", [...missed].slice(0, SHOWN), () => true, missed.size > SHOWN),
          ...(vocabulary
            ? [cellsRow("It knows", vocabulary.slice(0, SHOWN), undefined, vocabulary.length > SHOWN)]
            : []),
        ],
      };
    };
  }
}
