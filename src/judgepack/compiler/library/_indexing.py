"""Where the items of a NumPy array lie. A layout is a start, a shape, and the step along each axis."""

import operator
from typing import Any


def places(start: int, shape: Any, steps: Any) -> list[int]:
    """Of all items, in reading order."""
    found = [start]
    for axis, length in enumerate(shape):
        step = steps[axis]
        found = [first + index * step for first in found for index in range(length)]
    return found


def dense_steps(shape: Any) -> Any:
    steps = [1] * len(shape)
    for axis in range(len(shape) - 1, 0, -1):
        steps[axis - 1] = steps[axis] * shape[axis]
    return steps


def within(index: int, length: int) -> int:
    if not -length <= index < length:
        raise IndexError(f"index {index} is out of bounds for an axis with size {length}")
    return index + length if index < 0 else index


def broadcast(shapes: Any, error: Any = ValueError) -> Any:
    result = [1] * max(map(len, shapes))
    for shape in shapes:
        for axis, length in enumerate(shape, len(result) - len(shape)):
            if length != 1 != result[axis] != length:
                raise error(f"operands could not be broadcast together with shapes {shapes}")
            result[axis] = result[axis] if length == 1 else length
    return tuple(result)


def stretched(shape: Any, steps: Any, wanted: Any) -> Any:
    """The steps with which an array is read as one of the `wanted` shape."""
    if broadcast([shape, wanted]) != (1,) * (len(shape) - len(wanted)) + wanted:
        raise ValueError(f"could not broadcast input array from shape {shape} into shape {wanted}")
    own = [0] * len(wanted) + [0 if shape[axis] == 1 else step for axis, step in enumerate(steps)]
    return own[len(own) - len(wanted) :]


def view_steps(found: list[int], shape: Any) -> Any:
    """The steps with which this shape has just these places, if there are any."""
    steps = [found[step] - found[0] if step < len(found) else 0 for step in dense_steps(shape)]
    return steps if places(found[0], shape, steps) == found else None


def select(start: int, shape: Any, steps: Any, key: Any) -> Any:
    """A layout for a key of ints, slices and None. With arrays in it: places, their shape, and None."""
    if sum(part is not None for part in key) > len(shape):
        raise IndexError("too many indices for array")
    lengths: list[int] = []
    strides: list[int] = []
    picks, spots, axis = [], [], 0  # the arrays, and where each one or an int stands among the kept axes
    for part in key:
        if part is None:
            lengths.append(1)
            strides.append(0)
            continue
        if isinstance(part, slice):
            indexes = range(shape[axis])[part]
            start += indexes.start * steps[axis]
            lengths.append(len(indexes))
            strides.append(indexes.step * steps[axis])
        elif hasattr(part, "_steps"):
            spots.append(len(lengths))
            picks.append((part, axis))
        elif hasattr(part, "__index__") or type(part) is int:
            spots.append(len(lengths))
            start += within(operator.index(part), shape[axis]) * steps[axis]
        else:
            raise IndexError("only integers, slices, None and arrays of integers or bools are valid indices")
        axis += 1
    lengths += shape[axis:]
    strides += steps[axis:]
    if not picks:
        return start, tuple(lengths), strides
    picked = broadcast([part.shape for part, _ in picks], IndexError)
    offsets = places(0, picked, [0] * len(picked))
    for part, axis in picks:
        for at, index in enumerate(part._values(picked)):
            offsets[at] += within(index, shape[axis]) * steps[axis]
    cut = spots[0] if spots[0] == spots[-1] else 0  # the picked axes come first unless they stood together
    outer, inner = places(start, lengths[:cut], strides), places(0, lengths[cut:], strides[cut:])
    found = [first + offset + last for first in outer for offset in offsets for last in inner]
    return found, (*lengths[:cut], *picked, *lengths[cut:]), None
