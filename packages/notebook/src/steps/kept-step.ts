import { Variable } from "@rowsplit/core";
import { isTracing, mapValues, type Op, Resource, type Step, Value } from "@rowsplit/core/internal";
import type { StepContents } from "@rowsplit/pictures/describe";
import { describeRoutes, followsCells, TextOnly } from "@rowsplit/pictures/describe";
import type { Routes, StepCard } from "@rowsplit/pictures/views";
import { Capture } from "./capture.ts";
import type { Place } from "./place.ts";

export interface KeptStep {
  /** Among all the cell's calls, from 1. */
  readonly number: number;
  /** Among the calls of the same op, from 1. */
  readonly ordinal: number;
  readonly op: Op;
  readonly place: Place;
  readonly failed: boolean;
  /** Given up when the cell's steps hold too much; `card` is then all that is left. */
  contents?: StepContents;
  card?: StepCard;
}

/** A step is drawn long after it ran, and so keeps no resource: only its kind, or the value that it left in a variable. */
function withoutResources(step: Step<Place>): Step<Place> {
  const named = (value: unknown) => (value instanceof Resource ? new TextOnly(value[Symbol.toStringTag]) : value);
  const { args, result } = step;
  if (![result, ...Object.values(args)].some((value) => value instanceof Resource)) return step;
  return {
    ...step,
    args: Object.fromEntries(Object.entries(args).map(([param, value]) => [param, named(value)])),
    result: result instanceof Variable && !isTracing() ? result.state : named(result),
  };
}

export function contentsOf(step: Step<Place>): StepContents {
  const { op, args, place } = step;
  if (followsCells(op) || op.origin.broadcasts) {
    // Such an op converts its arguments into values of its own, and its origin rule needs those very ones.
    const values: Value[] = [];
    for (const param in args) {
      const arg = args[param];
      if (arg instanceof Value) values.push(arg);
      else if (Array.isArray(arg)) for (const item of arg) if (item instanceof Value) values.push(item);
    }
    const result = mapValues(step.result, (value) => {
      values.push(value);
      return value;
    });
    return { call: { op, args, place, result }, values };
  }
  const capture = new Capture();
  const copies: Record<string, unknown> = {};
  const shown = withoutResources(step);
  for (const param in args) copies[param] = capture.copy(shown.args[param]);
  const call = { op, args: copies, place, result: capture.copy(shown.result) };
  return { call, values: capture.values, routes: capture.whole ? undefined : routesNow(step) };
}

/** This runs inside the user's call, which a getter that throws on a second reading must not fail. */
function routesNow(step: Step<Place>): Routes | undefined {
  try {
    return describeRoutes(step, {});
  } catch {
    return undefined;
  }
}
