"""In CPython all back ends compute with integers, so its output says what the vectors must hold."""

from random import Random

from contestkit import Grid, ReachCache, Slides, Vectors, Words, fastest_backend

random = Random(1)


def any_function(grid):
    """Random operations on earlier results, which may be negative or leave the grid."""
    size = grid.full.bit_length()
    counts = [0, 1, 2, grid.stride, 3 * grid.stride, 63, 64, 128, 255, 256, 300, 512, size // 2, size + 5]
    steps = [
        (random.choice("&&||^~+<<>>cm"), random.random(), random.random(), random.getrandbits(32))
        for _ in range(random.randint(0, 25))
    ]

    def function(*boards):
        values = list(boards)
        for kind, first, second, number in steps:
            left, right = values[int(first**0.2 * len(values))], values[int(second * len(values))]
            count, constant = counts[number % len(counts)], (number - 2**31) ** 7
            results = left & right, left | right, left ^ right, ~left, left << count, left >> count
            results += (left & grid.full) + (right & (1 << size + 9) - 1), constant ^ left, left & constant
            values.append(results["&|^~<>+cm".index(kind)])
        return values[-1] | values[len(values) // 2] >> 1

    return function


def any_board(grid, density):
    board = grid.full
    for _ in range(density):
        board &= random.getrandbits(grid.full.bit_length())
    return board


def exercise(backend):
    grid = backend.grid

    def skate(ice):
        slides = Slides(grid, ice)
        return lambda board: grid.neighbours(board) & ice | slides.stops(board) | slides.starts(board)

    search = backend.compile_search(skate)
    cache, size = ReachCache(search), grid.full.bit_length()
    for _ in range(25):
        function = backend.compile(any_function(grid), 2)
        boards = [backend.pack(any_board(grid, random.randrange(3))) for _ in range(2)]
        print(hash(backend.unpack(function(*boards))), boards[0] == boards[1], len({*boards, boards[0]}))
        ice = grid.full & ~any_board(grid, 3)
        given = [backend.pack(each) for each in (ice, ice & any_board(grid, 6), any_board(grid, 7))]
        limit, trail = random.choice([-1, 0, 1, 3, 20]), [backend.pack(0)] * 20
        for found in search(*given, limit, trail=trail), cache.reach(*given, limit), cache.reach(*given, 2):
            print(found and (found[0], hash(backend.unpack(found[1]))), end=" ")
        print(hash(tuple(map(backend.unpack, trail))), cache.hits)
    for index in -1, 0, grid.width, size - 1, size, 10**6:
        try:
            print(backend.holds(boards[0], index), hash(backend.unpack(backend.toggle(boards[0], index))))
        except IndexError:
            print(backend.holds(backend.pack(grid.full), index), "is no cell")
    # A carry runs through whole words of ones.
    carried = backend.compile(lambda board: (board | grid.full >> 1 | grid.full >> 2) + 1 >> 3, 1)
    print(backend.unpack(carried(backend.pack(1))), backend.unpack(backend.compile(lambda: -1, 0)()))
    print(search(backend.pack(0), backend.pack(0), backend.pack(1), 10**30 if size < 500 else 1))


for shape in (1, 1), (1, 9), (9, 1), (3, 7), (20, 20), (16, 31), (17, 30), (4, 63), (2, 130), (50, 50):
    for make in Vectors, Words, fastest_backend:
        exercise(make(Grid(*shape)))
