import crc32 from "crc-32";
import { grouped, quote } from "../../errors/words.ts";
import { joined, latin1, viewOf } from "../bytes.ts";
import type { ImageFile, ImageSize } from "../image.ts";
import { SIGNATURE } from "./header.ts";

/** A length and a name before the data, and a checksum after it. */
const FRAMING = 12;
const PALETTE = 3;
const SRGB_GAMMA = 0.45455;

/** The samples in a pixel and the bits that each may have, by colour type. */
const COLOUR_TYPES: Record<number, { samples: number; depths: number[] } | undefined> = {
  0: { samples: 1, depths: [1, 2, 4, 8, 16] },
  2: { samples: 3, depths: [8, 16] },
  [PALETTE]: { samples: 1, depths: [1, 2, 4, 8] },
  4: { samples: 2, depths: [8, 16] },
  6: { samples: 4, depths: [8, 16] },
};

export interface PngParts extends ImageSize {
  readonly depth: number;
  /** In each pixel, as it is stored. */
  readonly samples: number;
  readonly isInterlaced: boolean;
  /** Set only if the samples are indices into it. */
  readonly palette?: Uint8Array;
  /** An alpha for each colour of the palette, or else the one colour that is transparent. */
  readonly transparency?: Uint8Array;
  readonly gamma: number;
  readonly packed: Uint8Array<ArrayBuffer>;
}

export function chunk(name: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + FRAMING);
  bytes.set(latin1(name), 4);
  bytes.set(data, 8);
  viewOf(bytes).setUint32(0, data.length);
  viewOf(bytes).setInt32(bytes.length - 4, crc32.buf(bytes.subarray(4, -4)));
  return bytes;
}

/** The data of the chunks, by name. An optional chunk that is damaged is left out. */
function chunksOf(file: ImageFile): Map<string, Uint8Array[]> {
  const [{ bytes }, view] = [file, viewOf(file.bytes)];
  const chunks = new Map<string, Uint8Array[]>();
  for (let at = SIGNATURE.length; ; ) {
    if (at + FRAMING > bytes.length) throw file.cutShort();
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const end = at + 8 + view.getUint32(at);
    if (!/^[A-Za-z]{4}$/.test(name)) throw file.damaged(`no chunk starts at byte ${grouped(at)}`);
    if (end + 4 > bytes.length) throw file.cutShort();
    if (name === "IEND") return chunks;
    const isNeeded = /^[A-Z]/.test(name);
    const place = `the chunk ${quote(name)} at byte ${grouped(at)}`;
    if (isNeeded && !["IHDR", "PLTE", "IDAT"].includes(name)) throw file.damaged(`${place} is no part of PNG`);
    if (crc32.buf(bytes.subarray(at + 4, end)) === view.getInt32(end)) {
      if (!chunks.has(name)) chunks.set(name, []);
      chunks.get(name)?.push(bytes.subarray(at + 8, end));
    } else if (isNeeded) throw file.damaged(`${place} does not match its checksum`);
    at = end + 4;
  }
}

export function partsOf(file: ImageFile): PngParts {
  const chunks = chunksOf(file);
  const [header, palette, transparency, gamma] = ["IHDR", "PLTE", "tRNS", "gAMA"].map((name) => chunks.get(name)?.[0]);
  if (header?.length !== 13) throw file.damaged("it has no header");
  const [depth, colourType, compression, filtering, interlacing] = header.subarray(8);
  const { samples = 0, depths = [] } = COLOUR_TYPES[colourType] ?? {};
  if (!depths.includes(depth) || compression !== 0 || filtering !== 0 || interlacing > 1) {
    throw file.damaged("its header describes no kind of PNG");
  }
  const isIndexed = colourType === PALETTE;
  if (isIndexed && !palette) throw file.damaged("its palette is missing");
  const isUsable = isIndexed || (samples % 2 === 1 && transparency?.length === 2 * samples);
  const statedGamma = gamma?.length === 4 ? viewOf(gamma).getUint32(0) / 100_000 : 0;
  return {
    width: viewOf(header).getUint32(0),
    height: viewOf(header).getUint32(4),
    depth,
    samples,
    isInterlaced: interlacing === 1,
    palette: isIndexed ? palette : undefined,
    transparency: isUsable ? transparency : undefined,
    gamma: chunks.has("sRGB") ? SRGB_GAMMA : statedGamma || 1,
    packed: joined(chunks.get("IDAT") ?? []),
  };
}
