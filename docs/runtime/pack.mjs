// Runs pack.py in Pyodide, since only the Python that will load the bytecode can write it.
// Usage: node pack.mjs <the folder of our sources> <the folder to write in>

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [given, packed] = process.argv.slice(2);
const python = await loadPyodide({
  env: { PYTHONPATH: "/given", PYTHONDONTWRITEBYTECODE: "1" },
  async fsInit(FS) {
    for (const [folder, root] of Object.entries({ "/given": given, "/packed": packed })) {
      FS.mkdir(folder);
      FS.mount(FS.filesystems.NODEFS, { root }, folder);
    }
  },
});
python.pyimport("sitecustomize").started();
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
python.runPython("pack()");
