import { quote } from "../../../errors/words.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { ParseError } from "./errors.ts";

const SPACE = /\s*(?:#.*\s*)*/y;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[\w.+-]+|./suy;
const STRING_PART =
  /\\(?:([0-7]{1,3})|x([\da-fA-F]{1,2})|(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))|[^\\]+/gs;
const ESCAPES: Record<string, number> = {
  a: 7,
  b: 8,
  t: 9,
  n: 10,
  v: 11,
  f: 12,
  r: 13,
  '"': 34,
  "'": 39,
  "?": 63,
  "\\": 92,
};

/** The words, strings and punctuation of protobuf's text form, one at a time. */
export class TextTokens {
  /** Whether a field may come again, and then adds to or replaces the earlier one. */
  readonly merges: boolean;
  /** Empty at the end of the text. */
  current = "";
  #start = 0;
  readonly #text: string;

  constructor(text: string, merges: boolean) {
    this.merges = merges;
    this.#text = text;
    this.advance();
  }

  advance(): void {
    SPACE.lastIndex = this.#start + this.current.length;
    SPACE.test(this.#text);
    this.#start = TOKEN.lastIndex = SPACE.lastIndex;
    this.current = TOKEN.exec(this.#text)?.[0] ?? "";
  }

  /** Passes over `token` if it comes next. */
  skip(token: string): boolean {
    if (this.current !== token) return false;
    this.advance();
    return true;
  }

  expect(token: string): void {
    if (!this.skip(token)) throw this.unexpected(`\`${token}\``);
  }

  /** Opens a message with where the current token is, counted from 1 as editors do. */
  get place(): string {
    const lines = this.#text.slice(0, this.#start).split("\n");
    return `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}: `;
  }

  unexpected(expected: string, fix = "Compare it with the text that printing a message gives."): ParseError {
    const actual = this.current === "" ? "the end of the text" : quote(this.current);
    return new ParseError(`${this.place}expected ${expected}, but found ${actual}.`, {
      code: "text-malformed",
      expected,
      actual,
      fix,
    });
  }

  /** One quoted string, or several that stand side by side. */
  bytes(): Uint8Array {
    const isString = (): boolean => this.current.length > 1 && /^["']/.test(this.current);
    if (!isString()) throw this.unexpected("a string in quotes");
    const bytes: number[] = [];
    for (; isString(); this.advance()) {
      for (const [plain, octal, hex, unicode, letter] of this.current.slice(1, -1).matchAll(STRING_PART)) {
        if (octal ?? hex ?? letter) {
          const byte = letter ? ESCAPES[letter] : Number.parseInt(octal ?? hex, octal ? 8 : 16);
          if (!(byte < 256)) throw this.unexpected("a string with valid escapes", "Write a backslash as two.");
          bytes.push(byte);
        } else {
          const text = unicode ? String.fromCodePoint(Number.parseInt(unicode.slice(1), 16)) : plain;
          for (const byte of bytesOf(text)) bytes.push(byte);
        }
      }
    }
    return Uint8Array.from(bytes);
  }
}
