// The combinatoric iterators of itertools. Each keeps the row that it gave last, and changes only its tail.

inline i64* new_places(i64 count) { return (i64*)allocate_any(count * 8, true); }

// `advance` makes the next row, or returns false. A null row has no arrangement at all.
template <class Advance> Value arrangements(Type& type, List* row, Advance advance) {
    return iterator(type, [=, is_started = false]() mutable {
        if (is_started && row && !advance()) row = nullptr;
        is_started = true;
        if (!row || row->size <= 3) return row ? tuple_of_list(row) : UNSET;
        Tuple* made = make<Tuple>(TupleType, row->size * 8);
        return memcpy(made->items, row->items, (made->size = row->size) * 8), Value(made);
    });
}

Type ProductType{"product", &IteratorType};

// itertools.product(*iterables, repeat=1)
Value itertools_product(View iterables, i64 repeat) {
    if (repeat < 0) fail(ValueError, "repeat argument cannot be negative");
    if (iterables.size && repeat >> 43) fail(MemoryError, "");
    i64 size = iterables.size * repeat, *places = new_places(size);
    List *pools = new_list(size), *row = new_list(size);
    for (i64 i = 0; i < size; i++) {
        pools->items[i] = i < iterables.size ? to_list(iterables[i]) : pools->items[i - iterables.size];
        List* pool = as<List>(pools->items[i]);
        if (!pool->size) row = nullptr;
        if (row) row->items[i] = pool->items[0];
    }
    return arrangements(ProductType, row, [=] {
        for (i64 i = size; i--;) {
            List* pool = as<List>(pools->items[i]);
            if (++places[i] == pool->size) places[i] = 0;
            row->items[i] = pool->items[places[i]];
            if (places[i]) return true;
        }
        return false;
    });
}

Type PermutationsType{"permutations", &IteratorType};

// The row is the start of the pool. `turns[i]` counts the items that place i has had since the place before it
// changed; swapping the next one in keeps the items after it in their first order.
// itertools.permutations(iterable, r=None)
Value itertools_permutations(Value iterable, Value r) {
    List* row = to_list(iterable);
    Value* pool = row->items;
    if (!r.is(None) && !is_int(r)) fail(TypeError, "Expected int as r");
    i64 count = row->size, size = row->size = r.is(None) ? count : to_i64(r), *turns = new_places(count);
    if (size < 0) fail(ValueError, "r must be non-negative");
    return arrangements(PermutationsType, size > count ? nullptr : row, [=] {
        for (i64 i = size; i--;) {
            Value old = pool[i];
            if (i64 other = i + ++turns[i]; other < count) return pool[i] = pool[other], pool[other] = old, true;
            turns[i] = 0;
            for (i64 j = count; j-- > i;) {
                Value moved = pool[j];
                pool[j] = old, old = moved;
            }
        }
        return false;
    });
}

// Each place is at least `gap` after the one before it.
APART Value combinations_apart(Type& type, Value iterable, i64 size, i64 gap) {
    List* pool = to_list(iterable);
    if (size < 0) fail(ValueError, "r must be non-negative");
    i64 slack = pool->size - 1 - (size - 1) * gap;
    List* row = size && slack < 0 ? nullptr : new_list(size);
    i64* places = new_places(row ? size : 0);
    for (i64 i = 0; row && i < size; i++) row->items[i] = pool->items[places[i] = i * gap];
    return arrangements(type, row, [=] {
        i64 i = size - 1;
        while (i >= 0 && places[i] == slack + i * gap) i--;
        if (i < 0) return false;
        for (i64 place = places[i] + 1; i < size; i++, place += gap) row->items[i] = pool->items[places[i] = place];
        return true;
    });
}

Type CombinationsType{"combinations", &IteratorType};

// itertools.combinations(iterable, r)
Value itertools_combinations(Value iterable, i64 r) { return combinations_apart(CombinationsType, iterable, r, 1); }

Type MulticombinationsType{"combinations_with_replacement", &IteratorType};

// itertools.combinations_with_replacement(iterable, r)
Value itertools_multicombinations(Value iterable, i64 r) {
    return combinations_apart(MulticombinationsType, iterable, r, 0);
}
