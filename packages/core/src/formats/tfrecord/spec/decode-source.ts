// The code that turns parsed features into what they stand for.
import type { Syntax } from "../../syntax.ts";
import type { DecodeStep, Suggestion } from "./types.ts";

/** Writes the body of `parse`. `statements` gathers what must come before its result. */
export class DecodeWriter {
  readonly statements: string[] = [];
  readonly #syntax: Syntax;
  /** The variable that holds the keys which give sizes. */
  readonly #sides: string;

  constructor(syntax: Syntax, sides: string) {
    this.#syntax = syntax;
    this.#sides = sides;
  }

  value(input: string, steps: readonly DecodeStep[]): string {
    return steps.reduce((value, step) => this.#step(value, step), input);
  }

  /** The dict `variable`, with its entries decoded and in their places. */
  dict(variable: string, entries: readonly Suggestion[]): string {
    const syntax = this.#syntax;
    const parsed = entries.filter(({ feature }) => feature !== null);
    const decoded = ({ key, decoding }: Suggestion) =>
      this.value(`${variable}[${syntax.string(key)}]`, decoding?.steps ?? []);
    if (parsed.some(({ path }) => path !== undefined)) {
      const leaves = parsed.flatMap((entry) =>
        entry.path === null ? [] : { path: entry.path ?? [entry.key], value: decoded(entry) },
      );
      return this.#nest(leaves);
    }
    const lines = parsed
      .filter(({ decoding }) => decoding?.steps.length)
      .map((entry) => `${syntax.key(entry.key)}: ${decoded(entry)},`);
    return lines.length === 0 ? variable : syntax.block("{", [`${syntax.spread}${variable},`, ...lines], "}");
  }

  #nest(leaves: readonly { path: readonly string[]; value: string }[]): string {
    const groups = new Map<string, { path: readonly string[]; value: string }[]>();
    for (const leaf of leaves) groups.set(leaf.path[0], [...(groups.get(leaf.path[0]) ?? []), leaf]);
    const line = (key: string, value: string) => `${this.#syntax.key(key)}: ${value},`;
    const lines = [...groups].flatMap(([name, group]) =>
      // A name cannot be both a value and a dict, so then its keys stay flat.
      group.some(({ path }) => path.length === 1)
        ? group.map(({ path, value }) => line(path.join("/"), value))
        : line(name, this.#nest(group.map(({ path, value }) => ({ path: path.slice(1), value })))),
    );
    return this.#syntax.block("{", lines, "}");
  }

  #step(value: string, step: DecodeStep): string {
    const syntax = this.#syntax;
    const call: Syntax["call"] = (callee, ...rest) => syntax.call(syntax.name(callee), ...rest);
    const size = (each: number | string | null) =>
      typeof each === "string" ? `${this.#sides}[${syntax.string(each)}]` : String(each ?? syntax.none);
    const list = (sizes: readonly (number | string | null)[]) => `[${sizes.map(size).join(", ")}]`;
    switch (step.op) {
      case "image": {
        const dtype = step.dtype === "uint8" ? undefined : syntax.dtype(step.dtype);
        return call("tf.io.decodeImage", [value], {
          channels: step.channels?.toString(),
          dtype,
          expandAnimations: syntax.no,
        });
      }
      case "wav":
        return `${call("tf.audio.decodeWav", [value])}.audio`;
      case "inflate":
        return call("tf.io.decodeCompressed", [value], { compressionType: '"ZLIB"' });
      case "addAxis":
        return call("tf.expandDims", [value, "-1"]);
      case "tensor":
        return call("tf.io.parseTensor", [value, syntax.dtype(step.dtype)]);
      case "raw":
        return call("tf.io.decodeRaw", [value, syntax.dtype(step.dtype)]);
      case "cast":
      case "bitcast":
        return call(`tf.${step.op}`, [value, syntax.dtype(step.dtype)]);
      case "reshape":
        return call("tf.reshape", [value, typeof step.shape === "string" ? size(step.shape) : list(step.shape)]);
      case "ensureShape":
        return call("tf.ensureShape", [value, list(step.shape)]);
      case "rows":
        return `tf.RaggedTensor.${call("fromNestedRowLengths", [value, list(step.keys)])}`;
      case "each": {
        const each = syntax.lambda("item", this.value("item", step.steps));
        const dtype = syntax.dtype(step.dtype);
        const mapped = call("tf.mapFn", [each, value], { fnOutputSignature: dtype });
        if (step.empty === undefined) return mapped;
        const branches = [mapped, call("tf.zeros", [list(step.empty)], { dtype })].map((body) =>
          syntax.lambda("", body),
        );
        const lines = [call("tf.greater", [call("tf.size", [value]), "0"]), ...branches].map((line) => `${line},`);
        return syntax.block("tf.cond(", lines, ")");
      }
      case "parts": {
        const name = `parts${this.statements.length === 0 ? "" : this.statements.length + 1}`;
        this.statements.push(syntax.assign(name, value));
        return syntax.tuple(step.parts.map((steps, at) => this.value(syntax.item(name, at), steps)));
      }
    }
  }
}
