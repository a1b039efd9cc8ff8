// Reads one dataset to its end, and goes on past each bad element.
import { type BadElement, type CheckProgress, type Stage, startCheck, withLanguage } from "@rowsplit/core/internal";

const SLICE_MILLISECONDS = 200;

/** A check that something threw out of, with what it had counted by then. */
export interface Aborted extends Pick<CheckProgress, "bad" | "ignored"> {
  readonly status: "aborted";
  readonly problem: string;
}

export function readToEnd(
  stage: Stage,
  onBad: (bad: BadElement) => void,
  onProgress: (progress: CheckProgress) => void,
): CheckProgress | Aborted {
  const found = { bad: 0, ignored: 0 };
  try {
    const advance = startCheck(stage, {
      onBad(bad) {
        found[bad.ignored ? "ignored" : "bad"]++;
        onBad(bad);
      },
    });
    for (;;) {
      const deadline = Date.now() + SLICE_MILLISECONDS;
      const progress = withLanguage("python", () => advance({ due: () => Date.now() > deadline }));
      if (progress.status !== "paused") return progress;
      onProgress(progress);
    }
  } catch (thrown) {
    // Such as a generator that needs a library which was set aside. That is no `Error`, but has a message.
    return { status: "aborted", ...found, problem: String(Object(thrown).message ?? thrown) };
  }
}
