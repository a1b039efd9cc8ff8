import { LAST_CODE_POINT } from "../../kernels/strings/decode.ts";
import { specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { withCells } from "./cells.ts";

/** The ISO 15924 names, in the order of ICU's script codes. A dash is a code that no character has. */
const SCRIPTS =
  `Zyyy Zinh Arab Armn Beng Bopo Cher Copt Cyrl Dsrt Deva Ethi Geor Goth Grek Gujr Guru Hani Hang Hebr Hira Knda Kana
  Khmr Laoo Latn Mlym Mong Mymr Ogam Ital Orya Runr Sinh Syrc Taml Telu Thaa Thai Tibt Cans Yiii Tglg Hano Buhd Tagb
  Brai Cprt Limb Linb Osma Shaw Tale Ugar - Bugi Glag Khar Sylo Talu Tfng Xpeo Bali Batk - Brah Cham - - - - Egyp - -
  - Hmng Hung - Java Kali - - Lepc Lina Mand - Mero Nkoo Orkh Perm Phag Phnx Miao - - - - - - Vaii - Xsux - - Cari -
  Lana Lyci Lydi Olck Rjng Saur Sgnw Sund - Mtei Armi Avst Cakm - Kthi Mani Phli Phlp - Prti Samr Tavt - - Bamu Lisu
  - Sarb Bass Dupl Elba Gran - - Mend Merc Narb Nbat Palm Sind Wara - - Mroo Nshu Shrd Sora Takr Tang - Hluw Khoj
  Tirh Aghb Mahj Ahom Hatr Modi Mult Pauc Sidd Adlm Bhks Marc Newa Osge - - - Gonm Soyo Zanb Dogr Gong Maka Medf Rohg
  Sogd Sogo Elym Hmnp Nand Wcho Chrs Diak Kits Yezi Cpmn Ougr Tnsa Toto Vith Kawi Nagm - Gara Gukh Krai Onao Sunu
  Todr Tutg Berf Sidt Tayo Tols`.split(/\s+/);
const UNKNOWN = 103;

let patterns: (RegExp | null)[] | undefined;

/** Null for a script that is newer than this engine's Unicode. */
function patternFor(script: string): RegExp | null {
  try {
    return new RegExp(`\\p{Script=${script}}`, "u");
  } catch {
    return null;
  }
}

function scriptOf(point: number): number {
  if (point < 0 || point > LAST_CODE_POINT) return -1;
  patterns ??= SCRIPTS.map(patternFor);
  const character = String.fromCodePoint(point);
  const code = patterns.findIndex((pattern) => pattern?.test(character));
  return code === -1 ? UNKNOWN : code;
}

/**
 * ICU's code for the script of each code point: 0 for common characters, 25 for Latin, 17 for Han.
 * @example tf.strings.unicodeScript(tf.strings.unicodeDecode("a 世", "UTF-8")) // [25, 0, 17]
 */
export const unicodeScript: <T extends AnyTensorLike>(input: T) => SameKind<T> = defineOp({
  name: "strings.unicodeScript",
  params: { input: p.tensorOf("int32") },
  spec({ input }) {
    requireDtype({ param: "input", value: input }, ["int32"]);
    return specLike(input);
  },
  run({ input }, spec) {
    const found = new Map<number, number>();
    const codes = (input.tree.storage as Int32Array).map((point) => {
      if (!found.has(point)) found.set(point, scriptOf(point));
      return found.get(point) as number;
    });
    return withCells(input, spec, codes);
  },
  origin: sameCell("input"),
});
