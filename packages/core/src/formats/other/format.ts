import { NotImplementedError } from "../../errors/errors.ts";
import type { FileFormat } from "../format.ts";
import { otherKindOf } from "./resemblance.ts";

/** The formats that are known by name and are not read. */
export const otherFormat: FileFormat = {
  recognises: ({ head }) => otherKindOf(head) !== undefined,
  read({ head, label }) {
    const { name = "of no known format", fix = "Convert it." } = otherKindOf(head) ?? {};
    throw new NotImplementedError(`Rowsplit does not read ${label}: it is ${name}.`, {
      code: "unsupported-format",
      actual: name,
      fix,
    });
  },
};
