// The methods of list and tuple. Most serve both.

// Of a list or a tuple, or an instance of a subclass: only a list's type has a fixed size.
HOT bool is_mutable(Value sequence) { return is_object(sequence) && as(sequence)->type->size; }

// The items of either. They are valid until Python code runs.
struct Elements : Items {
    HOT Elements(Value v) : Items(is_mutable(v) ? Value(Pair::TAG, 0) : v) {
        if (is_mutable(v)) items = as<List>(v)->items, size = as<List>(v)->size;
    }
};

// A new list as a result: itself, or a tuple if `model` is one.
inline Value like(Value model, List* made) { return is_mutable(model) ? made : tuple_of_list(made); }

inline void move_items(Value* to, const Value* from, i64 count) {
    if (count) memmove(to, from, count * 8);
}

// Puts `added` in the place of `removed` items. It may be the list's own items only at its end.
APART void splice(List* self, i64 start, i64 removed, View added) {
    i64 size = self->size + added.size - removed;
    reserve(self, size);
    if (size != self->size)
        move_items(self->items + start + added.size, self->items + start + removed, self->size - start - removed);
    move_items(self->items + start, added.items, added.size);
    self->size = size;
}

// list.extend(self, iterable, /)
APART void list_extend(List* self, Value iterable) {
    if (is(iterable, ListType) || is_tuple(iterable) || iterable.is(self))
        return splice(self, self->size, 0, Elements(iterable));
    Value source = iterate(iterable);
    if (is_set(type_of(iterable)->members[N___len__])) reserve(self, self->size + length_slowly(iterable));
    for (Value each; is_set(each = step(source));) push(self, each);
}

// list(iterable=..., /)
APART List* to_list(Value iterable) {
    if (is(iterable, ListType)) return list_of(view(as<List>(iterable)));
    List* made = new_list(0);
    if (is_set(iterable)) list_extend(made, iterable);
    return made;
}

// list.__init__(self, iterable=..., /)
void list_init(List* self, Value iterable) {
    self->size = 0;
    if (is_set(iterable)) list_extend(self, iterable);
}

// To be read at once: it may be the iterable itself.
inline List* as_list(Value iterable) { return is(iterable, ListType) ? as<List>(iterable) : to_list(iterable); }

// tuple(iterable=..., /)
Value to_tuple(Value iterable) { return is_tuple(iterable) ? iterable : tuple_of_list(as_list(iterable)); }

// tuple.__new__(cls, iterable=..., /)
Value tuple_new(Type* cls, Value iterable) {
    if (cls == &TupleType) return to_tuple(iterable);
    if (!is_subtype(cls, &TupleType)) fail(TypeError, "not a subtype of tuple");
    Items given(to_tuple(iterable));
    Tuple* made = instance<Tuple>(cls, sizeof(Tuple) + given.size * 8);
    move_items(made->items, given.items, made->size = given.size);
    return made;
}

// list|tuple.__len__(self, /)
i64 sequence_length(Value self) { return Elements(self).size; }

// list|tuple.__getitem__(self, index, /)
Value sequence_item(Value self, Value index) {
    if (!is(index, SliceType)) {
        i64 at = clamped(index);
        Elements all(self);
        return all[checked_index(at, all.size, type_name(self))];
    }
    Bounds part = bounds(as<Slice>(index), sequence_length(self));
    Elements all(self);
    if (part.step == 1 && !is_mutable(self)) return tuple_of({all.items + part.start, part.count});
    List* made = new_list(part.count);
    for (i64 i = 0; i < part.count; i++) made->items[i] = all[part.start + i * part.step];
    return like(self, made);
}

// list.__setitem__(self, index, value, /)
void list_set_item(List* self, Value index, Value value) {
    if (!is(index, SliceType)) {
        i64 at = clamped(index);
        self->items[checked_index(at, self->size, "list assignment")] = value;
        return;
    }
    List* given = value.is(self) ? list_of(view(self)) : as_list(value);
    Bounds part = bounds(as<Slice>(index), self->size);
    if (part.step == 1) return splice(self, part.start, part.count, view(given));
    if (given->size != part.count) fail(ValueError, "attempt to assign sequence of wrong size to extended slice");
    for (i64 i = 0; i < part.count; i++) self->items[part.start + i * part.step] = given->items[i];
}

// Moves the shorter side, so `pop(0)` takes constant time: the collector accepts a pointer into the items.
APART Value remove_at(List* self, i64 at) {
    Value* items = self->items;
    Value removed = items[at];
    if (at < --self->size / 2) {
        move_items(items + 1, items, at);
        items[0] = 0, self->items++, self->room--;
    } else {
        move_items(items + at, items + at + 1, self->size - at);
        items[self->size] = 0;
    }
    return removed;
}

// list.__delitem__(self, index, /)
void list_delete_item(List* self, Value index) {
    if (!is(index, SliceType)) {
        i64 at = clamped(index);
        remove_at(self, checked_index(at, self->size, "list assignment"));
        return;
    }
    Bounds part = bounds(as<Slice>(index), self->size);
    if (part.step == 1) return splice(self, part.start, part.count, {});
    for (i64 i = 0; i < part.count; i++) self->items[part.start + i * part.step] = UNSET;
    i64 kept = 0;
    for (Value each : view(self))
        if (is_set(each)) self->items[kept++] = each;
    self->size = kept;
}

// list.pop(self, index=-1, /)
inline Value list_pop(List* self, i64 index) {
    if (LIKELY(index == -1 && self->size)) return self->items[--self->size];
    if (!self->size) fail(IndexError, "pop from empty list");
    return remove_at(self, checked_index(index, self->size, "pop"));
}

// list.insert(self, index, object, /)
void list_insert(List* self, i64 index, Value object) {
    splice(self, bound_within(index, self->size), 0, {&object, 1});
}

// list.clear(self, /)
void list_clear(List* self) {
    if (self->room > 64) self->items = nullptr, self->room = 0;
    self->size = 0;
}

// list.copy(self, /)
List* list_copy(List* self) { return list_of(view(self)); }

APART void reverse_items(Value* items, i64 count) {
    for (i64 low = 0, high = count - 1; low < high; low++, high--) {
        Value first = items[low];
        items[low] = items[high], items[high] = first;
    }
}

// list.reverse(self, /)
void list_reverse(List* self) { reverse_items(self->items, self->size); }

// The first place from `at` on that has an equal item, or -1.
APART i64 find_item(Value self, Value wanted, i64 at = 0, i64 stop = 1LL << 62) {
    for (;; at++) {
        Elements all(self);
        i64 end = stop < all.size ? stop : all.size;
        while (at < end && are_small(all[at], wanted) && !all[at].is(wanted)) at++;
        if (at >= end) return -1;
        if (same_or_equal(all[at], wanted)) return at;
    }
}

// list|tuple.__contains__(self, value, /)
bool sequence_contains(Value self, Value value) { return find_item(self, value) >= 0; }

// list|tuple.index(self, value, start=0, stop=..., /)
i64 sequence_index(Value self, Value value, Value start, Value stop) {
    i64 size = sequence_length(self), first = bound_within(start, size);
    i64 at = find_item(self, value, first, is_set(stop) ? bound_within(stop, size) : 1LL << 62);
    if (at < 0) fail(ValueError, "%s is not in %s", to_utf8(to_repr(value)), type_name(self));
    return at;
}

// list|tuple.count(self, value, /)
i64 sequence_count(Value self, Value value) {
    for (i64 at = 0, count = 0;; at++) {
        Elements all(self);
        for (; at < all.size && are_small(all[at], value); at++) count += all[at].is(value);
        if (at >= all.size) return count;
        count += same_or_equal(all[at], value);
    }
}

// list.remove(self, value, /)
void list_remove(List* self, Value value) {
    i64 at = find_item(self, value);
    if (at < 0) fail(ValueError, "list.remove(x): x not in list");
    if (at < self->size) remove_at(self, at);
}

// list|tuple.__add__(self, other, /)
Value sequence_add(Value self, Value other) {
    if (!is_a(other, is_mutable(self) ? ListType : TupleType)) return NotImplemented;
    Elements left(self), right(other);
    List* made = new_list(left.size + right.size);
    move_items(made->items, left.items, left.size);
    move_items(made->items + left.size, right.items, right.size);
    return like(self, made);
}

// list.__iadd__(self, iterable, /)
Value list_add_in_place(List* self, Value iterable) {
    Value reflected = type_of(iterable)->order ? call_member(iterable, N___radd__, {self}) : UNSET;
    return is_set(reflected) && !reflected.is(NotImplemented) ? reflected : (list_extend(self, iterable), self);
}

// list|tuple.__mul__(self, count, /)
// list|tuple.__rmul__(self, count, /)
Value sequence_repeat(Value self, Value count) {
    if (!is_int(count) && !is_set(type_of(count)->members[N___index__])) return NotImplemented;
    i64 times = to_i64(count), size;
    Elements all(self);
    if (__builtin_mul_overflow(all.size, times < 0 ? 0 : times, &size)) fail(MemoryError, "");
    List* made = new_list(size);
    // A new list is all zeros, and its pages take no memory until they are written.
    if (all.size != 1 || all[0].bits)
        for (Value *at = made->items, *end = at + size; at < end;)
            for (Value each : all) *at++ = each;
    return like(self, made);
}

// list.__imul__(self, count, /)
Value list_repeat_in_place(List* self, Value count) {
    Value made = sequence_repeat(self, count);
    return made.is(NotImplemented) ? made : (splice(self, 0, self->size, view(as<List>(made))), self);
}

Type ListIteratorType{"list_iterator", &IteratorType};

// Once it has ended, it stays so even if the list grows.
APART Value sequence_iterator(Value self, i64 at, int stride) {
    return iterator(ListIteratorType, [=]() mutable {
        Elements all(self);
        return u64(at) < u64(all.size) ? all[(at += stride) - stride] : (at = -1, UNSET);
    });
}

// list|tuple.__iter__(self, /)
Value sequence_iter(Value self) { return sequence_iterator(self, 0, 1); }

// list.__reversed__(self, /)
Value list_reversed(List* self) { return sequence_iterator(self, self->size - 1, -1); }

// The containers whose reprs are being made, as a chain on the stack.
struct Showing {
    static inline Showing* innermost;
    Value container;
    Showing* outer = innermost;
    Showing(Value container) : container(container) { innermost = this; }
    ~Showing() { innermost = outer; }
};

// Adds nothing and returns false if the container is within itself.
COLD bool add_reprs(Builder& out, Value container, View items, bool are_pairs = false) {
    for (Showing* each = Showing::innermost; each; each = each->outer)
        if (each->container.is(container)) return false;
    Showing showing(container);
    for (i64 i = 0; i < items.size; i++) out.add(!i ? "" : are_pairs && i % 2 ? ": " : ", ").add(to_repr(items[i]));
    return true;
}

// list|tuple.__repr__(self, /)
Str* sequence_repr(Value self) {
    Builder out;
    Elements all(self);
    bool is_list = is_mutable(self);
    if (!add_reprs(out.add(is_list ? "[" : "("), self, all)) out.add("...");
    else if (!is_list && all.size == 1) out.add(",");
    return out.add(is_list ? "]" : ")").str();
}
