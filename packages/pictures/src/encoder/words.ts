import type { Summary } from "../shared/view/fields.ts";
import type { Language } from "../shared/words/language.ts";
import { keyText, shapeText } from "../shared/words/spelling.ts";
import type { ValuePart } from "./schema.ts";

type PartPath = ValuePart["path"];

function stepText({ key, field }: PartPath[number], language: Language): string {
  return field && /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(String(key))
    ? `.${key}`
    : `[${keyText(key, language)}]`;
}

/** `tokens`, `span.lo`, `extras["a"]`; empty for a value with no fields. */
export function partName(path: PartPath, language: Language): string {
  return path
    .map((step) => stepText(step, language))
    .join("")
    .replace(/^\./, "");
}

/** What follows a value's expression to read the part. Undefined where a key was cut short. */
export function partAccess(path: PartPath, language: Language): string | undefined {
  return path.some(({ key }) => String(key).endsWith("…"))
    ? undefined
    : path.map((step) => stepText(step, language)).join("");
}

/** "Tensor", "Ragged" or "Sparse", for a value and for its spec alike. */
export function kindText({ type }: Summary): string {
  return type.replace(/Spec$/, "").replace(/(?<=.)Tensor$/, "");
}

/** A dense tensor is the usual case, and goes unnamed. */
export function summaryText(summary: Summary, language: Language): string {
  const kind = kindText(summary);
  return `${kind === "Tensor" ? "" : `${kind} `}${summary.dtype} ${shapeText(summary.dims, language)}`;
}

export function sampleName(sample: number): string {
  return `#${sample}`;
}

interface LawWords {
  /** Beside the law's name, in the verdict. */
  readonly gist: string;
  /** The headings of a counterexample's two sides. */
  readonly sides: readonly [expected: string, actual: string];
  readonly advice: string;
}

const LAW_WORDS = new Map<string, LawWords>(
  Object.entries({
    encodingSpecs: {
      gist: "match the parts",
      sides: ["What `encodingSpecs` says", "What `encode` returns"],
      advice:
        "Both also get whole batches, as in this trial if its shapes have more axes than a sample. `encode` must keep the batch's axes first, and `encodingSpecs` must work each shape out from its `spec` argument.",
    },
    unbatch: {
      gist: "undoes batch",
      sides: ["The spec before", "After `batch` and `unbatch`"],
      advice: "Override `batch` and `unbatch` together: what one adds to a field, the other must take away.",
    },
    roundTrip: {
      gist: "decodes back",
      sides: ["What went into `encode`", "What came out of `decode`"],
      advice: "Make `decode` read each field from the place where `encode` put it, and undo whatever it did to it.",
    },
    stack: {
      gist: "parts form the batch",
      sides: ["The values, stacked", "The stacked encodings, decoded"],
      advice:
        "`decode` also gets encodings with a new axis 0. Count axes from the end in `encode` and `decode`, and keep rows in their order.",
    },
    unstack: {
      gist: "it splits back",
      sides: ["What went into the batch", "What unstacking gives"],
      advice: "`encode` also gets whole batches. Keep the batch's axis 0 as axis 0 of every tensor that it returns.",
    },
    concat: {
      gist: "batches join",
      sides: ["The batches, joined", "The joined encodings, decoded"],
      advice: "Encode each row of a batch by itself: a row must not depend on its position or on the other rows.",
    },
    minimumRank: {
      gist: "outer axes stay",
      sides: ["The shape must start with", "The shape that `encode` gives"],
      advice: "Leave the first `minimumRank` axes as they are in `encode`: flatten or pack only the axes after them.",
    },
  } satisfies Record<string, LawWords>),
);

export function lawWords(law: string): LawWords {
  return LAW_WORDS.get(law) ?? { gist: "", sides: ["Expected", "Actual"], advice: "" };
}
