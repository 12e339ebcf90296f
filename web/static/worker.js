// Python's own thread. The first message says where Python is. Each later one is a lesson's cells, from the top
// down to the one that is to run, a request from a practice card, or a call of a function.

const fail = () => postMessage({ failed: true });

/** Pyodide fetches its own files, and waits for ever if one does not come. So they are watched from here. */
function watchFetches(size) {
  const plainFetch = self.fetch;
  let received = 0;
  const count = (chunk, stream) => {
    received += chunk.length;
    postMessage({ loaded: received / size });
    stream.enqueue(chunk);
  };
  self.fetch = async (address) => {
    const response = await plainFetch(address).catch(() => Response.error());
    if (!response.ok) return new Promise(fail);
    const { readable, writable } = new TransformStream({ transform: count });
    response.body.pipeTo(writable).catch(fail);
    // Not every host names this type, and WebAssembly insists on it.
    const headers = `${address}`.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(readable, { headers });
  };
}

async function start({ root, pyodide: folder, standard, packages, size, language }) {
  watchFetches(size);
  const indexURL = root + folder;
  const startPyodide = async () => {
    const modules = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
    return modules[0].loadPyodide({ indexURL, stdLibURL: root + standard, createPyodideModule: modules[1].default });
  };
  const fetchPackages = async () => (await fetch(root + packages)).arrayBuffer();
  const [pyodide, archive] = await Promise.all([startPyodide(), fetchPackages()]);
  pyodide.unpackArchive(archive, "wheel");
  const session = pyodide.pyimport("web.session").Session(language);
  postMessage({ ready: true });
  return { pyodide, session };
}

/** An exception ends only the call, and is passed on as its last line. */
function resultOf(pyodide, { module, name, values }) {
  const bytesOf = pyodide.runPython("lambda array: array.to_bytes()");
  const given = values.map((value) => (value instanceof Uint8Array ? bytesOf(value) : value));
  try {
    return { text: pyodide.pyimport(module)[name](...given) };
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    return { error: error.message.trim().split("\n").at(-1) };
  } finally {
    for (const value of given) value?.destroy?.();
  }
}

function run({ pyodide, session }, { sources, originals, practice, call }) {
  session.speak();
  if (call) return postMessage({ result: resultOf(pyodide, call) });
  if (practice) return postMessage({ result: JSON.parse(session.practise(JSON.stringify(practice))) });
  for (let i = session.rewind(sources); i < sources.length; i++) {
    postMessage({ running: i });
    postMessage({ result: JSON.parse(session.run(sources[i], originals[i])) });
  }
}

let starting;
onmessage = ({ data }) => {
  if (starting) starting.then((started) => run(started, data)).catch(fail);
  else (starting = start(data)).catch(fail);
};
