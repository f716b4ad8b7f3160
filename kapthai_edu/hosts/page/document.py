"""The page's HTML, and the scripts that draw its widgets."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ...draw.tiles.layouts import groups_picture
from ...engine import Hand
from ...engine.captions import groups_of
from ...widgets.table.tens.rules import A_WIN

STATIC = Path(__file__).with_name("static")


def scripts(*own: Path) -> dict[str, bytes]:
    """The scripts that every host serves, and a host's own, by name."""
    return {path.name: path.read_bytes() for path in (STATIC / "models.js", STATIC / "views.js", *own)}


@cache
def _template() -> jinja2.Template:
    picture = Markup(groups_picture(groups_of(Hand(A_WIN).arrange()))._repr_html_())
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(STATIC), autoescape=True)
    return templates.get_template("index.html.j2", globals={"picture": picture})


def html(title: str, script: str, waiting: str, **site: object) -> bytes:
    """The page. `script` is the address of the one that starts it, and `waiting` is said until the widgets come."""
    return _template().render(title=title, script=script, waiting=waiting, **site).encode()
