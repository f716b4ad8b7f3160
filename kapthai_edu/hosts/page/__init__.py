"""The page with no code, as the site and the server both show it: widgets with no Jupyter kernel."""
