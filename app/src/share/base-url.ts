import { create } from "zustand";
import { readLocal, writeLocal } from "../storage/local.ts";

const KEY = "public-base";

/** The folder that this page is served from. */
export const OWN_BASE = new URL(".", location.href).href;

/** The folder of a copy of Rowsplit, from any address in it. Undefined for what is no web address. */
export function baseFrom(text: string): string | undefined {
  const address = /^[a-z][\w+.-]*:(?!\d)/i.test(text.trim()) ? text.trim() : `https://${text.trim()}`;
  if (/\s/.test(address)) return undefined;
  // Safari has no `URL.canParse` before version 17.
  try {
    const { protocol, origin, pathname } = new URL(address);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/(\/[^/]*\.html|\/)?$/, "/") : undefined;
  } catch {
    return undefined;
  }
}

/** Where links and embeds point, ending in a slash: the user's setting, or else this copy. */
export const usePublicBase = create<string>(() => baseFrom(readLocal(KEY) ?? "") ?? OWN_BASE);

export function choosePublicBase(base: string | undefined): void {
  usePublicBase.setState(base ?? OWN_BASE, true);
  writeLocal(KEY, base);
}

/** Whether the address works only on the machine that it was made on. */
export function isLoopback(address: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(address).hostname);
}
