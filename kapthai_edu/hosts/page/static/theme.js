{
  const dark = document.getElementById("kt-dark");
  const show = () => document.body.classList.toggle("kt-dark", dark.checked);
  dark.checked = matchMedia("(prefers-color-scheme: dark)").matches;
  dark.onchange = show;
  try {
    const chosen = localStorage.getItem("kapthai-dark");
    if (chosen) dark.checked = chosen === "true";
    dark.onchange = () => localStorage.setItem("kapthai-dark", show());
  } catch {} // a browser may forbid all storage
  show();
}
