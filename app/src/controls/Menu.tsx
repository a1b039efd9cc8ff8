import "./menu.css";
import { Content, Item, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useRef } from "react";

export interface MenuItem {
  icon: LucideIcon;
  label: ReactNode;
  hint?: string;
  act(): unknown;
}

/** A list of actions. Its child is the button that opens it. */
export function Menu({ items, children }: { items: readonly MenuItem[]; children: ReactElement }) {
  const chosen = useRef<MenuItem>(undefined);
  /** An action may move the focus, so it waits until the menu has given that back to its button. */
  function actAfterClosing(): void {
    const item = chosen.current;
    chosen.current = undefined;
    if (item) queueMicrotask(item.act);
  }
  return (
    <Root modal={false}>
      <Trigger asChild>{children}</Trigger>
      <Content
        className="menu floating"
        align="end"
        sideOffset={4}
        collisionPadding={8}
        loop
        onCloseAutoFocus={actAfterClosing}
      >
        {items.map((item, at) => (
          <Item key={at} onSelect={() => (chosen.current = item)}>
            <item.icon /> <span>{item.label}</span> {item.hint && <small>{item.hint}</small>}
          </Item>
        ))}
      </Content>
    </Root>
  );
}
