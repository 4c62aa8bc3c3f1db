"""The standard streams through all their layers, files, streams in memory, and the FastIO template."""

# ruff: noqa: B023, SIM115, UP015

import atexit
import io
import os
import string
import sys

state = 3


def pick(items):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return items[(state >> 33) % len(items)]


def attempt(action):
    try:
        return action()
    except OSError:
        return "OSError"
    except Exception as error:
        return type(error).__name__


def show(*actions):
    print([attempt(action) for action in actions])


print(
    os.read(0, 3), repr(input()), repr(input("prompt> ")), repr(sys.stdin.readline()), repr(sys.stdin.read(3))
)
os.write(1, b"after the prompt, and before the line\n")
print(repr(sys.stdin.readline(2)), repr(next(sys.stdin)), sys.stdin.buffer.read(), sys.stdin.readlines(1))
for line in sys.stdin:
    print(line.split())
show(input, sys.stdin.read, sys.stdin.readline, sys.stdin.buffer.readline, open(0, closefd=False).read)
show(
    sys.stdout.read,
    lambda: sys.stdin.write("a"),
    lambda: sys.stdout.write(1),
    lambda: sys.stdout.buffer.write("a"),
)
show(
    lambda: print(1, sep=1),
    lambda: print(1, file=1),
    lambda: print("\ud800"),
    lambda: print(1, 2, sep=None, end=""),
)

for _ in range(150):
    size = pick([1, 10, 100, 1000, 3000, 4095, 4096, 8191])
    way = pick("ppwbbof")
    if way == "p":
        print("p" * size, size)
    elif way == "w":
        sys.stdout.write("w" * size + "\n")
    elif way == "b":
        sys.stdout.buffer.write(b"b" * size + b"\n")
    elif way == "o":
        os.write(1, b"o\n")
    else:
        pick([sys.stdout, sys.stdout.buffer]).flush()
sys.stdout.writelines(["a", "é\n"])

for make, pieces in (
    (io.BytesIO, [b"", b"a", b"bc\n", b"\n\r\n", "a"]),
    (io.StringIO, ["", "a", "é\n", "\nあ\r\n", b"a"]),
):
    stream = make(pieces[2])
    for _ in range(200):
        size = pick([None, -1, 0, 0, 1, 2, 3, 5, 9])
        show(
            lambda: stream.write(pick(pieces)), lambda: stream.seek(size, pick([0, 0, 1, 2, 3])), stream.tell
        )
        show(pick([lambda: stream.read(size), lambda: stream.readline(size), lambda: stream.readlines(size)]))
        show(lambda: stream.truncate(pick([None, -1, 4, 20])), stream.getvalue, lambda: list(stream))
    with stream:
        print(stream.closed, isinstance(stream, io.IOBase))
    show(stream.getvalue, stream.read, stream.tell, lambda: stream.closed)

PATH = "text_streams.tmp"
with open(PATH, "w", encoding="utf-8-sig") as file:
    print("é", 1, end="\r\n", file=file)
    file.write("あ\rb\n")
open(PATH, "ab").write(b"c\r\n" * 5000)
with open(PATH, "r") as file:
    print(repr(file.read(2)), file.readlines()[:4], file.mode, os.fstat(file.fileno()).st_size)
show(
    file.read,
    lambda: file.closed,
    lambda: open(PATH, "x"),
    lambda: open(PATH, "q"),
    lambda: open("no such file"),
)
show(
    open(PATH, encoding="utf-8-sig").readline,
    open(PATH, encoding="ascii").readline,
    open(PATH, "rb").readline,
)
show(open(PATH, newline="\n").readline, lambda: len(open(PATH).read()), lambda: len(list(open(PATH, "rb"))))
print(os.path.exists(PATH), os.path.isfile(PATH), os.path.isfile("."), os.path.exists("no such file"))
os.remove(PATH)

os.environ["A_NEW_VARIABLE"] = "é"
print(
    os.getenv("A_NEW_VARIABLE"), os.getenv("NO_SUCH", 1), "NO_SUCH" in os.environ, os.environ.get("NO_SUCH")
)
sys.setrecursionlimit(5000)
sys.set_int_max_str_digits(0)
print(sys.getrecursionlimit(), sys.maxsize, len(sys.argv), sys.version_info[:2], sys.version_info.minor)
print(sys.float_info.max, sys.float_info.min, sys.float_info.epsilon, sys.intern("a"), repr(string.printable))
for status in None, 3, "message", (1, 2):
    try:
        sys.exit(status)
    except SystemExit as error:
        print(error.code, error.args)

sys.stdin, sys.stdout = io.StringIO("one\ntwo"), io.StringIO()
print(input("?"), input(), attempt(input))
captured, sys.stdout = sys.stdout, sys.__stdout__
print(repr(captured.getvalue()))


class FastIO(io.IOBase):
    def __init__(self, file):
        self.fd = file.fileno()
        self.buffer = io.BytesIO()
        self.writable = "r" not in file.mode
        self.write = lambda text: self.buffer.write(text.encode("ascii"))

    def flush(self):
        os.write(self.fd, self.buffer.getvalue())
        self.buffer.truncate(0), self.buffer.seek(0)


atexit.register(print, "registered first", end="!\n")
atexit.register(lambda: print("registered last"))
sys.stdout = FastIO(sys.stdout)
print("through", "FastIO", 1, [2.5])
sys.exit(4)
