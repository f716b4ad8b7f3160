"""Starting JupyterLab and the play page, and the extension that looks after lessons."""
