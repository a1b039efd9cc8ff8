// Reads one file that is no TFRecord, and keeps its values for the page to draw.
import { blobSource, errors, type FileContents, readContents } from "@rowsplit/core/internal";
import type { Language } from "@rowsplit/notebook";
import { describeValue, setViewLanguage } from "@rowsplit/pictures/describe";
import type { View, ViewRequest } from "@rowsplit/pictures/views";
import { expose } from "comlink";

export type Outline = Pick<FileContents, "facts" | "notes" | "code"> | { readonly problem: string };

let contents: FileContents;

const service = {
  read(file: File): Outline {
    try {
      contents = readContents(blobSource(file), file.name);
    } catch (error) {
      if (error instanceof errors.RowsplitError) return { problem: error.message };
      throw error;
    }
    const { facts, notes, code } = contents;
    return { facts, notes, code };
  },

  /** Expects that `read` has succeeded. */
  describe(request: ViewRequest, language: Language): View {
    setViewLanguage(language);
    const { value, picture } = contents;
    const shown = value instanceof Map && picture !== "table" ? Object.fromEntries(value) : value;
    const view = describeValue(shown, { as: picture, ...request });
    if (view.kind !== "table" || picture !== "table") return view;
    // A table's cell makes a dataset, so no expression reaches one of its values.
    return { ...view, columns: view.columns.map((column) => ({ ...column, access: "none" })) };
  },
};

export type ContentsService = typeof service;
expose(service);
