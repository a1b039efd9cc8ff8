// Small synchronous storage. A browser may refuse any of it, so nothing here throws.

/** Starts the name of everything that is stored, so that two copies on one host keep apart. */
export const STORAGE_NAME = `rowsplit:${new URL(".", location.href).pathname}`;

const keyOf = (name: string) => `${STORAGE_NAME} ${name}`;

export function readLocal(name: string): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the entry. Says whether it worked. */
export function writeLocal(name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

export function localNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyOf(start)));
    return keys.map((key) => key.slice(keyOf("").length));
  } catch {
    return [];
  }
}
