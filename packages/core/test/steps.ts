import { type Step, setRecorder } from "../src/values/dispatch.ts";

/** The steps that `body` records. */
export function stepsOf(body: () => unknown): Step[] {
  const steps: Step[] = [];
  const previous = setRecorder({ place: () => null, record: (step) => steps.push(step) });
  try {
    body();
  } finally {
    setRecorder(previous);
  }
  return steps;
}
