// What a check has found. Past its first entries, a bad record takes a few bits.
import { isGap, type RowsplitError } from "../../errors/errors.ts";
import { adviceFor, type Verdict } from "../blame/advice.ts";
import { causeOf } from "../blame/cause.ts";
import { fromInside, located, outerPasses, problemOf, provenanceOfCulprit } from "../blame/locate.ts";
import type { Culprit, Fault, History, Runner } from "../blame/run.ts";
import { type PipelineFailure, pipelineFailureOf, weighedWith } from "../failure.ts";
import { entryIn } from "../maps.ts";
import type { Provenance } from "../places.ts";
import type { FileCopier, FilePlace, Stage } from "../stage.ts";
import { stageText } from "../stage-text.ts";
import { Met } from "./met.ts";
import { RecordSet } from "./record-set.ts";

interface Kind {
  /** A position in `stagesOf`. For a stage of an inner dataset, that of the stage that runs it. */
  readonly stage: number;
  readonly stageName: string;
  readonly code: string;
  /** Whether an `ignoreErrors` hides it. */
  readonly ignored: boolean;
}

export interface BadElement extends Kind {
  /** A position in `causes`. */
  readonly cause: number;
  /** Its index in the input of the failing stage. */
  readonly element: number;
  readonly row?: number;
  readonly source: number | null;
  readonly places: readonly FilePlace[];
  /** A batch or a window that fails only as a whole. None of its places is blamed. */
  readonly isGroup: boolean;
  readonly message: string;
}

export interface BadCause extends Kind {
  /** TensorFlow's class. */
  readonly name: string;
  /** Of the first one. */
  readonly problem: string;
  readonly fix: string;
  readonly path?: RowsplitError["diagnosis"]["path"];
  readonly verdict: Verdict;
  readonly count: number;
  /** How many the same stage has passed. */
  readonly passed: number;
  /** The first few. */
  readonly elements: readonly BadElement[];
}

export interface Entry extends Kind {
  readonly position: number;
  readonly error: RowsplitError;
  readonly history: History;
  count: number;
  readonly kept: BadElement[];
  /** By file, the records of those that were not kept. */
  readonly later: Map<string, { unit: FilePlace["unit"]; records: RecordSet }>;
}

export interface Damaged {
  readonly records: RecordSet;
  readonly copier: FileCopier;
  keepsHeading?: boolean;
  readonly unit: FilePlace["unit"];
}

/** Beyond these, faults are told apart only by their stage and code. */
const MOST_CAUSES = 40;
const SHOWN = 20;
const MOST_KEPT = 10_000;
const MOST_PLACES = 8;
const LONGEST_MESSAGE = 1000;

const isIgnored = ({ scope }: Runner, { error }: Culprit): boolean => scope.isHidden && !isGap(error);

export class Ledger {
  readonly entries: Entry[] = [];
  readonly files = new Map<string, Damaged>();
  readonly #stages: readonly Stage[];
  readonly #onBad: ((bad: BadElement) => void) | undefined;
  readonly #causes = new Map<History, Map<string, Entry>>();
  /** One branch may ignore the very element that another fails on. */
  readonly #met = { ignored: new Met(), failing: new Met() };
  #kept = 0;

  constructor(stages: readonly Stage[], onBad?: (bad: BadElement) => void) {
    this.#stages = stages;
    this.#onBad = onBad;
  }

  /** Returns whether anything in it is new. */
  note(at: Runner, fault: Fault): boolean {
    let isNew = false;
    for (const culprit of fault.culprits) {
      const found = provenanceOfCulprit(at, culprit);
      const own = culprit.element === null && found.places.length === 0 ? at.made : "";
      if (!this.#met[isIgnored(at, culprit) ? "ignored" : "failing"].add(found, `${own} ${culprit.error.problem}`))
        continue;
      isNew = true;
      if (!isGap(culprit.error)) this.#markRecords(at, found);
      this.#add(this.#entryFor(at, fault, culprit), at, culprit, found);
    }
    return isNew;
  }

  #entryFor(at: Runner, fault: Fault, culprit: Culprit): Entry {
    const ignored = isIgnored(at, culprit);
    const [causes, { code }] = [entryIn(this.#causes, at.history, () => new Map()), culprit.error.diagnosis];
    const cause = `${ignored} ${causeOf(culprit.error)}`;
    return entryIn(
      causes,
      causes.has(cause) || this.entries.length < MOST_CAUSES ? cause : `${ignored} ${code}`,
      () => {
        const outer = outerPasses(at);
        const culprits = fault.culprits.slice(fault.culprits.indexOf(culprit));
        const alike = culprits.filter(({ error }) => causeOf(error) === causeOf(culprit.error));
        const error = outer.reduceRight(fromInside, located(at, { ...fault, culprits: alike }));
        const { stage } = outer[0] ?? at;
        const stageName = stage === at.stage ? stageText(stage) : `\`${at.stage.name}\` in ${stageText(stage)}`;
        const [position, kind] = [
          this.entries.length,
          { stage: this.#stages.indexOf(stage), stageName, code, ignored },
        ];
        this.entries.push({ ...kind, position, error, history: at.history, count: 0, kept: [], later: new Map() });
        return this.entries[position];
      },
    );
  }

  #add(entry: Entry, at: Runner, culprit: Culprit, { roots, places, isGroup }: Provenance): void {
    const { stage, stageName, code, ignored, position: cause } = entry;
    const bad: BadElement = {
      ...{ cause, stage, stageName, code, ignored, isGroup },
      element: culprit.element?.trail.index ?? at.made,
      ...(culprit.row !== undefined && { row: culprit.row }),
      source: roots.length > 0 && !isGroup ? roots[0].trail.index : null,
      places: places.slice(0, MOST_PLACES),
      message: problemOf(culprit).slice(0, LONGEST_MESSAGE),
    };
    const record = isGroup ? undefined : places.find((place) => place.record !== undefined);
    if (entry.count++ < SHOWN || this.#kept++ < MOST_KEPT) entry.kept.push(bad);
    else if (record !== undefined) {
      const { file, unit } = record;
      entryIn(entry.later, file, () => ({ unit, records: new RecordSet() })).records.add(record.record as number);
    }
    if (!isGap(culprit.error)) this.#onBad?.(bad);
  }

  #markRecords(at: Runner, { roots, places, isGroup }: Provenance): void {
    const read = roots.length > 0 ? roots.map(({ trail }) => trail) : [{ stage: at.stage, places }];
    for (const { stage: reader, places: [place] = [] } of isGroup ? [] : read) {
      const { copierOf } = reader;
      if (place?.record === undefined || copierOf === undefined) continue;
      const { file, unit } = place;
      const damaged = entryIn(
        this.files,
        file,
        (): Damaged => ({ records: new RecordSet(), copier: copierOf(file), unit }),
      );
      if (damaged.copier.isHeading(place.record)) damaged.keepsHeading = true;
      else damaged.records.add(place.record);
    }
  }
}

/** A cause's first error, with the advice and the good element that all the evidence so far gives. */
export function errorOf({ error, history, count }: Entry): RowsplitError {
  return weighedWith(error, { passed: history.passed, failed: count }, history);
}

export function causeFrom(
  { stage, stageName, code, ignored, count, history, kept }: Entry,
  error: RowsplitError,
): BadCause {
  const { problem, verdict = "open", weighing: how } = pipelineFailureOf(error) as PipelineFailure;
  const [{ passed }, { name, diagnosis }] = [history, error];
  const many =
    how && count > 1 && adviceFor({ passed, failed: count }, how.fix, how.noun, how.keepsFix, `these ${how.noun}s`);
  const elements = kept.slice(0, SHOWN);
  return {
    stage,
    stageName,
    code,
    ignored,
    name,
    problem,
    fix: many || (diagnosis.fix ?? ""),
    path: diagnosis.path,
    verdict,
    count,
    passed,
    elements,
  };
}
