"""How alike games are."""

from collections.abc import Iterable, Sequence

from .records import Profile


def agreement(a: Profile, b: Profile, traits: Iterable[str]) -> tuple[int, int]:
    """Of the traits known for both games: on how many they agree, and how many there are."""
    known = [trait for trait in traits if a.traits[trait] is not None and b.traits[trait] is not None]
    return sum(a.traits[trait] == b.traits[trait] for trait in known), len(known)


def similarity(a: Profile, b: Profile, traits: Iterable[str]) -> float:
    alike, known = agreement(a, b, traits)
    return alike / known if known else 0


def nearest(game: Profile, profiles: Iterable[Profile], traits: Sequence[str]) -> list[Profile]:
    """The other games that are most like `game`; several if they tie."""
    scores = [(similarity(game, other, traits), other) for other in profiles if other != game]
    best = max((score for score, _ in scores), default=0)
    return [other for score, other in scores if score == best > 0]
