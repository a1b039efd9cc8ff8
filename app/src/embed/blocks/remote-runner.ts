import type { CellInput, CellResult, Session } from "@rowsplit/notebook";
import * as v from "valibot";
import { usePythonPhase } from "../../sandbox/python.ts";
import { useDownloaded } from "../../sandbox/python-download.ts";
import { ANSWERS, questionsThrough } from "../../sandbox/questions.ts";
import type { CellRunner, RunListeners } from "../../state/running.ts";
import { type FromBlock, type ToBlock, toBlockSchema } from "./messages.ts";

/** Stands for the result of a block above, which this frame does not show. */
const ELSEWHERE: CellResult = {
  outputs: [],
  omittedOutputs: 0,
  unfinished: [],
  logs: [],
  omittedLogs: 0,
  steps: { total: 0, heads: [] },
};

/** A block's side of the page's runner. `connect` is called again whenever that runner is replaced. */
export function remoteRunner(listeners: RunListeners): CellRunner & { connect(port: MessagePort): void } {
  let port: MessagePort | undefined;
  let cells: readonly CellInput[] = [];
  let runs = 0;
  let lastSerial = 0;
  const asked = new Map<number, (answer?: unknown) => void>();
  const send = (message: FromBlock) => port?.postMessage(message);

  const questions = questionsThrough(async (name, args) => {
    if (!port) return undefined;
    const answer = await new Promise((resolve) => {
      asked.set(++lastSerial, resolve);
      send({ kind: "ask", serial: lastSerial, name, args });
    });
    const parsed = v.safeParse(ANSWERS[name], answer, { abortEarly: true });
    return parsed.success ? parsed.output : undefined;
  });

  /** What answers an earlier `run` is dropped: its cells have been edited since. */
  function hear(message: ToBlock): void {
    if (message.kind === "answer") {
      asked.get(message.serial)?.(message.answer);
      asked.delete(message.serial);
    } else if (message.kind === "python") {
      if (usePythonPhase.getState() === "loading") listeners.onStarted();
      usePythonPhase.setState(message.phase);
      useDownloaded.setState(message.downloaded);
    } else if (message.run === runs) {
      // A block that joins a pass midway does not hear of the cells that have run.
      if (message.kind === "idle" && message.outcome !== "stopped")
        for (const above of cells.slice(0, -1)) listeners.onResult(above, ELSEWHERE);
      if (message.kind === "idle") listeners.onIdle(message.outcome);
      else if (cells[message.index])
        listeners.onResult(cells[message.index], message.result ?? ELSEWHERE, message.isSameRun);
    }
  }

  function run(wanted: readonly CellInput[]): void {
    cells = wanted;
    runs++;
    send({ kind: "run", cells: [...cells] });
  }

  return {
    ...questions,
    run,
    ask: (question) => question(questions as Session),
    stop: () => (port ? send({ kind: "stop" }) : listeners.onIdle("stopped")),
    reset: () => send({ kind: "reset" }),
    // An embed opens no files.
    replaceFiles() {},
    connect(next) {
      port?.close();
      for (const giveUp of asked.values()) giveUp();
      asked.clear();
      [port, runs] = [next, 0];
      port.onmessage = ({ data }) => {
        const parsed = v.safeParse(toBlockSchema, data, { abortEarly: true });
        if (parsed.success) hear(parsed.output);
      };
      run(cells);
    },
  };
}
