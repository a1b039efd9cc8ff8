// Runs reproductions without any file, to find one that fails as the user's pipeline did.
import type { View, ViewRequest } from "@rowsplit/pictures/views";
import type { Language, Notebook } from "../document/notebook.ts";
import type { CellResult, Session } from "../session/protocol.ts";
import type { Reproduction } from "./schema.ts";

/** The error to make again. */
export interface Refusal {
  /** TensorFlow's class. */
  readonly name: string;
  readonly code: string | undefined;
  readonly message: string;
}

export interface FailureNotebook {
  readonly notebook: Notebook;
  readonly failsAlike: boolean;
  /** The result of the cell that holds the data. */
  readonly data: CellResult;
  /** Another window on one of its outputs. */
  describe(key: string, request: ViewRequest): Promise<View | undefined>;
}

const TITLE = "# A failure to look into";
const FAILS_ALIKE = "This data makes the pipeline below fail as the whole one does. It needs no files.";
const ONLY_DATA = "The code that refuses this data could not be carried here. It said:";

/** An error may quote the user's data, which must not be read as Markdown. */
const asCodeBlock = (text: string): string => text.replace(/^/gm, "    ");

function notebookOf(
  { data, pipeline, canFail }: Reproduction,
  { name, message }: Refusal,
  language: Language,
): Notebook {
  const words = canFail ? [FAILS_ALIKE] : [ONLY_DATA, asCodeBlock(`${name}: ${message}`)];
  const code = [data, pipeline].map((source) => ({ kind: "code" as const, source }));
  return { language, cells: [{ kind: "markdown", source: [TITLE, ...words].join("\n\n") }, ...code] };
}

/** The first of `attempts` that does what it claims. Expects a session of its own. */
export async function failureNotebook(
  attempts: readonly Reproduction[],
  original: Refusal,
  language: Language,
  session: Pick<Session, "plan" | "next" | "describe">,
): Promise<FailureNotebook | undefined> {
  const describe: FailureNotebook["describe"] = (key, request) => session.describe("0", key, request);
  for (const attempt of attempts) {
    await session.plan([attempt.data, attempt.pipeline].map((source, at) => ({ id: String(at), source })));
    const [data, pipeline] = [(await session.next()).result, (await session.next()).result];
    const failure = pipeline?.failure;
    const failsAlike = failure?.view.name === original.name && failure.pipelineCode === original.code;
    if (data && !data.failure && (attempt.canFail ? failsAlike : !failure))
      return { notebook: notebookOf(attempt, original, language), failsAlike, data, describe };
  }
  return undefined;
}
