// What is typed after Shift+Enter goes into the next answer box. JupyterLab would take each letter for a command.

import { isAnAnswerCell, isGuarded } from "./guarding.js";
import { sourceOf } from "./waking.js";

const TAKES_TEXT = "input, textarea, select, .kt, .jp-OutputArea [tabindex], .kt-header";
const BOX = ".kt-card input[type=text], .kt-card textarea";
const [LOOK_EVERY_MS, PATIENCE_MS] = [50, 120_000];
let justRan; // the notebook in which the last thing done was to run a cell
let waiting; // what has been typed, while its box is still waking

const asks = (cell) => cell.model.type === "code" && /^(ask|Quiz|HandIn)\(/m.test(sourceOf(cell));

// Those that could take an answer, from the selected cell down to the next that the learner must run.
function cellsAhead({ content: { widgets, activeCellIndex } }, isStillToRun) {
  const ahead = widgets.slice(activeCellIndex + isStillToRun);
  const stop = ahead.findIndex((cell) => cell.model.type === "code" && !(cell.inputHidden || asks(cell) || isAnAnswerCell(cell)));
  return ahead.slice(0, stop < 0 ? undefined : stop).filter((cell) => asks(cell) || isAnAnswerCell(cell));
}

// The text takes the place of the dots, or of "Write your answer here."
function typeInCell(panel, cell, text) {
  panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
  panel.content.mode = "edit";
  const [source, { editor }] = [sourceOf(cell), cell];
  const stub = /\.\.\.|^Write your answer here\.$/.exec(source);
  const [start, end] = stub ? [stub.index, stub.index + stub[0].length] : [source.length, source.length];
  editor.setSelection({ start: editor.getPositionAt(start), end: editor.getPositionAt(end) });
  editor.replaceSelection(text);
  editor.focus();
}

function typeInBox(box, text) {
  const isOneLine = box.matches("input");
  box.focus();
  box.scrollIntoView({ block: "center" });
  box.setSelectionRange(box.value.length, box.value.length);
  document.execCommand("insertText", false, isOneLine ? text.replaceAll("\n", "") : text);
  if (isOneLine && text.endsWith("\n")) box.closest(".kt").querySelector("button.kt-main")?.click();
}

function deliver() {
  const { panel, cells, text, until } = waiting ?? {};
  if (!panel || panel.isDisposed || Date.now() > until) return void (waiting = null);
  for (const cell of cells) {
    if (isAnAnswerCell(cell)) {
      typeInCell(panel, cell, text);
      break;
    }
    if (!cell.node.querySelector(".kt-card[data-revision]")) return void setTimeout(deliver, LOOK_EVERY_MS);
    const box = cell.node.querySelector(BOX);
    if (box?.checkVisibility() && !cell.node.querySelector(".kt-right")) {
      typeInBox(box, text);
      break;
    }
  }
  waiting = justRan = null;
}

function onKey(app, event) {
  const [panel, { key, target }] = [app.shell.currentWidget, event];
  if (!panel?.hasClass("kt-lesson") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && event.shiftKey) return void ([justRan, waiting] = [{ panel, cell: panel.content.activeCell }, null]);
  if (/^(Escape|Arrow|Tab)/.test(key)) justRan = waiting = null;
  const isEditing = target.closest(".cm-editor") && !panel.content.activeCell?.readOnly;
  const isOnThePage = target === document.body || panel.content.node.contains(target);
  const isTyped = key.length === 1 || (waiting && (key === "Enter" || key === "Backspace"));
  if (!isTyped || !isOnThePage || isEditing || target.closest(TAKES_TEXT)) return;
  if (key === " " && !waiting) return; // it scrolls, or presses a button
  const cells = waiting?.cells ?? cellsAhead(panel, justRan?.cell === panel.content.activeCell);
  if (!isGuarded(panel) && !(justRan?.panel === panel && cells.length)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (waiting) waiting.text = key === "Backspace" ? waiting.text.slice(0, -1) : waiting.text + (key === "Enter" ? "\n" : key);
  else {
    waiting = { panel, cells, text: key, until: Date.now() + PATIENCE_MS };
    deliver();
  }
}

export function followTyping(app) {
  window.addEventListener("keydown", (event) => onKey(app, event), true);
  window.addEventListener("pointerdown", () => (justRan = waiting = null), true);
}
