import { expect, test } from "vitest";
import { runFresh } from "../../../packages/notebook/test/harness.ts";
import { faultOf, list, read, testShownCode, verdictOf } from "./test-shown-code.ts";

testShownCode("typescript", runFresh);

/** A doc comment may speak of the reader's own dataset, record or file. */
const READERS_OWN =
  /: (ds|features|builder|example|records?|cats) is not defined|There is no (file|folder) named|No file matches/;

/** Where the comment after an example gives its result as JSON, the example is held to that. */
function withResultChecked(example: string): string {
  const [, code, result] = /^((?:tf|new) ?[^;\n]*?) \/\/ (.*?)\s*$/.exec(example) ?? [];
  try {
    JSON.parse(result);
    const goal = `value instanceof tf.data.Dataset ? [${result}] : ${result}`;
    return `const value = ${code};\nrowsplit.check(value, ${goal}, { tolerance: 0.01 })`;
  } catch {
    return example;
  }
}

test("the examples in core's doc comments run, and give the results that they show", async () => {
  // Those of the worker pool need a page.
  const files = list("packages/core/src/").filter((path) => path.endsWith(".ts") && !path.includes("/worker/"));
  const examples = files.flatMap((path) =>
    Array.from(read(path).matchAll(/\* @example\s(.*?)(?=\*\/|\* @)/gs), ([, text]) => text.replace(/^\s*\*/gm, "")),
  );
  const faults = [];
  let solved = 0;
  for (const example of examples) {
    const results = await runFresh(withResultChecked(example));
    const [fault, verdict] = [faultOf(results[0]), verdictOf(results)];
    if (fault && !READERS_OWN.test(fault)) faults.push({ example, fault });
    else if (verdict?.kind === "check" && verdict.solved) solved++;
    else if (verdict?.kind === "check") faults.push({ example, fault: verdict.message });
  }
  expect(faults).toEqual([]);
  expect(solved).toBeGreaterThan(50);
});
