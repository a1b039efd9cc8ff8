import { useId, useState } from "react";
import { filesInUse } from "../files/actions.ts";
import { saveToAddress } from "../state/address.ts";

const NAMES_SHOWN = 3;

function missingFilesNote(): string | undefined {
  const names = filesInUse().map(({ name }) => name);
  if (names.length === 0) return undefined;
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return `The link does not carry ${names.slice(0, NAMES_SHOWN).join(", ")}${more}. Whoever opens it needs their own copy.`;
}

export function ShareButton() {
  const panelId = useId();
  const [shared, setShared] = useState<{ message: string; link?: string }>();

  const note = shared?.link && missingFilesNote();

  async function share(): Promise<void> {
    let link: string;
    try {
      link = saveToAddress();
    } catch (error) {
      setShared({ message: error instanceof Error ? error.message : "The link could not be made." });
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
      setShared({ link, message: "Link copied. It holds the whole notebook: nothing was uploaded." });
    } catch {
      setShared({ link, message: "The browser did not allow copying. Select the link and copy it yourself." });
    }
  }

  return (
    <>
      <button
        type="button"
        className="button primary"
        popoverTarget={panelId}
        popoverTargetAction="show"
        onClick={share}
      >
        Share
      </button>
      <div
        id={panelId}
        className="share-panel"
        popover="auto"
        onToggle={({ newState }) => newState === "closed" && setShared(undefined)}
      >
        <p role="status">{shared?.message}</p>
        {note && <p className="share-note">{note}</p>}
        {shared?.link && (
          <input
            readOnly
            aria-label="Link to this notebook"
            value={shared.link}
            onFocus={(event) => event.target.select()}
          />
        )}
      </div>
    </>
  );
}
