import * as v from "valibot";
import { describeValue } from "../src/describe-value.ts";
import { type View, type ViewRequest, viewSchema } from "../src/kinds.ts";

/** The view as the page gets it, which must be of this kind. */
export function viewAs<Kind extends View["kind"]>(kind: Kind, value: unknown, request?: ViewRequest, key?: string) {
  const view = v.parse(viewSchema, structuredClone(describeValue(value, request, key)));
  if (view.kind !== kind) throw new Error(`It is drawn as ${JSON.stringify(view).slice(0, 300)}`);
  return view as Extract<View, { kind: Kind }>;
}
