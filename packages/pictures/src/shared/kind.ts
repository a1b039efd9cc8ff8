// Holds the three entries of a picture's folder to one another.
import type * as v from "valibot";
import type { Describer } from "./describe/describer.ts";
import type { Drawers } from "./parts/props.ts";
import type { BaseView } from "./view/base.ts";

type Described<Module> = Module extends { default: Describer<infer View extends BaseView, never> } ? View : never;
type Asked<Module> = Module extends { default: Describer<unknown, infer Request> } ? Request : never;

interface Kind<Schema, Request> {
  readonly schema: Schema;
  /** Only a type. */
  readonly ask?: (request: Request) => void;
}

/** What any of `Kinds` may be asked for. */
export type RequestOf<Kinds> = [Kinds] extends [Kind<unknown, infer Request>] ? Request : never;

/** Compiles only if the folder draws all that it describes, and its schema gives just that. */
export function kind<
  Describe extends { default: Describer<BaseView, never> },
  _Draw extends { default: Drawers<Described<Describe>, Asked<Describe>> },
>() {
  return <Schema extends v.GenericSchema<unknown, Described<Describe>>>(
    schema: Schema,
  ): Kind<Schema, Asked<Describe>> => ({ schema });
}
