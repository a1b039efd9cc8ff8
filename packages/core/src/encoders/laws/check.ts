import type { PathStep } from "../../errors/diagnosis.ts";
import { AttributeError, RowsplitError } from "../../errors/errors.ts";
import { isStackOverflow } from "../../errors/stack-overflow.ts";
import { KIND, quote } from "../../errors/words.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { Tensor } from "../../values/tensor.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { batchSpec, stackValues } from "../batching.ts";
import { clashIn } from "../clash.ts";
import { differenceOf } from "../extension/equality.ts";
import { LAWS, type Law, type LawName, shapesAgree, type Trial, type Violation } from "./laws.ts";
import { referenceBatch } from "./reference.ts";
import { commonSpec, groupsOf } from "./samples.ts";

/** The fewest and smallest samples that were found to break a law. */
export interface Counterexample {
  readonly law: LawName;
  /** Where in `samples` they are, in the order in which they were batched. One may come twice. */
  readonly positions: readonly number[];
  readonly samples: readonly Value[];
  readonly message: string;
  /** The field, or the place in the encoding, that is wrong. */
  readonly path: readonly PathStep[];
  /** What should be there and what is. Both are null when the encoder threw. */
  readonly expected: unknown;
  readonly actual: unknown;
}

export interface LawVerdict {
  readonly statement: string;
  readonly holds: boolean;
  /** How many groups of samples could have broken it. With none, nothing is known of it. */
  readonly trials: number;
  readonly counterexample: Counterexample | null;
}

export interface BatchEncoderReport {
  /** Whether no law fails for these samples. */
  readonly ok: boolean;
  readonly laws: { readonly [Name in LawName]: LawVerdict };
  /** The smallest of the laws' counterexamples. */
  readonly counterexample: Counterexample | null;
}

/** What a report is about. */
export interface ReportSubject {
  /** Covers every sample. */
  readonly spec: TypeSpec;
  readonly samples: readonly Value[];
}

const subjects = new WeakMap<object, ReportSubject>();

/** Null for anything that is no report of `checkBatchEncoder`. */
export function subjectOfReport(report: unknown): ReportSubject | null {
  return subjects.get(report as object) ?? null;
}

/** Only a refusal or an error of the language's own is the encoder's fault. Anything else, such as a Stop, passes. */
export function failureText(error: unknown): string {
  if (error instanceof RowsplitError) return error.message;
  const builtIn: unknown[] = [Error, TypeError, RangeError];
  if (
    error instanceof Error &&
    (builtIn.includes(error.constructor) || error instanceof ReferenceError || KIND in error || isStackOverflow(error))
  )
    return `The encoder threw ${quote(String(error))}.`;
  throw error;
}

/** Undefined when the law has nothing to say about these values. */
function attempt(law: Law, trial: Trial): Violation | null | undefined {
  if (!law.applies(trial.values)) return undefined;
  try {
    return law.check(trial);
  } catch (error) {
    const clash = clashIn(error);
    // Values whose dense fields differ in shape do not stack, whatever the encoder.
    if (clash !== null && !shapesAgree(trial.values, Tensor)) return undefined;
    return { message: failureText(error), path: clash?.path ?? [], expected: null, actual: null };
  }
}

type Attempt = (positions: readonly number[]) => Violation | null | undefined;

/** Drops samples from a large group, in ever shorter runs, for as long as the law still breaks. */
function shrink(group: readonly number[], violation: Violation, tryGroup: Attempt): [readonly number[], Violation] {
  let smallest: [readonly number[], Violation] = [group, violation];
  for (let run = group.length >> 1; run > 0; run >>= 1) {
    for (let at = 0; at < smallest[0].length; ) {
      const fewer = smallest[0].toSpliced(at, run);
      const found = fewer.length > 0 && tryGroup(fewer);
      if (found) smallest = [fewer, found];
      else at += run;
    }
  }
  return smallest;
}

const differ = ([first, ...others]: Value[]): boolean => others.some((other) => differenceOf(first, other, true));

function judge(
  name: LawName,
  samples: readonly Value[],
  groups: number[][],
  setting: Omit<Trial, "values">,
): LawVerdict {
  const law = LAWS[name];
  const pick = (positions: readonly number[]): Value[] => positions.map((at) => samples[at]);
  const tryGroup: Attempt = (positions) => attempt(law, { ...setting, values: pick(positions) });
  let trials = 0;
  for (const group of groups) {
    const found = tryGroup(group);
    if (found || (found === null && (!law.aboutRows || differ(pick(group))))) trials++;
    if (!found) continue;
    const [positions, { path, ...violation }] = shrink(group, found, tryGroup);
    const counterexample = Object.freeze({
      law: name,
      positions: Object.freeze([...positions]),
      samples: Object.freeze(pick(positions)),
      path: Object.freeze([...path]),
      ...violation,
    });
    return Object.freeze({ statement: law.statement, holds: false, trials, counterexample });
  }
  return Object.freeze({ statement: law.statement, holds: true, trials, counterexample: null });
}

/** A type with no encoder has no laws to try. Whatever else `batch` throws is for the report. */
function requireEncoder(spec: TypeSpec): void {
  try {
    batchSpec(spec, null);
  } catch (error) {
    if (error instanceof AttributeError && error.diagnosis.code === "not-batchable") throw error;
    failureText(error);
  }
}

/** Tries every law on samples that `spec` covers. `stack` says what a batch should be. */
export function reportOn(
  spec: TypeSpec,
  given: readonly Value[],
  stack: ((values: Value[]) => unknown) | null = null,
): BatchEncoderReport {
  const samples = Object.freeze([...given]);
  requireEncoder(spec);
  const batchOf: Trial["batchOf"] = (values, size) =>
    stack === null
      ? referenceBatch(spec, values, size, () => stackValues(spec, values, size))
      : (stack([...values]) as Value);
  const groups = groupsOf(samples);
  const names = Object.keys(LAWS) as LawName[];
  const verdicts = names.map((name) => judge(name, samples, groups, { spec, batchOf }));
  const broken = verdicts.flatMap(({ counterexample }) => counterexample ?? []);
  const report = Object.freeze({
    ok: broken.length === 0,
    laws: Object.freeze(
      Object.fromEntries(names.map((name, at) => [name, verdicts[at]])),
    ) as BatchEncoderReport["laws"],
    counterexample: broken.toSorted((a, b) => a.positions.length - b.positions.length)[0] ?? null,
  });
  subjects.set(report, { spec, samples });
  return report;
}

/**
 * Tries the laws of a batch encoder on values of its type, alone and in groups, and reports the smallest group that
 * breaks each. A field that `batch` gives a new axis 0 must come out as the stack of that field; where a batch is
 * something else, say what it is with `stack`. TensorFlow has no such function.
 * @example
 * class Doc extends tf.BatchableExtensionType({ ids: tf.Tensor }) {}
 * tf.checkBatchEncoder([new Doc({ ids: [1, 2] }), new Doc({ ids: [3, 4] })]).ok // true
 */
export const checkBatchEncoder: <V extends Value>(
  samples: readonly V[],
  options?: { stack?: (values: V[]) => V },
) => BatchEncoderReport = defineOp({
  name: "checkBatchEncoder",
  python: ["rowsplit.check_batch_encoder"],
  params: { samples: p.anything },
  options: { stack: p.optional(p.callback) },
  spec: null,
  run(args) {
    const spec = commonSpec(args.samples as Value[]);
    return reportOn(spec, args.samples as Value[], args.stack);
  },
  origin: unfollowed,
});
