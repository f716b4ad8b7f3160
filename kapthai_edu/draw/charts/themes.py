"""Making a matplotlib SVG follow the page's light or dark theme."""

import colorsys
import re

DARKEST, LIGHTEST = 0.07, 0.93  # white turns into the first, and black into the second


def for_the_dark(colour: str) -> str:
    """The same hue, with light and dark swapped.

    >>> for_the_dark("#ffffff"), for_the_dark("#1b7a57")
    ('#121212', '#79e1bb')
    """
    hue, lightness, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour[1:])))
    swapped = colorsys.hls_to_rgb(hue, LIGHTEST - (LIGHTEST - DARKEST) * lightness, saturation)
    return "#" + bytes(round(255 * part) for part in swapped).hex()


def _in_both_themes(paint: str, colour: str) -> str:
    """A colour for the light theme and the dark.

    A program that does not know light-dark() keeps the plain colour before it.
    """
    return f"{paint}: {colour}; {paint}: light-dark({colour}, {for_the_dark(colour)})"


def themed(svg: str, in_page: bool) -> str:
    """Make an SVG follow the page's theme.

    An SVG in a page inherits its scheme. One in an <img> must say that it can take either.
    """

    def restyled(tag: re.Match[str]) -> str:
        return re.sub(
            r"(fill|stroke): (#[0-9a-f]{6})", lambda paint: _in_both_themes(*paint.groups()), tag[0]
        )

    root = _in_both_themes("fill", "#000000")
    if not in_page:
        root += "; color-scheme: light dark"
    return re.sub(r"<[^>]+>", restyled, svg).replace("<svg", f'<svg style="{root}"', 1)
