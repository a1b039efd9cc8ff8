// Runs in the notebook's own page, beside one frame. It gives the frame the page's theme, and the height that it asks for.

/** A frame that asked for any height could make the notebook unusable. */
const TALLEST = 20_000;

function isDark(element: Element): boolean {
  const [red, green, blue] =
    getComputedStyle(element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

// A notebook may show one output twice, or take it off the page while it is scrolled away, so it is looked up each time.
// Python puts the output's own class in the place of this one.
const outputs = () => [...document.getElementsByClassName("OUTPUT_CLASS")];
const frameIn = (output: Element) => output.querySelector("iframe");

function sendTheme(): void {
  for (const output of outputs()) frameIn(output)?.contentWindow?.postMessage({ dark: isDark(output) }, "*");
}

addEventListener("message", ({ source, data }) => {
  const output = outputs().find((each) => frameIn(each)?.contentWindow === source);
  const frame = output && frameIn(output);
  if (!frame || typeof data?.height !== "number") return;
  frame.style.height = `${Math.min(data.height, TALLEST)}px`;
  output.querySelector("pre")?.style.setProperty("display", "none");
  sendTheme();
});
// JupyterLab names its theme on the body.
new MutationObserver(sendTheme).observe(document.body, { attributes: true });
sendTheme();
