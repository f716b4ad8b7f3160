"""A solved game's tree, from left to right, with a row for each of its ends."""

from fractions import Fraction
from itertools import count
from typing import Any

import networkx as nx

from ...engine.text.words import plural
from ..picture import BLACK, CHALK, DARK_FELT, GOLD, PALE, Picture, box, on_felt, text

BOX_WIDTH, COLUMN, ROW, LEFT, TOP = 172, 196, 25, 76, 66


def signed(worth: Fraction) -> str:
    """A worth, as a fraction if that is short.

    >>> signed(Fraction(-1, 5)), signed(Fraction(0)), signed(Fraction(163, 415800))
    ('−1/5', '0', '+0.0004')
    """
    size = str(abs(worth)) if worth.denominator < 1000 else f"{float(abs(worth)):.4f}"
    return f"{'+' if worth > 0 else '−' if worth else ''}{size}"


def _rows(tree: nx.DiGraph, root: Any) -> dict[Any, float]:
    rows, ends = dict[Any, float](), count()
    for node in nx.dfs_postorder_nodes(tree, root):
        below = [rows[child] for child in tree[node]]
        rows[node] = (below[0] + below[-1]) / 2 if below else next(ends)
    return rows


def _words(link: dict[str, Any], after: Any) -> str:
    words = str(link["move"]) if "move" in link else f"{link['tile']} ({link['chance']})"
    return f"{words}, {'void' if after.winner is None else 'wins'}" if after.is_over else words


def tree_picture(tree: nx.DiGraph) -> Picture:
    root = min(tree)
    rows, columns = _rows(tree, root), nx.shortest_path_length(tree, root)
    seat, worth = tree.nodes[root]["game"].to_move, tree.nodes[root]["worth"]
    places = {node: (LEFT + COLUMN * columns[node], TOP + ROW * row) for node, row in rows.items()}
    body = box(8, places[root][1] - 10, LEFT - 8, 21, GOLD) + text(
        42, places[root][1] + 5, signed(worth), 13, BLACK
    )
    for parent, child, link in sorted(tree.edges(data=True), key=lambda edge: edge[2].get("is_best", False)):
        if child not in places:
            continue
        (x0, y0), (x1, y1), node = places[parent], places[child], tree.nodes[child]
        colour, width = (GOLD, 3.5) if link.get("is_best") else (PALE, 1)
        left, dashes = x1 - BOX_WIDTH, ' stroke-dasharray="3"' * ("tile" in link)
        body += f'<path d="M{x0} {y0}h10V{y1}H{left}" fill="none" stroke="{colour}" stroke-width="{width}"{dashes}/>'
        fill, ink = (CHALK, BLACK) if tree.nodes[parent]["game"].to_move == seat else (DARK_FELT, CHALK)
        body += box(left, y1 - 10, BOX_WIDTH, 21, fill) + text(
            left + 6, y1 + 5, _words(link, node["game"]), 13, ink, "start"
        )
        body += text(x1 - 6, y1 + 5, signed(node["worth"]), 13, ink, "end")
    title = f"Each number is player {seat + 1}'s chance of winning, less the other's."
    body += text(10, 22, title, 14, CHALK, "start")
    body += text(
        10,
        41,
        "Light boxes are that player's. Thick lines are best play, and dashed ones luck.",
        12,
        PALE,
        "start",
    )
    first = "; ".join(
        f"{_words(link, tree.nodes[it]['game'])}: {tree.nodes[it]['worth']}"
        for it, link in tree[root].items()
    )
    alt = f"A game's tree of {plural(len(rows), 'position')}. {title} {first}"
    return on_felt(
        body, max(490, *(x + 12 for x, _ in places.values())), TOP + ROW * max(rows.values()) + 22, alt
    )
