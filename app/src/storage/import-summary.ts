import type { Notebook } from "@rowsplit/notebook";
import { summaryOf } from "@rowsplit/notebook/interchange";
import type { Api } from "../editor/python/api.ts";

function firstLacking(api: Api, path: string): string | undefined {
  const names = path.split(".").filter(Boolean);
  let entry = api[api[0].members?.tensorflow ?? 0];
  for (let at = 1; at < names.length && entry.kind === "module"; at++) {
    if (!Object.hasOwn(entry.members ?? {}, names[at])) return names.slice(0, at + 1).join(".");
    entry = api[entry.members?.[names[at]] ?? 0];
  }
  return undefined;
}

/** `files` are the paths of those that the notebook will have. */
export async function importSummary(notebook: Notebook, files: readonly string[]): Promise<string | undefined> {
  // A failed download must not keep the notebook from opening.
  const api = (await import("virtual:python-api").catch(() => undefined))?.default;
  return summaryOf(notebook, { files, lacking: (path) => api && firstLacking(api, path) });
}
