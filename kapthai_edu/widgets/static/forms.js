// The forms in a sheet. One that has been sent takes no more typing until Python answers, since it may be about to change.

const PAUSE_MS = 400;
const boxesOf = (form) => [...form.querySelectorAll("input[type=text]")];
const isEdited = (form) =>
  boxesOf(form).some((box) => box.value !== box.defaultValue) || [...form.querySelectorAll("option")].some((it) => it.selected !== it.defaultSelected);

function lock(form, isLocked) {
  form.isSent = isLocked;
  boxesOf(form).forEach((box) => (box.readOnly = isLocked));
}

export function watchForms(sheet, surface) {
  function send(form, control) {
    if (form.isSent) return;
    lock(form, true);
    surface.send(form.dataset.sends, [Object.fromEntries(new FormData(form, control))], { control });
  }

  sheet.addEventListener("submit", (event) => (event.preventDefault(), send(event.target, event.submitter)));
  // Keys that were meant for an answer not yet on the screen are dropped up to the next pause, so that no part of them counts.
  let droppedAt = -Infinity;
  sheet.addEventListener("keydown", (event) => {
    if (event.key.length > 1 || !(event.target.form?.isSent || event.timeStamp - droppedAt < PAUSE_MS)) return;
    droppedAt = event.timeStamp;
    event.preventDefault();
  });
  // What was typed is not lost by turning to something else.
  sheet.addEventListener("focusout", ({ target: { form }, relatedTarget }) => {
    if (form?.matches(".kt-keeps") && form.isConnected && relatedTarget?.form !== form && document.hasFocus() && isEdited(form)) send(form);
  });
  // Safari gives a button no focus, so a press on one would look like leaving its form.
  sheet.addEventListener("mousedown", (event) => event.target.closest(".kt-keeps button") && event.preventDefault());
  sheet.addEventListener("click", ({ target }) => {
    const { form, dataset } = target.closest("[data-fills]") ?? {};
    if (!form) return;
    form.elements.comment.value = dataset.fills;
    form.elements.mark.focus();
  });
}

// `redraw` puts in a new form wherever one's contents have changed. The keyboard goes on from there.
export function aroundRedrawing(sheet, redraw) {
  const before = sheet.querySelector("[autofocus]");
  const wasHere = sheet.closest(".kt")?.contains(document.activeElement) && !document.activeElement.matches("select");
  sheet.querySelectorAll("form").forEach((form) => lock(form, true));
  redraw();
  sheet.querySelectorAll("form").forEach((form) => lock(form, false));
  const box = sheet.querySelector("[autofocus]");
  if (wasHere && box && box !== before) (box.focus(), box.select());
}
