import { currentDisk, WORKING_FOLDER } from "./disk.ts";
import { namesOf, type Opened } from "./opened.ts";
import { quotePath } from "./steps.ts";

/**
 * The open folder from which Python should import `name`, if only one has it: a folder that was opened, one that the
 * notebook lies under, or the `src` of either. A file deeper down may well have the name of a library.
 */
export function moduleFolder(name: string): string | null {
  const { opened: tree, notes } = currentDisk();
  if (!tree) return null;
  const isRoot = (folder: Opened | null): boolean =>
    !folder?.parent || namesOf(folder).every((step, at) => step === tree.start[at]);
  const packages = tree
    .named(name)
    .filter(({ inode }) => [...(inode.entries?.keys() ?? [])].some((entry) => entry.endsWith(".py")));
  const found = [...tree.named(`${name}.py`), ...packages].filter(
    ({ parent }) => isRoot(parent) || (parent?.name === "src" && isRoot(parent.parent)),
  );
  const paths = found.map((opened) => quotePath(namesOf(opened).join("/")));
  if (found.length > 1)
    notes.add(
      name,
      `The module \`${name}\` could be ${paths.slice(0, 3).join(" or ")}, so none is taken. Add its folder to \`sys.path\`.`,
    );
  if (found.length !== 1) return null;
  notes.add(name, `The module \`${name}\` is the open ${found[0].inode.entries ? "folder" : "file"} ${paths[0]}.`);
  return [WORKING_FOLDER, ...namesOf(found[0].parent)].join("/");
}
