// Pyodide, away from the page's thread, so that the page can end it. See answers-python.js.
const fetchPlainly = self.fetch;
let respond;

const fail = (error) => postMessage({ failure: String(error) });

/** Pyodide tells of neither progress nor a failed fetch, so all fetching goes through here. */
self.fetch = async (address, options) => {
  try {
    const response = await fetchPlainly(address, options);
    if (!response.ok) throw new Error(`${response.status}: ${address}`);
    const [chunks, reader] = [[], response.body.getReader()];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      postMessage({ bytes: read.value.length });
    }
    // Browsers compile WebAssembly only under its own type, which not every host knows.
    const type = String(address).endsWith(".wasm") ? "application/wasm" : "";
    return new Response(new Blob(chunks, { type }));
  } catch (error) {
    fail(error);
    return new Promise(() => {}); // the page now ends this worker
  }
};

async function start(folder) {
  const modules = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  return modules[0].loadPyodide({ indexURL: folder, createPyodideModule: modules[1].default });
}

async function load({ folder, numpy, course, language }) {
  const bytesOf = async (address) => (await fetch(address)).arrayBuffer();
  const [pyodide, ...archives] = await Promise.all([
    start(folder),
    bytesOf(folder + numpy),
    bytesOf(course),
  ]);
  for (const archive of archives) {
    pyodide.unpackArchive(archive, "zip", { extractDir: "/course" });
  }
  pyodide.runPython("import sys; sys.path.insert(0, '/course')");
  const kernel = pyodide.pyimport("bayes_course.site.kernel");
  kernel.start(language);
  respond = kernel.respond;
}

onmessage = async ({ data }) => {
  try {
    const result = data.load
      ? await load(data.load)
      : respond(data.job, JSON.stringify(data.input));
    postMessage({ result: JSON.parse(result ?? "null") });
  } catch (error) {
    fail(error);
  }
};
