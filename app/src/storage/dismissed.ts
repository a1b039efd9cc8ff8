// Dismissed findings are a setting of this browser, and no part of the notebook: a link shows its reader all of them.
import { checksumOf } from "@rowsplit/notebook";
import type { FindingView } from "@rowsplit/pictures/views";
import { create } from "zustand";
import { type Owner, useFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import { readLocal, writeLocal } from "./local.ts";

const NAME = "dismissed";
/** Of all notebooks together. The oldest go first. */
const MOST_KEPT = 2000;

/** The keys of the open notebook's dismissed findings. */
export const useDismissed = create<ReadonlySet<string>>(() => new Set<string>());

/** A picture may outlive the text that its ranges refer to, so a finding keeps the key that it had first. */
const keys = new WeakMap<FindingView, string>();

/** Made from the line of the finding's call up to that call's end, so that it lasts through edits of anything else. */
export function dismissalKey(finding: FindingView): string {
  const known = keys.get(finding);
  if (known) return known;
  const { code, stageName, place } = finding;
  const { outcomes } = useNotebook.getState();
  const source = place && Object.hasOwn(outcomes, place.cellId) ? outcomes[place.cellId]?.source : undefined;
  const above = source?.slice(0, place?.range.end) ?? "";
  const call = above.slice(above.lastIndexOf("\n", place?.range.start) + 1).trim();
  // Two pipelines may each have a line that is only `.cache()`.
  const key = checksumOf(`${code} ${stageName} ${above.split(call).length} ${call}`);
  keys.set(finding, key);
  return key;
}

const prefixOf = ({ key }: Owner): string => `${checksumOf(key)}:`;
const storedEntries = (): string[] => readLocal(NAME)?.split(" ") ?? [];

function store(changed: readonly string[], isDismissed: boolean): void {
  const { owner } = useFiles.getState();
  if (!owner || changed.length === 0) return;
  const entries = changed.map((key) => prefixOf(owner) + key);
  const others = storedEntries().filter((entry) => !entries.includes(entry));
  writeLocal(NAME, [...others, ...(isDismissed ? entries : [])].slice(-MOST_KEPT).join(" ") || undefined);
}

export function setDismissed(findings: readonly FindingView[], isDismissed: boolean): void {
  const changed = findings.map(dismissalKey);
  const others = [...useDismissed.getState()].filter((key) => !changed.includes(key));
  useDismissed.setState(new Set(isDismissed ? [...others, ...changed] : others), true);
  store(changed, isDismissed);
}

export function rememberDismissals(): void {
  useFiles.subscribe(({ owner }, before) => {
    if (!owner || owner === before.owner) return;
    // An edit has made it a notebook of the user's own, under a new key.
    if (owner.from !== undefined) return store([...useDismissed.getState()], true);
    const prefix = prefixOf(owner);
    const own = storedEntries().filter((entry) => entry.startsWith(prefix));
    useDismissed.setState(new Set(own.map((entry) => entry.slice(prefix.length))), true);
  });
}
