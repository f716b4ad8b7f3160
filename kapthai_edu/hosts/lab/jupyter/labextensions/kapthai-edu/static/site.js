// Joins the lessons to the site's front page.

export const HOME = document.querySelector("[data-jupyter-lite-root]")?.dataset.jupyterLiteRoot;
const LESSON = new URLSearchParams(location.search).get("lesson");
const [CHOSEN, FOLLOWED] = ["kapthai-dark", "kapthai-dark-in-lessons"];

function linkHome(app) {
  const link = Object.assign(document.createElement("a"), { href: `${HOME}/`, className: "kt-home" });
  link.append("Play", Object.assign(document.createElement("span"), { textContent: ", puzzles and progress" }));
  link.onclick = async (event) => {
    const unsaved = [...app.shell.widgets("main")].filter(({ context }) => context?.model.dirty);
    if (!unsaved.length || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await Promise.allSettled(unsaved.map(({ context }) => context.save()));
    location.assign(link.href);
  };
  document.getElementById("jp-top-panel")?.append(link);
}

// Only a change is followed, so that a theme that was chosen here stays.
function followTheTheme(app) {
  const chosen = localStorage.getItem(CHOSEN) ?? String(matchMedia("(prefers-color-scheme: dark)").matches);
  if (chosen === (localStorage.getItem(FOLLOWED) ?? "false")) return;
  localStorage.setItem(FOLLOWED, chosen);
  app.commands.execute("apputils:change-theme", { theme: `JupyterLab ${chosen === "true" ? "Dark" : "Light"}` });
}

export function joinTheSite(app) {
  if (!HOME) return;
  linkHome(app);
  followTheTheme(app);
  if (!LESSON) return;
  const address = new URL(location.href);
  address.searchParams.delete("lesson"); // a reload stays wherever the learner has got to
  history.replaceState(history.state, "", address);
  app.commands.execute("docmanager:open", { path: LESSON });
}
