import "./still.css";
import { drawBox, drawImage, drawProgress, outlineOf } from "./boxes.ts";
import { backdropOf } from "./colors.ts";
import { drawShapes } from "./shapes.ts";
import { stillOf } from "./still.ts";
import { type Box, boxOf, define, svgElement } from "./svg.ts";
import { drawText, type Window } from "./text.ts";

const MARGIN = 16;
const EVERYWHERE: Window = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

function narrowed(window: Window, box: DOMRect, style: CSSStyleDeclaration): Window {
  return {
    left: Math.max(window.left, box.left),
    top: Math.max(window.top, box.top),
    right: Math.min(window.right, box.right),
    bottom: Math.min(window.bottom, box.bottom),
    hasEllipsis: style.textOverflow === "ellipsis",
  };
}

function isOutside(box: DOMRect, { left, top, right, bottom }: Window): boolean {
  return box.left > right || box.right < left || box.top > bottom || box.bottom < top;
}

/** CSS paints what is positioned over what is not. */
function layerOf(node: Node): number {
  const style = node instanceof Element ? getComputedStyle(node) : undefined;
  return style && style.position !== "static" ? (Number(style.zIndex) || 0) + 0.5 : 0;
}

function drawElement(element: Element, window: Window, definitions: SVGElement): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility !== "visible" || style.opacity === "0") return [];
  const turn = Number.parseFloat(style.rotate);
  if (turn) (element as HTMLElement).style.rotate = "none";
  const box = element.getBoundingClientRect();
  if (style.display !== "contents" && isOutside(box, window)) return [];
  if (element instanceof SVGSVGElement) return [...drawBox(box, style, definitions), drawShapes(element)];
  if (element instanceof HTMLProgressElement) return drawProgress(element, box, style);

  const isCut =
    style.overflow !== "visible" &&
    (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1);
  const inside = isCut ? narrowed(window, box, style) : window;
  let content = [...element.childNodes]
    .sort((a, b) => layerOf(a) - layerOf(b))
    .flatMap((node) => {
      if (node instanceof Text) return drawText(node, style, inside);
      return node instanceof Element ? drawElement(node, inside, definitions) : [];
    });
  if (element instanceof HTMLImageElement) content.push(drawImage(element, box, style));
  if (isCut && element.childElementCount > 0) {
    const clip = define(definitions, svgElement("clipPath", {}, outlineOf(box, style, 0, {})));
    content = [svgElement("g", { "clip-path": clip }, ...content)];
  }

  const shapes = [...[...element.getClientRects()].flatMap((part) => drawBox(part, style, definitions)), ...content];
  if (!turn && style.opacity === "1") return shapes;
  const transform = turn ? `rotate(${turn} ${box.x + box.width / 2} ${box.y + box.height / 2})` : undefined;
  return [svgElement("g", { transform, opacity: style.opacity }, ...shapes)];
}

/** What the drawing covers, which is less than its column when the picture is small. */
function extentOf(drawing: SVGElement, figure: Box): Box {
  const holder = svgElement("svg", { style: "position: fixed; visibility: hidden" }, drawing);
  document.body.append(holder);
  const { x, y, width, height } = (drawing as SVGGElement).getBBox();
  holder.remove();
  // Clipped shapes count in full in a bounding box.
  const [left, top] = [Math.max(x, figure.x - MARGIN), Math.max(y, figure.y - MARGIN)];
  const right = Math.min(x + width, figure.x + figure.width + MARGIN);
  const bottom = Math.min(y + height, figure.y + figure.height + MARGIN);
  return { x: Math.floor(left), y: Math.floor(top), width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
}

/** The figure as it stands, without its controls, in nothing but shapes and text. It still lacks its fonts. */
export function drawFigure(figure: HTMLElement): { svg: SVGElement; width: number; height: number } {
  const still = stillOf(figure);
  try {
    const definitions = svgElement("defs");
    const drawing = svgElement("g", {}, ...drawElement(still, EVERYWHERE, definitions));
    const { x, y, width, height } = boxOf(extentOf(drawing, still.getBoundingClientRect()), MARGIN);
    drawing.setAttribute("transform", `translate(${-x} ${-y})`);
    const svg = svgElement(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
      svgElement("title", {}, figure.ariaLabel ?? ""),
      definitions,
      svgElement("rect", { width, height, fill: backdropOf(figure.parentElement) }),
      drawing,
    );
    svg.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
    return { svg, width, height };
  } finally {
    still.remove();
  }
}
