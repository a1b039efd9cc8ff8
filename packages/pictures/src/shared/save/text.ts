// HTML text as SVG text, one element for each line as the browser broke it.
import { paint } from "./colors.ts";
import { fontOf, metricsOf } from "./fonts.ts";
import { svgElement } from "./svg.ts";

/** What can be seen of an element's content. `hasEllipsis` says that text cut at the right ends in "…". */
export interface Window {
  left: number;
  top: number;
  right: number;
  bottom: number;
  hasEllipsis?: boolean;
}

interface Line {
  text: string;
  left: number;
  right: number;
  top: number;
  isCut?: boolean;
}

const graphemes = new Intl.Segmenter();

/** Text is cut here and not by a clip, so that what is hidden on the page is not in the file either. */
function linesOf(node: Text, window: Window): Line[] {
  const range = new Range();
  const lines: Line[] = [];
  for (const { segment, index } of graphemes.segment(node.data)) {
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const box = [...range.getClientRects()].find(({ width }) => width > 0);
    if (!box) continue;
    const middle = box.top + box.height / 2;
    if (middle < window.top || middle > window.bottom || box.left < window.left - 1) continue;
    const last = lines.at(-1);
    const line = last && Math.abs(last.top - box.top) < 2 ? last : undefined;
    if (box.right > window.right + 1) {
      if (line && window.hasEllipsis && !line.isCut)
        Object.assign(line, { text: line.text.replace(/.$/u, "…"), isCut: true });
    } else if (line) {
      line.text += segment;
      [line.left, line.right] = [Math.min(line.left, box.left), Math.max(line.right, box.right)];
    } else if (segment.trim()) lines.push({ text: segment, left: box.left, right: box.right, top: box.top });
  }
  return lines;
}

/** The colour of the underline that reaches an element's text. It is not inherited, but passes down to all but inline blocks. */
function underlineOf(element: Element | null): string | undefined {
  if (!element) return undefined;
  const { textDecorationLine, textDecorationColor, display } = getComputedStyle(element);
  if (textDecorationLine.includes("underline")) return textDecorationColor;
  return display.startsWith("inline-") ? undefined : underlineOf(element.parentElement);
}

export function drawText(node: Text, style: CSSStyleDeclaration, window: Window): SVGElement[] {
  const { ascent } = metricsOf(style);
  const underline = underlineOf(node.parentElement);
  return linesOf(node, window).flatMap(({ text, left, right, top }) => {
    const y = top + ascent;
    const words = svgElement(
      "text",
      { x: left, y, ...fontOf(style), ...paint("fill", style.color) },
      text.replace(/\s/g, " ").trimEnd(),
    );
    if (!underline) return words;
    const rule = { x: left, y: y + 2, width: right - left, height: 1 };
    return [words, svgElement("rect", { ...rule, ...paint("fill", underline) })];
  });
}
