// collections.deque, as a ring.

// All zeros is an empty deque without a limit.
struct Deque : Sized {
    Value* items;
    u64 head, room;  // `room` is a power of two, and `head` is taken modulo it
    u64 limit;  // `maxlen + 1`
    u64 changes;
    HOT Value& at(i64 index) { return items[(head + index) & (room - 1)]; }
};

Type DequeType{"deque", &ObjectType, sizeof(Deque), false, true};

APART void grow_deque(Deque* self) {
    u64 room = self->room ? self->room * 2 : 4;
    Value* items = (Value*)allocate_any(room * 8);
    for (i64 i = 0; i < self->size; i++) items[i] = self->at(i);
    self->items = items, self->room = room, self->head = 0;
}

// Takes an item off one end, and leaves nothing for the collector to keep.
HOT Value take_end(Deque* self, bool is_left) {
    if (!self->size) fail(IndexError, "pop from an empty deque");
    Value& place = self->at(is_left ? 0 : self->size - 1);
    Value taken = place;
    place = 0, self->head += is_left, self->size--, self->changes++;
    return taken;
}

// deque.pop(self, /)
inline Value deque_pop(Deque* self) { return take_end(self, false); }

// deque.popleft(self, /)
inline Value deque_pop_left(Deque* self) { return take_end(self, true); }

// deque.append(self, item, /)
inline void deque_append(Deque* self, Value item) {
    if (u64(self->size) == self->room) grow_deque(self);
    self->at(self->size++) = item, self->changes++;
    if (u64(self->size) == self->limit) deque_pop_left(self);
}

// deque.appendleft(self, item, /)
inline void deque_append_left(Deque* self, Value item) {
    if (u64(self->size) == self->room) grow_deque(self);
    self->head--, self->at(0) = item, self->size++, self->changes++;
    if (u64(self->size) == self->limit) deque_pop(self);
}

APART List* deque_items(Deque* self) {
    List* made = new_list(self->size);
    for (i64 i = 0; i < self->size; i++) made->items[i] = self->at(i);
    return made;
}

// deque.extend(self, iterable, /)
APART void deque_extend(Deque* self, Value iterable) {
    for (Value each : Each(iterable.is(self) ? deque_items(self) : iterable)) deque_append(self, each);
}

// deque.extendleft(self, iterable, /)
void deque_extend_left(Deque* self, Value iterable) {
    for (Value each : Each(iterable.is(self) ? deque_items(self) : iterable)) deque_append_left(self, each);
}

// deque.clear(self, /)
void deque_clear(Deque* self) { self->changes += self->size, self->items = nullptr, self->size = self->room = 0; }

// deque.__init__(self, iterable=..., maxlen=None)
APART void deque_init(Deque* self, Value iterable, Value maxlen) {
    if (!maxlen.is(None) && !is_int(maxlen)) fail(TypeError, "an integer is required");
    if (!maxlen.is(None) && to_i64(maxlen) < 0) fail(ValueError, "maxlen must be non-negative");
    self->limit = maxlen.is(None) ? 0 : to_i64(maxlen) + 1ULL;
    deque_clear(self);
    if (is_set(iterable)) deque_extend(self, iterable);
}

// collections.deque(iterable=..., maxlen=None)
Deque* new_deque(Value iterable, Value maxlen) {
    Deque* made = make<Deque>(DequeType);
    return deque_init(made, iterable, maxlen), made;
}

// deque.maxlen
Value deque_maxlen(Deque* self) { return self->limit ? Value(i64(self->limit - 1)) : None; }

// deque.copy(self, /)
// deque.__copy__(self, /)
Value deque_copy(Deque* self) {
    return self->limit ? call(self->type, {self, deque_maxlen(self)}) : call(self->type, {self});
}

// deque.__len__(self, /)
i64 deque_length(Deque* self) { return self->size; }

HOT i64 deque_position(Deque* self, Value index) {
    i64 at = is_small(index) ? small_of(index) : clamped(index);
    return checked_index(at, self->size, "deque");
}

// deque.__getitem__(self, index, /)
Value deque_item(Deque* self, Value index) { return self->at(deque_position(self, index)); }

// deque.__setitem__(self, index, value, /)
void deque_set_item(Deque* self, Value index, Value value) { self->at(deque_position(self, index)) = value; }

// deque.__delitem__(self, index, /)
APART void deque_delete(Deque* self, Value index) {
    i64 at = deque_position(self, index);
    bool is_left = at < self->size / 2;
    for (; is_left && at; at--) self->at(at) = self->at(at - 1);
    for (; !is_left && at + 1 < self->size; at++) self->at(at) = self->at(at + 1);
    take_end(self, is_left);
}

// deque.insert(self, index, value, /)
void deque_insert(Deque* self, i64 index, Value value) {
    if (u64(self->size + 1) == self->limit) fail(IndexError, "deque already at its maximum size");
    i64 place = bound_within(index, self->size), at = place < self->size / 2 ? 0 : self->size;
    at ? deque_append(self, value) : deque_append_left(self, value);
    for (; at < place; at++) self->at(at) = self->at(at + 1);
    for (; at > place; at--) self->at(at) = self->at(at - 1);
    self->at(place) = value;
}

// deque.rotate(self, n=1, /)
void deque_rotate(Deque* self, i64 n) {
    if (self->size < 2) return;
    n = floor_remainder(n, self->size), self->changes++;
    if (n > self->size / 2) n -= self->size;
    for (; n > 0; n--) self->at(-1) = self->at(self->size - 1), self->head--;
    for (; n < 0; n++) self->at(self->size) = self->at(0), self->head++;
}

// deque.reverse(self, /)
void deque_reverse(Deque* self) {
    for (i64 low = 0, high = self->size - 1; low < high; low++, high--) {
        Value first = self->at(low);
        self->at(low) = self->at(high), self->at(high) = first;
    }
    self->changes++;
}

// The first place from `at` on that has an equal item, or -1. A comparison that changes the deque is an `error`.
APART i64 find_in_deque(Deque* self, Value wanted, i64 at, i64 stop, Type& error = RuntimeError) {
    for (u64 changes = self->changes; at < stop; at++) {
        bool is_equal = same_or_equal(self->at(at), wanted);
        if (changes != self->changes) fail(error, "deque mutated during iteration");
        if (is_equal) return at;
    }
    return -1;
}

// deque.__contains__(self, value, /)
bool deque_contains(Deque* self, Value value) { return find_in_deque(self, value, 0, self->size) >= 0; }

// deque.count(self, value, /)
i64 deque_count(Deque* self, Value value) {
    i64 count = 0;
    for (i64 at = 0; (at = find_in_deque(self, value, at, self->size) + 1);) count++;
    return count;
}

[[noreturn]] COLD void not_in_deque(Value value) { fail(ValueError, "%s is not in deque", to_utf8(to_repr(value))); }

// deque.index(self, value, start=0, stop=..., /)
i64 deque_index(Deque* self, Value value, Value start, Value stop) {
    i64 first = bound_within(start, self->size);
    i64 at = find_in_deque(self, value, first, is_set(stop) ? bound_within(stop, self->size) : self->size);
    if (at < 0) not_in_deque(value);
    return at;
}

// deque.remove(self, value, /)
void deque_remove(Deque* self, Value value) {
    i64 at = find_in_deque(self, value, 0, self->size, IndexError);
    if (at < 0) not_in_deque(value);
    deque_delete(self, at);
}

// deque.__iadd__(self, iterable, /)
Value deque_add_in_place(Deque* self, Value iterable) { return deque_extend(self, iterable), self; }

// deque.__add__(self, other, /)
Value deque_add(Deque* self, Value other) {
    if (!is_a(other, DequeType)) return NotImplemented;
    return deque_add_in_place(expect<Deque>(deque_copy(self), DequeType), other);
}

// deque.__imul__(self, count, /)
COLD Value deque_repeat_in_place(Deque* self, Value count) {
    Value all = sequence_repeat(deque_items(self), count);
    return all.is(NotImplemented) ? all : (deque_clear(self), deque_add_in_place(self, all));
}

// deque.__mul__(self, count, /)
// deque.__rmul__(self, count, /)
Value deque_repeat(Deque* self, Value count) {
    return deque_repeat_in_place(expect<Deque>(deque_copy(self), DequeType), count);
}

Type DequeIteratorType{"_deque_iterator", &IteratorType};

APART Value deque_iterator(Deque* self, i64 at, int stride) {
    return iterator(DequeIteratorType, [=, left = self->size, changes = self->changes]() mutable {
        if (changes != self->changes && (left || stride > 0)) fail(RuntimeError, "deque mutated during iteration");
        return left ? left--, self->at((at += stride) - stride) : UNSET;
    });
}

// deque.__iter__(self, /)
Value deque_iter(Deque* self) { return deque_iterator(self, 0, 1); }

// deque.__reversed__(self, /)
Value deque_reversed(Deque* self) { return deque_iterator(self, self->size - 1, -1); }

// deque.__compare__(self, other, relation, /)
Value deque_compare(Deque* self, Value other, i64 relation) {
    if (!is_a(other, DequeType)) return NotImplemented;
    if ((relation == EQ || relation == NE) && self->size != as<Deque>(other)->size) return relation == NE;
    return compare_lists(deque_items(self), deque_items(as<Deque>(other)), Relation(relation));
}

// deque.__repr__(self, /)
COLD Str* deque_repr(Deque* self) {
    Builder out;
    if (!add_reprs(out.add(formatted("%s([", self->type->name)), self, view(to_list(self)))) return S("[...]");
    return out.add(formatted(self->limit ? "], maxlen=%llu)" : "])", self->limit - 1)).str();
}
