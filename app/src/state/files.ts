import type { Language } from "@rowsplit/notebook";
import { create } from "zustand";

/** What the Files list shows as one item: the record files that were opened together, or one text file. */
export interface FileGroup {
  readonly id: number;
  readonly files: readonly File[];
  /** The code that reads a text file. Record files have none: they open in the explorer. */
  readonly cell?: (language: Language) => string;
  /** Whether it is the copy of a file that a cell wrote, which is there to be explored and which no cell reads. */
  readonly isWritten?: boolean;
}

interface FilesState {
  groups: readonly FileGroup[];
  /** The group that the explorer shows in place of the notebook. */
  shownId?: number;
}

export const useFiles = create<FilesState>(() => ({ groups: [] }));

export function openedFiles(): File[] {
  return useFiles.getState().groups.flatMap(({ files, isWritten }) => (isWritten ? [] : files));
}

export function showNotebook(): void {
  useFiles.setState({ shownId: undefined });
}

export function groupName({ files }: FileGroup): string {
  return files.length === 1 ? files[0].name : `${files[0].name} and ${files.length - 1} more`;
}
