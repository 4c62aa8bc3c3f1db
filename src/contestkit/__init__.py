"""Grid search, bitboards, slide masks, a search cache, annealing and beam search for contests."""

from .annealing import Annealed, anneal, geometric, linear
from .backends import Backend, BigInts
from .beam import Searched, beam_search, tree_beam_search
from .bfs import distance, layers, shortest_path
from .cache import ReachCache
from .clock import elapsed
from .fastest import fastest_backend
from .grid import Grid
from .grid_search import grid_distance, grid_distances, grid_path
from .kernel import Kernel
from .slides import Slides
from .state_bfs import state_distance, state_layers, state_path
from .vectors import Vectors
from .words import Words

__all__ = [
    "Annealed",
    "Backend",
    "BigInts",
    "Grid",
    "Kernel",
    "ReachCache",
    "Searched",
    "Slides",
    "Vectors",
    "Words",
    "anneal",
    "beam_search",
    "distance",
    "elapsed",
    "fastest_backend",
    "geometric",
    "grid_distance",
    "grid_distances",
    "grid_path",
    "layers",
    "linear",
    "shortest_path",
    "state_distance",
    "state_layers",
    "state_path",
    "tree_beam_search",
]
