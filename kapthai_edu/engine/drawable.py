"""The one link to the drawing code. It is followed only when a notebook asks for a picture."""

from typing import Any


class Drawable:
    """A thing that shows as a picture, as a cell's last line. Jupyter looks for methods with these names."""

    __slots__ = ()

    def _picture(self) -> Any:
        from ..draw.objects import picture_of

        return picture_of(self)

    def _repr_html_(self) -> str:
        return self._picture()._repr_html_()

    def _repr_svg_(self) -> str | None:
        picture = self._picture()
        return picture._repr_svg_() if hasattr(picture, "_repr_svg_") else None
