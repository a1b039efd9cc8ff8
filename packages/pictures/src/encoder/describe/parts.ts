// Any value or spec as a flat list of named parts, which is how fields and components are both drawn.
import { ExtensionTypeSpec } from "@rowsplit/core";
import { ExtensionValue, openExtension } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { inspect } from "../../shared/describe/format.ts";
import { hasSummary, summaryOf } from "../../shared/describe/summary.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import type { ValuePart, ValueParts, ValuePiece } from "../schema.ts";
import { boxesOf, isVariant } from "./boxes.ts";
import { insetOf, type Spot, within } from "./inset.ts";
import { ENCODER_LIMITS } from "./limits.ts";

/** A part before it is described. */
export interface Member {
  readonly path: ValuePart["path"];
  readonly value: unknown;
  /** The type of a nested value or a container, whose members follow. */
  readonly group?: string;
}

const BOXES_IN_A_PART = 2;

export function isExtension(value: unknown): value is ExtensionValue | ExtensionTypeSpec {
  return value instanceof ExtensionValue || value instanceof ExtensionTypeSpec;
}

/** A symbolic value has no fields to read, so its spec stands in. */
export function opened(owner: ExtensionValue | ExtensionTypeSpec): ReturnType<typeof openExtension> {
  return openExtension(owner instanceof ExtensionValue && owner.placeholder !== null ? owner.spec : owner);
}

function keyOf(key: string | number): string | number {
  return typeof key === "string" ? clip(key, LIMITS.label) : key;
}

/** Core's paths do not tell a field from a key. One that leads to none of `members` has its names taken for fields. */
export function pathOf(steps: readonly (string | number)[], members: readonly Member[]): Member["path"] {
  const keys = steps.slice(0, ENCODER_LIMITS.nesting).map(keyOf);
  return memberAt(members, keys)?.path ?? keys.map((key) => ({ key, field: typeof key === "string" }));
}

export function memberAt(members: readonly Member[], keys: readonly (string | number)[]): Member | undefined {
  return members.find(({ path }) => path.length === keys.length && path.every(({ key }, at) => key === keys[at]));
}

/** Stands in for the dtype and shape that an extension type lacks: `{tokens, label}`. Empty for any other value. */
export function fieldNames(value: unknown): string {
  return isExtension(value)
    ? clip(
        `{${opened(value)
          .fields.map(([name]) => name)
          .join(", ")}}`,
      )
    : "";
}

function entriesOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  const isMapping = typeof value === "object" && value !== null && !(Symbol.toStringTag in value);
  return isMapping ? Object.entries(value) : [];
}

function holdsTensor(value: unknown): boolean {
  return hasSummary(value) || entriesOf(value).some(([, item]) => holdsTensor(item));
}

/** Depth first. A container of static values only is one member, since it reads best as a line of text. */
export function membersOf(value: unknown, path: Member["path"] = []): Member[] {
  if (path.length === ENCODER_LIMITS.nesting || !holdsTensor(value)) return [{ path, value }];
  const field = isExtension(value);
  if (!field && hasSummary(value)) return [{ path, value }];
  const { typeName, fields } = field
    ? opened(value)
    : { typeName: Array.isArray(value) ? "tuple" : "mapping", fields: entriesOf(value) };
  const inner = fields.flatMap(([key, item]) => membersOf(item, [...path, { key: keyOf(key), field }]));
  return path.length === 0 ? inner : [{ path, value, group: typeName }, ...inner];
}

/** Undefined for a spec, a symbolic tensor and a static value. */
export function pieceOf(value: unknown, spot: Spot): ValuePiece | undefined {
  if (isVariant(value)) return { boxes: boxesOf(value, spot, BOXES_IN_A_PART) };
  const inset = insetOf(value, spot);
  return inset && { inset };
}

export function partOf({ path, value, group }: Member, spot: Spot): ValuePart {
  if (group !== undefined) return { path, role: "group", text: clip(group), pieces: [] };
  if (!hasSummary(value) || isExtension(value)) {
    return { path, role: holdsTensor(value) ? "group" : "static", text: inspect(value), pieces: [] };
  }
  const piece = pieceOf(value, spot);
  return { path, role: "tensor", summary: summaryOf(value), text: "", pieces: piece ? [piece] : [] };
}

export function listParts(members: readonly Member[], spot: Spot, describe = partOf): ValueParts {
  const shown = members.slice(0, ENCODER_LIMITS.parts).map((member, at) => describe(member, within(spot, at)));
  return { shown, omitted: members.length - shown.length };
}

export function partsOf(value: unknown, spot: Spot): ValueParts {
  return listParts(membersOf(value), spot);
}
