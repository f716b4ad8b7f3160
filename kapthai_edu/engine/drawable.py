"""The one link to the drawing code. It is followed only when a notebook asks for a picture."""

from os import PathLike
from typing import Any


class Drawable:
    """A thing that shows as a picture, as a cell's last line. Jupyter looks for methods with these names."""

    __slots__ = ()

    def _picture(self) -> Any:
        from ..draw.objects import picture_of

        return picture_of(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture to a new .svg, .pdf or .png file; or if this is a table too, that to .tex or .csv."""
        from ..draw.objects import save

        save(self, path)

    def _repr_html_(self) -> str:
        return self._picture()._repr_html_()

    def _repr_svg_(self) -> str | None:
        picture = self._picture()
        return picture._repr_svg_() if hasattr(picture, "_repr_svg_") else None
