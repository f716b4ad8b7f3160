// The table that the game, the deal, the replay and the review all use.

import { initialize, Surface } from "../surface.js";
import { Moves } from "./moves.js";
import { followPointer } from "./pointer.js";
import { BoardView } from "./view.js";

function render({ model, el }) {
  const view = new BoardView(model, el);
  const surface = new Surface(model, el, { draw, onKey: (event) => moves.onKey(event) });
  const moves = new Moves(view, surface);

  function draw() {
    const focused = view.board.contains(document.activeElement) && document.activeElement;
    view.draw();
    moves.offer();
    // A tile loses the focus when it is moved. If it has left the player's reach, the board takes over.
    if (focused && (focused !== document.activeElement || focused.matches(".kt-piece"))) {
      (moves.offerFor(focused)?.control ?? view.board).focus({ preventScroll: true });
    }
  }

  followPointer(view, moves, surface.listening.signal);
  const answered = () => moves.answered();
  model.on("change:revision", answered);
  const switches = ["change:shows_counts", "change:in_pairs"];
  switches.forEach((name) => model.on(name, draw));
  const stop = surface.start();
  return () => {
    switches.forEach((name) => model.off(name, draw));
    model.off("change:revision", answered);
    stop();
  };
}

export default { initialize, render };
