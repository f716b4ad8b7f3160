"""The rules and the deal of Collecting Tens, as JSON can hold them."""

from typing import Any

from .deal import Deal
from .positions import Position
from .records import part
from .rules import ALWAYS_STATED, Rules, stated_options
from .tile_sets import TileSet


def rules_as_data(rules: Rules) -> dict[str, Any]:
    options = stated_options(rules)
    if rules.tiles:
        options["tiles"] = {
            str(face): [list(counts), copies] for face, counts, copies in rules.tiles.as_played
        }
    return options


def rules_in(options: dict[str, Any]) -> Rules:
    return Rules().but(**options | ({"tiles": TileSet(options["tiles"])} if options.get("tiles") else {}))


def deal_as_data(deal: Deal) -> dict[str, Any]:
    data = {
        "rules": rules_as_data(deal.rules),
        "mixed": " ".join(map(str, deal.mixed)),
        "dice": [int(die) for die in deal.dice],
        "thrower": int(deal.thrower),
        "wager": int(deal.wager),
    }
    return data | ({"held": deal.held, "face_up": deal.face_up} if isinstance(deal, Position) else {})


def deal_in(record: dict[str, Any]) -> Deal:
    options = part(record, "rules", dict)
    if missing := set(ALWAYS_STATED) - options.keys():
        raise ValueError(f"Its rules lack {min(missing)!r}.")
    rules, is_set_up = rules_in(options), record["version"] == 2 or "held" in record
    mixed, dice = tuple(rules.read(part(record, "mixed", str))), tuple(part(record, "dice", list))
    numbers = {
        name: part(record, name, int) for name in ["thrower", "wager", *["held", "face_up"] * is_set_up]
    }
    return (Position if is_set_up else Deal)(rules, mixed, dice, **numbers).checked()
