import { expect, test } from "vitest";
import { plainPython } from "./plain-python.ts";

test("%cd is exported as Python that changes the folder", () => {
  expect(plainPython('if x:\n  %cd -q "data/$split"')).toMatch(/^if x:\n {2}with .*chdir\(.*\(f"data\/\{split\}"\)\)$/);
  expect(plainPython("%cdx a")).toBe("# %cdx a");
});
