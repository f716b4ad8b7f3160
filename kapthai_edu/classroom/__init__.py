"""A teacher's tools: marking, the tournament and paper."""
