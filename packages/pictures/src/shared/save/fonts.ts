import { type Attributes, svgElement } from "./svg.ts";

/** Slide programs ignore embedded fonts. These stand in at the same width or less, so that words never overlap. */
const SANS = "'Inter Variable', Inter, Arial, Helvetica, sans-serif";
const MONO = "'JetBrains Mono Variable', 'JetBrains Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace";

export function fontOf({ fontFamily, fontSize, fontWeight, fontStyle }: CSSStyleDeclaration): Attributes {
  return {
    "font-family": fontFamily.includes("monospace") ? MONO : SANS,
    "font-size": Number.parseFloat(fontSize),
    "font-weight": fontWeight === "400" ? undefined : fontWeight,
    "font-style": fontStyle === "normal" ? undefined : fontStyle,
  };
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;

export function metricsOf({ fontFamily, fontSize }: CSSStyleDeclaration): { ascent: number; descent: number } {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = `${fontSize} ${fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText("x");
  return { ascent, descent };
}

function covers(unicodeRange: string, codes: readonly number[]): boolean {
  return [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].some(([, from, to = from]) =>
    codes.some((code) => code >= Number.parseInt(from, 16) && code <= Number.parseInt(to, 16)),
  );
}

async function asDataUrl(url: URL): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error("Its font could not be loaded. Check the connection.");
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await response.blob()], { type: "font/woff2" }));
  await new Promise((done) => reader.addEventListener("loadend", done));
  return reader.result as string;
}

export interface EmbeddedFont {
  rule: string;
  /** The font's file, as a data URL. */
  data: string;
}

/** `@font-face` rules that carry those of the page's font files which the drawing's text needs. */
export async function embeddedFonts(drawing: SVGElement): Promise<EmbeddedFont[]> {
  const texts = [...drawing.querySelectorAll("text")];
  const rules = [...document.styleSheets].flatMap((sheet) => {
    // A browser extension's sheet cannot be read.
    const isOwn = !sheet.href || new URL(sheet.href).origin === location.origin;
    return isOwn ? [...sheet.cssRules].filter((rule) => rule instanceof CSSFontFaceRule) : [];
  });
  const faces = rules.map(async ({ style, parentStyleSheet }) => {
    const [family, range, source, weight] = ["font-family", "unicode-range", "src", "font-weight"].map((name) =>
      style.getPropertyValue(name),
    );
    const users = texts.filter((text) => text.getAttribute("font-family")?.includes(family.replaceAll('"', "")));
    const codes = [...new Set(users.map((text) => text.textContent).join(""))].map((each) => each.codePointAt(0) ?? 0);
    const url = /url\("(.*?)"\)/.exec(source)?.[1];
    if (!url || !covers(range, codes)) return [];
    const data = url.startsWith("data:") ? url : await asDataUrl(new URL(url, parentStyleSheet?.href ?? location.href));
    return {
      data,
      rule: `@font-face{font-family:${family};font-weight:${weight};unicode-range:${range};src:url(${data})}`,
    };
  });
  return (await Promise.all(faces)).flat();
}

/**
 * An image waits only for the first font of each text, and is drawn with blanks where a file for another alphabet is
 * needed. So each file gets a hidden text of which it is the first font.
 */
export function fontPreloads(fonts: readonly EmbeddedFont[]): SVGElement[] {
  return fonts.flatMap(({ data }, at) => [
    svgElement("style", {}, `@font-face{font-family:preload${at};src:url(${data})}`),
    svgElement("text", { "font-family": `preload${at}`, "fill-opacity": 0 }, "x"),
  ]);
}
