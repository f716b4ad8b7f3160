// The strip at the top of a lesson: the bar that says whose work it is, which Python runs, and the lesson's own buttons.

import { WIDGET } from "./waking.js";

const USUAL_PX = 80; // it is taller only while it asks something

export class Header {
  constructor(panel) {
    const box = new panel.contentHeader.constructor();
    const add = (parent, className) => parent.appendChild(Object.assign(document.createElement("div"), { className }));
    const row = add(box.node, "kt-header");
    Object.assign(this, { panel, node: row, place: add(row, "kt-header-bar"), buttons: add(row, "kt-header-buttons") });
    panel.contentHeader.addWidget(box);
    box.layout.onFitRequest = () => {}; // it has no Lumino children, by which to work out its own height
    const sizes = new ResizeObserver(() => {
      box.node.style.minHeight = `${row.offsetHeight}px`;
      panel.node.style.setProperty("--kt-header-height", `${Math.min(row.offsetHeight, USUAL_PX)}px`); // a board leaves room for it
      panel.contentHeader.fit();
    });
    sizes.observe(row);
    panel.disposed.connect(() => (sizes.disconnect(), this.bar?.dispose()));
  }

  addButton(textContent, onclick) {
    return this.buttons.appendChild(Object.assign(document.createElement("button"), { textContent, onclick }));
  }

  showBar(model_id) {
    this.bar?.dispose();
    if (!model_id) return;
    const { rendermime } = this.panel.content;
    this.bar = rendermime.createRenderer(WIDGET);
    this.bar.constructor.attach(this.bar, this.place);
    this.bar.renderModel(rendermime.createModel({ data: { [WIDGET]: { model_id, version_major: 2, version_minor: 0 } }, trusted: true }));
  }
}
