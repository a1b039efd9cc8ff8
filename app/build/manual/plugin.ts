import { join, resolve } from "node:path";
import sirv from "sirv";
import type { Plugin } from "vite";
import { buildManual } from "./site.ts";

const FOLDER = "docs";

/** Builds the manual beside the app. */
export function manual(): Plugin {
  return {
    name: "rowsplit:manual",
    writeBundle: ({ dir = "dist" }) => buildManual(resolve(dir, FOLDER)),
    configureServer({ middlewares, config }) {
      const folder = join(config.cacheDir, FOLDER);
      const files = sirv(folder, { dev: true });
      // Each page is built as it is asked for, so a reload shows an edit.
      middlewares.use(`/${FOLDER}`, (request, response, next) => {
        const built = request.headers.accept?.includes("text/html") ? buildManual(folder) : Promise.resolve();
        built.then(() => files(request, response, next), next);
      });
    },
  };
}
