"""Where the kit runs: in JupyterLab, on a server of its own, and on a website."""
