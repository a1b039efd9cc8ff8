// Unless its storage is persistent, a site loses it when the disk fills up, and in Safari after a week without a visit.
import { create } from "zustand";

/** Firefox asks the user, in a prompt over the page. The others decide silently, and no API tells which will happen. */
export const asksTheUser = () => navigator.userAgent.includes("Firefox/");
/** Every browser on an iPhone is WebKit too. */
export const clearsAfterAWeek = () => navigator.vendor === "Apple Computer, Inc.";

/** Undefined until the browser has answered. */
export const useIsPersistent = create<boolean | undefined>(() => undefined);

async function note(answer: Promise<boolean> | undefined): Promise<void> {
  useIsPersistent.setState((await answer?.catch(() => false)) ?? false, true);
}

// Plain HTTP has no `storage`.
export const checkPersistence = () => note(navigator.storage?.persisted());
export const requestPersistence = () => note(navigator.storage?.persist());
