import type { Notebook, OpenedNotebook } from "../document/notebook.ts";
import { readCompact, writeCompact } from "./compact.ts";
import { MAX_PORTABLE_LENGTH } from "./limits.ts";
import { readPlain } from "./plain.ts";
import { splitTarget } from "./target.ts";

/**
 * The fragment that Share writes, with its `#`. Throws a RangeError if the notebook is too large for a link.
 * One that is only stored, and never put in an address, may be longer.
 */
export function writeFragment(notebook: Notebook, { isAddress = true } = {}): string {
  const payload = writeCompact(notebook);
  if (isAddress && payload.length > MAX_PORTABLE_LENGTH) {
    const [length, limit] = [payload.length, MAX_PORTABLE_LENGTH].map((count) => count.toLocaleString("en-US"));
    throw new RangeError(
      `This notebook is too large for a link: it needs ${length} characters, and not every browser opens more than ${limit}.`,
    );
  }
  return `#v1=${payload}`;
}

/** Reads a URL's fragment, with or without its `#`. Never throws; an empty fragment gives an empty result. */
export function readFragment(fragment: string): OpenedNotebook {
  const text = splitTarget(fragment).fragment.replace(/^#/, "");
  if (!text) return {};

  const compact = /^v(\d{1,6})=/.exec(text);
  if (compact?.[1] === "1") return readCompact(text.slice(compact[0].length));
  if (compact) {
    return { problem: `This link has format version ${compact[1]}, and this copy of Rowsplit reads only version 1.` };
  }

  if (text.startsWith("notebook=")) {
    return {
      problem:
        "This address only names a notebook in someone's browser, and that notebook is not here. If it was sent to you, ask the sender for a Share link.",
    };
  }

  // Only a known name ends a field, so a hand-written `a && b` in the code survives.
  const fields = text.split(/&(?=(?:lang|code)=)/);
  const field = (name: string) => fields.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
  const code = field("code");
  if (code !== undefined) return readPlain(field("lang") ?? "typescript", code);
  return { problem: "This link holds no notebook. It may be cut off: ask the sender for the whole link." };
}
