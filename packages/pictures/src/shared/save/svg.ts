export type Attributes = Record<string, string | number | undefined>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Users' strings may hold characters that XML has no way to write. */
function xmlSafe(text: string): string {
  return text.replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function svgElement(name: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, typeof value === "number" ? `${rounded(value)}` : value);
  }
  element.append(...children.map((child) => (typeof child === "string" ? xmlSafe(child) : child)));
  return element;
}

export function boxOf({ x, y, width, height }: Box, grownBy = 0): Box & Attributes {
  return { x: x - grownBy, y: y - grownBy, width: width + 2 * grownBy, height: height + 2 * grownBy };
}

/** Adds a definition, such as a gradient, and gives the `url(#…)` that refers to it. */
export function define(definitions: SVGElement, definition: SVGElement): string {
  definition.id = `d${definitions.childElementCount}`;
  definitions.append(definition);
  return `url(#${definition.id})`;
}

export function withSource(image: SVGElement, url: string): SVGElement {
  // Older programs know only the xlink form.
  image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", url);
  return image;
}
