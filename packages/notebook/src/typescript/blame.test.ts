import { describe, expect, test } from "vitest";
import { failureOf, logged } from "../../test/harness.ts";

describe("an error underlines", () => {
  test.each([
    ["the failing call", "const n: number = 1;\nString(tf.constant([[n], [2, 3]]))", "tf.constant([[n], [2, 3]])"],
    ["the failing link of a chain", "'a'.trim().repeat(-1).trim()", "'a'.trim().repeat(-1)"],
    [
      "a call that fails after its callback",
      "'ab'.replace(/a/, () => { return Symbol(String(1)) })",
      "'ab'.replace(/a/, () => { return Symbol(String(1)) })",
    ],
    ["a constructor", "[new Array(-1)]", "new Array(-1)"],
    ["an optional call", "String(1) + 'a'?.repeat(-1)", "'a'?.repeat(-1)"],
    ["an unknown name", "Math.abs(1 as number, missing)", "missing"],
    ["a property of nothing", "const a: any = null; String(1); a.length", "length"],
    ["the throw of a string", "String(1);\nif (true) throw 'no'", "throw 'no'"],
    [
      "the second throw of a string",
      "const f = () => { throw 1 }; try { f() } catch {}\nif (f) throw /**/ 1",
      "throw /**/ 1",
    ],
    [
      "its statement, and no call that returned",
      "String(1);\nconst a = Number('1') + 1n;",
      "const a = Number('1') + 1n",
    ],
    ["its statement, and no failure that was caught", "try { 'a'.repeat(-1) } catch {}\n1n + 1", "1n + 1"],
    ["a statement inside a function", "[1].map((x) => { String(x); if (x) x += 1n; })", "x += 1n"],
    ["the body of an arrow", "[1].map((x) => x + 1n)", "x + 1n"],
    ["a statement after an await", "async function f() { await String(1); 1n + 1 }\nawait f()", "1n + 1"],
    [
      "a loop whose second step fails",
      "a: for (let i = 0; i < 2; i += i ? 1n : 1) { String(i); continue a }",
      "for (let i = 0; i < 2; i += i ? 1n : 1)",
    ],
  ])("%s", async (_name, source, underlined) => {
    expect(await failureOf(source)).toMatchObject({ kind: "thrown", underlined });
  });

  test.each(["null.a", "throw 'no'", "missing"])("the call in this cell, when %s fails in one above", async (body) => {
    expect((await failureOf(`function f() { ${body} }`, "1 + f(2); missing")).underlined).toBe("f(2)");
  });

  test("a word from Python, with its spelling here", async () => {
    expect(await failureOf("[1, None]")).toMatchObject({
      underlined: "None",
      message: expect.stringMatching(/write null/),
    });
  });
});

test.each([
  ["const a = { b: null }; a.b.c", "a.b is null, so it has no property c"],
  ["[][0][1 + 1] = 2", "[][0] is undefined, so it has no property 1 + 1"],
  ["String(1)\n  .nope(2)", "String(1).nope is not a function"],
  ["({}).filter(() => 1)", "({}).filter is not a function"],
  ["String(1)()", "String(1) is not a function"],
  ["new Math.abs(1)", "Math.abs is not a constructor"],
  ["for (const x of Number(5)) {}", "Number(5) is not iterable"],
  ["Math.max(...Number(5))", "Number(5) is not iterable"],
  ["const [a] = Object({})", "Object({}) is not iterable"],
  ["const { a } = [].at(0)", "[].at(0) is undefined, so it cannot be destructured"],
  ["String(1)`a`", "(…) is not a function"],
  ["const f = () => f(); f()", "The call stack is full: a function may be calling itself without end."],
])("%j is told in the cell's own words", async (source, message) => {
  expect((await failureOf(source)).message).toBe(message);
});

test.each([
  ["a getter is read once", "let n = 0; const a = { get f() { n++; return () => n } }; console.log(a.f())", "1"],
  [
    "a method has its receiver",
    "const a = { n: 2, f() { return this.n } }; console.log((a.f)(), a['f']!(), (a?.f)())",
    "2 2 2",
  ],
  ["a key may call a method", "const a = { n: 2, f() { return this.n } }; console.log(a[' f'.trim()]())", "2"],
  [
    "a function may have its own call",
    "const f = Object.assign(() => 1, { call: 0, bind: 0 }); console.log({ f }.f())",
    "1",
  ],
  [
    "?. skips the rest",
    "const a: any = null; console.log(a?.b.c(1).d, a?.b!.c, {}.f?.().g, delete a?.b)",
    "undefined undefined undefined true",
  ],
  ["typeof takes any name", "console.log(typeof missing)", "undefined"],
  [
    "new takes any callee",
    "const a = { B: class { n = 1 } }; console.log(new a.B().n, (new a.B).n, new (a.B.bind(0))().n)",
    "1 1 1",
  ],
  [
    "super and private methods work",
    "class A { f() { return 1 } }\nclass B extends A { #g() { return super.f() } h() { return this.#g() } }\nconsole.log(new B().h())",
    "1",
  ],
  ["else keeps its if", "if (0) if (1) console.log(1); else console.log(2)\nelse console.log(3)", "3"],
  ["cases fall through", "switch (1) { case 1: case 2: console.log(2);default:console.log(3) }", "2\n3"],
  [
    "a caught error has the same words",
    "try { String(1).f() } catch (e) { console.log(e.message) }",
    "String(1).f is not a function",
  ],
])("checked code keeps its meaning: %s", async (_name, source, printed) => {
  expect(await logged(source)).toBe(printed);
});
