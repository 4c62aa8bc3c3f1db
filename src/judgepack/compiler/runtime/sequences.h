// How lists and tuples are laid out and made. Their methods are in lists.h.

// Items in a row, which someone else owns.
struct View {
    const Value* items;
    i64 size;
    Value operator[](i64 i) const { return items[i]; }
    const Value* begin() const { return items; }
    const Value* end() const { return items + size; }
};

// All zeros is an empty list.
struct List : Object {
    i64 size;
    Value* items;
    i64 room;
};

Type ListType{"list", &ObjectType, sizeof(List)};

// It is valid until the list changes, which any call of Python code may do.
inline View view(List* list) { return {list->items, list->size}; }

inline View view(Values values) { return {values.begin(), values.end() - values.begin()}; }

// A list of zeros. A short one has its items right behind it.
APART List* new_list(i64 size) {
    if (size >> 43) fail(MemoryError, "");
    bool is_short = size <= 12;
    i64 room = size ? size : 2;
    List* made = make<List>(ListType, is_short ? room * 8 : 0);
    made->items = is_short ? (Value*)(made + 1) : (Value*)allocate_any(size * 8);
    made->size = size, made->room = room;
    return made;
}

APART List* list_of(View items) {
    List* made = new_list(items.size);
    for (i64 i = 0; i < items.size; i++) made->items[i] = items[i];
    return made;
}

inline List* list(Values values) { return list_of(view(values)); }

// Makes room for at least `size` items.
APART void reserve(List* self, i64 size) {
    if (size <= self->room) return;
    if (size >> 43) fail(MemoryError, "");
    if (i64 usual = self->room + self->room / 2 + 4; size < usual) size = usual;
    Value* items = (Value*)allocate_any(size * 8);
    if (self->size) memcpy(items, self->items, self->size * 8);
    self->items = items, self->room = size;
}

// list.append(self, object, /)
inline void push(List* self, Value object) {
    if (!LIKELY(self->size < self->room)) reserve(self, self->size + 1);
    self->items[self->size++] = object;
}

// Any tuple without an immediate form, and any instance of a subclass.
struct Tuple : Object {
    i64 size;
    Value items[0];
};

Type TupleType{"tuple"};

// An immediate tuple has its first item in the highest bits, so that the words compare as the tuples do.
// A pair's items go from -2**24 past 1,000,000,007, and a triple's from -2**12 past 500,000.
template <int N> struct Packed {
    static constexpr int WIDTH = N == 2 ? 30 : 19, TAG = N == 2 ? 5 : 13, LOW = 64 - N * WIDTH,
                         BIAS = N == 2 ? 1 << 24 : 1 << 12;
    static HOT bool is(Value v) { return (v.bits & ((1 << LOW) - 1)) == TAG; }
    static HOT Value item(Value v, i64 i) { return small(i64(v.bits << i * WIDTH >> (64 - WIDTH)) - BIAS); }
    // UNSET if the items do not fit.
    static HOT Value of(const Value* items) {
        u64 a = items[0].bits + 2 * BIAS, b = items[1].bits + 2 * BIAS, c = N == 3 ? items[2].bits + 2 * BIAS : 0;
        if ((a | b | c) & ~((2ULL << WIDTH) - 2)) return UNSET;
        return {a << (63 - WIDTH) | b << (63 - 2 * WIDTH) | c << (LOW - 1) | TAG, 0};
    }
};

using Pair = Packed<2>;

using Triple = Packed<3>;

// Exactly a tuple, in any form.
inline bool is_tuple(Value v) { return Pair::is(v) || Triple::is(v) || is(v, TupleType); }

// The items of a tuple in any form, or of an instance of a subclass.
struct Items : View {
    Value few[3];
    Items(const Items&) = delete;
    Items(Value v) {
        if (is_object(v)) items = as<Tuple>(v)->items, size = as<Tuple>(v)->size;
        else if (items = few; Pair::is(v)) size = 2, few[0] = Pair::item(v, 0), few[1] = Pair::item(v, 1);
        else size = 3, few[0] = Triple::item(v, 0), few[1] = Triple::item(v, 1), few[2] = Triple::item(v, 2);
    }
};

HOT Value packed(View items) {
    return items.size == 2 ? Pair::of(items.items) : items.size == 3 ? Triple::of(items.items) : UNSET;
}

APART Value boxed_tuple(View items) {
    Tuple* made = make<Tuple>(TupleType, items.size * 8);
    for (Value each : items) made->items[made->size++] = each;
    return made;
}

APART Value tuple_of(View items) {
    Value immediate = packed(items);
    return is_set(immediate) ? immediate : boxed_tuple(items);
}

HOT Value tuple(Values values) {
    Value immediate = packed(view(values));
    return is_set(immediate) ? immediate : boxed_tuple(view(values));
}

// The right side of `a, b = value`.
template <int N> struct Unpacked {
    Value at[N + !N];
};

APART void unpack_slowly(Value source, Value* targets, int count) {
    int got = 0;
    for (Value each : Each(source)) {
        if (got == count) fail(ValueError, "too many values to unpack (expected %d)", count);
        targets[got++] = each;
    }
    if (got < count) fail(ValueError, "not enough values to unpack (expected %d, got %d)", count, got);
}

template <int N> HOT Unpacked<N> unpack(Value v) {
    if constexpr (N == 2)
        if (Pair::is(v)) return {Pair::item(v, 0), Pair::item(v, 1)};
    if constexpr (N == 3)
        if (Triple::is(v)) return {Triple::item(v, 0), Triple::item(v, 1), Triple::item(v, 2)};
    if (is_usually(v, TupleType) && LIKELY(as<Tuple>(v)->size == N)) return *(Unpacked<N>*)as<Tuple>(v)->items;
    Unpacked<N> slow;
    unpack_slowly(v, slow.at, N);
    return slow;
}

// The right side of `a, *b, c = value`, as a list with a list in the place of the star.
APART Value unpack_around_star(Value source, i64 before, i64 after) {
    List* all = to_list(source);
    i64 middle = all->size - before - after;
    if (middle < 0)
        fail(ValueError, "not enough values to unpack (expected at least %lld, got %lld)", before + after, all->size);
    List* parts = list_of({all->items, before});
    push(parts, list_of({all->items + before, middle}));
    for (i64 i = before + middle; i < all->size; i++) push(parts, all->items[i]);
    return parts;
}

// `*iterable` in a display or a call.
APART void push_all(List* self, Value iterable) {
    for (Value each : Each(iterable)) push(self, each);
}

inline Value tuple_of_list(List* items) { return tuple_of(view(items)); }
