import type { Plugin, Rolldown } from "vite";

/** A plugin that lets the app import `virtual:<name>`, whose source `write` gives. */
export function virtualModule(name: string, write: (context: Rolldown.PluginContext) => Promise<string>): Plugin {
  const id = `virtual:${name}`;
  return {
    name: `rowsplit:${name}`,
    resolveId: (asked) => (asked === id ? `\0${id}` : null),
    load(asked) {
      return asked === `\0${id}` ? write(this) : null;
    },
  };
}
