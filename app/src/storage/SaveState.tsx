import { LoaderCircle, Save, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { useOutbox } from "./outbox.ts";
import { useOwn } from "./own.ts";

/** A quicker save is never shown as under way, or the bar would blink with every key. */
const SAVING_DELAY_MILLISECONDS = 300;

const STATES = {
  reading: { Icon: undefined, text: "Edit to keep a copy", hint: "Your first edit adds a copy to My notebooks." },
  saving: { Icon: LoaderCircle, text: "Saving", hint: "Saving in this browser." },
  saved: { Icon: Save, text: "Saved", hint: "Saved in this browser, under My notebooks." },
  failed: { Icon: TriangleAlert, text: "Not saved", hint: "The browser's storage refused this notebook." },
};

function useSaveState(): keyof typeof STATES {
  const id = useOwn(({ own }) => own?.id);
  const isNew = useOwn(({ own }) => own?.follows.length === 0);
  const isWaiting = useOutbox(({ edits }) => edits.some((edit) => edit.id === id));
  const failure = useOutbox((outbox) => outbox.failure);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isWaiting ? setTimeout(setSlow, SAVING_DELAY_MILLISECONDS, true) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);
  if (id === undefined) return "reading";
  if (isWaiting && failure) return "failed";
  return isWaiting && (isSlow || isNew) ? "saving" : "saved";
}

export function SaveState() {
  const state = useSaveState();
  const { Icon, text, hint } = STATES[state];
  return (
    <span className="save-state" data-save-state={state} title={hint}>
      {Icon && <Icon />} <span>{text}</span>
    </span>
  );
}
