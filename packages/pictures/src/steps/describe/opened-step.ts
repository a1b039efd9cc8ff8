import {
  Dataset,
  isAnyTensor,
  type Lookups,
  type OriginLookup,
  originsOf,
  type Step,
  Value,
} from "@rowsplit/core/internal";
import { describeAlignment } from "../../broadcast/describe-alignment.ts";
import type { CallText } from "../../shared/describe/call-text.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { windowOf } from "../../shared/view/window.ts";
import {
  type Origins,
  type Panel,
  type ResultPart,
  STEP_THUMBNAILS,
  type StepRequest,
  type StepView,
} from "../schema.ts";
import { itemsIn, storedAt } from "./cell-places.ts";
import type { StepContents } from "./contents.ts";
import { glanceAt, hasImages } from "./glance.ts";
import { movesInto, shownItems } from "./moves.ts";
import { type Input, inputId, inputsOf, isSymbolic, nameOf, resultId, resultsOf } from "./operands.ts";
import { cellCount, markPadding, paddingIn } from "./padding.ts";
import { describeRoutes } from "./routes.ts";
import { stretchedGrid } from "./stretched.ts";
import { describeUnknown, lookupsIn, markUnknown } from "./unknown-keys.ts";

const PANEL_LINES = 12;
/** One question about origins stops counting here, so that pointing at a huge reduction answers at once. */
const MOST_COUNTED = 1_000_000;
/** An open step is described again after every key, so a larger one finds its padding only when pointed at. */
const MOST_HATCHED = 1_000_000;
/** For the same reason, a step of more values than this has no motion. Its panels show almost none of them. */
const MOST_PLAYED = 100_000;
/** A row's origins are those of this many of its cells. */
const CELLS_OF_A_ROW = 200;

/** The step that the reader is looking at. It holds the step's origins, which may be as large as its values. */
export class OpenedStep {
  readonly #number: number;
  readonly #contents: StepContents;
  readonly #call: Step<CallText>;
  readonly #inputs: Input[];
  readonly #results: unknown[];
  readonly #origin: StepView["origin"];
  readonly #lookups: Lookups | undefined;
  readonly #isBesideImage: boolean;
  #lookup?: OriginLookup;

  constructor(number: number, contents: StepContents) {
    this.#number = number;
    this.#contents = contents;
    this.#call = contents.call;
    this.#inputs = inputsOf(this.#call);
    this.#results = resultsOf(this.#call);
    this.#lookups = lookupsIn(this.#call);
    this.#isBesideImage = hasImages(contents.values);
    // A dataset has no cells to follow, but it is made of its inputs' values all the same.
    const isDataset = this.#call.result instanceof Dataset && this.#inputs.some(({ value }) => value instanceof Value);
    this.#origin = isSymbolic(this.#call) ? "symbolic" : isDataset ? "unfollowed" : this.#call.op.origin.kind;
  }

  describe(request: StepRequest): StepView {
    const call = this.#call;
    const { routes: fixed } = this.#contents;
    const routes = fixed ? { ...fixed, fixed: true } : describeRoutes(call, request);
    const nameOfParam = (param: string) => nameOf(call, { param, value: call.args[param] }, this.#shownInputs(request));
    const outputs = windowOf(this.#results.length, LIMITS.operands, request.output);
    const inputs = routes ? [] : this.#inputPanels(request);
    const results = routes ? [] : outputs.map((output) => this.#resultPanel(output, request));
    const isPlayed = this.#followsCells && cellCount(this.#contents.values) <= MOST_PLAYED;
    const moves = (isPlayed ? results : []).flatMap((panel, at) =>
      movesInto(panel, this.#results[outputs[at]], inputs, (cell) => this.#originsOf(cell, outputs[at])),
    );
    return {
      number: this.#number,
      origin: this.#origin,
      symbol: call.op.origin.symbol,
      inputs,
      inputCount: this.#inputs.length,
      results,
      moves,
      resultCount: this.#results.length,
      alignment: describeAlignment(call, call.result, nameOfParam),
      routes,
      unknown: this.#lookups && describeUnknown(this.#lookups),
    };
  }

  origins({ panel, index }: ResultPart, request: StepRequest): Origins {
    const origins: Origins = { named: [], lit: [], total: 0, partial: false };
    const output = this.#results.findIndex((_, at) => resultId(at) === panel);
    if (output === -1 || !this.#followsCells) return origins;
    const unlit = new Map(this.#inputPanels(request).map((input) => [input.id, shownItems(input)]));
    const [first, end] = itemsIn(this.#results[output], index);
    for (let cell = first; cell < Math.min(end, first + CELLS_OF_A_ROW); cell++) {
      for (const origin of this.#originsOf(cell, output)) {
        if (origins.total === MOST_COUNTED) return { ...origins, partial: true };
        const id = inputId(origin.param, origin.item);
        if (unlit.get(id)?.delete(origin.cell)) origins.lit.push({ panel: id, item: origin.cell });
        if (origins.total++ >= LIMITS.entries) continue;
        const input = this.#inputs.find((each) => each.id === id);
        const stored = storedAt(input?.value, origin.cell);
        if (!input || !stored) continue;
        const name = nameOf(this.#call, input, this.#shownInputs(request));
        origins.named.push({ panel: id, name, item: origin.cell, ...stored });
      }
    }
    return { ...origins, partial: end > first + CELLS_OF_A_ROW };
  }

  get #followsCells(): boolean {
    return !["symbolic", "fresh", "unfollowed"].includes(this.#origin);
  }

  readonly #originsOf: OriginLookup = (cell, output) => {
    this.#lookup ??= originsOf(this.#call);
    return this.#lookup(cell, output);
  };

  #shownInputs({ input }: StepRequest): Input[] {
    const wanted = this.#inputs.findIndex(({ id }) => id === input);
    return windowOf(this.#inputs.length, LIMITS.panels, wanted === -1 ? undefined : wanted).map(
      (at) => this.#inputs[at],
    );
  }

  #inputPanels(request: StepRequest): Panel[] {
    const { op, args, result } = this.#call;
    const { broadcasts = [] } = op.origin;
    const isStretching = this.#origin !== "symbolic" && broadcasts.every((param) => args[param] != null);
    const shown = this.#shownInputs(request);
    return shown.map((input) => {
      const { id, param, value } = input;
      const name = nameOf(this.#call, input, shown);
      const context = { key: name, side: STEP_THUMBNAILS.panel, isBesideImage: this.#isBesideImage };
      const panel = { id, name, ...glanceAt(value, windowFor(id, request), context) };
      if (panel.grid && this.#lookups && this.#lookups.keys === value) markUnknown(panel.grid, this.#lookups);
      const stretches = isStretching && broadcasts.includes(param) && !param.startsWith("shape");
      if (!stretches || !isAnyTensor(value) || !isAnyTensor(result)) return panel;
      const grid = stretchedGrid(value, result, windowFor(resultId(0), request));
      return grid ? { ...panel, grid, stretched: true } : panel;
    });
  }

  #resultPanel(output: number, request: StepRequest): Panel {
    const [id, value] = [resultId(output), this.#results[output]];
    const isHatched = this.#origin === "moved" && cellCount(this.#contents.values) <= MOST_HATCHED;
    const padding = isHatched ? paddingIn(value, this.#originsOf, output) : undefined;
    const context = { side: STEP_THUMBNAILS.panel, isBesideImage: this.#isBesideImage, padding };
    const glance = glanceAt(value, windowFor(id, request), context);
    if (glance.grid && isHatched) markPadding(glance.grid, value, this.#originsOf, output);
    if (glance.grid && this.#lookups?.keepsPlaces) markUnknown(glance.grid, this.#lookups);
    return { id, name: this.#results.length > 1 ? `result[${output}]` : "result", ...glance };
  }
}

function windowFor(panel: string, { focus }: StepRequest) {
  return { lines: PANEL_LINES, focus: focus?.[panel] };
}
