// Pyodide, away from the page's thread, so that the page can end it. See answers-python.js.
import { gunzipSync } from "./fflate.js";

const fetchPlainly = self.fetch;
let pyodide, kernel;

function fail(error, isTooOld = false) {
  postMessage({ failure: String(error), isTooOld });
  return new Promise(() => {}); // the page now ends this worker
}

async function bytesOf(address) {
  try {
    const response = await fetchPlainly(address);
    if (!response.ok) throw new Error(`${response.status}: ${address}`);
    const [chunks, reader] = [[], response.body.getReader()];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      postMessage({ bytes: read.value.length });
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    return fail(error);
  }
}

/** Pyodide tells of no progress and of no failure, so all its fetching goes through here. */
self.fetch = async (address) => {
  const isProgram = String(address).endsWith(".wasm");
  const bytes = await bytesOf(String(address).replace(/\.wasm$/, ".bin"));
  if (!isProgram) return new Response(bytes);
  const program = await Promise.resolve(bytes).then(gunzipSync).catch(fail);
  if (!WebAssembly.validate(program)) return fail("unknown instructions", true);
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
};

async function start({ folder, course, language }) {
  if (!self.WebAssembly) return fail("no WebAssembly", true);
  const imports = Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const modules = await imports.catch((error) => fail(error, error instanceof SyntaxError));
  const starting = modules[0].loadPyodide({ indexURL: folder, createPyodideModule: modules[1].default });
  const archive = bytesOf(course);
  pyodide = await starting;
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/course" });
  pyodide.runPython("import sys; sys.path.insert(0, '/course')");
  kernel = pyodide.pyimport("bayes_course.site.kernel");
  kernel.start(language);
}

/** It is imported here, so that the kernel can undo what an answer does to it. */
async function addNumpy(address) {
  pyodide.unpackArchive(await bytesOf(address), "zip", { extractDir: "/course" });
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import numpy");
}

onmessage = async ({ data }) => {
  try {
    if (data.start) await start(data.start);
    if (data.numpy) await addNumpy(data.numpy);
    postMessage({ result: data.job ? JSON.parse(kernel.respond(data.job, JSON.stringify(data.input))) : null });
  } catch (error) {
    fail(error, error instanceof WebAssembly.CompileError);
  }
};
