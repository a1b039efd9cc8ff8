// In the bundle, this takes the place of packages/python/src/library.ts. Its address is then that of dist/.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ASSETS = new URL("../../../app/dist/assets/", import.meta.url);

/** The site has the archive of Python's modules already, under a hashed name, so the package holds it only once. */
export function libraryOptions() {
  const archive = readdirSync(ASSETS).find((name) => name.startsWith("python_stdlib-"));
  return { stdLibURL: fileURLToPath(new URL(archive, ASSETS)) };
}
