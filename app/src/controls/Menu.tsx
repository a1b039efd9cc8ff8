import "./menu.css";
import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { IconButton } from "./IconButton.tsx";

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  act(): unknown;
}

const MARGIN = 4;

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll("button")];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (event.key === "Tab") event.currentTarget.hidePopover();
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
}

/** A button that opens a list of actions. As a popover, it gets Escape, clicks outside and the way back for the focus. */
export function Menu({ icon, label, items }: { icon: LucideIcon; label: string; items: readonly MenuItem[] }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!isOpen || !menu.current || !button.current) return;
    const { right, bottom } = button.current.getBoundingClientRect();
    const { style, offsetWidth, offsetHeight } = menu.current;
    style.left = `${Math.max(MARGIN, right - offsetWidth)}px`;
    style.top = `${Math.max(MARGIN, Math.min(bottom + MARGIN, innerHeight - offsetHeight - MARGIN))}px`;
    menu.current.querySelector("button")?.focus();
  }, [isOpen]);

  return (
    <>
      <IconButton
        ref={button}
        icon={icon}
        label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        popoverTarget={id}
      />
      <div
        ref={menu}
        id={id}
        className="menu floating"
        role="menu"
        aria-label={label}
        popover="auto"
        onToggle={({ newState }) => setOpen(newState === "open")}
        onKeyDown={moveFocus}
      >
        {isOpen &&
          items.map(({ icon: Icon, label, act }) => (
            <button
              key={label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              onClick={() => {
                menu.current?.hidePopover();
                button.current?.focus();
                act();
              }}
            >
              <Icon /> {label}
            </button>
          ))}
      </div>
    </>
  );
}
