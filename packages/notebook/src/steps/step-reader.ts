import { unrecorded } from "@rowsplit/core/internal";
import { describeCard, OpenedStep } from "@rowsplit/pictures/describe";
import type { Origins, ResultPart, StepCard, StepRequest, StepView } from "@rowsplit/pictures/views";
import type { KeptStep } from "./kept-step.ts";
import type { StepLog } from "./step-log.ts";

/** Answers the page's questions about steps. A cell may be running meanwhile, and must not record any of this. */
export class StepReader {
  /** At most one entry, which goes when its run does. */
  #opened = new WeakMap<KeptStep, OpenedStep>();

  cards(log: StepLog | undefined): StepCard[] | undefined {
    return unrecorded(() =>
      log?.steps.map(({ number, contents, card }) =>
        contents ? describeCard(number, contents) : (card ?? { number, type: "" }),
      ),
    );
  }

  describe(log: StepLog | undefined, number: number, request: StepRequest): StepView | undefined {
    const step = log?.steps.find((each) => each.number === number);
    if (step === undefined || step.failed) return undefined;
    const released: StepView = {
      number,
      origin: "released",
      inputs: [],
      inputCount: 0,
      results: [],
      resultCount: 0,
      moves: [],
    };
    return unrecorded(() => this.#open(step)?.describe(request) ?? released);
  }

  origins(log: StepLog | undefined, number: number, part: ResultPart, request: StepRequest): Origins | undefined {
    const step = log?.steps.find((each) => each.number === number);
    return unrecorded(() => step && this.#open(step)?.origins(part, request));
  }

  #open(step: KeptStep): OpenedStep | undefined {
    if (step.contents && !this.#opened.has(step)) {
      this.#opened = new WeakMap([[step, new OpenedStep(step.number, step.contents)]]);
    }
    return this.#opened.get(step);
  }
}
