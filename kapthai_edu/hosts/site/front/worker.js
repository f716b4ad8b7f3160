// Runs Python, away from the page, and passes it one message at a time.

import { Folder } from "./storage.js";

const WORK = "/work";
const PROGRESS = "kapthai-progress.json";
let python, folder, queue;

async function bytesOf(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} is missing`);
  return reply.arrayBuffer();
}

async function start({ pyodide: address, wheels, storage, handout }) {
  const loading = import(address).then(({ loadPyodide }) => loadPyodide());
  const blame = (what) => (error) => Promise.reject(Object.assign(new Error(error), { what }));
  const [pyodide, packages] = await Promise.all([loading.catch(blame("python")), Promise.all(wheels.map(bytesOf)).catch(blame("site"))]);
  postMessage({ stage: "starting" });
  const extractDir = pyodide.pyimport("site").getsitepackages().get(0);
  packages.forEach((bytes) => pyodide.unpackArchive(bytes, "zip", { extractDir }));
  pyodide.FS.mkdir(WORK);
  pyodide.FS.chdir(WORK);
  if (handout) pyodide.FS.writeFile("kapthai-course.json", handout);
  folder = new Folder(pyodide.FS, storage);
  await withTheWork(false, () => (python = pyodide.pyimport("kapthai_edu.hosts.site.front_page")).start());
}

// A lesson in another tab may change any file at any moment. A move must be quick, and has no use for the notebooks.
// The page hears nothing until the work is stored, so that a reload loses nothing that it has shown.
async function withTheWork(isAMove, act) {
  let isKept = true;
  const lose = () => (isKept = false);
  await folder.fetch(isAMove ? PROGRESS : undefined).catch(lose);
  const messages = act();
  await folder.store().catch(lose);
  postMessage({ messages, isKept });
}

function tell(error) {
  console.error(error);
  postMessage({ failed: error.what ?? "kit" });
}

onmessage = ({ data }) => {
  const isAMove = ![undefined, "open"].includes(data.message?.content?.action);
  const receive = () => withTheWork(isAMove, () => python.receive(data.id, JSON.stringify(data.message)));
  queue = (queue ? queue.then(receive) : start(data)).catch(tell);
};
