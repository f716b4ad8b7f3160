"""A kernel for one submission, which survives whatever a cell does."""

import ast
import os
import subprocess
import threading
import time
from pathlib import Path
from queue import Empty
from typing import Any, NamedTuple

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

START_SECONDS, INTERRUPT_SECONDS = 60, 2
_choosing_ports = threading.Lock()


class Stopped(Exception):
    """The teacher has stopped the marking."""


class Outcome(NamedTuple):
    fault: str = ""
    error_name: str = ""
    value: Any = None


class Kernel:
    """Runs one student's cells.

    If a cell kills it, or will not stop, it starts again and reruns the cells that had worked.
    """

    def __init__(self, folder: Path, seconds: float, stop: threading.Event) -> None:
        self._folder, self._seconds, self._stop = folder, seconds, stop
        self._good: list[str] = []
        self._manager: Any = None
        self._client: Any = None

    def close(self) -> None:
        if self._client:
            self._client.stop_channels()
        if self._manager and self._manager.has_kernel:
            self._manager.shutdown_kernel(now=True)
        self._manager = self._client = None

    def _launch(self) -> bool:
        self.close()
        if self._stop.is_set():
            raise Stopped
        # With no kernel folders to search, the kernel is this very Python, which has the kit.
        self._manager = KernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), kernel_name="python3"
        )
        settings = {
            "IPYTHONDIR": str(self._folder / ".ipython"),
            "MPLBACKEND": "Agg",
            "OPENBLAS_NUM_THREADS": "1",
        }
        with _choosing_ports:
            self._manager.start_kernel(
                cwd=str(self._folder),
                env=os.environ | settings,
                extra_arguments=["--HistoryManager.enabled=False"],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        self._client = self._manager.client()
        self._client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        reply = self._reply(
            self._send(f"__import__('importlib').import_module('{__package__}.inside').prepare()"),
            START_SECONDS,
        )
        return bool(reply and reply["status"] == "ok")

    def _start(self) -> None:
        if not any(self._launch() for _ in range(3)):  # another program may take a port first
            raise RuntimeError("no kernel would start")
        for code in self._good:
            self._reply(self._send(code), self._seconds)

    def _send(self, code: str, expression: str = "") -> str:
        wanted = {"value": expression} if expression else {}
        return self._client.execute(
            code, silent=True, allow_stdin=False, stop_on_error=False, user_expressions=wanted
        )

    def _reply(self, request: str, seconds: float) -> dict[str, Any] | None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self._stop.is_set():
                raise Stopped
            try:
                message = self._client.get_shell_msg(timeout=0.2)
            except Empty:
                if not self._manager.is_alive():
                    return None
                continue
            if message["parent_header"].get("msg_id") == request:
                return message["content"]
        return None

    def run(self, code: str, expression: str = "") -> Outcome:
        """Run code under the time limit, and then evaluate `expression`, which must give a literal."""
        if self._manager is None:
            self._start()
        request = self._send(code, expression)
        reply = self._reply(request, self._seconds)
        if reply is None:
            return self._recover(request)
        if any(item.get("source") == "ask_exit" for item in reply.get("payload", [])):
            self.close()
            return Outcome("It closed Python.")
        if reply["status"] == "ok" and expression:
            reply = reply["user_expressions"]["value"]
        if reply["status"] != "ok":
            name = reply.get("ename", "an error")
            if name == "StdinNotImplementedError":
                return Outcome("It asks for input(), and nobody is there to type.", name)
            return Outcome(f"It raised {name}: {reply.get('evalue', '')}"[:300], name)
        if expression:
            return Outcome(value=ast.literal_eval(reply["data"]["text/plain"]))
        self._good.append(code)
        return Outcome()

    def _recover(self, request: str) -> Outcome:
        if not self._manager.is_alive():
            self.close()
            return Outcome("It crashed Python.")
        self._manager.interrupt_kernel()
        if self._reply(request, INTERRUPT_SECONDS) is None:
            self.close()
        return Outcome(f"It ran for more than {self._seconds:g} seconds, and was stopped.")
