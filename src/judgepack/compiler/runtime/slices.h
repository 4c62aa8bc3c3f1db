// Slices, and what an index or a slice selects from a sequence.

struct Slice : Object {
    Value start, stop, step;
};

Type SliceType{"slice"};

inline Slice* new_slice(Value start, Value stop, Value step) {
    Slice* made = make<Slice>(SliceType);
    made->start = start, made->stop = stop, made->step = step;
    return made;
}

// slice(start, stop=..., step=None, /)
Slice* slice_constructor(Value start, Value stop, Value step) {
    return is_set(stop) ? new_slice(start, stop, step) : new_slice(None, start, None);
}

// Any integer, cut off where no sequence can tell the difference.
APART i64 clamped(Value index) {
    if (is_small(index) || is_small(index = to_index(index))) return small_of(index);
    return holds_slowly(index, 0, LT) ? -(1LL << 62) : 1LL << 62;
}

// A bound that counts from the end if it is negative. It is `first` at least, and `size + first` at most.
APART i64 bound_within(Value index, i64 size, i64 first = 0) {
    i64 at = clamped(index);
    if (at < 0) at += size;
    return at < first ? first : at > size + first ? size + first : at;
}

struct Bounds {
    i64 start, stop, step, count;
};

APART Bounds bounds(Slice* slice, i64 size) {
    i64 step = slice->step.is(None) ? 1 : clamped(slice->step), first = -(step < 0);
    if (!step) fail(ValueError, "slice step cannot be zero");
    i64 start = slice->start.is(None) ? first & (size - 1) : bound_within(slice->start, size, first);
    i64 stop = slice->stop.is(None) ? first | size : bound_within(slice->stop, size, first);
    i64 count = step == 1 ? stop - start : (stop - start + step - (first | 1)) / step;
    return {start, stop, step, count < 0 ? 0 : count};
}

inline i64 checked_index(i64 at, i64 size, const char* what) {
    if (at < 0) at += size;
    if (u64(at) >= u64(size)) fail(IndexError, "%s index out of range", what);
    return at;
}

// slice.start
Value slice_start(Slice* self) { return self->start; }

// slice.stop
Value slice_stop(Slice* self) { return self->stop; }

// slice.step
Value slice_step(Slice* self) { return self->step; }

COLD Value exact_bound(Value index, Value otherwise, Value size, int first) {
    if (index.is(None)) return otherwise;
    Value at = to_index(index);
    return greater(first, lesser(lt(at, 0) ? add(at, size) : at, add(size, first)));
}

// slice.indices(self, length, /)
COLD Value slice_indices(Slice* self, Value length) {
    if (lt(length = to_index(length), 0)) fail(ValueError, "length should not be negative");
    Value step = self->step.is(None) ? Value(1) : to_index(self->step);
    if (step.is(0)) fail(ValueError, "slice step cannot be zero");
    int first = -lt(step, 0);
    Value start = exact_bound(self->start, first ? sub(length, 1) : Value(0), length, first);
    return tuple({start, exact_bound(self->stop, first ? Value(-1) : length, length, first), step});
}

COLD Value slice_parts(Slice* self) { return tuple_of({&self->start, 3}); }

// slice.__compare__(self, other, relation, /)
COLD Value slice_compare(Slice* self, Value other, i64 relation) {
    if (!is(other, SliceType)) return NotImplemented;
    return compare(slice_parts(self), slice_parts(as<Slice>(other)), Relation(relation));
}

// slice.__repr__(self, /)
COLD Str* slice_repr(Slice* self) { return formatted("slice%s", to_utf8(to_repr(slice_parts(self)))); }

// slice.__hash__(self, /)
COLD i64 slice_hash(Slice* self) {
    i64 code = hash_items({&self->start, 3});
    return code == -1 ? 1546275796 : code;
}
