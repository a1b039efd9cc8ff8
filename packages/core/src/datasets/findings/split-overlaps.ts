import { count, grouped } from "../../errors/words.ts";
import type { StageFacts } from "./facts.ts";
import type { EvidenceRow, Survey, Verdict } from "./finding.ts";
import {
  BATCHES,
  bufferOf,
  CACHES,
  CUTS,
  callText,
  chainOf,
  isShuffle,
  keepingOrder,
  ONE_FOR_ONE,
  positionsOf,
  reshuffles,
  stagesRow,
} from "./shared/stages.ts";

/** A `take` or a `skip`, and then each stage before it. */
type Cut = readonly StageFacts[];

const cutAt = (stages: readonly StageFacts[], at: number): Cut => chainOf(stages, at).map((each) => stages[each]);

/** Where a cut falls, in elements of the stage `depth` before it. NaN if a stage between hides that. */
function offsetOf(cut: Cut, depth: number): number {
  return cut
    .slice(1, depth)
    .reduce(
      (offset, { name, args }) =>
        offset *
        (BATCHES.test(name) ? (args.batchSize ?? NaN) : ONE_FOR_ONE.test(name) || name === "shuffle" ? 1 : NaN),
      cut[0].args.count ?? NaN,
    );
}

/** How many elements, on average, are among the first `offset` in one pass over a shuffle and not in another. */
export function meanOverlap(offset: number, buffer: number, length: number): number {
  let [overlap, stays] = [0, 1];
  // Going back from the cut, `stays` is the chance that an element in the buffer at that draw is not drawn before it.
  for (let draw = offset - 1; draw >= 0 && stays > 1e-9; draw--) {
    stays *= 1 - 1 / Math.min(buffer, length - draw);
    const entering = draw === 0 ? buffer : Number(draw + buffer <= length);
    overlap += entering * stays * (1 - stays);
  }
  return overlap;
}

/** Longer than this, the sum would take longer than a key press. */
const MAX_OFFSET = 2_000_000;

function overlapRow(take: Cut, shuffle: StageFacts): EvidenceRow[] {
  const [offset, buffer] = [offsetOf(take, take.indexOf(shuffle)), bufferOf(shuffle)];
  const { length } = shuffle;
  if (!(offset < length && offset <= MAX_OFFSET)) return [];
  const [overlap, smaller] = [meanOverlap(offset, buffer, length), Math.min(offset, length - offset)];
  const text = `${overlap < 9.5 ? overlap.toFixed(1) : grouped(Math.round(overlap))} of the ${count(smaller, "element")} of the smaller part`;
  return [{ kind: "bar", label: "In both, on average", share: overlap / smaller, text }];
}

/** The shuffles that give the two cuts different orders, if they are meant as the two parts of one dataset. */
function culpritsOf(take: Cut, skip: Cut): StageFacts[] {
  const fork = take.findIndex(({ id }) => skip.some((other) => other.id === id));
  const skipFork = skip.findIndex(({ id }) => id === take[fork]?.id);
  if (fork < 1 || skipFork < 1) return [];
  const own = [take.slice(1, fork), skip.slice(1, skipFork)];
  if (own.flat().some(({ name }) => CUTS.test(name) || name === "repeat" || name === "shard")) return [];
  const [one, other] = [offsetOf(take, fork), offsetOf(skip, skipFork)];
  if (Number.isNaN(one + other) ? take[0].args.count !== skip[0].args.count : one !== other) return [];

  // A full cache holds one order, and a cut of a repeated dataset is a number of steps, not a part.
  const common = take.slice(fork);
  const end = common.findIndex(({ name, isEmptyCache }) => (CACHES.test(name) && !isEmptyCache) || name === "repeat");
  const shared = common.slice(0, end === -1 ? undefined : end).filter(reshuffles);
  const [first, second] = own.map((path) => path.filter(isShuffle));
  const isFixedAlike = (a: StageFacts, b?: StageFacts): boolean =>
    b !== undefined &&
    !reshuffles(a) &&
    !reshuffles(b) &&
    typeof a.args.seed === "number" &&
    a.args.seed === b.args.seed;
  const areAlike = first.length === second.length && first.every((shuffle, at) => isFixedAlike(shuffle, second[at]));
  return areAlike ? shared : [...shared, ...first, ...second];
}

function adviceFor({ partOf }: StageFacts): string {
  if (partOf === undefined) return "Split one fixed order, and shuffle the training part again after the split.";
  if (partOf.endsWith("FromDirectory"))
    return "Let it make the parts itself, with `validationSplit`, `subset` and `seed`.";
  return `Set its \`shuffle\` to \`false\`, add a \`shuffle\` whose \`reshuffleEachIteration\` is \`false\`, and split that.`;
}

export function* splitOverlaps({ stages, cuts: others = [] }: Survey): Generator<Verdict> {
  const own = positionsOf(stages, CUTS).map((at) => cutAt(stages, at));
  const all = [...own, ...others.map((other) => cutAt(other, other.length - 1))];
  // A cut of one element is a look at the data, and one past the end leaves nothing on one side.
  const cuts = all.filter(
    ([{ args }, input]) => (args.count ?? 0) > 1 && (input.length < 0 || (args.count ?? 0) < input.length),
  );
  const [takes, skips] = ["take", "skip"].map((name) => cuts.filter(([last]) => last.name === name));
  const last = stages[stages.length - 1];
  for (const take of takes) {
    for (const skip of skips) {
      const culprits = culpritsOf(take, skip);
      const isHere = [take, skip].some((cut) => own.includes(cut) || cut.some(({ id }) => id === last.id));
      const [shuffle] = culprits;
      const stage = [shuffle, take[0], skip[0]]
        .map((each) => stages.findIndex(({ id }) => id === each?.id))
        .find((at) => at !== -1);
      if (shuffle === undefined || stage === undefined || !isHere) continue;
      const isShared = [take, skip].every((cut) => cut.some(({ id }) => id === shuffle.id));
      const isOnly = isShared && culprits.length === 1;
      const both = `\`take(${take[0].args.count})\` and \`skip(${skip[0].args.count})\``;
      const isCached = take
        .slice(0, take.indexOf(shuffle))
        .some((each) => each.isEmptyCache && skip.some(({ id }) => id === each.id));
      const until = isCached ? ", until a whole pass has filled the `cache`" : "";
      const isOdd = ({ id }: StageFacts): boolean => culprits.some((each) => each.id === id);
      const finding = {
        stage,
        culprit: stages[stage].id === shuffle.id ? undefined : shuffle.id,
        title: "The two parts of a split overlap",
        message: isShared
          ? `${both} each start a pass of their own, and ${callText(shuffle)} gives every pass a new order, even with a seed${until}. So an element can be in both parts, and test data leaks into training.`
          : `${both} do not read one fixed order, because of a ${callText(shuffle)} that they do not share. So an element can be in both parts, and test data leaks into training.`,
        advice: adviceFor(shuffle),
        evidence: [
          stagesRow("One part", take.toReversed(), isOdd),
          stagesRow("The other", skip.toReversed(), isOdd),
          ...(isOnly && take.filter(isShuffle).length === 1 ? overlapRow(take, shuffle) : []),
        ],
        edit: isOnly ? keepingOrder(stages, shuffle) : undefined,
      };
      yield () => finding;
    }
  }
}
