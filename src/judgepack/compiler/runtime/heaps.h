// The primitives of heapq, with CPython's comparisons and moves, and bisect.

// Items are swapped as they are after a comparison, which may have changed the heap.
HOT void swap_in_heap(List* heap, i64 a, i64 b) {
    Value first = heap->items[a];
    heap->items[a] = heap->items[b], heap->items[b] = first;
}

HOT bool is_less_in_heap(List* heap, i64 a, i64 b, i64 size) {
    bool result = is_less(heap->items[a], heap->items[b]);
    if (heap->size != size) fail(RuntimeError, "list changed size during iteration");
    return result;
}

APART void rise(List* heap, i64 at, i64 top) {
    for (i64 size = heap->size; at > top && is_less_in_heap(heap, at, (at - 1) / 2, size); at = (at - 1) / 2)
        swap_in_heap(heap, at, (at - 1) / 2);
}

// The item goes down to a leaf, and rises from there. What the next comparison reads is fetched meanwhile.
APART void sink(List* heap, i64 top) {
    i64 at = top, size = heap->size;
    for (i64 child; (child = 2 * at + 1) < size; at = child) {
        if (4 * at + 6 < size) {
            __builtin_prefetch((void*)(u64(heap->items) + 64 * at + 88));
            if (Value* below = heap->items + 4 * at + 3; is_object(*below))
                for (int i = 0; i < 4; i++) __builtin_prefetch((void*)(below[i].bits + 15));
        }
        if (child + 1 < size) child += !is_less_in_heap(heap, child, child + 1, size);
        swap_in_heap(heap, at, child);
    }
    rise(heap, at, top);
}

// heapq.heappush(heap, item, /)
inline void heap_push(List* heap, Value item) { push(heap, item), rise(heap, heap->size - 1, 0); }

// heapq.heapreplace(heap, item, /)
APART Value heap_replace(List* heap, Value item) {
    if (!heap->size) fail(IndexError, "index out of range");
    Value least = heap->items[0];
    heap->items[0] = item;
    return sink(heap, 0), least;
}

// heapq.heappop(heap, /)
Value heap_pop(List* heap) {
    Value last = heap->size ? heap->items[--heap->size] : UNSET;
    return heap->size || !is_set(last) ? heap_replace(heap, last) : last;
}

// heapq.heappushpop(heap, item, /)
Value heap_push_pop(List* heap, Value item) {
    return heap->size && is_less(heap->items[0], item) ? heap_replace(heap, item) : item;
}

// In a large heap, a parent follows its children at once, while they are in the cache.
// heapq.heapify(heap, /)
void heapify(List* heap) {
    i64 parents = heap->size / 2;
    if (heap->size <= 2500) {
        while (parents--) sink(heap, parents);
        return;
    }
    auto sink_from = [&](i64 high, i64 low) {
        while (high-- > low)
            for (i64 at = high; sink(heap, at), at & 1;) at /= 2;
    };
    i64 last_row = (1LL << (63 - __builtin_clzll(parents + 1))) - 1;
    sink_from(last_row, parents / 2);
    sink_from(parents, last_row);
}

APART i64 bisect(Value items, Value wanted, i64 low, Value hi, Value key, bool is_right) {
    i64 high = hi.is(None) ? -1 : to_i64(hi);
    if (low < 0) fail(ValueError, "lo must be non-negative");
    if (high == -1) high = to_i64(len(items));
    // While it meets small integers it has no branch to mispredict, and fetches both items that may come next.
    if (List* all = as<List>(items); is(items, ListType) && high <= all->size && key.is(None))
        for (i64 middle; low < high && are_small(all->items[middle = u64(low + high) / 2], wanted);) {
            __builtin_prefetch(all->items + u64(low + middle) / 2);
            __builtin_prefetch(all->items + u64(middle + high) / 2);
            i64 is_passed = -(i64(all->items[middle].bits) < i64(wanted.bits + is_right));
            low += (middle + 1 - low) & is_passed, high = middle + ((high - middle) & is_passed);
        }
    while (low < high) {
        i64 middle = (u64(low) + high) / 2;
        Value held = item(items, small(middle));
        if (!key.is(None)) held = call(key, {held});
        if (is_less(is_right ? wanted : held, is_right ? held : wanted) != is_right) low = middle + 1;
        else high = middle;
    }
    return low;
}

// bisect.bisect_left(a, x, lo=0, hi=None, *, key=None)
inline i64 bisect_left(Value a, Value x, i64 lo, Value hi, Value key) { return bisect(a, x, lo, hi, key, false); }

// bisect.bisect_right(a, x, lo=0, hi=None, *, key=None)
// bisect.bisect(a, x, lo=0, hi=None, *, key=None)
inline i64 bisect_right(Value a, Value x, i64 lo, Value hi, Value key) { return bisect(a, x, lo, hi, key, true); }

APART void insort(Value items, Value added, i64 low, Value hi, Value key, bool is_right) {
    i64 at = bisect(items, key.is(None) ? added : call(key, {added}), low, hi, key, is_right);
    if (is(items, ListType)) list_insert(as<List>(items), at, added);
    else call(attribute_slowly(items, N_insert), {at, added});
}

// bisect.insort_left(a, x, lo=0, hi=None, *, key=None)
void insort_left(Value a, Value x, i64 lo, Value hi, Value key) { insort(a, x, lo, hi, key, false); }

// bisect.insort_right(a, x, lo=0, hi=None, *, key=None)
// bisect.insort(a, x, lo=0, hi=None, *, key=None)
void insort_right(Value a, Value x, i64 lo, Value hi, Value key) { insort(a, x, lo, hi, key, true); }
