const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", "'": "\\'" };

function escaped(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, "0")}`;
}

/** What Python's `repr` gives for a string. */
export function pythonString(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(/(?! )[\p{C}\p{Z}\\']/gu, (found) =>
    found === "'" && quote === '"' ? found : escaped(found),
  );
  return quote + body + quote;
}

/** What Python's `repr` gives for a float. */
export function pythonFloat(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  const size = Math.abs(value);
  if (size >= 1e16 || (size < 1e-4 && size > 0)) return value.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  return Object.is(value, -0) ? "-0.0" : Number.isInteger(value) ? `${value}.0` : String(value);
}

/** What Python's `repr` gives for bytes. */
export function pythonBytes(bytes: Uint8Array): string {
  return `b${pythonString(String.fromCharCode(...bytes)).replace(/[\x80-\xff]/g, escaped)}`;
}
