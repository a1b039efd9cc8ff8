import { expect, test } from "vitest";
import { answer, disagreement, readCases } from "./compare.ts";

const pitfalls = new Map(readCases(new URL("cases/pitfalls.jsonl", import.meta.url)).map((item) => [item.id, item]));
const twins = Object.values(import.meta.glob("./twins/*.ts", { eager: true })).flatMap((file) =>
  Object.entries(file.twins),
);
const camelCase = (pattern) => pattern.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

test.each(twins)("%s ends as in TensorFlow, and explains itself", (id, ts) => {
  const pitfall = pitfalls.get(id);
  expect(disagreement({ ...pitfall, ts })).toBeNull();
  for (const pattern of pitfall.mentions ?? []) expect(answer(ts).message).toMatch(new RegExp(camelCase(pattern), "i"));
});
