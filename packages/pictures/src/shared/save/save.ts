import { drawFigure } from "./draw.ts";
import { embeddedFonts, fontPreloads } from "./fonts.ts";
import { svgElement } from "./svg.ts";

const PNG_SCALE = 2;
/** Browsers make no larger canvas. */
const MAX_PNG_SIDE = 16_384;
/** Code is shown as it is typed, as on the page. */
const TEXT_STYLE = "text{font-variant-ligatures:none;white-space:pre;text-rendering:geometricPrecision}";

async function rasterize(svg: Blob, width: number, height: number): Promise<Blob> {
  if (Math.max(width, height) * PNG_SCALE > MAX_PNG_SIDE) throw new Error("It is too large for a PNG. Save it as SVG.");
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function nameOf(figure: HTMLElement): string {
  const words = figure.ariaLabel?.match(/[\p{L}\p{N}_]+/gu) ?? ["picture"];
  return words.join("-").slice(0, 80);
}

export async function pictureFile(figure: HTMLElement, format: "svg" | "png"): Promise<File> {
  await document.fonts.ready;
  const { svg, width, height } = drawFigure(figure);
  const fonts = await embeddedFonts(svg);
  svg.querySelector("defs")?.append(svgElement("style", {}, TEXT_STYLE, ...fonts.map(({ rule }) => rule)));
  if (format === "png") svg.append(...fontPreloads(fonts));
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`;
  const file = new Blob([text], { type: "image/svg+xml" });
  return new File([format === "svg" ? file : await rasterize(file, width, height)], `${nameOf(figure)}.${format}`);
}
