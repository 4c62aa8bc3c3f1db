"""Tables and progress bars."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich import progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from judgepack.host import console


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], figures: bool = False) -> None:
    """`figures`: all columns but the first and the last are."""
    table = Table(box=None, pad_edge=False)
    for at, heading in enumerate(headings):
        is_figure = figures and 0 < at < len(headings) - 1
        table.add_column(Text(heading), overflow="fold", no_wrap=is_figure)
        table.columns[-1].justify = "right" if is_figure else "left"
    for row in rows:
        table.add_row(*(Text(cell.translate(console.CONTROLS)) for cell in row))
    drawn = Console(width=console.WIDTH).render_lines(table, pad=False)
    for line in drawn:
        console.answer("".join(segment.text for segment in line).rstrip())


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[str], None]]:
    """Yields the function to call, with a remark, for each step done. In a pipe nothing is drawn."""
    if not sys.stderr.isatty():
        yield lambda remark: None
        return
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(24),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.fields[remark]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(label, total=total, remark="")
        yield lambda remark: bar.update(task, advance=1, remark=remark)
