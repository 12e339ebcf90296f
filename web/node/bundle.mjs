// Join a module and the libraries that it imports into one script. Reads and writes JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const { entry, name } = JSON.parse(readFileSync(0, "utf8"));
const { outputFiles } = await build({
  entryPoints: [entry],
  nodePaths: [join(import.meta.dirname, "node_modules")],
  globalName: name,
  bundle: true,
  minify: true,
  write: false,
});
console.log(JSON.stringify(outputFiles[0].text));
