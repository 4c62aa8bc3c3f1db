// list.sort. It makes the very comparisons that CPython 3.13 makes, since a `__lt__` may be inconsistent or count
// its calls: natural runs, extended by binary insertion, merged in the order of powersort, with galloping.

APART bool is_less_slowly(Value a, Value b) {
    if (is(a, StrType) && is(b, StrType)) return compare_texts(as<Str>(a), as<Str>(b)) < 0;
    if (is(a, ListType) && is(b, ListType)) return truth(compare_lists(as<List>(a), as<List>(b), LT));
    return holds_slowly(a, b, LT);
}

// `a < b`, with the usual keys of sorts and heaps in line.
HOT bool is_less(Value a, Value b) {
    if (are_small(a, b)) return i64(a.bits) < i64(b.bits);
    if (is_immediate_float({a.bits & b.bits, 0})) return float_of(a) < float_of(b);
    if (is(a, TupleType) && is(b, TupleType)) {
        Tuple *left = as<Tuple>(a), *right = as<Tuple>(b);
        for (i64 i = 0; i < left->size && i < right->size && are_small(left->items[i], right->items[i]); i++)
            if (i64 x = left->items[i].bits, y = right->items[i].bits; x != y) return x < y;
    } else if (Pair::is(a) && Pair::is(b)) {
        return a.bits < b.bits;
    }
    return is_less_slowly(a, b);
}

struct Sorter {
    Value *keys, *spare;
    i64 size;
    i64 offset;  // from a key to its item, also in `spare`; 0 if the items are the keys
    i64 patience = 7;  // how often one run must win in a row before a merge gallops
    HOT void move(Value* to, Value* from) {
        *to = *from;
        if (offset) to[offset] = from[offset];
    }
    APART void move(Value* to, Value* from, i64 count) {
        move_items(to, from, count);
        if (offset) move_items(to + offset, from + offset, count);
    }
    APART void reverse(Value* first, i64 count) {
        reverse_items(first, count);
        if (offset) reverse_items(first + offset, count);
    }
};

APART bool goes_before(Value a, Value b) { return is_less(a, b); }

// The length of the run that starts here. One that descends is reversed, its equal items twice.
APART i64 find_run(Sorter& sorter, Value* keys, i64 size) {
    i64 count = 1;
    while (count < size && !is_less(keys[count], keys[count - 1])) count++;
    if (count == size || (count > 1 && goes_before(keys[0], keys[count - 1]))) return count;
    sorter.reverse(keys, count);
    i64 equal = count++;  // where the last equal items start
    for (; count < size; count++) {
        if (goes_before(keys[count], keys[count - 1])) sorter.reverse(keys + equal, count - equal), equal = count;
        else if (goes_before(keys[count - 1], keys[count])) break;
    }
    sorter.reverse(keys + equal, count - equal);
    sorter.reverse(keys, count);
    while (count < size && !goes_before(keys[count], keys[count - 1])) count++;
    return count;
}

// How many of these keys come before `key`, equal ones too if `is_after`. It searches from `hint`, which is at one
// end, in growing strides; without a hint it bisects at once.
APART i64 gallop(Value key, Value* keys, i64 size, i64 hint, bool is_after) {
    auto is_passed = [&](i64 i) { return is_less(is_after ? key : keys[i], is_after ? keys[i] : key) != is_after; };
    i64 low = 0, high = size;
    for (i64 at = hint, stride = 1; low <= at && at < high; stride *= 2)
        if (is_passed(at)) low = at + 1, at += stride;
        else high = at, at -= stride;
    while (low < high)
        if (i64 middle = (low + high) / 2; is_passed(middle)) low = middle + 1;
        else high = middle;
    return low;
}

// Merges `a` items with the `b` that follow them. The shorter run is set aside, and the merge starts at its end
// of the two. Its last item is known to come last.
APART void merge_runs(Sorter& sorter, Value* first, i64 a, i64 b) {
    Value* second = first + a;
    i64 placed = gallop(*second, first, a, 0, true);
    first += placed;
    if (!(a -= placed) || !(b = gallop(second[-1], second, b, b - 1, false))) return;
    int back = a > b, stride = 1 - 2 * back;
    Value *to = back ? second + b - 1 : first, *heads[] = {first, second};
    i64 left[] = {a, b}, wins[] = {0, 0};
    sorter.move(sorter.spare, heads[back], left[back]);
    heads[back] = sorter.spare;
    if (back) heads[0] += a - 1, heads[1] += b - 1;
    auto take = [&](int side, i64 count) {
        if (count == 1) sorter.move(to, heads[side]);
        else if (count) sorter.move(to - back * (count - 1), heads[side] - back * (count - 1), count);
        to += stride * count, heads[side] += stride * count, left[side] -= count;
        return left[back] > 1 && left[!back];
    };
    try {
        for (bool goes_on = take(!back, 1); goes_on;) {
            int side = is_less(*heads[1], *heads[0]) != back;
            wins[!side] = 0;
            if (left[side] > 8) __builtin_prefetch((void*)(heads[side][8 * stride].bits + 15));  // a boxed key's items
            if (!(goes_on = take(side, 1)) || ++wins[side] < sorter.patience) continue;
            sorter.patience++;
            do {
                sorter.patience -= sorter.patience > 1;
                for (side = 0; side < 2 && goes_on; side++) {
                    i64 size = left[side], hint = back * (size - 1);
                    i64 count = gallop(*heads[!side], heads[side] - hint, size, hint, !side);
                    goes_on = take(side, wins[side] = back ? size - count : count) && take(!side, 1);
                }
            } while (goes_on && (wins[0] >= 7 || wins[1] >= 7));
            sorter.patience += goes_on, wins[0] = wins[1] = 0;
        }
    } catch (Raised) {
        take(back, left[back]);
        throw;
    }
    take(!back, left[!back]);
    take(back, left[back]);
}

APART void merge_sort(Sorter& sorter) {
    i64 size = sorter.size, starts[40] = {}, powers[40], runs = 0;
    i64 shortest = size < 64 ? size : ((size - 1) >> (58 - __builtin_clzll(size))) + 1;
    auto merge_at = [&](i64 i) {
        merge_runs(sorter, sorter.keys + starts[i], starts[i + 1] - starts[i], starts[i + 2] - starts[i + 1]);
        starts[i + 1] = starts[i + 2], starts[i + 2] = starts[i + 3], runs--;
    };
    for (i64 start = 0; start < size; starts[++runs] = start) {
        Value* keys = sorter.keys + start;
        i64 count = find_run(sorter, keys, size - start);
        for (; count < shortest && start + count < size; count++) {
            i64 place = gallop(keys[count], keys, count, -1, true);
            sorter.move(sorter.spare, keys + count);
            sorter.move(keys + place + 1, keys + place, count - place);
            sorter.move(keys + place, sorter.spare);
        }
        if (runs) {
            // The first bit in which the middles of the two runs differ, as fractions of the list.
            int power = __builtin_clzll(((starts[runs - 1] + start) << 30) / size ^ ((2 * start + count) << 30) / size);
            while (runs > 1 && powers[runs - 2] > power) merge_at(runs - 2);
            powers[runs - 1] = power;
        }
        start += count;
    }
    while (runs > 1) merge_at(runs - 2 - (runs > 2 && starts[runs - 2] - starts[runs - 3] < size - starts[runs - 1]));
}

// A word that compares as the key does among immediates of its kind. Both zeros have the same.
HOT u64 sort_rank(Value key) {
    if (!is_immediate_float(key)) return key.bits ^ ~key.bits << 63;
    double x = float_of(key) + 0.0;
    memcpy(&key.bits, &x, 8);
    return key.bits ^ (i64(key.bits) >> 63 | 1ULL << 63);
}

// Sorts by rank, if the keys are all of one kind and merging would have much to do.
APART bool radix_sort(Sorter& sorter) {
    Value *from = sorter.keys, *to = sorter.spare, model = *from;
    i64 size = sorter.size, descents = 0;
    u64 tag = is_small(model) ? 1 : is_immediate_float(model) ? 3 : Pair::is(model) ? 15 : 127, varying = 0;
    if (size < 200 || (tag != 3 && !is_word(model))) return false;
    for (u64 i = 0, last = sort_rank(model); i < u64(size); i++) {
        if ((from[i].bits ^ model.bits) & tag || (tag == 3 && __builtin_isnan(float_of(from[i])))) return false;
        u64 rank = sort_rank(from[i]);
        varying |= rank ^ last, descents += rank < last, last = rank;
    }
    if (descents < size / 16) return false;
    for (int width = size < 4096 ? 8 : 11; varying;) {
        u32 shift = __builtin_ctzll(varying), mask = (1 << width) - 1, places[2049];
        memset(places, 0, mask * 4 + 8);
        for (i64 i = 0; i < size; i++) places[(sort_rank(from[i]) >> shift & mask) + 1]++;
        for (u32 i = 0; i < mask; i++) places[i + 1] += places[i];
        for (i64 i = 0; i < size; i++) sorter.move(to + places[sort_rank(from[i]) >> shift & mask]++, from + i);
        Value* sorted = to;
        to = from, from = sorted, varying &= ~(u64(mask) << shift);
    }
    sorter.move(sorter.keys, from, size);
    return true;
}

// The list is empty meanwhile, and has all of its items again whatever is raised.
// list.sort(self, /, *, key=None, reverse=False)
APART void list_sort(List* self, Value key, bool reverse) {
    List whole = *self;
    i64 size = whole.size;
    Value few[64], *spare = size <= 16 ? few : (Value*)allocate_any(size * (key.is(None) ? 8 : 32));
    Sorter sorter{whole.items, spare, 0, 0};
    auto restore = [&] {
        if (reverse) sorter.reverse(sorter.keys, sorter.size);
        if (sorter.offset) move_items(whole.items, sorter.keys + sorter.offset, size);
        *self = whole;
    };
    *self = {{whole.type}};
    try {
        if (!key.is(None)) {
            for (i64 i = 0; i < size; i++) spare[size + i] = call(key, {spare[3 * size + i] = whole.items[i]});
            sorter.keys = spare + size, sorter.offset = 2 * size;
        }
        sorter.size = size;
        if (reverse) sorter.reverse(sorter.keys, size);
        if (size > 1 && !radix_sort(sorter)) merge_sort(sorter);
        if (self->items) fail(ValueError, "list modified during sort");
    } catch (Raised) {
        restore();
        throw;
    }
    restore();
}

// builtins.sorted(iterable, /, *, key=None, reverse=False)
List* sorted(Value iterable, Value key, Value reverse) {
    List* made = to_list(iterable);
    return list_sort(made, key, truth(reverse)), made;
}
