"""Many small graphs side by side, as dots and lines, so that only their shapes show."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import networkx as nx

from ...analysis.counting.graphs import as_graph
from ...engine.text.arguments import list_of
from ...engine.text.words import plural
from ..picture import CHALK, DARK_FELT, GOLD, Picture, box, dot, line, on_felt, placed, text

MOST_GRAPHS, MOST_NODES, PER_ROW = 200, 30, 5
CELL_WIDTH, CELL_HEIGHT, STEP, GAP = 146, 88, 11, 21
Point = tuple[float, float]


def _piece(graph: nx.Graph, nodes: list[Any]) -> dict[Any, Point]:
    """Lay out one connected piece. Two rows if every edge can run between them, and otherwise a ring."""
    piece = graph.subgraph(nodes)
    if not nx.is_bipartite(piece):
        angles = (2 * math.pi * (place + 0.5) / len(nodes) for place in range(len(nodes)))
        return {node: (21 * math.sin(angle), 21 * math.cos(angle)) for node, angle in zip(nodes, angles)}
    rows = sorted(nx.bipartite.sets(piece), key=len, reverse=True)
    return {
        node: ((place - (len(row) - 1) / 2) * STEP, height)
        for row, height in zip(rows, (-19, 19))
        for place, node in enumerate(node for node in nodes if node in row)
    }


def _pieces(graph: nx.Graph) -> Iterator[dict[Any, Point]]:
    for nodes in sorted(
        nx.connected_components(graph), key=lambda nodes: (-len(nodes), graph.subgraph(nodes).size())
    ):
        yield _piece(graph, [node for node in graph if node in nodes])


def _shape(graph: nx.Graph) -> str:
    places, left = dict[Any, Point](), 0.0
    for piece in _pieces(graph):
        xs = [x for x, _ in piece.values()]
        places |= {node: (left + x - min(xs), y) for node, (x, y) in piece.items()}
        left += max(xs) - min(xs) + GAP
    width = left - GAP
    squeeze = min(1, (CELL_WIDTH - 26) / max(1, width))
    places = {node: ((x - width / 2) * squeeze, y) for node, (x, y) in places.items()}
    edges = "".join(line(*places[a], *places[b], width=1) for a, b in graph.edges)
    return edges + "".join(dot(x, y, 3.6, CHALK) for x, y in places.values())


def draw_gallery(graphs: Mapping[Any, nx.Graph] | Iterable[nx.Graph | tuple[Any, nx.Graph]]) -> Picture:
    """Draw small graphs side by side.

    Give a list of graphs, a list of (caption, graph), or a dict with captions for keys.
    """
    if isinstance(graphs, nx.Graph):
        graphs = [graphs]
    listed = list_of(
        "graphs", graphs.items() if isinstance(graphs, Mapping) else graphs, "[graph, graph]", MOST_GRAPHS
    )
    cells, described = "", []
    for place, entry in enumerate(listed):
        caption, graph = entry if isinstance(entry, tuple) and len(entry) == 2 else (place + 1, entry)
        graph = nx.Graph(as_graph(graph))
        if len(graph) > MOST_NODES:
            raise ValueError(
                f"A graph in a gallery has {MOST_NODES} nodes at most, not {len(graph)}. Use draw_graph."
            )
        cell = box(3, 3, CELL_WIDTH - 6, CELL_HEIGHT - 6, DARK_FELT) + placed(
            CELL_WIDTH / 2, 35, _shape(graph)
        )
        cell += text(CELL_WIDTH / 2, CELL_HEIGHT - 11, str(caption)[:20], 12, GOLD)
        cells += placed(5 + place % PER_ROW * CELL_WIDTH, 5 + place // PER_ROW * CELL_HEIGHT, cell)
        sizes = sorted(map(len, nx.connected_components(graph)), reverse=True)
        described.append(
            f"{caption}: {plural(graph.size(), 'edge')}, in pieces of {' + '.join(map(str, sizes))}"
        )
    width, height = min(PER_ROW, len(listed)) * CELL_WIDTH, math.ceil(len(listed) / PER_ROW) * CELL_HEIGHT
    return on_felt(cells, width + 10, height + 10, f"{plural(len(listed), 'graph')}. {'; '.join(described)}")
