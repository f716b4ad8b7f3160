"""How a notebook on the site differs from the same one on a computer."""

import json
import re
import sys
from typing import Any

IS_HERE = sys.platform == "emscripten"
DRIVE = "/drive"  # of the browser's files, only those in this folder last
# JupyterLite fetches a library when a cell names it in an import, and cannot see imports made inside the kit.
FETCH = "if False: import matplotlib, networkx, numpy, sympy  # the browser fetches these\n"
ANY_FETCH = re.compile(
    r"\A(if False: )?import matplotlib, networkx, numpy, sympy  # the browser fetches .*\n"
)
# Signs that a notebook needs one of those, by way of the kit.
HEAVY = re.compile(
    r'analysis|_chart|draw_[cgt]|(ask|check|checked|hint)\("([5-9]|1\d)[a-z]'
    r"|FallingDeals|Coefficients|PerfectOpponent"
    r"|HandCounter|GraphExplorer|StructureBrowser|RuleLab|Timeline|FamilyTree|TraitMatrix|ClassView"
)
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
BROWSERS_KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
Notebook = dict[str, Any]


def without_fetch(source: str) -> str:
    return ANY_FETCH.sub("", source)


def for_a_computer(notebook: Notebook) -> Notebook:
    cells = [{**cell, "source": without_fetch("".join(cell["source"]))} for cell in notebook["cells"]]
    return {**notebook, "cells": cells, "metadata": {**notebook["metadata"], "kernelspec": KERNEL}}


def for_the_browser(notebook: Notebook) -> Notebook:
    notebook = for_a_computer(notebook)
    notebook["metadata"]["kernelspec"] = BROWSERS_KERNEL
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    if any(HEAVY.search(cell["source"]) for cell in code):
        first = next((cell for cell in code if "import" in cell["source"]), code[0])
        first["source"] = FETCH + first["source"]
    return notebook


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1).encode()
