import { type Language, type RemoteSession, reportSchema, type Session } from "@rowsplit/notebook";
import { wrap } from "comlink";
import * as v from "valibot";
import { createSandboxFrame, type WorkerParts } from "./frame.ts";
import { serveLibraries } from "./libraries.ts";
import { ANSWERS, questionsThrough } from "./questions.ts";
import { watchSandbox } from "./watch.ts";

const DIED = "It ended without a word, most likely because the browser ran out of memory.";
/** To hand over a `File`, the page's own thread may wait for the disk, and it must stay free for the user. */
const FILES_AT_ONCE = 64;

/**
 * Starts a session in a new sandbox, once its worker's parts have come.
 * Nothing that it sends is used before it has passed its schema.
 */
export function connectToSandbox(language: Language, parts: Promise<WorkerParts>): RemoteSession {
  // Calls wait in the channel until the worker has started.
  const { port1, port2 } = new MessageChannel();
  const libraries = new MessageChannel();
  serveLibraries(libraries.port1);
  const frame = document.body.appendChild(createSandboxFrame(parts, [port2, libraries.port2]));
  const remote = wrap<Session>(port1);
  const pending = new Set<(reason: Error) => void>();
  let ending: Error | undefined;
  const stopWatching = watchSandbox(
    frame,
    () => pending.size > 0,
    () => end(DIED),
  );

  function end(reason: string): void {
    ending ??= new Error(reason);
    stopWatching();
    // A busy worker lives on for a moment after its frame has gone; with the port closed, it is not heard.
    port1.close();
    libraries.port1.close();
    frame.remove();
    for (const reject of pending) reject(ending);
  }

  async function checked<Answer>(schema: v.GenericSchema<unknown, Answer>, call: Promise<unknown>): Promise<Answer> {
    if (ending) throw ending;
    const answer = await new Promise((resolve, reject) => {
      pending.add(reject);
      call.then(resolve, reject).finally(() => pending.delete(reject));
    });
    const parsed = v.safeParse(schema, answer, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw new Error(`Its answer has an invalid ${v.getDotPath(parsed.issues[0]) ?? "form"}.`);
  }

  async function sendFiles(...[files, options]: Parameters<Session["openFiles"]>): Promise<void> {
    let at = 0;
    for (; files.length - at > FILES_AT_ONCE; at += FILES_AT_ONCE)
      await checked(v.void(), remote.openFiles(files.slice(at, at + FILES_AT_ONCE), { isPartial: true }));
    await checked(v.void(), remote.openFiles(files.slice(at), options));
  }
  let filesSent = Promise.resolve();

  return {
    openFiles(...args) {
      filesSent = filesSent.then(() => sendFiles(...args));
      return filesSent;
    },
    plan: (...args) => filesSent.then(() => checked(v.number(), remote.plan(...args))),
    next: (knownRevision) => checked(reportSchema, remote.next(knownRevision)),
    stop() {
      if (language === "python") frame.contentWindow?.postMessage("stop", "*");
      return checked(v.void(), remote.stop());
    },
    ...questionsThrough((name, args) => checked(ANSWERS[name], Reflect.apply(remote[name], remote, args))),
    hasEnded: () => ending !== undefined,
    close: () => end("The sandbox was closed."),
  };
}
