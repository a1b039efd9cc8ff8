// A refusal speaks of an op's parameters. On the page it uses the names that the user wrote instead.
import { type Call, valuesIn } from "@rowsplit/core/internal";
import type { CallText } from "./call-text.ts";
import { parameterName } from "./language.ts";

/** A variable, with any members and indices after it. */
const REFERENCE =
  /^(?!(?:true|false|null|True|False|None)$)[\p{ID_Start}_$][\p{ID_Continue}$]*(?:\.\w+|\[[^\]`]*\])*$/u;
/** A string, or a name that is neither a member, a callee nor a keyword, with any one index after it. */
const NAME_IN_CODE = /"(?:[^"\\]|\\.)*"|(?<![\w.])(\w+)(?:\[(\d+)\])?(?![\w(=:]|\.\w+\.|\.\w+\()/g;

export class OperandNames {
  readonly #call: Call | null;
  readonly #place: CallText | undefined;

  constructor(call: Call | null, place: CallText | undefined) {
    this.#call = call;
    this.#place = place;
  }

  /** What to call an argument in a picture. */
  label(param: string, item?: number): string {
    const written = this.#written(param, item);
    const params = Object.keys(this.#call?.op.params ?? {});
    // One value may be passed twice, and each card needs a name of its own.
    const isRepeated = params.slice(0, params.indexOf(param)).some((other) => this.#written(other) === written);
    if (written !== undefined && !isRepeated && !/^[[\d"'-]/.test(written)) return written;
    const own = parameterName(param);
    const isTaken = params.some((other) => this.#written(other) === own);
    if (isTaken) return `argument ${params.filter((other) => other !== "self").indexOf(param) + 1}`;
    return item === undefined ? own : `${own}[${item}]`;
  }

  /** Expects a message in the notebook's language. Options keep their names, since advice names them as keywords. */
  inMessage(message: string): string {
    const params = Object.keys(this.#call?.op.params ?? {});
    const rename = (token: string, name: string | undefined, index: string | undefined): string => {
      const param = params.find((each) => parameterName(each) === name);
      if (param === undefined || valuesIn(this.#call?.args[param]).length === 0) return token;
      const item = index !== undefined && Array.isArray(this.#call?.args[param]) ? Number(index) : undefined;
      const written = this.#written(param, item);
      const suffix = item === undefined && index !== undefined ? `[${index}]` : "";
      if (written !== undefined && REFERENCE.test(written)) return written + suffix;
      // Left as it is, it would name another of the user's values.
      return params.some((other) => this.#written(other) === name) ? (written ?? "…") + suffix : token;
    };
    return message.replace(/`[^`]*`/g, (code) => code.replace(NAME_IN_CODE, rename));
  }

  #written(param: string, item?: number): string | undefined {
    return this.#call === null ? undefined : this.#place?.textOf(this.#call.op, param, item);
  }
}
