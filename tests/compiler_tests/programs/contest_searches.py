"""Every public name of contestkit that vector_boards.py leaves out."""

from contestkit import (
    Annealed,
    Backend,
    BigInts,
    Grid,
    Kernel,
    Searched,
    Slides,
    anneal,
    beam_search,
    distance,
    elapsed,
    geometric,
    grid_distance,
    grid_distances,
    grid_path,
    layers,
    linear,
    shortest_path,
    state_distance,
    state_layers,
    state_path,
    tree_beam_search,
)

MAZE = ["S..#...", ".#.#.#.", ".#...#G"]
print(grid_distance(MAZE, "S", "G"), grid_path(MAZE, (0, 0), "G", moves=8), grid_distances(MAZE, "G"))
print(
    grid_distances([[1, 0, -1], [0, 0, 1]], 1, walls=-1, moves="knight"), grid_distance([b".#"], (0, 0), "#")
)
print(grid_distance(["." * 300] * 200, (0, 0), [(199, 299)]), grid_path([list("S.G")], "S", "G"))

grid = Grid(3, 7)
start, goal, floor = (grid.parse(MAZE, symbols) for symbols in ("S", "G", "SG."))
slides = Slides(grid, floor)
print(
    grid.format(slides.passed(start)),
    grid.cells(slides.toward(start, "R") | grid.edge("D")),
    grid.count(floor),
)
print(slides.stoppers(start, floor), isinstance(BigInts(grid), Backend), grid.shift(~floor, "U"))


def step(board):
    return grid.neighbours(board) & floor


def step_with_parity(parity, board):
    yield not parity, step(board)


print(distance(start, goal, step), shortest_path(start, goal, step), list(layers(start, step)))
print(
    state_distance({False: start}, goal, step_with_parity), state_path({False: start}, goal, step_with_parity)
)
print(list(state_layers({True: goal}, step_with_parity)))


class Number:
    def __init__(self, value):
        self.values = [value]

    def expand(self, offer):
        for value in self.values[-1] + 1, self.values[-1] * 3:
            offer(value, abs(1000 - value), value, goal=value == 1000)

    def apply(self, action):
        self.values.append(action)

    def undo(self, action):
        self.values.pop()

    def copy(self):
        return Number(self.values[-1])

    def nudge(self, random, allowance):
        value = self.values[-1] + random.randint(-9, 9)
        change = abs(value) - abs(self.values[-1])
        return None if change > allowance else self.apply(value) or change

    def scaled(self, factor, count):
        return self.values[-1] * factor, count


kernel = Kernel(unchecked="index")
for search in beam_search, tree_beam_search:
    found = (
        search(Number(1), 99, width=9, duration=1e6, kernel=kernel).actions[-1],
        search(Number(1), 20, width=5),
    )
    print(found[0], found[1].actions, found[1].history, isinstance(found[1], Searched))
for schedule in geometric(9, 1), linear(3, 0):
    state = Number(500)
    best = anneal(500, [(1, state.nudge)], state.copy, schedule, iterations=400, seed=3, kernel=kernel)
    print(best.best.values, best.accepted, best.history, isinstance(best, Annealed))
print(anneal(500, [(1, state.nudge)], list, linear(1, 0), duration=0.05).iterations > 0, elapsed() > 0.05)
print(kernel.bind(state.scaled, float, int)(2, 3), kernel.building, kernel.sync())
