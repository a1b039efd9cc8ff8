import { expect, test } from "vitest";
import type { NestNode } from "../../nest/schema.ts";
import { childAccess } from "../../nest/words.ts";
import type { Language } from "./language.ts";
import { apiProse, indexAccess, opLabel, shapeText, splitsAccess } from "./spelling.ts";

const child = (key: string | number, access: NestNode["access"], language: Language) =>
  childAccess({ key, access } as NestNode, language);

const CASES: [spell: (language: Language) => string | null, typescript: string, python: string][] = [
  [(language) => shapeText([2, null], language), "[2, null]", "[2, None]"],
  [(language) => indexAccess([2, 0], language), ".get(2, 0)", "[2, 0]"],
  [(language) => splitsAccess(1, language), '.rowSplits().get("1:3")', ".row_splits()[1:3]"],
  [(language) => child(3, "map", language), ".get(3)", "[3]"],
  [(language) => child("myKey'\"\n", "index", language), `["myKey'\\"\\n"]`, `['myKey\\'"\\n']`],
  [(language) => opLabel("RaggedTensor.get", language), "get", "[…]"],
  [(language) => opLabel("nest.mapStructureWith", language), "mapStructureWith", "map_structure"],
  [(language) => opLabel("rawOps.raggedTensorToVariant", language), "raggedTensorToVariant", "RaggedTensorToVariant"],
  [(language) => apiProse("Keep `minimumRank` axes", language), "Keep `minimumRank` axes", "Keep `minimum_rank` axes"],
];

test.each<[Language, 1 | 2]>([
  ["typescript", 1],
  ["python", 2],
])("names and copied code in %s", (language, column) => {
  expect(CASES.map(([spell]) => spell(language))).toEqual(CASES.map((each) => each[column]));
});
