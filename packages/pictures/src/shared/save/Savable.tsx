import "./savable.css";
import { ImageDown } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { pictureFile } from "./save.ts";

const FORMATS = ["svg", "png"] as const;

interface Props {
  children: ReactNode;
  onSave(file: File): void;
  onError(error: Error): void;
}

/** Gives the figure inside it a control that saves it as an image. */
export function Savable({ children, onSave, onError }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);

  function close(): void {
    toggle.current?.focus();
    setOpen(false);
  }

  async function save(format: (typeof FORMATS)[number]): Promise<void> {
    close();
    try {
      const figure = root.current?.querySelector("figure");
      if (figure) onSave(await pictureFile(figure, format));
    } catch (error) {
      onError(error as Error);
    }
  }

  return (
    <div ref={root} className="savable">
      {children}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events come from the buttons inside. */}
      <div
        className="save-picture"
        onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}
        onKeyDown={({ key }) => key === "Escape" && close()}
        // Safari gives a clicked button no focus, which would close the choices before the click lands.
        onMouseDown={(event) => event.preventDefault()}
      >
        <button
          type="button"
          className="icon-button"
          ref={toggle}
          aria-label="Save picture"
          title="Save picture"
          aria-expanded={isOpen}
          onClick={() => {
            toggle.current?.focus();
            setOpen(!isOpen);
          }}
        >
          <ImageDown />
        </button>
        {isOpen &&
          FORMATS.map((format) => (
            <button key={format} type="button" className="button" onClick={() => save(format)}>
              Save as {format.toUpperCase()}
            </button>
          ))}
      </div>
    </div>
  );
}
