// Makes libjpeg's choices, so that the file is the one that TensorFlow writes. No encoder on npm can be set to them.
import { joined, latin1 } from "../../bytes.ts";
import type { Pixels } from "../../image.ts";
import { MARKER } from "../header.ts";
import { type Component, componentsOf } from "./components.ts";
import { SymbolCounter, SymbolWriter } from "./huffman.ts";
import { AC, codeScan, type Scan } from "./scan.ts";
import { divisorsFor, STANDARD_TABLES } from "./tables.ts";

export interface JpegSettings {
  readonly quality: number;
  readonly progressive: boolean;
  readonly optimizeSize: boolean;
  readonly chromaDownsampling: boolean;
  readonly densityUnit: "in" | "cm";
  readonly xDensity: number;
  readonly yDensity: number;
  readonly xmpMetadata: Uint8Array;
}

const XMP = latin1("http://ns.adobe.com/xap/1.0/\0");
export const MAX_SIDE = 65_500;
export const MAX_XMP_BYTES = 65_533 - XMP.length;

const word = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];

function segment(marker: number, data: readonly number[]): Uint8Array {
  return Uint8Array.from([0xff, marker, ...word(data.length + 2), ...data]);
}

/** A coarse picture first, and then its detail. */
function progression(components: readonly Component[]): Scan[] {
  const [brightness, ...colours] = components;
  const detail = (of: Component, shift: number, refines = false, first = 1, last = 63): Scan => ({
    components: [of],
    first,
    last,
    shift,
    refines,
  });
  return [
    { components, first: 0, last: 0, shift: 1 },
    detail(brightness, 2, false, 1, 5),
    ...colours.toReversed().map((colour) => detail(colour, 1)),
    detail(brightness, 2, false, 6),
    detail(brightness, 1, true),
    { components, first: 0, last: 0, shift: 0, refines: true },
    ...components.toReversed().map((component) => detail(component, 0, true)),
  ];
}

function scanParts(scan: Scan, fitsTables: boolean): Uint8Array[] {
  const { components, first, last, shift, refines } = scan;
  const counter = new SymbolCounter();
  if (fitsTables) codeScan(scan, counter);
  const tables = fitsTables ? counter.tables() : STANDARD_TABLES;
  const writer = new SymbolWriter(tables);
  codeScan(scan, writer);
  const used = [...new Set(components.flatMap(({ table }) => [table, AC + table]))].filter((id) => id in tables);
  const [usesDc, usesAc] = [first === 0 && !refines, last > 0];
  return [
    ...used.map((id) =>
      segment(MARKER.huffman, [id < AC ? id : 16 + id - AC, ...tables[id].counts, ...tables[id].symbols]),
    ),
    segment(MARKER.scan, [
      components.length,
      ...components.flatMap(({ id, table }) => [id, (usesDc ? 16 * table : 0) + (usesAc ? table : 0)]),
      ...[first, last, (refines ? 16 * (shift + 1) : 0) + shift],
    ]),
    writer.finish(),
  ];
}

/** Expects 1 or 3 channels. */
export function writeJpeg(pixels: Pixels<Uint8Array>, settings: JpegSettings): Uint8Array {
  const { quality, progressive, xmpMetadata } = settings;
  const components = componentsOf(pixels, quality, settings.chromaDownsampling);
  const scans = progressive ? progression(components) : [{ components, first: 0, last: 63, shift: 0 }];
  const density = [settings.densityUnit === "in" ? 1 : 2, ...word(settings.xDensity), ...word(settings.yDensity)];
  return joined([
    Uint8Array.of(0xff, MARKER.start),
    segment(MARKER.jfif, [...latin1("JFIF\0\x01\x01"), ...density, 0, 0]),
    ...(xmpMetadata.length > 0 ? [segment(MARKER.xmp, [...XMP, ...xmpMetadata])] : []),
    ...components.slice(0, 2).map(({ table }) => segment(MARKER.quantisation, [table, ...divisorsFor(table, quality)])),
    segment(progressive ? MARKER.progressive : MARKER.baseline, [
      ...[8, ...word(pixels.height), ...word(pixels.width), components.length],
      ...components.flatMap(({ id, sampling, table }) => [id, 17 * sampling, table]),
    ]),
    ...scans.flatMap((scan) => scanParts(scan, progressive || settings.optimizeSize)),
    Uint8Array.of(0xff, MARKER.end),
  ]);
}
