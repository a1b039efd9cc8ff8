import "./share.css";
import { Content, Root, Trigger } from "@radix-ui/react-popover";
import { useState } from "react";
import { useNotebook } from "../state/store.ts";
import { type Copied, copyLink, SharePanel } from "./SharePanel.tsx";

/** Where a step is open in the selected cell, that is what the sender wants to show. */
function suggestedCell(): number | undefined {
  const { cells, selectedId = "", openSteps } = useNotebook.getState();
  return openSteps[selectedId] && cells.findIndex(({ id }) => id === selectedId) + 1;
}

export function ShareButton() {
  const [shared, setShared] = useState<{ cell?: number; copied?: Copied }>();

  async function share(cell: number | undefined): Promise<void> {
    setShared((before) => ({ ...before, cell }));
    const copied = await copyLink(cell);
    setShared((now) => now && { ...now, copied });
  }

  // Not the browser's own popover, which Safari lacks before version 17.
  return (
    <Root open={shared !== undefined} onOpenChange={() => setShared(undefined)}>
      <Trigger
        className="button primary"
        onClick={(event) => {
          // A second press copies again, where the library would close the panel.
          event.preventDefault();
          share(suggestedCell());
        }}
      >
        Share
      </Trigger>
      <Content
        className="share-panel floating"
        aria-label="Share this notebook"
        align="end"
        sideOffset={12}
        collisionPadding={16}
        onOpenAutoFocus={(event) => event.preventDefault()}
      >
        {shared && <SharePanel {...shared} onShare={share} />}
      </Content>
    </Root>
  );
}
