import * as tf from "@rowsplit/core";
import { allOps } from "@rowsplit/core/internal";
import * as worker from "@rowsplit/core/worker";
import { expect, test } from "vitest";

function namesIn(owner, path) {
  return Object.entries(owner).flatMap(([name, value]) =>
    value?.[Symbol.toStringTag] === "Module" ? namesIn(value, `${path}.${name}`) : `${path}.${name}`,
  );
}

// A released name or parameter is kept for ever. Update this snapshot only to add to it.
test("the public names and the ops' parameters stay", async () => {
  const signatures = allOps().map(
    ({ name, params, options }) => `${name}(${Object.keys(params).join(", ")}) { ${Object.keys(options).join(", ")} }`,
  );
  const lines = [...namesIn(tf, "tf").sort(), ...namesIn(worker, "worker").sort(), ...signatures.sort()];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("__snapshots__/public-names.txt");
});
