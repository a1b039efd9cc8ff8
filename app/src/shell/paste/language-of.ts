// Which language some code is in, by what only one of the two would write.
import { type Language, tokensOf } from "@rowsplit/notebook";

interface Signs {
  /** Syntax that the other language does not have. */
  sure: RegExp[];
  /** What the other language could parse, but its writers would not mean. */
  likely: RegExp[];
}

// Each is tried on single lines, without their indentation.
const SIGNS: Record<Language, Signs> = {
  python: {
    sure: [
      /^import [\w.]+( as \w+)?(, ?[\w.]+( as \w+)?)* *#?$|^from [\w.]+ import /,
      /^(async )?def \w+ ?\(|^class \w+(\(.*\))?:/,
      /^(for .+ in |if |elif |while |with |except\b).*: *#?$|^(else|try|finally):/,
      /\blambda\b[\w\s,*=]*:/,
      /[\w)\]"] for [\w, ()]+ in /,
      /(^|\s)#$/,
      /^>>>( |$)|^In \[\d*\]:|^[!%](pip|wget|matplotlib|%?time)\b/,
      /\b[rbf]{1,2}""/,
      /[\w)\]]\[[^[\]{}?]*:[^[\]{}]*\]/,
      /^\w+(, ?\w+)+ = /,
      / (is not|not in|is None)\b/,
    ],
    likely: [
      /\b(True|False|None)\b/,
      /[(,] ?\w+=[^=>]|^\w+=[^=>].*,$/,
      /\btf(\.\w+)*\.[a-z0-9]+_[a-z]|\.[a-z]+_\w+\(/,
      /(?<![.\w])(print|len|range|list|dict|enumerate)\(|\.numpy\(\)|\bnp\./,
      /\btf\.(u?int|float)\d+\b/,
      // TypeScript cannot do arithmetic on a tensor.
      /^tf\.[\w.]+\([^()]*\) ?[-+*/@] ?[^\s/]/,
    ],
  },
  typescript: {
    sure: [
      /^(export )?(const|let|var) [\w$[{]/,
      /\bfunction\b ?\*? ?[\w$]* ?\(.*\{|^(interface|type) \w+ ?[={<]/,
      /[^=]=>/,
      /[=!]==[^>]|&&|\|\||\?\./,
      /^import .*\bfrom ""|^import ""/,
      /^(for|if|while) ?\(.*\) ?\{$/,
      /(^|; ?)\/\/$/,
      /\bnew [\w.]+\(|``/,
    ],
    likely: [/\b(true|false|null|undefined)\b/, /;$/, /\.[a-z]+[A-Z]\w*\(/, /\bconsole\.\w+\(/, /[(,] ?\{ ?[a-z]\w*:/i],
  },
};

/** What prose does not have. */
const STATEMENTS = [
  /^import [\w.{*]+( as | from |,|$| \w+ ?[,}])|^from [\w.]+ import /,
  /^(async )?(def|function) \w+ ?\(|^class \w+ ?[(:{]|^for .+ in .+:/,
  /^(export )?(const|let|var) [\w$[{].*=|^[\w.]+(, ?[\w.]+)* ?=[^=]/,
  /^>>> |^In \[\d*\]:|^[\w.]+[([]|^([[(.]*|\w+ [-+*/] )tf\.[\w.]+\(/,
];
/** Enough of a text to judge it by, and of a line. They keep the patterns' time in bounds. */
const MOST_LINES = 2000;
const MOST_COLUMNS = 300;

/** Each comment as its opening mark, and each string as empty, so that their words count for nothing. */
function withoutText(source: string, language: Language): string {
  let [kept, end] = ["", 0];
  for (const token of tokensOf(source, language)) {
    if (token.kind !== "comment" && token.kind !== "string") continue;
    const text = source.slice(token.start, token.end);
    const mark = { python: "#", typescript: "//" }[language];
    const empty = text.startsWith("`") ? "``" : `${/^\w*/.exec(text)?.[0]}""`;
    kept += source.slice(end, token.start) + (token.kind === "comment" ? mark : empty);
    end = token.end;
  }
  return kept + source.slice(end);
}

/**
 * `either` for code that both could run, and undefined for what is not code. `declared` is the TypeScript around it,
 * whose variables it may assign to.
 */
export function languageOf(source: string, declared = ""): Language | "either" | undefined {
  const lines = withoutText(withoutText(source, "python"), "typescript")
    .split("\n", MOST_LINES)
    .map((line) => line.trim().slice(0, MOST_COLUMNS));
  const count = (signs: RegExp[]) => signs.filter((sign) => lines.some((line) => sign.test(line))).length;
  if (count(STATEMENTS) === 0) return undefined;
  const lead = (kind: keyof Signs) => count(SIGNS.python[kind]) - count(SIGNS.typescript[kind]);

  const names = new Set(Array.from(declared.matchAll(/\b(?:const|let|var) ([\w$]+)/g), ([, name]) => name));
  const assigned = lines.flatMap((line) => /^(\w+) = /.exec(line)?.[1] ?? []);
  const python = lead("sure") || lead("likely") + Number(assigned.some((name) => !names.has(name)));
  return python > 0 ? "python" : python < 0 ? "typescript" : "either";
}
