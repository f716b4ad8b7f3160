"""Opening the kit: the working folder, JupyterLab, the play page and the site."""
