import { type ErrorClass, RowsplitError } from "../../../errors/errors.ts";
import { quote, series } from "../../../errors/words.ts";
import type { MessageType } from "./schema.ts";

/** Protobuf's error for bytes that are not the message. */
export class DecodeError extends RowsplitError {
  override name = "DecodeError";
}

/** Protobuf's error for text or JSON that is not the message. */
export class ParseError extends RowsplitError {
  override name = "ParseError";
}

/** `place` opens the message, for text that has lines. */
export function noSuchField(type: MessageType, name: string, Refusal: ErrorClass, place = ""): RowsplitError {
  const expected = series(type.fields.map((field) => `\`${place === "" ? field.name : field.protoName}\``));
  const hint = type.fields[0].holds === "map" ? ", and the keys go inside that" : "";
  return new Refusal(`${place}\`${type.name}\` has no field ${quote(name)}.`, {
    code: "unknown-field",
    path: [name],
    expected,
    actual: name,
    fix: `It has ${expected}${hint}.`,
  });
}
