import { useId, useState } from "react";
import { saveToAddress } from "../state/address.ts";

export function ShareButton() {
  const panelId = useId();
  const [shared, setShared] = useState<{ message: string; link?: string }>();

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
