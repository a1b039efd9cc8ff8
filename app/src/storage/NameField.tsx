import { useEffect, useRef } from "react";
import { renameNotebook } from "./library.ts";
import { NAME_LENGTH } from "./record.ts";

interface Props {
  id: string;
  name: string;
  onDone(byKey: boolean): void;
}

/** Renames on Enter or when it is left. Escape leaves the name as it was. */
export function NameField({ id, name, onDone }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function finish(text: string, byKey: boolean): void {
    if (isDone.current) return;
    isDone.current = true;
    if (text !== name) renameNotebook(id, text);
    onDone(byKey);
  }

  return (
    <input
      ref={input}
      className="name-field"
      aria-label="Notebook name"
      defaultValue={name}
      maxLength={NAME_LENGTH}
      onBlur={({ currentTarget }) => finish(currentTarget.value, false)}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value : name, true);
      }}
    />
  );
}
