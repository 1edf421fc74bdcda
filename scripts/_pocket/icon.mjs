// node icon.mjs SOURCE TARGET PIXELS: draws an SVG file as a square PNG.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, target, pixels] = process.argv.slice(2);
const drawer = new URL("../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url);
await initWasm(readFileSync(drawer));
const picture = new Resvg(readFileSync(source), {
  fitTo: { mode: "width", value: Number(pixels) },
});
writeFileSync(target, picture.render().asPng());
