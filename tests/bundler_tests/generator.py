"""Seeded random programs of several modules, made to collide: every module draws on the same few names."""

import io
import random
import re
import tokenize

from bundler_tests.fragment_files import BLIND, SEEING

NUMBERS = ["a", "b", "n", "total", "_hidden", "sum", "max", "e"]
FUNCTIONS = ["f", "g", "solve", "_helper", "abs", "left"]
CLASSES = ["K", "Node"]
ATTRIBUTES = ["size", "weight", "count", "_x", "a"]
METHODS = ["get", "push", "step", "f"]
MODULES = ["alpha", "beta", "pack", "pack.left", "pack.right", "pack.deep", "pack.deep.leaf", "space.inner"]
PACKAGES = ("pack", "pack.deep")
KINDS = {"number": NUMBERS, "function": FUNCTIONS, "class": CLASSES}
ERRORS = "(NameError, AttributeError, ImportError, TypeError)"
SHADOWED = {"abs", "max", "pow", "sum"}  # builtins that a module may rebind
# The words of a fragment that are replaced by colliding names.
STAND_INS = {
    **dict.fromkeys(["total", "item", "other"], NUMBERS),
    **dict.fromkeys(["solve", "helper", "outer"], FUNCTIONS),
    **dict.fromkeys(["Node", "Child", "Other", "Meta"], CLASSES),
}
COMMENTS = ["", "# plain", "# a tree: / \\", '# it\'s; "quoted"', "# @marked", "#"]
WORD = re.compile(r"\w+")


def deal():
    """A hand of fragments for each of the first seeds. Between them they have every fragment."""
    chance = random.Random(0)
    seeing, blind = chance.sample(SEEING, len(SEEING)), chance.sample(BLIND, len(BLIND))
    # No more than three, as one may withhold a permission that another forgets to, and so hide that.
    hands = [[*seeing[at : at + 3], chance.choice(BLIND)] for at in range(0, len(seeing), 3)]
    return [blind[at : at + 6] for at in range(0, len(blind), 6)] + hands


HANDS = deal()


def fragments_of(seed):
    if seed < len(HANDS):
        return HANDS[seed]
    chance = random.Random(f"fragments {seed}")
    seeing = [SEEING[seed % len(SEEING)], *chance.sample(SEEING, 2)][: chance.choice([0, 0, 1, 1, 1, 2, 3])]
    return chance.sample(BLIND, 5 - len(seeing)) + seeing


def program(seed):
    """File names and their text."""
    chance = random.Random(seed)
    small = seed < len(HANDS)  # every test run pays for these
    names = chance.sample(MODULES, chance.randint(2, 3 if small else 6))
    names += [each for each in PACKAGES if each not in names and any(n.startswith(each + ".") for n in names)]
    chance.shuffle(names)
    blind = chance.random() < 0.75
    wild = 0 if blind else chance.choice([0, 0.03, 0.1])
    done = {}
    for name in [*names, "main"]:
        writer = Writer(chance, name, names, done, wild, blind)
        writer.module(chance.randint(8, 10 if small else 18) if name == "main" else chance.randint(2, 9))
        done[name] = writer
    for number, fragment in enumerate(fragments_of(seed)):
        place(chance, fragment, f"part{number}", done)
    return {writer.path(): commented(chance, writer.text()) for writer in done.values()}


def commented(chance, text):
    """With comments and blank lines at any depth, as the bundler edits text and not trees."""
    lines, rate = text.splitlines(keepends=True), chance.choice([0, 0.1, 0.5])
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        while token.type == tokenize.NEWLINE and chance.random() < rate:
            lines[token.start[0] - 1] += (
                " " * chance.choice([0, 2, 4, 8, 17]) + chance.choice(COMMENTS) + "\n"
            )
    return "".join(lines)


def place(chance, fragment, label, writers):
    """Puts the fragment where it will run, and where it rebinds nothing that other code relies on."""
    main = writers["main"]
    words = set(WORD.findall(fragment.text))
    if words & SHADOWED:  # only a module of its own is sure to have those builtins
        host = writers[label] = Writer(chance, f"m_{label}", [], {}, wild=0, blind=True)
    else:
        host = chance.choice([main, *writers.values()])
    at_top = fragment.top_only or chance.random() < 0.6
    taken = words | SHADOWED | host.names() if at_top else words
    if at_top and host.starred:
        taken = taken.union(*(each.names() for each in writers.values()))
    lines = with_colliding_names(chance, fragment.text, taken, label).splitlines()
    if not at_top:
        imports = [lines.pop(0)] if lines[0].startswith("import ") and chance.random() < 0.5 else []
        lines = [*imports, f"def {label}():", *indented(lines)]
    called_by_main = not at_top and host is not main
    if not at_top and not called_by_main:
        lines.append(f"{label}()")
    host.pieces.insert(chance.randint(0, len(host.pieces)), lines)
    if host is not main:
        call = [f"from {host.name} import {label}", f"{label}()"]
        main.pieces.append(call if called_by_main else [f"import {host.name}"])


def with_colliding_names(chance, text, taken, label):
    chosen = {}
    for word, names in STAND_INS.items():
        free = [name for name in names if name not in taken and name not in chosen.values()]
        chosen[word] = chance.choice(free) if free and word in text else f"{word}_{label}"
    chosen |= {word.upper(): name.upper() for word, name in chosen.items() if word.islower()}
    return WORD.sub(lambda word: chosen.get(word[0], word[0]), text)


def indented(lines):
    return ["    " + line for line in lines or ["pass"]]


class Writer:
    """`known` holds the expressions of each kind that most likely work at this point.

    A `blind` writer leaves out what withholds a permission, so that the fragments alone decide on those.
    """

    def __init__(self, chance, name, modules, done, wild, blind):
        self.chance, self.name, self.modules, self.done = chance, name, modules, done
        self.wild, self.blind = wild, blind
        self.known = {kind: [] for kind in KINDS}
        self.depth = 0
        self.noisy = name == "main" or chance.random() < 0.5
        self.listed = None
        self.starred = False
        self.pieces = []  # lists of lines; a fragment may go between any two

    def module(self, count):
        self.pieces = [self.block(1) for _ in range(count)]
        if self.name == "main":
            self.pieces.append([f"print({each})" for each in self.known["number"]])
            self.pieces.append([f"print({each}(1))" for each in self.known["function"]])
        elif self.chance.random() < 0.25:
            self.listed = [name for _, name in self.own() if self.chance.random() < 0.7]
            self.pieces.append([f"__all__ = {self.listed}"])

    def path(self):
        return self.name.replace(".", "/") + ("/__init__.py" if self.name in PACKAGES else ".py")

    def text(self):
        lines = [line for piece in self.pieces for line in piece]
        return "\n".join([f'"""The docstring of {self.name}."""', *lines, ""])

    def names(self):
        """All that the module may have, and more."""
        return {*WORD.findall(self.text()), *(name for _, name in self.own()), "left"}

    def own(self):
        return [(kind, name) for kind, names in self.known.items() for name in names if "." not in name]

    def learn(self, kind, name):
        if name not in self.known[kind]:
            self.known[kind].append(name)
        return name

    def nested(self, make):
        """What it defines is forgotten afterwards."""
        outer = self.known
        self.known = {kind: list(names) for kind, names in outer.items()}
        self.depth += 1
        result = make()
        self.known, self.depth = outer, self.depth - 1
        return result

    def number(self, depth=0, calls=True):
        pick, known = self.chance.choice, self.known
        roll = self.chance.random()
        calls = calls and (self.noisy or self.depth)
        if depth > 2 or roll < 0.4:
            return (
                pick(known["number"]) if known["number"] and roll < 0.85 else str(self.chance.randint(1, 99))
            )
        inner = self.number(depth + 1, calls)
        if roll < 0.6 or not calls:
            return f"({inner} * 3 + {self.number(depth + 1, calls)}) % 1009"
        if roll < 0.75 and known["function"]:
            return f"{pick(known['function'])}({pick(['', '', 'x='])}{inner})"
        if roll < 0.85 and known["class"]:
            return f"{pick(known['class'])}({inner}).{pick([*(m + '(2)' for m in METHODS), *ATTRIBUTES])}"
        name = pick(NUMBERS)
        if self.chance.random() < self.wild and known["number"]:
            return f"eval({pick(known['number'])!r})"
        return pick(
            [
                f"[{name} + {inner} for {name} in range(3)][2]",
                f"(lambda {name}: {name} + {inner})(4)",
                f"len(f'{{{inner} = }}')" if "'" not in inner and not self.blind else inner,
                f"min({inner}, 500)",
                "len(__name__)",
            ]
        )

    def block(self, count):
        makers = [self.assign] * 3 + [self.imports] * 4 + [self.show, self.poke, self.probe]
        if self.depth < 2:
            makers += [self.function] * 3 + [self.klass, self.branch]
        return [line for _ in range(count) for line in self.chance.choice(makers)()]

    def assign(self):
        value = self.number()
        name = self.learn("number", self.chance.choice(NUMBERS))
        if self.chance.random() < 0.1:
            return [f"for {name} in range(2, 4): pass"]
        return [f"{name}{self.chance.choice(['', '', ': int'] if not self.depth else [''])} = {value}"]

    def show(self):
        if not self.noisy:
            return []
        if self.chance.random() < 3 * self.wild and (things := self.known["function"] + self.known["class"]):
            return [f"print({self.chance.choice(things)}.{self.chance.choice(['__name__', '__module__'])})"]
        if self.chance.random() < 0.1 and self.known["class"] and not self.blind:
            return [f"print({self.chance.choice(self.known['class'])})"]
        return [f"print({self.name!r}, {self.number()})"]

    def poke(self):
        if not self.known["number"] or not self.noisy:
            return []
        name = self.chance.choice(self.known["number"])
        if self.chance.random() < 0.2 and not self.depth:
            self.known["number"].remove(name)
            return [f"del {name}"]
        return [f"{name} += {self.number()}"] if "." in name or not self.depth else []

    def probe(self):
        """Something that may well fail."""
        if self.chance.random() > 0.15 + 5 * self.wild:
            return []
        module, name = self.chance.choice(self.modules), self.chance.choice(NUMBERS)
        options = [
            [f"print({name} + 0)"],
            [f"from {module} import {name}", f"print({name} + 0)"],
            [f"import {module}", f"print({module}.{name} + 0)"],
        ]
        if self.wild:
            options += [[f"import {module}", f"print(getattr({module}, {name!r}) + 0)"]]
        return ["try:", *indented(self.chance.choice(options)), f"except {ERRORS}:", "    print('failed')"]

    def branch(self):
        test = self.chance.choice([f"{self.number()} % 2", "__name__ == '__main__'", "True"])
        first, second = (self.nested(lambda: self.block(self.chance.randint(1, 3))) for _ in range(2))
        return [f"if {test}:", *indented(first), "else:", *indented(second)]

    def body(self, parameter):
        def make():
            # A local hides the global from the function's first line on, so they are chosen first.
            shadowed = self.chance.sample(NUMBERS, 2)
            shared = [
                n for n in self.known["number"] if "." not in n and n not in shadowed and self.depth == 1
            ]
            changed = self.chance.choice(shared) if shared and self.chance.random() < 0.3 else None
            self.known["number"] = [n for n in self.known["number"] if n not in shadowed] + [parameter]
            lines = [f"global {changed}", f"{changed} += 1"] if changed else []
            if self.chance.random() < 0.3:
                lines += self.imports(in_function=True, avoid=changed)
            qualified = [each for each in self.known["number"] if "." in each and not each.startswith("self")]
            if qualified and self.chance.random() < 0.3:
                lines.append(f"{self.chance.choice(qualified)} += 1")
            for name in shadowed:
                lines.append(f"{name} = {self.number()}")
                self.learn("number", name)
            return [*lines, f"return {self.number()}"]

        return indented(self.nested(make))

    def function(self):
        name = self.chance.choice(FUNCTIONS)
        # A function calls only those earlier in the list, or calls could go round for ever.
        rank = FUNCTIONS.index(name)
        outer = self.known["function"]
        self.known["function"] = [n for n in outer if FUNCTIONS.index(n.rpartition(".")[2]) < rank]
        lines = [f"def {name}(x, y={self.number(calls=False)}):", *self.body("x")]
        self.known["function"] = outer
        self.learn("function", name)
        return lines

    def klass(self):
        name = self.chance.choice(CLASSES)
        base = (
            self.chance.choice(self.known["class"])
            if self.known["class"] and self.chance.random() < 0.5
            else ""
        )
        lines = [f"{each} = {self.number(calls=False)}" for each in ATTRIBUTES if not base]
        lines += ["def __init__(self, value):", f"    self.{self.chance.choice(ATTRIBUTES)} = value"]
        outer = self.known
        self.known = {**outer, "function": [], "class": []}
        for method in METHODS if not base else self.chance.sample(METHODS, 2):
            lines += [f"def {method}(self, x):", *self.body(f"self.{self.chance.choice(ATTRIBUTES)}")]
        self.known = outer
        self.learn("class", name)
        return [f"class {name}({base}):", *indented(lines)]

    def imports(self, in_function=False, avoid=None):
        pick = self.chance.choice
        if self.chance.random() < 0.1:
            options = [f"import {pick(self.modules)}", "import sys", "import os.path"]
            return [
                pick(options + ["from math import *"] * (not in_function and self.depth == 0 and self.noisy))
            ]
        if not self.done:
            return []
        name = pick(list(self.done))
        other, source = self.done[name], name
        if name.startswith("pack.") and self.name in ("pack", "pack.left", "pack.right") and pick([0, 1]):
            source = name.removeprefix("pack")
        offered, roll = other.own(), self.chance.random()
        if roll < 0.4 and offered:
            kind, member = pick(offered)
            alias = pick([member, member, pick(KINDS[kind]) if kind != "function" else member])
            if alias == avoid:
                return []
            self.learn(kind, alias)
            return [f"from {source} import {member}" + f" as {alias}" * (alias != member)]
        if roll < 0.55 and not in_function:
            for kind, member in offered:
                if member in other.listed if other.listed is not None else member[0] != "_":
                    self.learn(kind, member)
            other.starred = True
            return [f"from {source} import *"]
        parent, _, last = name.rpartition(".")
        alias = "m_" + last
        line, prefix = pick(
            [(f"import {name}", name), (f"import {name} as {alias}", alias)]
            + [(f"from {parent} import {last} as {alias}", alias)] * bool(parent)
        )
        for kind, member in offered:
            self.learn(kind, f"{prefix}.{member}")
        return [line]
