import type { Attributes } from "./svg.ts";

/** A computed colour, in whatever notation. */
export const COLOR = /(?:rgba?|color|oklab|oklch|lab|lch)\([^)]*\)/;

const resolved = new Map<string, { hex: string; alpha: number }>();

/** Slide programs know neither `color()` nor a fourth channel, so a pixel is painted and read back. */
export function resolve(color: string): { hex: string; alpha: number } {
  let known = resolved.get(color);
  if (known) return known;
  let channels = /^rgba?\(/.test(color) ? (color.match(/[\d.]+/g) ?? []).map(Number) : undefined;
  if (!channels) {
    const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    channels = [...context.getImageData(0, 0, 1, 1).data].map((part, at) => (at === 3 ? part / 255 : part));
  }
  const digits = channels.slice(0, 3).map((part) => Math.round(part).toString(16).padStart(2, "0"));
  known = { hex: `#${digits.join("")}`, alpha: channels[3] ?? 1 };
  resolved.set(color, known);
  return known;
}

export function isPainted(color: string): boolean {
  return color !== "none" && resolve(color).alpha > 0;
}

export function paint(property: "fill" | "stroke", color: string, opacity = 1): Attributes {
  if (!isPainted(color)) return { [property]: "none" };
  const { hex, alpha } = resolve(color);
  return { [property]: hex, [`${property}-opacity`]: alpha * opacity < 1 ? alpha * opacity : undefined };
}

/** The colour that shows behind an element. */
export function backdropOf(element: Element | null): string {
  if (!element) return resolve(getComputedStyle(document.documentElement).getPropertyValue("--bg")).hex;
  const { hex, alpha } = resolve(getComputedStyle(element).backgroundColor);
  return alpha === 1 ? hex : backdropOf(element.parentElement);
}
