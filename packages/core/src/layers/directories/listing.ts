// Which files a folder of classes holds, and the label of each.
import { ValueError } from "../../errors/errors.ts";
import { count, listText, quote, series } from "../../errors/words.ts";
import { join, walk } from "../../records/files/disk/gfile.ts";
import { compareNames, listFolder } from "../../records/files/disk/named.ts";
import { existing, quotePath, whatIsThere } from "../../records/files/disk/paths.ts";

export interface LabelledFile {
  readonly path: string;
  readonly label: number;
}

export interface Listing {
  readonly files: readonly LabelledFile[];
  /** Null where the files have no labels. */
  readonly classNames: readonly string[] | null;
}

export interface Labelling {
  readonly directory: string;
  readonly labels: "inferred" | readonly number[] | null;
  readonly classNames: readonly string[] | null;
}

/** At any depth: folder by folder, in the order of their paths. */
function pathsUnder(folder: string, extensions: readonly string[]): string[] {
  const folders = [...walk(folder)].sort(([a], [b]) => compareNames(a, b));
  const isWanted = (name: string) => extensions.some((extension) => name.toLowerCase().endsWith(extension));
  return folders.flatMap(([path, , names]) => names.filter(isWanted).map((name) => join(path, name)));
}

function classesIn({ directory, classNames }: Labelling): readonly string[] {
  const found = listFolder(directory).flatMap(({ name, isFolder }) => (isFolder && !name.startsWith(".") ? name : []));
  const missing = classNames?.find((name) => !found.includes(name));
  if (missing === undefined) return classNames ?? found;
  throw new ValueError(
    `\`classNames\` holds ${quote(missing)}, but ${quotePath(directory)} has no folder of that name.`,
    {
      code: "no-such-class",
      path: ["classNames"],
      file: directory,
      fix: `Choose among its folders, ${listText(found.map(quote))}, whose case matters.`,
    },
  );
}

function givenLabels(paths: readonly string[], labels: readonly number[], directory: string): Listing {
  if (labels.length !== paths.length) {
    throw new ValueError(
      `\`labels\` has ${count(labels.length, "item")}, but ${quotePath(directory)} holds ${count(paths.length, "file")} to label.`,
      {
        code: "wrong-length",
        path: ["labels"],
        expected: paths.length,
        actual: labels.length,
        fix: "Give one label for each file at any depth, in the sorted order of their paths.",
      },
    );
  }
  const classNames = [...new Set(labels)].sort((a, b) => a - b).map(String);
  return { files: paths.map((path, at) => ({ path, label: labels[at] })), classNames };
}

export function listFiles(labelling: Labelling, extensions: readonly string[]): Listing {
  const { directory, labels } = labelling;
  existing(directory, "folder");
  if (labels === "inferred") {
    const classNames = classesIn(labelling);
    const filesOf = (name: string, label: number) =>
      pathsUnder(join(directory, name), extensions).map((path) => ({ path, label }));
    return { files: classNames.flatMap(filesOf), classNames };
  }
  if (labelling.classNames !== null) {
    throw new ValueError(
      "`classNames` orders the folders that labels are inferred from, but these labels are not inferred.",
      {
        code: "conflicting-options",
        path: ["classNames"],
        fix: "Leave it out, or leave out `labels` and `labelMode`.",
      },
    );
  }
  const paths = pathsUnder(directory, extensions);
  if (labels !== null) return givenLabels(paths, labels, directory);
  return { files: paths.map((path) => ({ path, label: 0 })), classNames: null };
}

export function nothingFound({ directory, labels }: Labelling, extensions: readonly string[]): ValueError {
  const loose = labels === "inferred" ? pathsUnder(directory, extensions).length : 0;
  const problem = `No file that ends in ${series(extensions, "or")} is in ${labels === "inferred" ? "a class's folder under" : "or under"} ${quotePath(directory)}.`;
  const fix =
    loose > 0
      ? `It holds ${count(loose, "such file")} outside those folders. Give the folder that has a folder for each class, or set \`labels\` to \`null\`.`
      : `${whatIsThere(directory)} Correct the path, or the files' endings.`;
  return new ValueError(problem, { code: "no-file-matches", path: ["directory"], file: directory, fix });
}
