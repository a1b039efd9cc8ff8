// The CSS box of an HTML element, as SVG shapes.
import { COLOR, isPainted, paint } from "./colors.ts";
import { gradientOf } from "./gradient.ts";
import { type Attributes, type Box, boxOf, define, svgElement, withSource } from "./svg.ts";

const SIDES = ["top", "right", "bottom", "left"] as const;
const pixels = Number.parseFloat;

/** The box, grown on every side, with its corners. */
export function outlineOf(box: Box, style: CSSStyleDeclaration, grownBy: number, attributes: Attributes): SVGElement {
  const { x, y, width, height } = boxOf(box, grownBy);
  const radii = ["top-left", "top-right", "bottom-right", "bottom-left"].map((corner) => {
    const text = style.getPropertyValue(`border-${corner}-radius`);
    const radius = text.endsWith("%") ? (pixels(text) * box.width) / 100 : pixels(text);
    return radius && Math.max(0, Math.min(radius + grownBy, width / 2, height / 2));
  });
  const [a, b, c, d] = radii;
  if (radii.every((radius) => radius === a)) {
    const size = { width: Math.max(0, width), height: Math.max(0, height) };
    return svgElement("rect", { x, y, ...size, rx: a || undefined, ...attributes });
  }
  const arc = (radius: number, across: number, down: number) =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const top = `M${x} ${y + a}${arc(a, 1, -1)}H${x + width - b}${arc(b, 1, 1)}`;
  return svgElement("path", {
    d: `${top}V${y + height - c}${arc(c, -1, 1)}H${x + d}${arc(d, -1, -1)}Z`,
    ...attributes,
  });
}

function stroke(color: string, width: number, kind = "solid"): Attributes {
  const dashes = { dashed: `${3 * width} ${2 * width}`, dotted: `${width} ${width}` }[kind];
  return { fill: "none", ...paint("stroke", color), "stroke-width": width, "stroke-dasharray": dashes };
}

function borders(box: Box, style: CSSStyleDeclaration): SVGElement[] {
  const sides = SIDES.map((side) => {
    const [width, color, kind] = ["width", "color", "style"].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    return { width: isPainted(color) ? pixels(width) : 0, color, kind };
  });
  const [top] = sides;
  if (sides.every(({ width, color }) => width === top.width && color === top.color)) {
    return top.width ? [outlineOf(box, style, -top.width / 2, stroke(top.color, top.width, top.kind))] : [];
  }
  const [left, right, bottom] = [box.x, box.x + box.width, box.y + box.height];
  return sides.flatMap(({ width, color, kind }, side) => {
    if (!width) return [];
    const at = [box.y + width / 2, right - width / 2, bottom - width / 2, left + width / 2][side];
    const ends = side % 2 ? { x1: at, x2: at, y1: box.y, y2: bottom } : { x1: left, x2: right, y1: at, y2: at };
    return svgElement("line", { ...ends, ...stroke(color, width, kind) });
  });
}

/** The pictures use shadows only without blur: as rings, and as bars along one side. */
function shadows(box: Box, style: CSSStyleDeclaration): SVGElement[] {
  const pattern = new RegExp(`(${COLOR.source}) (\\S+)px (\\S+)px 0px (\\S+?)px( inset)?`, "g");
  return [...style.boxShadow.matchAll(pattern)].reverse().map(([, color, ...parts]) => {
    const [across, down, spread] = parts.map(Number);
    const isInset = parts[3] !== undefined;
    if (spread) return outlineOf(box, style, (isInset ? -spread : spread) / 2, stroke(color, spread));
    const band = (start: number, size: number, by: number) => {
      if (by === 0) return [start, size];
      return [(by > 0 === isInset ? start : start + size) + Math.min(0, by), Math.abs(by)];
    };
    const [[x, width], [y, height]] = [band(box.x, box.width, across), band(box.y, box.height, down)];
    return svgElement("rect", { x, y, width, height, ...paint("fill", color) });
  });
}

export function drawBox(box: Box, style: CSSStyleDeclaration, definitions: SVGElement): SVGElement[] {
  const shapes: SVGElement[] = [];
  if (isPainted(style.backgroundColor)) shapes.push(outlineOf(box, style, 0, paint("fill", style.backgroundColor)));
  const gradient = gradientOf(style.backgroundImage, box);
  if (gradient) shapes.push(outlineOf(box, style, 0, { fill: define(definitions, gradient) }));
  shapes.push(...borders(box, style), ...shadows(box, style));
  if (style.outlineStyle !== "none" && pixels(style.outlineWidth) > 0) {
    const width = pixels(style.outlineWidth);
    const line = stroke(style.outlineColor, width, style.outlineStyle);
    shapes.push(outlineOf(box, style, pixels(style.outlineOffset) + width / 2, line));
  }
  return shapes;
}

export function drawProgress(bar: HTMLProgressElement, box: Box, style: CSSStyleDeclaration): SVGElement[] {
  const color = style.accentColor === "auto" ? style.color : style.accentColor;
  const track = { x: box.x, y: box.y + box.height / 2 - 3, width: box.width, height: 6, rx: 3 };
  return [
    svgElement("rect", { ...track, ...paint("fill", color, 0.2) }),
    svgElement("rect", { ...track, width: box.width * Math.max(0, bar.position), ...paint("fill", color) }),
  ];
}

/** `image` must have loaded. Its pixels go into the file, at twice the size that they are shown at. */
export function drawImage(image: HTMLImageElement, box: Box, style: CSSStyleDeclaration): SVGElement {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(box.width * 2), Math.ceil(box.height * 2)];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = style.imageRendering === "auto";
  if (image.naturalWidth > 0) context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withSource(svgElement("image", boxOf(box)), canvas.toDataURL());
}
