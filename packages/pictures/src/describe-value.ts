import { KINDS, type View, type ViewRequest } from "./kinds.ts";
import type { Describer, Surroundings } from "./shared/describe/describer.ts";
import { NUMBERS } from "./shared/view/base.ts";
import { describeAsText } from "./value/describe.ts";

const modules = import.meta.glob<{ default: Describer<View, ViewRequest> }>("./*/describe.ts", { eager: true });
const DESCRIBERS = Object.keys(KINDS).map((name) => ({ name, ...modules[`./${name}/describe.ts`].default }));

function chooseView(value: unknown, request: ViewRequest, surroundings: Surroundings): View {
  const fits = DESCRIBERS.map(({ name, fit }) => ({ name, fit: fit?.(value, surroundings.key) }));
  const offered = [...fits.flatMap(({ name, fit }) => (fit ? name : [])), NUMBERS];
  const chosen = offered.find((name) => name === request.as) ?? fits.find(({ fit }) => fit === "best")?.name ?? NUMBERS;
  for (const { name, fit, describe } of DESCRIBERS) {
    const view = fit && name !== chosen ? undefined : describe(value, request, surroundings);
    if (view) return offered.length > 1 ? { ...view, choices: { offered, chosen } } : view;
  }
  return describeAsText(value);
}

function describeIn(surroundings: Surroundings, value: unknown, request: ViewRequest): View {
  try {
    return chooseView(value, request, surroundings);
  } catch (thrown) {
    return describeAsText(value, { thrown });
  }
}

/** Bounded plain data from which the page draws `value`. Never throws: a describer's fault is part of the view. */
export function describeValue(value: unknown, request: ViewRequest = {}, key?: string): View {
  return describeIn({ key, describeLeaf: (leaf, request, key) => describeIn({ key }, leaf, request) }, value, request);
}
