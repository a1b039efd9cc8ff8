import { expect, test } from "vitest";
import { switchFiles, useFiles } from "./files.ts";

test("a file dropped while a link opens is that link's, and the next link is only offered it", () => {
  const items = [{ name: "a.txt", kind: "file", files: [] }];
  useFiles.setState({ ...useFiles.getInitialState(), owner: undefined, items });
  switchFiles({ key: "#v1=first", isStored: false }, false);
  expect(useFiles.getState()).toMatchObject({ items, offered: undefined });
  switchFiles({ key: "#v1=second", isStored: false }, false);
  expect(useFiles.getState()).toMatchObject({ items: [], offered: items });
});
