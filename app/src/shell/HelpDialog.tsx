import "./help.css";
import { Fragment } from "react";
import { SHORTCUTS } from "../cells/keys.ts";
import { Dialog, type DialogProps } from "../controls/Dialog.tsx";

const GROUPS = [
  { title: "While editing", shortcuts: SHORTCUTS.filter(({ mode }) => mode !== "command") },
  { title: "With a cell selected", shortcuts: SHORTCUTS.filter(({ mode }) => mode === "command") },
];

export default function HelpDialog({ onClose }: DialogProps) {
  return (
    <Dialog title="Keyboard shortcuts" className="help-dialog" onClose={onClose}>
      <p>Cells run as you type. The keys are Jupyter’s; on a Mac, ⌘ works as Ctrl.</p>
      {GROUPS.map(({ title, shortcuts }) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <dl>
            {shortcuts.map(({ keys, description }) => (
              <div key={description}>
                <dt>{description}</dt>
                <dd>
                  {keys.map((each, index) => (
                    <Fragment key={each}>
                      {index > 0 && " or"}
                      <kbd>{each}</kbd>
                    </Fragment>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </Fragment>
      ))}
    </Dialog>
  );
}
