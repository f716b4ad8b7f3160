// Starts Python, says how that is going, and shows the play page when it is ready.

import { modelOf, receive } from "./models.js";
import { viewOf } from "./views.js";

const SLOW_MS = 45_000;
const WORDS = {
  starting: "Python is here. Setting up the table…",
  slow: "Still fetching Python. On a slow network this takes some minutes, the first time only.",
  python: "Python could not be fetched. Check the connection, and reload the page. At school, a web filter may be blocking it: tell your teacher.",
  kit: "Something went wrong. Reload the page: your work is kept. An old browser may need updating.",
  unkept: "This browser is not keeping your work. Before you leave, choose Save or remove, and then Save my work.",
};
const byId = (id) => document.getElementById(id);
const settings = JSON.parse(byId("kt-settings").text);
if (settings.isDesk) {
  WORDS.starting = "Python is here. Opening your desk…";
  WORDS.unkept = "This browser is not keeping your marks. Before you leave, choose Download, and then Markbook.";
  navigator.storage?.persist?.();
}
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const patience = setTimeout(() => (byId("kt-loading").textContent = WORDS.slow), SLOW_MS);
const post = (id, message) => worker.postMessage({ id, message });

function warn(what) {
  byId("kt-warning").textContent = WORDS[what] ?? "";
  byId("kt-waiting")?.remove();
}

worker.onerror = ({ message }) => (message ? warn("kit") : lacksAPart()); // a script that is missing has no message
worker.onmessage = ({ data: { stage, failed, messages, isKept, lessonsAt } }) => {
  clearTimeout(patience);
  if (failed === "site") return lacksAPart();
  if (stage) return void (byId("kt-loading").textContent = WORDS[stage]);
  warn(failed ?? (isKept || "unkept"));
  if (lessonsAt) byId("kt-lessons").href = lessonsAt + encodeURIComponent(settings.first);
  for (const message of JSON.parse(messages ?? "[]")) {
    if (message.type === "show") byId("kt-welcome").replaceWith(viewOf(modelOf(message.id)));
    else receive(message, post);
  }
};

const root = new URL(".", location.href);
worker.postMessage({
  ...settings,
  pyodide: new URL(settings.pyodide, root).href,
  wheels: settings.wheels.map((wheel) => new URL(wheel, root).href),
  // A learner's has the name that JupyterLite gives it. The desk's is apart, so that no lesson lists it.
  storage: `${settings.isDesk ? "Teacher's desk" : "JupyterLite Storage"} - ${root.pathname}`,
});
