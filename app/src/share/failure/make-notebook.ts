import { type FailureNotebook, failureNotebook, type Language } from "@rowsplit/notebook";
import { connectToPython } from "../../sandbox/python.ts";
import { connectToTypeScript } from "../../sandbox/typescript.ts";
import { reproduce } from "../../state/running.ts";
import type { FailureSource } from "./source.ts";

const GONE = "The run that failed is gone. Press Run, and try again.";
const NOT_SMALL =
  "No small notebook fails in the same way: the fault needs a whole file, or more data than a link holds. Use Share for the code, and send the file beside it.";

/** Its sandbox lives until `signal` aborts. Throws an error whose message is for the user. */
export async function makeNotebook(
  { cellId, checked, refusal }: FailureSource,
  language: Language,
  signal: AbortSignal,
): Promise<FailureNotebook> {
  const attempts = await reproduce(cellId, checked);
  if (attempts === undefined) throw new Error(GONE);
  if (attempts.length === 0) throw new Error(NOT_SMALL);
  signal.throwIfAborted();
  // A sandbox without the user's files and variables, as the recipient will have.
  const session = language === "python" ? connectToPython() : connectToTypeScript();
  signal.addEventListener("abort", session.close);
  const notStarted = await session.started;
  if (notStarted) throw new Error(notStarted.view.message);
  const made = await failureNotebook(attempts, refusal, language, session);
  if (made === undefined) throw new Error(NOT_SMALL);
  return made;
}
