// range, as an object. A loop over `range(...)` makes none.

struct Range : Object {
    Value start, stop, step, length;
};

Type RangeType{"range"};

// range(start, stop=..., step=1, /)
APART Range* new_range(Value start, Value stop, Value step) {
    if (!is_set(stop)) stop = start, start = 0;
    Range* made = make<Range>(RangeType);
    made->start = start = to_index(start), made->stop = stop = to_index(stop), made->step = step = to_index(step);
    if (step.is(0)) fail(ValueError, "range() arg 3 must not be zero");
    made->length = greater(0, neg(floordiv(sub(start, stop), step)));
    return made;
}

// range.start
Int range_start(Range* self) { return self->start; }

// range.stop
Int range_stop(Range* self) { return self->stop; }

// range.step
Int range_step(Range* self) { return self->step; }

// range.__len__(self, /)
Int range_length(Range* self) { return self->length; }

// range.__bool__(self, /)
bool range_bool(Range* self) { return !self->length.is(0); }

APART Value range_at(Range* self, Value index) { return add(self->start, mul(index, self->step)); }

// range.__getitem__(self, index, /)
Value range_item(Range* self, Value index) {
    if (is(index, SliceType)) {
        Items part(slice_indices(as<Slice>(index), self->length));
        return new_range(range_at(self, part[0]), range_at(self, part[1]), mul_slowly(self->step, part[2]));
    }
    if (lt(index = to_index(index), 0)) index = add_slowly(index, self->length);
    if (lt(index, 0) || ge(index, self->length)) fail(IndexError, "range object index out of range");
    return range_at(self, index);
}

Type RangeIteratorType{"range_iterator", &IteratorType};

APART Value range_iterator(Value next, Value stride, Value length) {
    return iterator(RangeIteratorType, [=, left = clamped(length)]() mutable {
        if (!left) return UNSET;
        Value current = next;
        return left--, next = add(next, stride), current;
    });
}

// range.__iter__(self, /)
Value range_iter(Range* self) { return range_iterator(self->start, self->step, self->length); }

// range.__reversed__(self, /)
Value range_reversed(Range* self) {
    return range_iterator(range_at(self, sub(self->length, 1)), neg(self->step), self->length);
}

// The index of a value, or UNSET.
APART Value find_in_range(Range* self, Value wanted) {
    if (is_int(wanted)) {
        Value index = floordiv(sub(wanted, self->start), self->step);
        return ge(index, 0) && lt(index, self->length) && eq(range_at(self, index), wanted) ? index : UNSET;
    }
    for (i64 i = 0; lt(i, self->length); i++)
        if (eq(range_at(self, i), wanted)) return i;
    return UNSET;
}

// range.__contains__(self, value, /)
bool range_contains(Range* self, Value value) { return is_set(find_in_range(self, value)); }

// range.index(self, value, /)
Int range_index(Range* self, Value value) {
    Value index = find_in_range(self, value);
    if (!is_set(index)) fail(ValueError, "%s is not in range", to_utf8(to_repr(value)));
    return index;
}

// range.count(self, value, /)
i64 range_count(Range* self, Value value) {
    return is_int(value) ? range_contains(self, value) : sequence_count(to_list(self), value);
}

// What equal ranges have in common.
COLD Value range_essence(Range* self) {
    bool is_empty = self->length.is(0);
    Value parts[] = {self->length, is_empty ? None : self->start, is_empty || self->length.is(1) ? None : self->step};
    return tuple_of({parts, 3});
}

// range.__compare__(self, other, relation, /)
COLD Value range_compare(Range* self, Value other, i64 relation) {
    if (!is(other, RangeType) || (relation != EQ && relation != NE)) return NotImplemented;
    return compare(range_essence(self), range_essence(as<Range>(other)), Relation(relation));
}

// range.__hash__(self, /)
i64 range_hash(Range* self) { return hash_tuple(range_essence(self)); }

// range.__repr__(self, /)
COLD Str* range_repr(Range* self) {
    return formatted("range%s", to_utf8(to_repr(tuple_of({&self->start, 3 - self->step.is(1)}))));
}
