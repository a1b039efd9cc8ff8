import "./dialog.css";
import { X } from "lucide-react";
import { type ComponentProps, type MouseEvent, useEffect, useId, useRef } from "react";
import { IconButton } from "./IconButton.tsx";

/** Closes the dialog in which the click fell. Closing, unlike unmounting, gives the focus back. */
export function closeDialog({ currentTarget }: MouseEvent): void {
  currentTarget.closest("dialog")?.close();
}

/** Open for as long as it is mounted. The browser keeps the focus inside, and closes it on Escape or a click outside. */
export function Modal(props: ComponentProps<"dialog">) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, []);
  return <dialog ref={dialog} closedby="any" {...props} />;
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
