import { Savable } from "@rowsplit/pictures";
import type { ReactNode } from "react";
import { saveFile } from "../controls/save-file.ts";
import { useNotebook } from "../state/store.ts";

export function SavablePicture({ children }: { children: ReactNode }) {
  return (
    <Savable
      onSave={(file) => saveFile(file.name, file)}
      onError={({ message }) => useNotebook.setState({ notice: `The picture was not saved. ${message}` })}
    >
      {children}
    </Savable>
  );
}
