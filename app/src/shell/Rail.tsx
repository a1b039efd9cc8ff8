import "./rail.css";
import { PanelLeft, X } from "lucide-react";
import type { MouseEvent } from "react";
import { closeDialog, Modal } from "../controls/Dialog.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { FilesRail } from "../files/FilesRail.tsx";
import { LessonsRail } from "../lessons/LessonsRail.tsx";
import { useNotebook } from "../state/store.ts";
import { NotebooksRail } from "../storage/NotebooksRail.tsx";
import { useOwn } from "../storage/own.ts";
import { toggleRail, useHasDrawer, useRail } from "./layout.ts";

export const RAIL_LABEL = "Lessons, notebooks and files";

function Sections() {
  const lesson = useNotebook((state) => state.lesson);
  const isOwn = useOwn(({ own }) => own !== undefined);
  const language = useNotebook((state) => state.language);
  return (
    <>
      <LessonsRail lesson={isOwn ? undefined : lesson} language={language} />
      <NotebooksRail />
      <FilesRail />
    </>
  );
}

/** Whatever leads somewhere closes the drawer. The tools beside a row leave it open. */
function leadsAway({ target }: MouseEvent): boolean {
  return (target as Element).closest("a, li > button:first-child, .rail-heading button, .rail-drop") !== null;
}

function Drawer() {
  return (
    <Modal
      className="rail"
      aria-label={RAIL_LABEL}
      onClose={() => useRail.setState({ isDrawerOpen: false })}
      onClick={(event) => leadsAway(event) && closeDialog(event)}
    >
      <IconButton className="icon-button rail-toggle" icon={X} label="Close" onClick={closeDialog} />
      <Sections />
    </Modal>
  );
}

export function Rail() {
  const { isCollapsed, isDrawerOpen } = useRail();
  if (useHasDrawer()) return isDrawerOpen && <Drawer />;
  return (
    <nav className="rail" aria-label={RAIL_LABEL} data-collapsed={isCollapsed || undefined}>
      <IconButton
        className="icon-button rail-toggle"
        icon={PanelLeft}
        label={isCollapsed ? "Show the sidebar" : "Hide the sidebar"}
        aria-expanded={!isCollapsed}
        onClick={toggleRail}
      />
      {!isCollapsed && <Sections />}
    </nav>
  );
}
