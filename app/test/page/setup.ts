// Stands in for what only a browser has: the sandbox and layout. The tests in e2e/ cover those.
import { createSession } from "@rowsplit/notebook/session";
import { vi } from "vitest";
import { host } from "../../../packages/notebook/test/harness.ts";

vi.mock("../../src/sandbox/typescript.ts", () => ({
  connectToTypeScript: () => ({ ...createSession(host), close() {} }),
  prefetchScript() {},
}));
vi.mock("../../src/sandbox/python-download.ts", () => ({}));
// Here the page shares its globals with the cells, which would be blamed for what it changes.
vi.mock("../../../packages/notebook/src/typescript/builtins.ts", () => ({ watchBuiltins: () => () => {} }));

class Observer {
  observe() {}
  disconnect() {}
}
Object.assign(globalThis, {
  ResizeObserver: Observer,
  IntersectionObserver: Observer,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
});
Element.prototype.scrollIntoView = () => {};
// Every picture is as wide as a desktop's page.
Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 1100, 0);
// Working out the default styles would be most of a test's time.
globalThis.getComputedStyle = (element) => element.style;
