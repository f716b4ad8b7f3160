"""A Markov chain's diagram: its states round a ring, with their values, and an arrow for each step."""

from typing import Any

import networkx as nx

from ...engine.text.arguments import instance_of
from ..picture import BLACK, CHALK, DARK_FELT, FELT, GOLD, PALE, Picture, arrow_head, box, dot, on_felt, text
from .numbers import number

WIDTH, HEIGHT, MIDDLE, NODE, MOST_STATES = 560, 400, 280 + 215j, 30, 10
REACH = 180 + 115j  # of the ring, across and down


def _chance(at: complex, link: dict[str, Any]) -> str:
    chance = link.get("chance", "")
    words = f"{chance:.2g}" if isinstance(chance, float) else str(chance)[:7]
    width = 8 * len(words) + 4
    return (
        (box(at.real - width / 2, at.imag - 10, width, 19, FELT) + text(at.real, at.imag + 5, words, 14))
        if words
        else ""
    )


def _curve(
    points: tuple[complex, complex, complex, complex], label_at: float, link: dict[str, Any]
) -> tuple[str, str]:
    (a, b, c, d), t = points, label_at
    path = "M{} C{} {} {}".format(*(f"{it.real:.1f} {it.imag:.1f}" for it in points))
    on_it = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
    shape = f'<path d="{path}" fill="none" stroke="{PALE}" stroke-width="1.8"/>' + arrow_head(
        d, d - c, PALE, 12
    )
    return shape, _chance(complex(round(on_it.real), round(on_it.imag)), link)


def _step(start: complex, end: complex, is_two_way: bool, link: dict[str, Any]) -> tuple[str, str]:
    if start == end:
        out = complex(1 if start.real >= MIDDLE.real else -1, 0) if abs(start.real - MIDDLE.real) > 1 else -1j
        one, other = out * (0.87 - 0.5j), out * (0.87 + 0.5j)
        return _curve(
            (start + NODE * one, start + 95 * one, start + 95 * other, start + NODE * other), 0.5, link
        )
    along = (end - start) / abs(end - start)
    bend = along * (0.94 + 0.34j) if is_two_way else along
    leave, arrive = start + NODE * bend, end - NODE * along * (bend / along).conjugate()
    return _curve((leave, leave + 50 * bend, arrive + 50 * (arrive - end) / NODE, arrive), 0.3, link)


def draw_chain(graph: nx.DiGraph, title: str = "") -> Picture:
    """Draw a directed graph, with each edge's `chance` and each node's `value`. A state with no way out is gold."""
    graph = nx.DiGraph(instance_of(nx.DiGraph, "graph", graph, "nx.DiGraph([('A', 'B')])"))
    if not 1 <= len(graph) <= MOST_STATES:
        raise ValueError(f"A chain's picture holds 1 to {MOST_STATES} states, and this has {len(graph)}.")
    turn = -((-1) ** (1 / len(graph)))  # so that the first state is at the top, on the left
    ring = {node: complex(*point) * turn for node, point in nx.circular_layout(graph).items()}
    places = {
        node: MIDDLE + complex(it.real * REACH.real, it.imag * REACH.imag) * 1.2 for node, it in ring.items()
    }
    steps = [_step(places[a], places[b], graph.has_edge(b, a), link) for a, b, link in graph.edges(data=True)]
    body, said = "".join(shape for shape, _ in steps) + "".join(label for _, label in steps), []
    for node, value in graph.nodes(data="value"):
        x, y, is_an_end = round(places[node].real), round(places[node].imag), not graph[node]
        figure = "" if value is None else f"{number('The value of a state', value):.2f}"
        body += dot(x, y, NODE, GOLD if is_an_end else CHALK) + text(
            x, y + (-4 if figure else 5), str(node)[:7], 16, BLACK
        )
        body += text(x, y + 15, figure, 15, DARK_FELT)
        said.append(
            f"{node} {figure}".strip() + f" leads to {', '.join(map(str, graph[node]))}" * (not is_an_end)
        )
    return on_felt(
        body + text(WIDTH / 2, 30, title, 17, GOLD), WIDTH, HEIGHT, f"{title}. {'; '.join(said)}".lstrip(". ")
    )
