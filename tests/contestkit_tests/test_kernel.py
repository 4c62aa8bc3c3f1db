"""`Kernel` in plain Python. tool_tests/test_kernels.py has it as machine code."""

import pytest

from contestkit import Kernel, anneal, linear


def test_it_says_what_runs_and_never_builds():
    kernel = Kernel("name", building=True, unchecked=["index", "overflow"])
    assert (kernel.native, kernel.building, kernel.backend[:8]) == (False, False, "python (")


def test_it_binds_any_number_of_methods_and_passes_floats_as_floats():
    kernel, values = Kernel(), []
    kernel.bind(values.append, int)(1)
    kernel.bind(values.insert, int, float)(0, 2)
    assert repr(values) == "[2.0, 1]"
    for _ in range(2):
        assert anneal(0, [(1, lambda *_: -1)], list, linear(1, 0), iterations=3, kernel=kernel).cost == -3


@pytest.mark.parametrize("unchecked", ["bounds", ["index", "bounds"]])
def test_an_unknown_check_is_named(unchecked):
    with pytest.raises(ValueError, match="no check 'bounds'"):
        Kernel(unchecked=unchecked)
