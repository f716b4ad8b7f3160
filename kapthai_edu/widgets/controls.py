"""HTML for buttons, fields and tiles. Every label is escaped here, so a user's text stays text."""

import re
from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any

from ..draw.layouts import Group, count_label
from ..draw.tiles import HEIGHT, WIDTH, tile_shape
from ..engine import FACES, Rules, Tile
from ..engine.rules import CHOICES

OPTION_NAMES = {
    "hand_size": "Hand size",
    "four_two": "4-2 counts",
    "discards": "May take",
    "turn": "A turn is",
}
OPTION_WORDS: dict[str, Mapping[object, str]] = {
    "discards": {"any": "any table tile", "latest": "the latest discard"},
    "turn": {"both": "take and draw", "either": "take or draw"},
    "four_two": {"either": "3 or 6"},
}


def attributes(**values: object) -> str:
    """`aria_label="x"` gives aria-label="x". None is left out."""
    spelled = {
        name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()
    }
    return "".join(
        f' {name.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for name, value in spelled.items()
        if value is not None
    )


def button(
    label: str,
    action: str,
    value: object = None,
    *,
    pressed: bool | None = None,
    main: bool = False,
    off: bool = False,
    once: bool = False,
) -> str:
    """`main` takes the focus when the focused control has gone. `once` ignores a double click."""
    extras = attributes(
        class_="kt-button" + " kt-main" * main,
        data_act=action,
        data_value=value,
        aria_pressed=pressed,
        aria_disabled=off or None,
        data_once=once or None,
        data_home=main or None,
    )
    return f'<button type="button"{extras}>{escape(label)}</button>'


def select(
    label: str,
    action: str,
    options: Mapping[Any, str] | Iterable[object],
    chosen: object,
    key: object = None,
) -> str:
    """Sends the chosen value; with a `key`, sends [key, value]."""
    words = options if isinstance(options, Mapping) else {option: str(option) for option in options}
    items = "".join(
        f"<option{attributes(value=value, selected='' if value == chosen else None)}>{escape(name)}</option>"
        for value, name in words.items()
    )
    extras = attributes(data_change=action, data_key=key, aria_label=label)
    return f'<label class="kt-field">{escape(label)} <select{extras}>{items}</select></label>'


def option_selects(rules: Rules, names: Iterable[str], action: str = "rule") -> str:
    return "".join(
        select(
            OPTION_NAMES[name],
            action,
            {value: OPTION_WORDS.get(name, {}).get(value, str(value)) for value in CHOICES[name]},
            getattr(rules, name),
            key=name,
        )
        for name in names
    )


def text_form(label: str, action: str, value: str, submit: str, size: int = 12, live: bool = False) -> str:
    """A field that is sent on Enter, by its button, or (if `live`) at every key."""
    field = attributes(
        value=value, size=size, data_input=action if live else None, maxlength=200, aria_label=label
    )
    send = f'<button class="kt-button kt-main">{escape(submit)}</button>' if submit else ""
    return (
        f'<form class="kt-bar" data-submit="{action}"><label class="kt-field">{escape(label)} '
        f'<input type="text" autocomplete="off" spellcheck="false"{field}></label>{send}</form>'
    )


def bar(*controls: str) -> str:
    return f'<div class="kt-bar">{"".join(controls)}</div>'


def para(words: str, style: str = "") -> str:
    unbroken = re.sub(r"\b[1-6]-[1-6]\b", r'<span class="kt-name">\g<0></span>', escape(words))
    return f'<p class="{style}"><span>{unbroken}</span></p>' if words else "<p hidden></p>"


def felt(*parts: str) -> str:
    return f'<div class="kt-felt">{"".join(parts)}</div>'


def tile(
    face: Tile | None,
    action: str = "",
    *,
    rules: Rules | None = None,
    marks: str = "",
    pressed: bool | None = None,
    once: bool = False,
) -> str:
    """A tile, as a button if it has an action. With `rules` it shows what it counts."""
    drawing = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">{tile_shape(face)}</svg>'
    name = str(face or "face-down tile")
    if face:
        drawing += f"<span>{face}</span>"
        if rules:
            drawing += f"<b>{count_label(face, rules)}</b>"
            name += f", counts {count_label(face, rules)}"
    name += "".join(f", {mark}" for mark in marks.split())
    style = "kt-tile" + "".join(f" kt-{mark}" for mark in marks.split())
    if not action:
        return f"<span{attributes(class_=style, role='img', aria_label=name)}>{drawing}</span>"
    extras = attributes(
        class_=style,
        aria_label=f"{action.capitalize()} {name}",
        data_act=action,
        data_value=face,
        aria_pressed=pressed,
        data_once=once or None,
    )
    return f'<button type="button"{extras}>{drawing}</button>'


def tile_row(name: str, tiles: Iterable[str], size: str = "", empty: str = "") -> str:
    inside = "".join(tiles) or f'<span class="kt-empty">{escape(empty)}</span>'
    return f"<div{attributes(class_=f'kt-tiles {size}', role='group', aria_label=name)}>{inside}</div>"


def tile_groups(
    name: str, groups: Iterable[Group], draw: Callable[[Tile], str] = tile, size: str = ""
) -> str:
    boxes = (
        f"<div{attributes(class_='kt-group', role='group', aria_label=caption or None)}>"
        f"<i>{escape(caption)}</i><div>{''.join(map(draw, tiles))}</div></div>"
        for caption, tiles in groups
    )
    return tile_row(name, boxes, size, "No tiles yet.")


def palette(draw: Callable[[Tile], str]) -> str:
    """All 21 faces, from the fewest pips to the most."""
    return tile_row("All faces", map(draw, sorted(FACES, key=lambda face: (face.pips, face))), "kt-small")


def picture(svg: str) -> str:
    """An SVG in the page. If it holds buttons, a screen reader must be let in to find them."""
    if 'role="button"' in svg:
        svg = svg.replace('role="img"', 'role="group"', 1)
    return f'<div class="kt-picture">{svg}</div>'


def svg_button(shape: str, label: str, action: str, value: object, pressed: bool) -> str:
    extras = attributes(
        role="button", tabindex=0, aria_label=label, aria_pressed=pressed, data_act=action, data_value=value
    )
    return f"<g{extras}>{shape}</g>"
