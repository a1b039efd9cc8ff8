import { ValueError } from "../errors/errors.ts";
import { terms } from "../errors/language.ts";
import { count, pathText } from "../errors/words.ts";
import { wrongKind } from "../values/params.ts";
import { currentAdapter } from "./adapter.ts";
import { type Outline, pathOf, refill, turnsTo } from "./outline.ts";
import { compositeSpecOf } from "./rules.ts";

/** Blames a leaf that looks like several, where there is one. */
function surplusFix(outline: Outline): string | null {
  const { rules, leaves } = outline;
  const data = rules.name === "data";
  const at = leaves.findIndex((leaf) => (data ? currentAdapter().open(leaf) : compositeSpecOf(leaf)) !== null);
  if (at === -1) return null;
  const where = outline.root === null ? "" : ` at ${pathText(pathOf(turnsTo(outline, at)))}`;
  return data
    ? `To \`tf.data\` the list${where} is one leaf. Make it ${terms.aTuple} to fill its items one by one.`
    : `The composite value${where} is one leaf. Set \`expandComposites\` to fill its components one by one.`;
}

function wrongCount(outline: Outline, actual: number): ValueError {
  const expected = outline.leaves.length;
  const short = actual < expected && outline.root !== null;
  const unfilled = short ? pathOf(turnsTo(outline, actual)) : undefined;
  const counts = `The structure has ${count(expected, "leaf", "leaves")}, but \`flatSequence\` has ${count(actual, "value")}`;
  return new ValueError(
    unfilled === undefined ? `${counts}.` : `${counts}, so none is left for ${pathText(unfilled)}.`,
    {
      code: "leaf-count-mismatch",
      path: unfilled,
      expected,
      actual,
      fix: (actual > expected && surplusFix(outline)) || "Pass one value for each leaf, in the order of `flatten`.",
    },
    { marks: [{ param: "structure" }, { param: "flatSequence" }] },
  );
}

/** A tree like the outlined one, with the items of a list or a tuple as its leaves. */
export function pack(outline: Outline, flatSequence: unknown): unknown {
  const flat = currentAdapter().open(flatSequence);
  if (flat === null || flat.kind === "dict") {
    throw wrongKind("flatSequence", "a list", flatSequence, "Pass the leaves in a list, as `flatten` gives them.");
  }
  if (flat.children.length !== outline.leaves.length) throw wrongCount(outline, flat.children.length);
  return refill(outline, flat.children);
}
