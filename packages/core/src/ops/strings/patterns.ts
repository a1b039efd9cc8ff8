// Reads the pattern and the rewrite of the regex ops.
import type { RE2JS, RE2JSSyntaxException } from "re2js";
import { InvalidArgumentError, unsupported } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import type { RewritePart } from "../../kernels/strings/regex.ts";
import type { Text } from "./params.ts";
import re2 from "./re2.late.ts";

const BACKSLASH = 0x5c;
const ZERO = 0x30;

function badPattern(fault: string, fix: string): InvalidArgumentError {
  return new InvalidArgumentError(
    `\`pattern\` is not a valid RE2 expression: ${fault}.`,
    { code: "bad-pattern", path: ["pattern"], fix },
    { marks: [{ param: "pattern" }] },
  );
}

function syntaxRefusal(error: RE2JSSyntaxException): Error {
  const part = error.getPattern() ?? "";
  if (part === "\\C")
    return unsupported("regex", "`\\C`, which matches one byte", "Match whole characters, with `(?s).`.");
  if (error.getDescription().startsWith("duplicate")) {
    return unsupported("regex", `two groups named ${quote(part)}`, "Give each group its own name.");
  }
  const backtracks = /^(\(\?<?[=!]|\\[1-9])/.test(part);
  return badPattern(
    `${error.getDescription()} at ${quote(part)}`,
    backtracks
      ? "RE2 has no lookahead, lookbehind or backreferences. Capture the neighbouring text in a group instead."
      : "Mend it there. To match a special character as it is, put a backslash before it.",
  );
}

/** The Unicode classes that re2js knows and the RE2 inside TensorFlow does not. */
const NEWER_CLASS =
  /^(Cn|LC|Assigned|Unknown|(ASCII_)?Hex_Digit|Alphabetic|Dash|Emoji\w*|Extended_Pictographic|(Lower|Upper)case|Math|Quotation_Mark|Terminal_Punctuation|White_Space|ASCII|Ascii)$/;

function refuseNewerClasses(pattern: string): void {
  // Quoted text and other escapes are matched only to be passed over.
  for (const [, name = ""] of pattern.matchAll(/\\(?:Q.*?(?:\\E|$)|[pP]\{\^?(\w+)\}|.)/gs)) {
    if (!NEWER_CLASS.test(name)) continue;
    const fix = "Use a general category such as `\\p{L}` or `\\p{So}`, a script, or a range of characters.";
    throw badPattern(`it has no Unicode class ${quote(name)}`, fix);
  }
}

export function compilePattern(pattern: Text): RE2JS {
  if (typeof pattern !== "string") throw badPattern("it is not UTF-8", "Write it as text.");
  const library = re2();
  let compiled: RE2JS;
  try {
    compiled = library.RE2JS.compile(pattern);
  } catch (error) {
    throw error instanceof library.RE2JSSyntaxException ? syntaxRefusal(error) : error;
  }
  refuseNewerClasses(pattern);
  // This spelling is newer than the RE2 inside TensorFlow.
  const name = Object.keys(compiled.namedGroups()).find((group) => !pattern.includes(`(?P<${group}>`));
  if (name === undefined) return compiled;
  throw badPattern(`the group ${quote(name)} is named without a P`, "Start a named group with `(?P<name>`.");
}

function badRewrite(problem: string, fix: string): InvalidArgumentError {
  return new InvalidArgumentError(
    problem,
    { code: "bad-rewrite", path: ["rewrite"], fix },
    { marks: [{ param: "rewrite" }] },
  );
}

/** In a rewrite, a backslash comes before a group's number or before another backslash. */
export function parseRewrite(rewrite: Uint8Array, groups: number): RewritePart[] {
  const parts: RewritePart[] = [];
  let start = 0;
  for (let at = rewrite.indexOf(BACKSLASH); at !== -1; at = rewrite.indexOf(BACKSLASH, start)) {
    const group = rewrite[at + 1] - ZERO;
    if (rewrite[at + 1] === BACKSLASH) parts.push(rewrite.subarray(start, at + 1));
    else if (!(group >= 0 && group <= 9)) {
      throw badRewrite(
        `\`rewrite\` has a backslash at byte ${at} with no digit after it.`,
        "Write two backslashes for one.",
      );
    } else if (group > groups) {
      throw badRewrite(
        `\`rewrite\` asks for group ${group}, but \`pattern\` has ${count(groups, "group")}.`,
        "Groups count from 1, and 0 is the whole match.",
      );
    } else parts.push(rewrite.subarray(start, at), group);
    start = at + 2;
  }
  return [...parts, rewrite.subarray(start)];
}
