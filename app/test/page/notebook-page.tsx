import { configure, within } from "@testing-library/dom";
import { userEvent } from "@testing-library/user-event";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { expect, onTestFinished } from "vitest";
import { App } from "../../src/shell/App.tsx";
import { openNotebook } from "../../src/state/edits.ts";
import { discardSandbox, runOnEveryChange } from "../../src/state/running.ts";

// No style sheet is loaded, so asking what is hidden would only take time.
configure({ defaultHidden: true, asyncUtilTimeout: 30_000 });
runOnEveryChange();

export const page = within(document.body);
export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

/** Shows a TypeScript notebook until the test ends, and waits for its run. A string is a code cell. */
export async function open(...sources: (string | { markdown: string })[]): Promise<void> {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  onTestFinished(() => {
    root.unmount();
    document.body.replaceChildren();
    discardSandbox();
  });
  const cells = sources.map((text) =>
    typeof text === "string" ? { kind: "code", source: text } : { kind: "markdown", source: text.markdown },
  );
  openNotebook({ language: "typescript", cells });
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  await texts("[data-cell-kind]").toHaveLength(sources.length);
  await texts('[data-cell-status="running"]').toEqual([]);
}

export const cell = (number: number) => `[aria-label="Code cell ${number}"]`;
export const figure = (view: string) => `figure[data-view="${view}"]`;

/** Expects something of the text of each element that `selector` finds, sooner or later. */
export function texts(selector: string) {
  return expect.poll(() => Array.from(document.querySelectorAll(selector), (each) => each.textContent.trim()), {
    message: selector,
  });
}

/** The same, of all their text together. */
export function text(selector: string) {
  return expect.poll(() => Array.from(document.querySelectorAll(selector), (each) => each.textContent).join("\n"), {
    message: selector,
  });
}

/** The first element that `selector` finds, once there is one. */
export async function find(selector: string): Promise<HTMLElement> {
  await texts(selector).not.toEqual([]);
  return document.querySelector(selector);
}

export const named = (role: string, name: string | RegExp) => page.findByRole(role, { name });

/** A part of an SVG, which takes its name from its `<title>`. */
export const titled = async (name: RegExp) => (await page.findByText(name, { selector: "title" })).parentElement;

export async function press(name: string | RegExp, role = "button"): Promise<void> {
  await user.click(await named(role, name));
}

export async function fill(label: string, value: string): Promise<void> {
  await user.tripleClick(await page.findByLabelText(label));
  await user.keyboard("{Control>}a{/Control}");
  await user.paste(value);
}

/** Gives a cell new code. Cells are counted from 1, as the page counts them. */
export const edit = (number: number, source: string) => fill(`Code of cell ${number}`, source);
