"""An SVG picture with a text alternative, and the few shapes that pictures are built from."""

from base64 import b64encode
from dataclasses import dataclass
from os import PathLike

from markupsafe import escape

from .saving import save

FELT = "#17553f"
DARK_FELT = "#0f3f2e"
CHALK = "#f6f3e8"
PALE = "#bfdccd"
GOLD = "#ffd166"
RED = "#f2453d"
BLACK = "#15161a"
EDGE = "#9aa0a8"


@dataclass(frozen=True, repr=False)
class Picture:
    body: str
    width: float
    height: float
    alt: str

    @property
    def svg(self) -> str:
        size = f'viewBox="0 0 {self.width:g} {self.height:g}" width="{self.width:g}" height="{self.height:g}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" aria-label="{escape(self.alt)}" '
            f'font-family="system-ui,sans-serif">{self.body}</svg>'
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a new .svg, .pdf or .png file."""
        save(self, path)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        return image_tag(self.svg, self.alt)

    def __repr__(self) -> str:
        return self.alt


def image_tag(svg: str, alt: str) -> str:
    """An <img>, because a notebook that is not yet trusted hides inline SVG."""
    data = b64encode(svg.encode()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(alt)}" style="max-width:100%">'


def on_felt(body: str, width: float, height: float, alt: str) -> Picture:
    """A picture with a background of its own, which reads alike in light and dark themes."""
    return Picture(box(0, 0, width, height, FELT, radius=10) + body, width, height, alt)


def box(
    x: float, y: float, width: float, height: float, fill: str, stroke: str = "", radius: float = 6
) -> str:
    outline = f' stroke="{stroke}" stroke-width="2"' if stroke else ""
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" fill="{fill}"{outline}/>'


def text(
    x: float, y: float, words: object, size: float = 13, fill: str = CHALK, anchor: str = "middle"
) -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}" text-anchor="{anchor}">'
        f"{escape(words)}</text>"
    )


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def line(x1: float, y1: float, x2: float, y2: float, stroke: str = PALE, width: float = 1.5) -> str:
    return f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" stroke="{stroke}" stroke-width="{width:g}"/>'


def placed(x: float, y: float, body: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{body}</g>'


def arrow_head(tip: complex, heading: complex, fill: str, size: float = 9) -> str:
    """Points and directions are complex numbers, with y downwards."""
    back = heading / (abs(heading) or 1) * size
    corners = (tip, tip - back * (1 + 0.4j), tip - back * (1 - 0.4j))
    return f'<path d="M{"L".join(f"{it.real:.1f} {it.imag:.1f}" for it in corners)}Z" fill="{fill}"/>'
