import "./savable.css";
import { ImageDown } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useNotebook } from "../state/store.ts";

const FORMATS = ["svg", "png"] as const;

/** Gives the figure inside it a control that saves it as an image. */
export function Savable({ children }: { children: ReactNode }) {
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
      const { savePicture } = await import("./save.ts");
      const figure = root.current?.querySelector("figure");
      if (figure) await savePicture(figure, format);
    } catch (error) {
      useNotebook.setState({ notice: `The picture was not saved. ${(error as Error).message}` });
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
        <IconButton
          ref={toggle}
          icon={ImageDown}
          label="Save picture"
          aria-expanded={isOpen}
          onClick={() => {
            toggle.current?.focus();
            setOpen(!isOpen);
          }}
        />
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
