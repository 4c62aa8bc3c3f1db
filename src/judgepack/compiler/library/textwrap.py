def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def dedent(text: str) -> str:
    lines = [line if line.lstrip(" \t") else "" for line in text.split("\n")]
    margin = None
    for line in lines:
        if line and margin is None:
            margin = _indentation(line)
        while line and margin and not line.startswith(margin):
            margin = margin[:-1]
    return "\n".join([line[len(margin or "") :] for line in lines])
