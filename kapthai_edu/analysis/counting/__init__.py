"""Exact counts: graphs, the census, structures, polynomials, symmetry and dice."""
