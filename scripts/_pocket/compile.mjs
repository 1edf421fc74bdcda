// node compile.mjs SOURCE TARGET OPTIMIZE: runs compile.py inside Pyodide.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target, optimize] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("source.zip", readFileSync(source));
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
python.globals.get("compile_archive")("source.zip", "target.zip", Number(optimize));
writeFileSync(target, python.FS.readFile("target.zip"));
