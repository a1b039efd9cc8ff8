import * as v from "valibot";
import { openChannel } from "../storage/channel.ts";
import type { Claim } from "./turns.ts";

const NAME = "rowsplit-python-runtimes-v1";
const HEARTBEAT_MILLISECONDS = 3000;
/** A frame that crashed says no goodbye. */
const FORGOTTEN_AFTER_MILLISECONDS = 20_000;

const time = v.optional(v.number());
const claimSchema = v.object({ id: v.string(), hasRuntime: v.boolean(), busySince: time, usedAt: time });

/**
 * Keeps embeds told of each other's claims. A broadcast reaches plain iframes too, and unlike a Web Lock it works
 * on a page that is served over plain HTTP. An embed hears its own claim too, after all that were made before it.
 */
export function exchangeClaims(own: () => Claim, onChange: () => void, onEcho: (claim: Claim) => void) {
  const [channel, listener] = [openChannel(NAME), openChannel(NAME, hear)];
  const heard = new Map<string, { claim: Claim; at: number }>();
  // Without a channel, it is as if this embed were alone.
  const announce = () => (channel && listener ? channel.postMessage(own()) : setTimeout(hear, 0, own()));

  function hear(data: unknown): void {
    if (!v.is(claimSchema, data)) return;
    if (data.id === own().id) {
      onEcho(data);
      return;
    }
    if (!heard.has(data.id)) announce();
    heard.set(data.id, { claim: data, at: Date.now() });
    onChange();
  }
  setInterval(() => {
    const { hasRuntime, busySince } = own();
    if (!hasRuntime && busySince === undefined) return;
    announce();
    onChange();
  }, HEARTBEAT_MILLISECONDS);
  addEventListener("pagehide", () => channel?.postMessage({ id: own().id, hasRuntime: false }));

  const others = () =>
    [...heard.values()].flatMap(({ claim, at }) => (Date.now() - at < FORGOTTEN_AFTER_MILLISECONDS ? claim : []));
  return { announce, others };
}
