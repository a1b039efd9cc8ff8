import { Prose } from "@rowsplit/pictures";
import { flushSync } from "react-dom";
import { Menu } from "../../controls/Menu.tsx";
import { showNotebook } from "../../state/files.ts";
import { checkAll, requestView } from "../../state/running.ts";
import { useNotebook } from "../../state/store.ts";
import { type Remark, tallyOf } from "./remarks.ts";
import { REMARK_ICONS } from "./use-remarks.ts";

function elementOf({ cell, output, finding }: Remark): HTMLElement | null | undefined {
  const frame = document.querySelectorAll("[data-cell-kind]")[cell];
  if (output === undefined) return frame?.querySelector('[data-view="error"]');
  const inside = finding === undefined ? "[data-check-all]" : `[data-finding-key="${CSS.escape(finding)}"]`;
  return frame?.querySelector(`[data-output="${CSS.escape(output)}"] ${inside}`);
}

async function goTo(remark: Remark): Promise<void> {
  const { cells, outcomes } = useNotebook.getState();
  const [id, { kind, output = "" }] = [cells[remark.cell]?.id, remark];
  const view = outcomes[id]?.outputs.find(({ key }) => key === remark.output)?.view;
  if (view?.kind === "dataset" && view.partOf !== undefined) await requestView(id, output, { alone: true });
  flushSync(showNotebook);
  const element = elementOf(remark);
  if (kind === "unchecked") checkAll(id, output);
  if (!element) return;
  if (!element.matches("button")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  // Notices may cover the top of the window.
  element.scrollIntoView({ block: element.offsetHeight < innerHeight * 0.7 ? "center" : "start" });
}

/** How the whole notebook stands, where that is more than a tick. It opens a list that leads to each place. */
export function Summary({ remarks }: { remarks: readonly Remark[] }) {
  const [{ kind }, tally] = [remarks[0], tallyOf(remarks)];
  const Icon = REMARK_ICONS[kind];
  const gravest = remarks.filter((remark) => remark.kind === kind);
  const items = remarks.map((remark) => ({
    icon: REMARK_ICONS[remark.kind],
    label: <Prose text={remark.text} />,
    hint: `cell ${remark.cell + 1}`,
    act: () => goTo(remark),
  }));
  return (
    <Menu items={items}>
      <button
        type="button"
        className="run-status"
        data-tone={kind}
        aria-label={tally.join(", ")}
        title={tally.join(", ")}
      >
        <Icon /> <span>{tally[0]}</span> <b>{gravest.length}</b>
      </button>
    </Menu>
  );
}
