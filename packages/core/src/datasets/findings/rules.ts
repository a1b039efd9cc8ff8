import { cacheFreezes } from "./cache-freezes.ts";
import { castLoses } from "./cast-loses.ts";
import type { Rule } from "./finding.ts";
import { frozenRandom } from "./frozen-random.ts";
import { nanAppears } from "./nan-appears.ts";
import { nothingLeft } from "./nothing-left.ts";
import { paddingIsToken } from "./padding-is-token.ts";
import { scaledTwice } from "./scaled-twice.ts";
import { shuffleTooSmall } from "./shuffle-too-small.ts";
import { splitOverlaps } from "./split-overlaps.ts";
import { vocabularyMisses } from "./vocabulary-misses.ts";
import { zipMisaligned } from "./zip-misaligned.ts";

/** By code. Each has an entry of the same id in the gallery. */
export const RULES = {
  "zip-misaligned": zipMisaligned,
  "split-overlaps": splitOverlaps,
  "cache-freezes": cacheFreezes,
  "frozen-random": frozenRandom,
  "shuffle-too-small": shuffleTooSmall,
  "padding-is-token": paddingIsToken,
  "vocabulary-misses": vocabularyMisses,
  "scaled-twice": scaledTwice,
  "nan-appears": nanAppears,
  "cast-loses": castLoses,
  "nothing-left": nothingLeft,
} satisfies Record<string, Rule>;

export type FindingCode = keyof typeof RULES;
