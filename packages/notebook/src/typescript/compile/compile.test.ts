import { describe, expect, test } from "vitest";
import { failureOf, logged, runFresh } from "../../../test/harness.ts";
import { compileCell } from "./compile.ts";

describe("TypeScript runs with its types erased", () => {
  test.each([
    ["annotations", "let a: number = 1, b!: string; const [c]: number[] = [2]; console.log(a + c)", "3"],
    ["assertions", "const a = ({ n: 1 } as const satisfies object)!; console.log(a!.n as number)", "1"],
    ["an angle-bracket assertion", "console.log(<number>(<unknown>4))", "4"],
    ["an assertion as a target", "let a = 1; (a as number) = 2; a!++; console.log(a)", "3"],
    ["generics", "const id = <T,>(x: T): T => x; console.log(id<number>(1), new Map<string, 1>().size)", "1 0"],
    ["an instantiation", "function id<T>(x: T) { return x } const f = id<string>; console.log(f('a'))", "a"],
    ["a return type over lines", "const f = (): {\n a: 1\n} => ({ a: 1 })\nconsole.log(f().a)", "1"],
    ["an optional pattern", "const f = ([a = 1 ? 2 : 3]?: number[]) => a; console.log(f([]))", "2"],
    ["optional parameters", "const f = (a?: 1, b?, c: 2 = 2, ...d: 3[]) => c; console.log(f())", "2"],
    [
      "a this parameter",
      "function f(this: { n: 1 }, m: 2) { return this.n + m } console.log(f.call({ n: 1 }, 2))",
      "3",
    ],
    [
      "overloads and predicates",
      "function f(a: 1): a is 1\nfunction f(a: any) { return !!a }\nconsole.log(f(1))",
      "true",
    ],
    [
      "type statements",
      "let a = 1\ntype T = 1\n[a] = [2]\ninterface I { a: 1 }\ndeclare const d: 1\nconsole.log(a)",
      "2",
    ],
    ["a caught type", "try { throw 1 } catch (e: unknown) { console.log(e) }", "1"],
    [
      "enums",
      "enum E { A, B = 4, C, D = C * 2, 'e-f' = 'x' }\nconsole.log(E.A, E.C, E.D, E[4], E['e-f'])",
      "0 5 10 B x",
    ],
    ["a const enum", "const enum E { A = Math.max(1, 2) }\nconsole.log(E.A)", "2"],
    [
      "classes",
      `interface Sized { size(): number }
      abstract class Shape<T> implements Sized {
        abstract size(): number;
        abstract kind: string;
        declare hidden: T;
        [key: string]: unknown;
        protected static readonly unit?: number = 2;
        private late!: string
        constructor(public readonly side: number) {}
        optional?(): void;
      }
      class Square extends Shape<1> implements Sized {
        kind = "square";
        constructor(side: number, private extra = 1) { super(side) }
        public override size<U>(): number { return this.side * Shape.unit + this.extra }
      }
      console.log(new Square(3).size(), "hidden" in new Square(1))`,
      "7 false",
    ],
    [
      "exports",
      "export const a = 1; export function f() { return 2 } export type T = 1; export { a as b }; console.log(a + f())",
      "3",
    ],
    ["await", "const a = await Promise.resolve(1); for await (const b of [2]) console.log(a + b)", "3"],
  ])("%s", async (_name, source, output) => {
    expect(await logged(source)).toBe(output);
  });
});

describe("instrumenting does not change what code means", () => {
  test.each([
    ["arguments", "function n(...a) { return a.length } console.log(n(), n(1,), n(...[1, 2]), n((1, 2)))", "0 1 2 1"],
    [
      "optional calls",
      "const a = null; console.log(a?.b(1).c, a?.(), new Array().length, (new Map).size)",
      "undefined undefined 0 0",
    ],
    [
      "labels",
      "let n = 0\nouter: for (;;) do { if (++n < 3) continue outer; else break outer } while (1)\nconsole.log(n)",
      "3",
    ],
    [
      "loops without braces",
      "let n = 0\nif (n) while (n) n--\nelse for (const i of [1, 2]) n += i\nconsole.log(n)",
      "3",
    ],
    ["throw", "try { throw(1), 2 } catch (e) { console.log(e) }", "2"],
    [
      "loops in class bodies",
      "class A { static n = 0; static { for (const i of [1, 2]) A.n += i } } console.log(A.n)",
      "3",
    ],
    ["generators", "function* g() { console.log(yield) } const i = g(); i.next(); i.next(5);", "5"],
    ["a block", "{ const a = 1; console.log(a) }", "1"],
    ["a closing comment", "console.log(1) // done", "1"],
  ])("%s", async (_name, source, output) => {
    expect(await logged(source)).toBe(output);
  });
});

test.each([
  "{ a: 1, b: [2] }",
  "const a = 1\n{ a };",
  "{ 'a b': 1 }",
  "{ // note\n ...{ a: 1 } }",
  "{ ['a']: 1 }",
  "{}",
])("the last expression %j is an object", async (source) => {
  const [{ outputs, failure }] = await runFresh(source);
  expect(failure).toBeUndefined();
  expect(outputs.at(-1)).toMatchObject({ key: "", expression: expect.stringMatching(/^\(\{[\s\S]*\}\)$/) });
});

test("the library can be imported, whole or by name", async () => {
  const imports = `import * as tf from "@rowsplit/core"; import { constant as c, type Tensor } from "@rowsplit/core";`;
  expect(await logged(imports, "console.log(c === tf.constant)")).toBe("true");
});

test.each([
  ['import _ from "lodash"', /cannot import "lodash"/, '"lodash"'],
  ['await import("https://example.com/x.js")', /cannot load other code/, 'import("https://example.com/x.js")'],
  ['import tf from "@rowsplit/core"', /no default export/, "tf"],
  ["namespace N { export const a = 1 }", /Namespaces are not supported/, "N"],
  ["const a: number = [1, 2;", /^Unexpected ";"\.$/, ";"],
  ["const a = [1, [2,\n", /ends too soon/, ","],
  ["{ a: 1, b: ) }", /^Unexpected "\)"\.$/, ")"],
  ["let a; let a", /already been declared/, "a"],
])("%j is refused plainly", async (source, message, underlined) => {
  expect(await failureOf(source)).toMatchObject({
    kind: "syntax",
    message: expect.stringMatching(message),
    underlined,
  });
});

test("code that is too deep or too long is refused", async () => {
  expect((await failureOf(`${"[".repeat(50_000)}${"]".repeat(50_000)}`)).message).toMatch(/nested too deeply/);
  expect((await failureOf(" ".repeat(2_000_001))).message).toMatch(/the limit is 2,000,000/);
});

test("each call's site has the exact ranges of its arguments", async () => {
  const source = "f<number>(a as 1, g( (b) ), ...c)";
  const { sites } = compileCell(source, new Set());
  const texts = sites
    .filter(({ call }) => call)
    .map((site) => [site, ...(site.call?.arguments ?? [])].map(({ start, end }) => source.slice(start, end)));
  expect(texts).toEqual([
    ["g( (b) )", "(b)"],
    [source, "a as 1", "g( (b) )", "...c"],
  ]);
});

test.each([
  ["const x = tf.ragged.constant([[3, 1], [], [5, 9]])", [2], "[5, 9]"],
  ["const rows = [[1, 2]]; const x = tf.constant(rows, { dtype: 'int64' })", [0, 1], "2"],
  ["const x = { a: tf.tuple(1, [other]) }", ["a", 1, 0, 5], "other"],
  ["const x = tf.constant([1, 2], { shape: [2, 1] })", [1], undefined],
  ["const x = [...other, 1]", [1], undefined],
  ["const x = tf.reverse([1, 2])", [0], undefined],
  ["const x = y, y = x", [0], undefined],
])("in %j, the path %j is written as %j", async (source, path, text) => {
  const range = compileCell(source, new Set()).locate("x", path);
  expect(range && source.slice(range.start, range.end)).toBe(text);
});
