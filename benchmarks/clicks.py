"""How a press is answered, timed inside the page of `kapthai play`: `python -m benchmarks.clicks`."""

import statistics
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.append(str(Path(__file__).parent.parent / "tests"))
pages = import_module("pages")

FRAME_MS, PRESSES, PAUSE_MS = 1000 / 60, 60, 400
# How long the page takes to show a press by itself, and how long until the frame that shows Python's answer.
TIMED_PRESS = """async (panel, selectors) => {
  const target = selectors.map((s) => [...panel.querySelectorAll(s)].findLast((e) => e.checkVisibility())).find(Boolean);
  const answer = new Promise((done) => {
    const watcher = new MutationObserver(() => { watcher.disconnect(); requestAnimationFrame(done); });
    watcher.observe(panel, { attributeFilter: ["data-revision"] });
  });
  const start = performance.now();
  const zone = target.parentElement;
  target.click();
  if (target.parentElement === zone && !target.matches(".kt-pressed")) throw new Error("the page showed nothing");
  panel.getBoundingClientRect(); // so that the time includes laying the page out
  const shown = performance.now() - start;
  await answer;
  return [shown, performance.now() - start];
}"""
NEXT = ".kt-main:enabled"
TARGETS = {
    "Play": ("Table", ["[data-legal]", ".kt-go"]),
    "Deal": ("Deal stepper", [NEXT, ".kt-bar > button:enabled"]),
    "Drills": ("Drill", ["[data-act=pick]"]),
    "Build": ("Hand builder", ["[data-act=remove]", "[data-act=add]"]),
    "Replay": ("Replay", [NEXT, ".kt-repeats:enabled"]),
}


def summary(times: Sequence[float]) -> str:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{median:3.0f} ms, 95% within {slow:3.0f}, slowest {max(times):3.0f} ({max(times) / FRAME_MS:.1f} frames)"


def time_presses(page: Any, title: str, selectors: list[str], received: list[Any]) -> None:
    panel = pages.widget(page, title)
    panel.wait_for()

    def press() -> tuple[float, float, int]:
        page.wait_for_timeout(PAUSE_MS)
        received.clear()
        shown, answered = panel.evaluate(TIMED_PRESS, selectors)
        page.wait_for_timeout(50)
        return shown, answered, sum(map(len, received))

    shown, answered, sizes = zip(*(press() for _ in range(PRESSES)))
    print(f"{title}\n  the page shows it: {summary(shown)}\n  Python's answer:   {summary(answered)}")
    print(f"  median bytes sent: {statistics.median(sizes):,.0f}")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        pages.server("play", folder) as address,
        pages.browser_page() as page,
    ):
        received: list[Any] = []

        def keep(frame: bytes | str) -> None:
            received.append(frame.encode() if isinstance(frame, str) else frame)

        page.on("websocket", lambda socket: socket.on("framereceived", keep))
        page.goto(address)
        pages.choose(pages.go_to(page, "Play", "Table"), "Bots", "instant")
        page.wait_for_timeout(20_000)  # the coach compiles in the background meanwhile
        for name, (title, selectors) in TARGETS.items():
            pages.go_to(page, name)
            time_presses(page, title, selectors, received)


if __name__ == "__main__":
    main()
