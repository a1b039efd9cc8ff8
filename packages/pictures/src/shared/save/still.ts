// A copy of a figure, made ready to be measured: no controls, and nothing that has no element of its own.

const CONTROLS = [
  "input, select, textarea, form",
  ".button:not(.ds-remedies *), .icon-button, .pic-jump, .pic-choices, .motion-player:not([data-open]), .pic-offers, .pic-readout button, .pic-switch label:not([data-chosen])",
].join(",");
/** A link among words is one of the words. Alone, it is a control. */
const LINKS = ".pic-link";
/** Hints that ask for a pointer, which a slide does not have. */
const PROMPT = /^(Point at|Choose an?) /;
/** How far a picture that scrolls sideways is widened to show all of itself. */
const GREATEST_WIDTH = 4000;

function withDescendants(root: Element): Element[] {
  return [root, ...root.querySelectorAll("*")];
}

/** A pseudo-element cannot be measured, so a span with the same style takes its place. */
function standIn(element: Element, pseudo: "::before" | "::after"): HTMLElement | undefined {
  const style = getComputedStyle(element, pseudo);
  const text = /^"(.*?)"/.exec(style.content)?.[1];
  if (text === undefined || style.display === "none") return undefined;
  const span = document.createElement("rowsplit-pseudo");
  for (const name of style) if (name !== "content") span.style.setProperty(name, style.getPropertyValue(name));
  span.textContent = text;
  return span;
}

function dropControls(still: HTMLElement): void {
  for (const control of still.querySelectorAll(CONTROLS)) control.remove();
  for (const hint of still.querySelectorAll(".pic-hint, .step-origins")) {
    if (PROMPT.test(hint.textContent)) (hint.closest("dl > div") ?? hint).remove();
  }
  for (const link of still.querySelectorAll<HTMLElement>(LINKS)) {
    const isAmongWords = [...(link.parentNode?.childNodes ?? [])].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (isAmongWords || link.matches(".record-gap")) link.style.textDecoration = "none";
    else link.remove();
  }
}

function hiddenWidth(still: HTMLElement): number {
  const scrollers = withDescendants(still).filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowX));
  return Math.max(0, ...scrollers.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
}

/** Puts the copy beside the figure, where the same styles reach it. Remove it before the page is next painted. */
export function stillOf(figure: HTMLElement): HTMLElement {
  const still = figure.cloneNode(true) as HTMLElement;
  const [originals, copies] = [withDescendants(figure), withDescendants(still)];
  for (const [at, original] of originals.entries()) {
    const copy = copies[at];
    // A second radio button of the same name would clear the first.
    copy.removeAttribute("name");
    if (!(original instanceof HTMLElement && copy instanceof HTMLElement)) continue;
    const [before, after] = [standIn(original, "::before"), standIn(original, "::after")];
    if (before) copy.prepend(before);
    if (after) copy.append(after);
    if (original.matches(".pic-switch label:has(:checked)")) copy.dataset.chosen = "";
  }
  dropControls(still);
  still.normalize();

  const { width } = figure.getBoundingClientRect();
  still.classList.add("picture-still");
  still.style.width = `${width}px`;
  figure.after(still);
  still.style.width = `${Math.min(GREATEST_WIDTH, width + hiddenWidth(still))}px`;
  for (const [at, { scrollLeft, scrollTop }] of originals.entries()) {
    if (scrollLeft || scrollTop) copies[at].scrollTo({ left: scrollLeft, top: scrollTop, behavior: "instant" });
  }
  return still;
}
