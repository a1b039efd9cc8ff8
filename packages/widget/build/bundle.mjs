import { join } from "node:path";
import { build, defaultClientConditions } from "vite";

export const ROOT = join(import.meta.dirname, "..");

/** Core declares every op as it loads. Of these, the frame needs only the modules that it imports from. */
const OPS =
  /packages\/(python\/src|core\/src\/(layers|records|datasets|check|encoders\/map-fn|ops\/(?!members|partition|convert|array\/get|ragged\/(components|factories|partitions|values)|sparse\/sparse-tensor)))/;

/** @type {import("vite").Plugin} */
const ownJpegDecoder = {
  name: "rowsplit:jpeg",
  enforce: "pre",
  resolveId: { filter: { id: /turbo\.late\.ts$/ }, handler: () => join(ROOT, "frame/jpeg.ts") },
};

/**
 * One entry as a script that adds its own styles, and the notices of the libraries in it.
 * @param {string} entry
 */
export async function bundle(entry, keepsOps = false) {
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    plugins: [ownJpegDecoder],
    define: { "process.env.NODE_ENV": '"production"' },
    resolve: { conditions: ["rowsplit-source", ...defaultClientConditions] },
    build: {
      write: false,
      target: "es2023",
      license: { fileName: "licenses.md" },
      lib: { entry, formats: ["iife"], name: "rowsplit", cssFileName: "style" },
      rolldownOptions: {
        treeshake: { moduleSideEffects: (id) => keepsOps || !OPS.test(id.replaceAll("\\", "/")) },
      },
    },
  });
  const fileEnding = (end) => output.find(({ fileName }) => fileName.endsWith(end))?.source;
  const style = fileEnding(".css");
  const addStyle = `document.head.appendChild(document.createElement("style")).textContent=${JSON.stringify(style)};`;
  return { script: `${style ? addStyle : ""}${output[0].code}`, licenses: fileEnding(".md") };
}
