import { base64Encode } from "@bufbuild/protobuf/wire";
import { writePng } from "@rowsplit/core/internal/images";
import { rgb } from "d3-color";

export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

/** For an SVG `image`. Unlike a canvas, that is part of the markup, and so of a snapshot and of a saved picture. */
export function pngUrl(width: number, height: number, rgba: Uint8Array, level = 0): string {
  return `data:image/png;base64,${base64Encode(writePng({ width, height, channels: 4, values: rgba }, level, [0]))}`;
}

/** A layer that is clear wherever `colourAt` gives nothing. */
export function layerUrl(width: number, height: number, colourAt: (x: number, y: number) => Colour | undefined) {
  const rgba = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt(at % width, Math.floor(at / width));
    if (colour) rgba.set(colour, 4 * at);
  }
  return pngUrl(width, height, rgba, 1);
}

export function colourOf(specifier: string): Colour {
  const { r, g, b } = rgb(specifier);
  return [r, g, b, 255];
}
