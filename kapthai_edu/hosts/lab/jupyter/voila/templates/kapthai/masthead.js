{
  // The switch changes colours in place, because Voilà's own way reloads the page.
  const dark = document.getElementById("kt-dark");
  const show = () => document.body.classList.toggle("kt-dark", dark.checked);
  const wasAskedFor = document.body.dataset.jpThemeLight === "false";
  dark.checked = wasAskedFor || matchMedia("(prefers-color-scheme: dark)").matches;
  dark.onchange = show;
  try {
    const chosen = localStorage.getItem("kapthai-dark");
    if (chosen && !wasAskedFor) dark.checked = chosen === "true";
    dark.onchange = () => localStorage.setItem("kapthai-dark", show());
  } catch {} // a browser may forbid all storage
  show();
}
