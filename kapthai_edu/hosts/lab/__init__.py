"""Starting JupyterLab, and the extension that looks after lessons."""
