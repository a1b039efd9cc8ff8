// numpy's two generators. They differ in their bits, and in how they make normal, exponential and whole numbers of them.
import { Twister } from "../../random/twister.ts";
import { EXPONENTIAL_WIDTHS, NORMAL_WIDTHS } from "./layers.ts";
import { highProduct, lowProduct, Pcg64 } from "./pcg.ts";

export interface Source {
  word(): number;
  double(): number;
  fill(doubles: Float64Array): void;
  normal(): number;
  exponential(): number;
  /** From 0 to `largest`, out of pieces of `bits` bits, up to 32. */
  upTo(largest: number, bits: number, piece: () => number): number;
  wideUpTo(largest: bigint): bigint;
}

const HAS_SPARE = 625;

/** `RandomState`. After the twister's state comes a flag, and a normal value that is left over if it is set. */
export class LegacySource extends Twister implements Source {
  readonly #words: Int32Array;
  readonly #spare: Float64Array;

  constructor({ buffer, byteOffset }: Uint8Array) {
    const words = new Int32Array(buffer, byteOffset, HAS_SPARE + 1);
    super(words);
    this.#words = words;
    this.#spare = new Float64Array(buffer, byteOffset + words.byteLength, 1);
  }

  /** Marsaglia's polar method, which makes two at a time. */
  normal(): number {
    this.#words[HAS_SPARE] ^= 1;
    if (this.#words[HAS_SPARE] === 0) return this.#spare[0];
    for (;;) {
      const x = 2 * this.double() - 1;
      const y = 2 * this.double() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.#spare[0] = scale * x;
      return scale * y;
    }
  }

  exponential(): number {
    return -Math.log(1 - this.double());
  }

  upTo(largest: number, _bits: number, piece: () => number): number {
    for (const mask = -1 >>> Math.clz32(largest); ; ) {
      const drawn = (piece() & mask) >>> 0;
      if (drawn <= largest) return drawn;
    }
  }

  wideUpTo(largest: bigint): bigint {
    for (const bits = largest.toString(2).length; ; ) {
      const drawn = BigInt.asUintN(bits, (BigInt(this.word()) << 32n) | BigInt(this.word()));
      if (drawn <= largest) return drawn;
    }
  }
}

/** Marsaglia and Tsang, "The Ziggurat Method for Generating Random Variables" (2000). */
class Ziggurat {
  readonly widths: Float64Array;
  /** Within this, a layer lies wholly under the curve. */
  readonly cores: Float64Array;
  readonly tail: number;
  readonly #density: (x: number) => number;

  constructor(widths: readonly number[], density: (x: number) => number) {
    this.widths = Float64Array.from(widths);
    this.tail = widths[255];
    this.cores = this.widths.map((_, layer) => (layer === 0 ? this.tail : layer === 1 ? 0 : widths[layer - 1]));
    this.#density = density;
  }

  /** Whether the point at `x`, that far up its layer, is under the curve. */
  covers(layer: number, x: number, share: number): boolean {
    const floor = this.#density(this.widths[layer]);
    return (this.#density(this.cores[layer]) - floor) * share + floor < this.#density(x);
  }
}

let ziggurats: readonly [normal: Ziggurat, exponential: Ziggurat] | undefined;

/** `Generator`. */
export class ModernSource extends Pcg64 implements Source {
  readonly #bell: Ziggurat;
  readonly #decay: Ziggurat;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    super(new Uint32Array(buffer, byteOffset, length / 4));
    ziggurats ??= [
      new Ziggurat(NORMAL_WIDTHS, (x) => Math.exp(-0.5 * x * x)),
      new Ziggurat(EXPONENTIAL_WIDTHS, (x) => Math.exp(-x)),
    ];
    [this.#bell, this.#decay] = ziggurats;
  }

  fill(doubles: Float64Array): void {
    for (let at = 0; at < doubles.length; at++) doubles[at] = this.double();
  }

  single(): number {
    return (this.word() >>> 8) * 2 ** -24;
  }

  #normalTail(uniform: () => number): number {
    for (const { tail } = this.#bell; ; ) {
      const x = -(1 / tail) * Math.log1p(-uniform());
      if (-2 * Math.log1p(-uniform()) > x * x) return tail + x;
    }
  }

  /** As a float32 it takes one word, and otherwise two. */
  normal(isSingle = false): number {
    for (const bell = this.#bell; ; ) {
      if (!isSingle) this.advance();
      const bits = isSingle ? this.word() : this.low;
      const layer = bits & 0xff;
      const x = isSingle
        ? (bits >>> 9) * 2 ** -23 * Math.fround(bell.widths[layer])
        : ((this.high & 0x1fffffff) * 2 ** 23 + (bits >>> 9)) * 2 ** -52 * bell.widths[layer];
      const sign = 1 - ((bits >>> 7) & 2);
      if (x < bell.cores[layer]) return sign * x;
      const uniform = (): number => (isSingle ? this.single() : this.double());
      if (layer === 0) return (bits & 0x20000 ? -1 : 1) * this.#normalTail(uniform);
      if (bell.covers(layer, x, uniform())) return sign * x;
    }
  }

  exponential(): number {
    for (const decay = this.#decay; ; ) {
      const share = this.double();
      const layer = (this.low >>> 3) & 0xff;
      const x = share * decay.widths[layer];
      if (x < decay.cores[layer]) return x;
      if (layer === 0) return decay.tail - Math.log1p(-this.double());
      if (decay.covers(layer, x, this.double())) return x;
    }
  }

  /** Lemire, "Fast Random Integer Generation in an Interval" (2019). */
  upTo(largest: number, bits: number, piece: () => number): number {
    if (largest === 2 ** 32 - 1) return piece();
    const count = largest + 1;
    for (;;) {
      // With the piece at the top of a word, the product's high word is the result whatever the width.
      const drawn = (piece() << (32 - bits)) >>> 0;
      const rest = lowProduct(drawn, count) >>> (32 - bits);
      if (rest >= count || rest >= 2 ** bits % count) return highProduct(drawn, count);
    }
  }

  wideUpTo(largest: bigint): bigint {
    for (const count = largest + 1n; ; ) {
      this.advance();
      const product = ((BigInt(this.high) << 32n) | BigInt(this.low)) * count;
      if (BigInt.asUintN(64, product) >= 2n ** 64n % count) return product >> 64n;
    }
  }
}
