import type { Edit, Op } from "@rowsplit/core/internal";
import type { SourceRange } from "../document/position.ts";
import type { Fix } from "../fixes/fix.ts";
import { type BlamablePlace, LONGEST_NAME } from "../steps/place.ts";
import { type PythonCells, rangeOfSpan, type Span, type WrittenSite } from "./cells.ts";
import { placeEdits } from "./place-edit.ts";
import { argumentOf, callsByName, matchCall, type WrittenCall } from "./written-call.ts";

/** A place in a Python cell. */
class PythonPlace implements BlamablePlace {
  readonly site: string;
  readonly range: SourceRange | undefined;
  readonly #source: string;
  readonly #written: WrittenSite | null;
  /** False inside a function from another cell. */
  readonly #isDirect: boolean;

  constructor(source: string, site: string, span: Span | undefined, written: WrittenSite | null, isDirect: boolean) {
    this.site = site;
    this.range = written ? { start: written.start, end: written.end } : span && rangeOfSpan(span);
    this.#source = source;
    this.#written = written;
    this.#isDirect = isDirect;
  }

  rangeFromName(op: Op): SourceRange | undefined {
    const callee = "self" in op.params ? this.#call(op)?.site.callee : undefined;
    return this.range && callee ? { start: callee.end - callee.name.length, end: this.range.end } : this.range;
  }

  fixes(op: Op, edits: readonly Edit[]): Fix[] | undefined {
    const call = this.#call(op);
    return call && placeEdits(edits, call, op);
  }

  via(op: Op): string | undefined {
    const name = this.#written?.callee?.name || undefined;
    const isNamed = this.#written && (name === op.name || callsByName(this.#written, op));
    return this.#isDirect && isNamed ? undefined : name;
  }

  nameOf(op: Op, param: string, item?: number): string | undefined {
    const call = this.#call(op);
    return this.textOf(op, param, item) ?? (call && argumentOf(call, op, param, item)?.calls) ?? undefined;
  }

  textOf(op: Op, param: string, item?: number): string | undefined {
    const call = this.#call(op);
    const argument = call && argumentOf(call, op, param, item);
    if (argument) return this.#shortText(argument);
    const list = call && item !== undefined ? argumentOf(call, op, param) : undefined;
    const name = list && this.#shortText(list);
    return name && /^\w+$/.test(name) ? `${name}[${item}]` : undefined;
  }

  #shortText({ start, end }: SourceRange): string | undefined {
    const text = end - start <= LONGEST_NAME ? this.#source.slice(start, end) : undefined;
    return text?.includes("\n") ? undefined : text;
  }

  #call(op: Op): WrittenCall | undefined {
    return this.#isDirect && this.#written ? matchCall(this.#written, op) : undefined;
  }
}

/** The places of one run. Python is asked about each only once, however often a loop comes by. */
export class Places {
  readonly #cells: PythonCells;
  readonly #run: number;
  readonly #source: string;
  readonly #known = new Map<string, BlamablePlace>();

  constructor(cells: PythonCells, run: number, source: string) {
    this.#cells = cells;
    this.#run = run;
    this.#source = source;
  }

  /** Where Python is now. */
  current(): BlamablePlace {
    const key = this.#cells.where();
    let place = this.#known.get(key);
    if (!place) {
      const [run, start, end, ...here] = key.split(" ").map(Number);
      place = this.at(here.length > 0 ? (here as Span) : undefined, run === this.#run, `${run} ${start} ${end}`);
      this.#known.set(key, place);
    }
    return place;
  }

  at(span: Span | undefined, isDirect: boolean, site = ""): BlamablePlace {
    const written: WrittenSite | null = span ? JSON.parse(this.#cells.site(this.#run, ...span)) : null;
    return new PythonPlace(this.#source, site, span, written, isDirect);
  }
}
