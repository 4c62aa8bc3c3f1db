"""The methods of str, bytes and bytearray, on seeded random texts and with wrong arguments."""

# ruff: noqa: B023, UP012

state = 1


def below(limit):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return (state >> 33) % limit


def pick(items):
    return items[below(len(items))]


def word(alphabet, longest):
    return "".join([pick(alphabet) for _ in range(below(longest + 1))])


def attempt(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__


def show(*actions):
    print([attempt(action) for action in actions])


ALPHABETS = [
    "ab",
    "aab ",
    "a\xe9 \t\n",
    "aあ\U0001f600 ",
    "aB1 '\"\\_-+",
    "a\r\n\x0b\x1c\x85\xa0\u3000\u2028\0",
]
BOUNDS = [None, None, 0, 1, 2, 3, 5, -1, -2, -4, 9, 20, -20, 10**30, -(10**30), True]


def check_shared(s, t, u):
    i, j, k, n = pick(BOUNDS), pick(BOUNDS), pick(BOUNDS), below(7) - 2
    print(repr(s), repr(t), repr(u), i, j, k, n)
    show(
        lambda: s[i],
        lambda: s[i:j],
        lambda: s[i:j:k],
        lambda: s + t,
        lambda: s * n,
        lambda: n * t,
        lambda: t in s,
    )
    show(lambda: s.find(t, i, j), lambda: s.rfind(t, i, j), lambda: s.index(t), lambda: s.rindex(t, i))
    show(lambda: s.count(t), lambda: s.count(t, i, j), lambda: s.replace(t, u), lambda: s.replace(t, u, n))
    show(lambda: s.startswith(t, i, j), lambda: s.endswith(t, i, j), lambda: s.endswith((u, t)))
    show(s.split, lambda: s.split(t), lambda: s.split(t, n), lambda: s.split(maxsplit=n))
    show(
        s.rsplit, lambda: s.rsplit(t, n), lambda: s.rsplit(None, n), s.splitlines, lambda: s.splitlines(True)
    )
    show(
        lambda: s.partition(t), lambda: s.rpartition(t), lambda: s.removeprefix(t), lambda: s.removesuffix(t)
    )
    show(s.strip, s.lstrip, s.rstrip, lambda: s.strip(t), lambda: s.lstrip(t), lambda: s.rstrip(t))
    show(lambda: s.center(n * 3), lambda: s.ljust(n * 3, u), lambda: s.rjust(9, u), lambda: s.zfill(n * 3))
    show(lambda: s.expandtabs(n), lambda: u.join([s, t]), lambda: s.join(iter((t, u, t))), lambda: list(s))
    show(
        lambda: (s == t, s < t, s[:1] == t[:1], len(s), bool(t)),
        lambda: hash(s + t) == hash(s[:1] + s[1:] + t),
    )
    check_cases(s)


def check_cases(s):
    show(s.upper, s.lower, s.title, s.capitalize, s.swapcase, s.isupper, s.islower, s.istitle)
    show(s.isalpha, s.isalnum, s.isdigit, s.isspace, s.isascii)


for _ in range(200):
    alphabet = pick(ALPHABETS)
    texts = word(alphabet, 12), word(alphabet, 3), word(alphabet, 2)
    check_shared(*texts)
    if not below(3):
        check_shared(*[text.encode() for text in texts])
    if not below(4):
        check_shared(*[bytearray(text, "utf-8") for text in texts])

for wrong in [None, 1, 97, 256, 1.5, "a", b"a", bytearray(b"a"), [], ["a"], (1,)]:
    for s in "banana", b"banana", bytearray(b"banana"):
        show(
            lambda: s + wrong, lambda: s * wrong, lambda: wrong in s, lambda: s[wrong], lambda: s.find(wrong)
        )
        show(
            lambda: s.split(wrong), lambda: s.strip(wrong), lambda: s.join(wrong), lambda: s.startswith(wrong)
        )
        show(
            lambda: s.replace(wrong, s),
            lambda: s.count(s, wrong),
            lambda: s.zfill(wrong)[:9],
            lambda: s == wrong,
        )
    show(lambda: chr(wrong), lambda: ord(wrong), lambda: bytes(wrong)[:3], lambda: bytearray(wrong)[:3])
    show(lambda: str(wrong), lambda: str(wrong, "ascii"), lambda: bytes(wrong, "ascii"), lambda: ascii(wrong))
show(str, bytes, bytearray, lambda: chr(-1), lambda: chr(0x110000), lambda: "ab" * 10**30, lambda: bytes(-1))

RANGES = [(0, 0x100), (0x391, 0x3A2), (0x3A3, 0x3B0), (0x3B1, 0x3CF), (0x400, 0x460), (0x3041, 0x3097)]
RANGES += [(0x3099, 0x3100), (0x4E00, 0x4E10), (0xAC00, 0xAC04), (0xFF01, 0xFFA0), (0x1F600, 0x1F604)]
for start, stop in RANGES:
    for code in range(start, stop):
        c = chr(code)
        check_cases(c)
        print(repr(c), ascii(c), ord(c), ascii(c.casefold()), c.isdecimal(), c.isprintable())
        if code < 0x460:
            print(c.isnumeric(), c.isidentifier(), ("a" + c).isidentifier())
for _ in range(200):
    check_cases(word("aZ ΣΣσß'.1яÿ", 6))

for _ in range(300):
    data = bytes(
        [pick(b"a\x80\x90\xa0\xbf\xc0\xc3\xe0\xe3\xed\xef\xbb\xf0\xf4\xff") for _ in range(below(6))]
    )
    text = word("a\xe9あ\U0001f600\udc80\ud800", 3)
    encoding = pick(["utf-8", "UTF8", "utf_8_sig", "ascii", "latin-1"])
    for errors in "strict", "ignore", "replace", "surrogateescape":
        show(lambda: ascii(data.decode(encoding, errors)), lambda: text.encode(encoding, errors=errors))
    show(data.hex, lambda: data.hex(":", below(6) - 2), lambda: bytes.fromhex(word("0aF9 g", 6)))
print(
    b"\xef\xbb\xbfa".decode("utf-8-sig"),
    bytearray.fromhex("00ff"),
    "é".encode("utf-8"),
    str(b"a", errors="ignore"),
)

print(
    "abcé".translate(str.maketrans("ab", "あc", "c")),
    "abc".translate(str.maketrans({"a": "xy", 98: None, "c": 65})),
)
print(
    "\0\1\2".translate(["a", None]),
    b"abc".translate(bytes.maketrans(b"a", b"z"), b"c"),
    str.maketrans("a", "b"),
)
show(lambda: str.maketrans("a", ""), lambda: str.maketrans({"ab": 1}), lambda: "a".translate({97: 1.5}))

array = bytearray()
for _ in range(400):
    i, j, k, byte = pick(BOUNDS), pick(BOUNDS), pick(BOUNDS), pick([0, 1, 39, 97, 255, 256])
    other = pick([b"", b"x", b"yz", [1, 2, 3], array[i:j], array, "a", 1])
    show(
        lambda: array.append(byte),
        lambda: array.insert(i, byte),
        lambda: array.extend(other),
        lambda: array.pop(j),
    )
    try:
        choice = below(8)
        if choice == 0:
            array[i] = byte
        elif choice == 1:
            array[i:j] = other
        elif choice == 2:
            array[i:j:k] = other
        elif choice == 3:
            del array[i:j:k]
        elif choice == 4:
            del array[i]
        elif choice == 5:
            array *= below(3)
        elif choice == 6:
            array += b"ab"
            array.reverse()
        else:
            array.remove(byte)
    except Exception as error:
        print(type(error).__name__)
    del array[:-20]
    print(array, array.copy() == bytes(array), byte % 256 in array)
array.clear()
sieve = bytearray([1]) * 1000
for p in range(2, 32):
    sieve[p * p :: p] = bytes(len(range(p * p, 1000, p)))
print(array, sieve.count(1), sum(sieve), sieve.find(1, 900), sieve.rfind(1))

# Texts that share a buffer must not see what is added to each other.
versions = ["x" * 70]
for _ in range(300):
    base = pick(versions[-3:])
    versions.append(
        base[below(2) :] + word("aあ"[: 1 + (len(versions) > 200)], 9) if below(9) else base + base[:9]
    )
    versions.append(versions[-1] + "b")
print([(len(text), sum(map(ord, text))) for text in versions], versions[-1])

long = ""
for _ in range(100000):
    long += "a"
pattern = "a" * 30000 + "b" + "a" * 30000
print(
    pattern in long,
    long.rfind(pattern),
    (long + "あ").find(pattern),
    long.count("aa"),
    len(long.replace("aa", "b")),
)
