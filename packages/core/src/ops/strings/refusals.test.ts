import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";

const notUtf8 = Uint8Array.of(0x61, 0xff);
const rows = (...lists: (string | Uint8Array)[][]) => tf.ragged.constant(lists);

function expectRefusal(call: () => unknown, message: string, rest: object): void {
  expect(call).toThrow(message);
  expect(call).toThrow(expect.objectContaining(rest));
}

const marking = (index: number[]) => ({ exhibits: expect.objectContaining({ marks: [{ param: "input", index }] }) });
const coded = (code: string) => ({ diagnosis: expect.objectContaining({ code }) });

test("toNumber blames the cell, and names a dtype that would read it", () => {
  const call = () => tf.strings.toNumber(rows(["1"], [], ["2", "2.5"]), { outType: "int32" });
  expectRefusal(call, '`input` at [2][1] is "2.5", which is no int32. Set `outType` to float32.', marking([2, 1]));
});

test("strict decoding blames the cell and the byte", () => {
  const call = () => tf.strings.unicodeDecode(rows(["ok"], [notUtf8]), "UTF-8", { errors: "strict" });
  expectRefusal(call, "breaks at byte 1 (0xff)", marking([1, 0]));
});

test("strict encoding blames the code point", () => {
  const call = () => tf.strings.unicodeEncode([[97], [0xd800]], "UTF-8", { errors: "strict" });
  expectRefusal(call, "`input` at [1][0] is 55296", marking([1, 0]));
});

test("substr blames the string that is too short", () => {
  const call = () => tf.strings.substr(rows(["hello", "é"]), 2, 1, { unit: "UTF8_CHAR" });
  expectRefusal(call, '"é", with 1 character, so `pos` 2 lies outside it', marking([0, 1]));
});

test("join blames the first row whose lengths differ", () => {
  const call = () => tf.strings.join([rows(["a"], ["b"]), rows(["a"], ["b", "c"])]);
  expectRefusal(call, "row 1 has 1 item in `inputs[0]` and 2 in `inputs[1]`", { name: "ValueError" });
});

test("a pattern that needs backtracking is explained", () => {
  expectRefusal(() => tf.strings.regexFullMatch("ab", "a(?=b)"), "RE2 has no lookahead", coded("bad-pattern"));
});

test("a rewrite may name only groups that exist", () => {
  expectRefusal(() => tf.strings.regexReplace("a", "(a)", "\\2"), "asks for group 2", coded("bad-rewrite"));
  expectRefusal(() => tf.strings.regexReplace("a", "a", "x\\"), "backslash at byte 1", coded("bad-rewrite"));
});

test("what Rowsplit lacks is refused by name", () => {
  expectRefusal(() => tf.strings.regexFullMatch("a", "\\C"), "`\\C`", coded("unsupported-regex"));
  expectRefusal(() => tf.strings.regexFullMatch("a", "(?P<n>a)(?P<n>b)"), 'named "n"', coded("unsupported-regex"));
  expectRefusal(() => tf.strings.regexReplace(["a", notUtf8], "a", ""), "at [1]", coded("unsupported-regex-input"));
  expectRefusal(() => tf.strings.unicodeDecode("a", "Shift_JIS" as never), "Shift_JIS", coded("unsupported-encoding"));
});

test("absurd sizes are refused before any work is done", () => {
  expectRefusal(() => tf.strings.asString(1.5, { precision: 1e9 }), "limit", coded("too-large"));
  expectRefusal(() => tf.strings.ngrams(["a"], 1e6, { padValues: "" }), "limit", coded("too-large"));
});
