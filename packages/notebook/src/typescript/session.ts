import { sessionOver } from "../session/engine-session.ts";
import type { Host } from "../session/host.ts";
import type { Session } from "../session/protocol.ts";
import { Interpreter } from "./interpreter.ts";

/** A session that runs TypeScript. */
export function createSession(host: Host): Session {
  return sessionOver(new Interpreter(host));
}
