import "./dialog.css";
import { X } from "lucide-react";
import { type ComponentProps, type MouseEvent, useEffect, useId, useRef } from "react";
import { IconButton } from "./IconButton.tsx";

/** Closes the dialog in which the click fell. Closing, unlike unmounting, gives the focus back. */
export function closeDialog({ currentTarget }: MouseEvent): void {
  currentTarget.closest("dialog")?.close();
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** Open for as long as it is mounted. The browser keeps the focus inside, and closes it on Escape. */
export function Modal({ onClick, ...props }: ComponentProps<"dialog">) {
  const dialog = useRef<HTMLDialogElement>(null);
  // Selecting text by dragging out of the dialog also ends in a click on the backdrop.
  const wasPressedOutside = useRef(false);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, []);
  // Safari has no `closedby`.
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser handles Escape.
    <dialog
      ref={dialog}
      onPointerDown={(event) => {
        wasPressedOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => (wasPressedOutside.current && isOnBackdrop(event) ? closeDialog(event) : onClick?.(event))}
      {...props}
    />
  );
}

export interface DialogProps {
  onClose(): void;
}

export function Dialog({ title, className, children, onClose }: DialogProps & ComponentProps<"dialog">) {
  const id = useId();
  return (
    <Modal className={`dialog floating ${className}`} aria-labelledby={id} onClose={onClose}>
      <div className="dialog-header">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      {children}
    </Modal>
  );
}
