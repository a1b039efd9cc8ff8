// The page's own SVG, with what its style sheets say written out as attributes.
import { isPainted, paint } from "./colors.ts";
import { fontOf, metricsOf } from "./fonts.ts";
import { type Attributes, rounded, svgElement, withSource } from "./svg.ts";

const DRAWN = new Set(["rect", "circle", "ellipse", "line", "path", "polyline", "polygon", "text", "tspan"]);
const GEOMETRY = "x y dx dy width height cx cy r rx ry x1 y1 x2 y2 d points transform".split(" ");

function geometryOf(shape: Element): Attributes {
  return Object.fromEntries(GEOMETRY.map((name) => [name, shape.getAttribute(name) ?? undefined]));
}

function strokeOf(style: CSSStyleDeclaration): Attributes {
  if (!isPainted(style.stroke)) return {};
  return {
    ...paint("stroke", style.stroke, Number(style.strokeOpacity)),
    "stroke-width": Number.parseFloat(style.strokeWidth),
    "stroke-dasharray": style.strokeDasharray === "none" ? undefined : style.strokeDasharray.replaceAll("px", ""),
    "paint-order": style.paintOrder === "normal" ? undefined : style.paintOrder,
    "stroke-linecap": style.strokeLinecap === "butt" ? undefined : style.strokeLinecap,
    "stroke-linejoin": style.strokeLinejoin === "miter" ? undefined : style.strokeLinejoin,
  };
}

function textAttributes(text: Element, style: CSSStyleDeclaration): Attributes {
  const attributes = {
    ...fontOf(style),
    "text-decoration": style.textDecorationLine === "underline" ? "underline" : undefined,
    "text-anchor": style.textAnchor === "start" ? undefined : style.textAnchor,
  };
  if (text.localName !== "text" || style.dominantBaseline !== "central") return attributes;
  // Few programs besides browsers know `dominant-baseline`.
  const { ascent, descent } = metricsOf(style);
  return { ...attributes, y: Number(text.getAttribute("y")) + (ascent - descent) / 2 };
}

function copyImage(image: SVGImageElement, style: CSSStyleDeclaration): SVGElement {
  const element = svgElement("image", {
    ...geometryOf(image),
    preserveAspectRatio: "none",
    opacity: style.opacity,
    // Browsers take the style, and other programs the attribute.
    ...(style.imageRendering === "pixelated" && {
      "image-rendering": "optimizeSpeed",
      style: "image-rendering:pixelated",
    }),
  });
  return withSource(element, image.href.baseVal);
}

function copy(node: Node): (SVGElement | string)[] {
  if (node instanceof Text) return node.parentElement instanceof SVGTextContentElement ? [node.data] : [];
  if (!(node instanceof SVGGraphicsElement)) return [];
  const style = getComputedStyle(node);
  if (style.display === "none" || style.visibility !== "visible" || style.opacity === "0") return [];
  const children = [...node.childNodes].flatMap(copy);
  const opacity = style.opacity === "1" ? undefined : style.opacity;
  if (node instanceof SVGImageElement) return [copyImage(node, style)];
  if (!DRAWN.has(node.localName)) {
    const transform = node.getAttribute("transform") ?? undefined;
    return children.length > 0 && (opacity || transform)
      ? [svgElement("g", { transform, opacity }, ...children)]
      : children;
  }
  // Such a shape is there only to be pointed at.
  if (!isPainted(style.fill) && !isPainted(style.stroke)) return [];
  const attributes = {
    ...geometryOf(node),
    ...paint("fill", style.fill, Number(style.fillOpacity)),
    ...strokeOf(style),
    ...(node instanceof SVGTextContentElement && textAttributes(node, style)),
    opacity,
  };
  return [svgElement(node.localName, attributes, ...children)];
}

export function drawShapes(svg: SVGSVGElement): SVGElement {
  const { a, b, c, d, e, f } = svg.getScreenCTM() ?? new DOMMatrix();
  const transform = `matrix(${[a, b, c, d, rounded(e), rounded(f)].join(" ")})`;
  return svgElement("g", { transform }, ...[...svg.childNodes].flatMap(copy));
}
