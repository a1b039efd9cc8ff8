import type { Edit, Op } from "@rowsplit/core/internal";
import type { SourceRange } from "../../document/position.ts";
import type { Fix } from "../../fixes/fix.ts";
import { placeEdits } from "../../fixes/place-edit.ts";
import { type BlamablePlace, LONGEST_NAME, lastName } from "../../steps/place.ts";
import { rangeOf, type Site } from "./instrument.ts";
import { unwrap } from "./syntax-tree.ts";
import { argumentOf, calleeName, matchCall, type WrittenCall } from "./written-call.ts";

/** A place in a TypeScript cell. */
export class CallPlace implements BlamablePlace {
  readonly site: Site | undefined;
  readonly #here: Site | undefined;
  readonly #source: string;

  /** `here` is the running cell's latest site. `site` differs from it inside a function from another cell. */
  constructor(source: string, here: Site | undefined, site: Site | undefined) {
    this.site = site;
    this.#here = here;
    this.#source = source;
  }

  get range(): SourceRange | undefined {
    return this.#here && rangeOf(this.#here);
  }

  /** The call's text, if this cell calls `op` by its own name. */
  written(op: Op): WrittenCall | undefined {
    return this.site === this.#here && this.#here?.call ? matchCall(this.#here.call, op) : undefined;
  }

  fixes(op: Op, edits: readonly Edit[]): Fix[] | undefined {
    const written = this.written(op);
    return written && placeEdits(edits, written, op);
  }

  rangeFromName(op: Op): SourceRange | undefined {
    const { range } = this;
    const callee = "self" in op.params ? this.written(op)?.node.callee : undefined;
    return range && callee?.type === "MemberExpression" ? { start: callee.property.start, end: range.end } : range;
  }

  via(op: Op): string | undefined {
    const name = this.#here?.call && calleeName(this.#here.call);
    return this.site === this.#here && name === lastName(op.name) ? undefined : name;
  }

  nameOf(op: Op, param: string, item?: number): string | undefined {
    const call = this.written(op);
    const argument = call && argumentOf(call, op, param, item);
    const node = argument && unwrap(argument);
    return this.textOf(op, param, item) ?? (node?.type === "CallExpression" ? calleeName(node) : undefined);
  }

  textOf(op: Op, param: string, item?: number): string | undefined {
    const call = this.written(op);
    const argument = call && argumentOf(call, op, param, item);
    if (argument === undefined) {
      const list = item === undefined ? undefined : call && argumentOf(call, op, param);
      return list?.type === "Identifier" && list.name.length <= LONGEST_NAME ? `${list.name}[${item}]` : undefined;
    }
    const node = unwrap(argument);
    const text = this.#source.slice(node.start, Math.min(node.end, node.start + LONGEST_NAME + 1));
    return text.length <= LONGEST_NAME && !text.includes("\n") ? text : undefined;
  }
}
