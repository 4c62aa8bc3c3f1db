"""One module per command, each with `declare(parser)` and `run(args, session)`."""

COMMANDS = {
    "init": "make a folder for contests",
    "run": "run your source on typed input, or on a sample",
    "test": "run the samples, or a library's tests",
    "time": "time an input on CPython, on PyPy and as C++",
    "stress": "look for a generated input that fails",
    "bench": "score many seeds, and compare runs",
    "tune": "search for the best constants",
    "view": "draw one seed or a saved benchmark as a web page",
    "listen": "take problems from Competitive Companion",
    "trace": "turn a bundle's traceback into your files and lines",
    "judges": "list the judges",
}
