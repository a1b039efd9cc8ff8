// Builds the scripts that the Python package puts into each output.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, ROOT } from "./bundle.mjs";

const OUT = join(ROOT, "src/rowsplit/dist");
const JPEG = createRequire(join(ROOT, "../core/package.json")).resolve("@cwasm/jpeg-turbo/jpeg-turbo.wasm");
const JPEG_NOTICES = join(ROOT, "../../app/build/licenses/@cwasm/jpeg-turbo");

const { script, licenses } = await bundle("frame/main.tsx");
const notices = readdirSync(JPEG_NOTICES).map((name) => readFileSync(join(JPEG_NOTICES, name), "utf8"));
mkdirSync(OUT, { recursive: true });
writeFileSync(join(OUT, "frame.js.gz"), gzipSync(script, { level: 9 }));
writeFileSync(join(OUT, "jpeg.wasm.gz"), gzipSync(readFileSync(JPEG), { level: 9 }));
writeFileSync(join(OUT, "LICENSE"), readFileSync(join(ROOT, "../../LICENSE")));
writeFileSync(join(OUT, "licenses.md"), [licenses, "## libjpeg-turbo", ...notices].join("\n\n"));
for (const name of ["loader", "host"])
  writeFileSync(join(OUT, `${name}.js`), (await bundle(`frame/${name}.ts`)).script);
