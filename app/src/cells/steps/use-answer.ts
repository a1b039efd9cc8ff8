import type { StepQuestions } from "@rowsplit/notebook";
import { useEffect, useRef, useState } from "react";
import { askAboutSteps } from "../../state/running.ts";

export type Question<Answer> = (session: StepQuestions) => Promise<Answer | undefined>;

/**
 * The latest answer, which stays until the next one comes; `isCurrent` says whether it is to this very question.
 * One question is under way at a time, and those overtaken while they wait are never sent.
 */
export function useAnswer<Answer>(question: Question<Answer> | undefined) {
  const [last, setLast] = useState<{ question: Question<Answer>; answer: Answer | undefined }>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (question === undefined) return;
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      const answer = isWanted ? await askAboutSteps(question) : undefined;
      if (isWanted) setLast({ question, answer });
    });
    return () => {
      isWanted = false;
    };
  }, [question]);
  return { answer: last?.answer, isCurrent: last !== undefined && last.question === question };
}
