import "./menu.css";
import { Content, Item, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import { useRef } from "react";
import { IconButton } from "./IconButton.tsx";

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  act(): unknown;
}

/** A button that opens a list of actions. */
export function Menu({ icon, label, items }: { icon: LucideIcon; label: string; items: readonly MenuItem[] }) {
  const chosen = useRef<MenuItem>(undefined);
  /** An action may move the focus, so it waits until the menu has given that back to its button. */
  function actAfterClosing(): void {
    const item = chosen.current;
    chosen.current = undefined;
    if (item) queueMicrotask(item.act);
  }
  return (
    <Root modal={false}>
      <Trigger asChild>
        <IconButton icon={icon} label={label} />
      </Trigger>
      <Content className="menu floating" align="end" sideOffset={4} loop onCloseAutoFocus={actAfterClosing}>
        {items.map((item) => (
          <Item key={item.label} onSelect={() => (chosen.current = item)}>
            <item.icon /> {item.label}
          </Item>
        ))}
      </Content>
    </Root>
  );
}
