import { KINDS, type View, type ViewRequest } from "./kinds.ts";
import type { Describer, Surroundings } from "./shared/describe/describer.ts";
import { tensorOf } from "./shared/describe/tensor-of.ts";
import { describeAsText } from "./value/describe.ts";

const modules = import.meta.glob<{ default: Describer<View, ViewRequest> }>("./*/describe.ts", { eager: true });
const DESCRIBERS = Object.keys(KINDS).map((name) => ({ name, ...modules[`./${name}/describe.ts`].default }));

/** The choice that shows a value as it is stored, where an image, a signal or a table could stand for it. */
function plainChoice(value: unknown): string {
  const dtype = value instanceof Uint8Array ? "string" : tensorOf(value)?.dtype;
  return dtype === undefined ? "tree" : dtype === "string" ? "bytes" : "numbers";
}

function chooseView(value: unknown, request: ViewRequest, surroundings: Surroundings): View {
  const fits = DESCRIBERS.flatMap(({ name, fit }) => {
    const how = fit?.(value, surroundings.key);
    return how ? { name, how } : [];
  });
  const plain = fits.some(({ how }) => how === "only") ? [] : [plainChoice(value)];
  const offered = [...fits.map(({ name }) => name), ...plain];
  const chosen =
    offered.find((name) => name === request.as) ?? fits.find(({ how }) => how !== "possible")?.name ?? plain[0];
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
  return describeIn(
    { key, describeLeaf: (leaf, request, around) => describeIn(around, leaf, request) },
    value,
    request,
  );
}
