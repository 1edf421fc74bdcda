// Starting Python in a worker, from the folder that the build calls `engine`.

const ENGINE = new URL("../../../engine/", import.meta.url);
const WASM = "pyodide.asm.wasm";

/** A part did not arrive, which is no fault of the browser's. */
export class DownloadError extends Error {}

/**
 * @param {string[]} archives what to install, besides the standard library
 * @param {(loaded: number, total: number) => void} [onProgress] in bytes
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(archives, onProgress) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or switched off");
  const count = await counter([WASM, "python.zip", ...archives], onProgress);
  const [{ loadPyodide }, { default: createPyodideModule }, library, ...packages] =
    await Promise.all([
      script("pyodide.js"),
      script("pyodide.asm.js"),
      ...["python.zip", ...archives].map((name) => download(fetch(new URL(name, ENGINE)), count)),
    ]);
  const stdLibURL = URL.createObjectURL(library);
  const python = await Promise.race([
    wasmFailure(count),
    loadPyodide({
      indexURL: ENGINE.href,
      stdLibURL,
      createPyodideModule,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    }),
  ]);
  URL.revokeObjectURL(stdLibURL);
  for (const archive of packages) {
    python.unpackArchive(await archive.arrayBuffer(), "zip", {
      extractDir: python.pyimport("site").getsitepackages().get(0),
    });
  }
  return python;
}

/**
 * Pyodide only logs a failure to start its WebAssembly, and then waits for ever. Standing in for
 * the call that it makes lets us see that failure, count the bytes, and do without the media type.
 * @param {(bytes: number) => void} count
 */
function wasmFailure(count) {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        const wasm = await download(response, count);
        return await WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

/** @param {string[]} names @param {(loaded: number, total: number) => void} [onProgress] */
async function counter(names, onProgress) {
  const listing = await download(fetch(new URL("sizes.json", ENGINE)), () => {});
  const sizes = JSON.parse(await listing.text());
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let loaded = 0;
  return (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress?.(loaded, total);
  };
}

/** @param {string} name */
async function script(name) {
  try {
    return await import(new URL(name, ENGINE).href);
  } catch (error) {
    throw error instanceof TypeError ? new DownloadError(error.message) : error;
  }
}

/** @param {Response | PromiseLike<Response>} asked @param {(bytes: number) => void} count */
async function download(asked, count) {
  try {
    const { ok, status, url, body } = await asked;
    if (!ok || !body) throw new Error(`${url.split("/").pop()} gave error ${status}`);
    const reader = body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      count(read.value.length);
    }
    return new Blob(chunks);
  } catch (error) {
    throw new DownloadError(error instanceof Error ? error.message : String(error));
  }
}
