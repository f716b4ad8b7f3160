"""Where the kit runs: in JupyterLab, and on a website."""
