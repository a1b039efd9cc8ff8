import { COLOR, resolve } from "./colors.ts";
import { type Box, svgElement } from "./svg.ts";

const ANGLES: Record<string, number> = { "to top": 0, "to right": 90, "to left": 270 };

/** A computed `linear-gradient()` or its repeating kind, which the pictures use for legends and hatching. */
export function gradientOf(image: string, { x, y, width, height }: Box): SVGElement | undefined {
  const [, repeating, direction = ""] = /^(repeating-)?linear-gradient\((to \w+|[\d.-]+deg)?/.exec(image) ?? [];
  const stops = [...image.matchAll(new RegExp(`(${COLOR.source})(?: ([\\d.]+)(px|%))?`, "g"))];
  if (stops.length < 2) return undefined;

  const angle =
    ((direction.endsWith("deg") ? Number.parseFloat(direction) : (ANGLES[direction] ?? 180)) * Math.PI) / 180;
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const length = Math.abs(width * across) + Math.abs(height * down);
  const places = stops.map(([, , place, unit], at) =>
    unit === "px" ? Number(place) : length * (unit ? Number(place) / 100 : at / (stops.length - 1)),
  );
  const span = repeating ? places[places.length - 1] : length;
  const [x1, y1] = [x + (width - across * length) / 2, y + (height - down * length) / 2];
  const line = { x1, y1, x2: x1 + across * span, y2: y1 + down * span };
  return svgElement(
    "linearGradient",
    { gradientUnits: "userSpaceOnUse", ...line, spreadMethod: repeating && "repeat" },
    ...stops.map(([, color], at) => {
      const { hex, alpha } = resolve(color);
      return svgElement("stop", { offset: places[at] / span, "stop-color": hex, "stop-opacity": alpha });
    }),
  );
}
