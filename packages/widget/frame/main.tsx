import "@rowsplit/pictures/base.css";
import "./frame.css";
import { LanguageContext } from "@rowsplit/pictures";
import { createRoot } from "react-dom/client";
import { readBlock } from "./blocks.ts";
import { setJpegDecoder } from "./jpeg.ts";
import { Output } from "./Output.tsx";
import { readCapture } from "./read-capture.ts";

const main = document.querySelector("main") as HTMLElement;
const isFramed = parent !== window;

function setTheme(isDark: boolean): void {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

function reportHeight(): void {
  parent.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
}

/** The page around the frame may start to listen after the first report, and then sends its theme unasked. */
function followHost(): void {
  let hasHeard = false;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data?.dark !== "boolean") return;
    setTheme(data.dark);
    if (!hasHeard) reportHeight();
    hasHeard = true;
  });
  new ResizeObserver(reportHeight).observe(document.body);
}

async function draw(): Promise<void> {
  if (document.getElementById("jpeg")) setJpegDecoder(await readBlock("jpeg"));
  const capture = readCapture(await readBlock("capture"));
  document.body.dataset.framed = String(isFramed);
  setTheme(!isFramed && matchMedia("(prefers-color-scheme: dark)").matches);
  createRoot(main).render(
    <LanguageContext value="python">
      <Output capture={capture} />
    </LanguageContext>,
  );
  if (isFramed) followHost();
}

draw().catch((error) => main.append(`The picture could not be drawn. ${error}`));
