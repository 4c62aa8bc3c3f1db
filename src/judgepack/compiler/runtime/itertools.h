// The module itertools, but for combinatorics.h. Each iterator checks its arguments when it is made.

// For an iterator that calls a function: a StopIteration from that ends it, as `__next__` would pass it on.
template <class Step> Value calling_iterator(Type& type, Step once) {
    return iterator(type, [=]() mutable -> Value {
        try {
            return once();
        } catch (Raised) {
            if (!is_a(raised, StopIteration)) throw;
            return UNSET;
        }
    });
}

Type AccumulateType{"accumulate", &IteratorType};

// itertools.accumulate(iterable, func=None, *, initial=None)
Value itertools_accumulate(Value iterable, Value func, Value initial) {
    return calling_iterator(AccumulateType, [=, source = iterate(iterable), total = UNSET]() mutable {
        if (!initial.is(None)) return total = initial, initial = None, total;
        Value got = step(source);
        if (!is_set(got)) return got;
        return total = !is_set(total) ? got : func.is(None) ? add(total, got) : call(func, {total, got});
    });
}

Type ChainType{"chain", &IteratorType};

// chain.from_iterable(cls, iterable, /)
Value chain_from_iterable(Type*, Value iterable) {
    return iterator(ChainType, [sources = iterate(iterable), active = UNSET]() mutable {
        for (;;) {
            if (is_set(active))
                if (Value got = step(active); is_set(got)) return got;
            Value rest = sources;
            sources = active = UNSET;  // an exception ends the chain
            Value part = is_set(rest) ? step(rest) : UNSET;
            if (!is_set(part)) return part;
            active = iterate(part), sources = rest;
        }
    });
}

// itertools.chain(*iterables)
Value itertools_chain(View iterables) { return chain_from_iterable(nullptr, list_of(iterables)); }

Type BatchedType{"batched", &IteratorType};

// itertools.batched(iterable, n, *, strict=False)
Value itertools_batched(Value iterable, i64 n, bool strict) {
    if (n < 1) fail(ValueError, "n must be at least one");
    return iterator(BatchedType, [=, source = iterate(iterable)]() mutable {
        Value rest = source, got;
        if (!is_set(rest)) return rest;
        source = UNSET;  // an exception ends it
        List* batch = list({});
        while (batch->size < n && is_set(got = step(rest))) push(batch, got);
        if (!batch->size) return UNSET;
        if (strict && batch->size < n) fail(ValueError, "batched(): incomplete batch");
        return source = rest, tuple_of_list(batch);
    });
}

Type CompressType{"compress", &IteratorType};

// itertools.compress(data, selectors)
Value itertools_compress(Value data, Value selectors) {
    data = iterate(data), selectors = iterate(selectors);
    return iterator(CompressType, [=] {
        for (Value got, selector; is_set(got = step(data)) && is_set(selector = step(selectors));)
            if (truth(selector)) return got;
        return UNSET;
    });
}

// Of `count` and `repeat`.
struct Endless : Iterator {
    Value current, by;
};

Type CountType{"count", &IteratorType};

// itertools.count(start=0, step=1)
Value itertools_count(Value start, Value by) {
    for (Value each : {start, by}) {
        Value* members = type_of(each)->members;
        if (is_number(each) || is_set(members[N___index__]) || is_set(members[N___float__])) continue;
        if (strcmp(type_name(each), "complex")) fail(TypeError, "a number is required");
    }
    Endless* made = make<Endless>(CountType);
    made->by = by.is(true) ? 1 : by;
    made->current = is_bool(start) && made->by.is(1) ? to_index(start) : start;
    made->step = [](Iterator* each) {
        Endless* self = (Endless*)each;
        Value got = self->current;
        return self->current = add(got, self->by), got;
    };
    return made;
}

// count.__repr__(self, /)
COLD Str* itertools_count_repr(Endless* self) {
    const char* start = to_utf8(to_repr(self->current));
    return formatted(self->by.is(1) ? "count(%s)" : "count(%s, %s)", start, to_utf8(to_repr(self->by)));
}

Type RepeatType{"repeat", &IteratorType};

// itertools.repeat(object, times=...)
Value itertools_repeat(Value object, Value times) {
    Endless* made = make<Endless>(RepeatType);
    made->current = object;
    made->by = is_set(times) ? greater(to_i64(times), 0) : None;
    made->step = [](Iterator* each) {
        Endless* self = (Endless*)each;
        if (self->by.is(0)) return UNSET;
        if (is_small(self->by)) self->by.bits -= 2;
        return self->current;
    };
    return made;
}

// repeat.__repr__(self, /)
COLD Str* itertools_repeat_repr(Endless* self) {
    const char* object = to_utf8(to_repr(self->current));
    return formatted(self->by.is(None) ? "repeat(%s)" : "repeat(%s, %s)", object, to_utf8(to_repr(self->by)));
}

Type CycleType{"cycle", &IteratorType};

// itertools.cycle(iterable, /)
Value itertools_cycle(Value iterable) {
    return iterator(CycleType, [source = iterate(iterable), seen = list({}), place = 0LL]() mutable {
        if (is_set(source))
            if (Value got = step(source); is_set(got)) return push(seen, got), got;
        source = UNSET;
        if (place == seen->size) place = 0;
        return seen->size ? seen->items[place++] : UNSET;
    });
}

Type DropWhileType{"dropwhile", &IteratorType};

// itertools.dropwhile(predicate, iterable, /)
Value itertools_dropwhile(Value predicate, Value iterable) {
    return calling_iterator(DropWhileType, [=, source = iterate(iterable), is_dropping = true]() mutable {
        Value got = step(source);
        while (is_set(got) && is_dropping && (is_dropping = truth(call(predicate, {got})))) got = step(source);
        return got;
    });
}

Type TakeWhileType{"takewhile", &IteratorType};

// itertools.takewhile(predicate, iterable, /)
Value itertools_takewhile(Value predicate, Value iterable) {
    return calling_iterator(TakeWhileType, [=, source = iterate(iterable), is_taking = true]() mutable {
        Value got = is_taking ? step(source) : UNSET;
        return is_set(got) && (is_taking = truth(call(predicate, {got}))) ? got : UNSET;
    });
}

Type FilterFalseType{"filterfalse", &IteratorType};

// itertools.filterfalse(function, iterable, /)
Value itertools_filterfalse(Value predicate, Value iterable) {
    return calling_iterator(FilterFalseType, [=, source = iterate(iterable)] {
        Value got = step(source);
        while (is_set(got) && truth(predicate.is(None) ? got : call(predicate, {got}))) got = step(source);
        return got;
    });
}

// What `groupby` and its groups share. `value` has been read and not yet handed out, with `key` as its key.
struct Groups {
    Value source, function, wanted, key, value, group;
    bool read() {
        Value got = step(source);
        if (!is_set(got)) return false;
        key = function.is(None) ? got : call(function, {got});
        return value = got, true;
    }
};

Type GroupByType{"groupby", &IteratorType};

Type GrouperType{"_grouper", &IteratorType};

// itertools.groupby(iterable, key=None)
Value itertools_groupby(Value iterable, Value key) {
    Groups* all = new (allocate(sizeof(Groups))) Groups{iterate(iterable), key, UNSET, UNSET, UNSET, 0};
    return calling_iterator(GroupByType, [=] {
        Value group = all->group = add(all->group, 1);
        while (!is_set(all->key) || (is_set(all->wanted) && same_or_equal(all->wanted, all->key)))
            if (!all->read()) return UNSET;
        Value wanted = all->wanted = all->key;
        Value members = calling_iterator(GrouperType, [=] {
            if (!all->group.is(group) || !(is_set(all->value) || all->read())) return UNSET;
            if (!same_or_equal(wanted, all->key)) return UNSET;
            Value got = all->value;
            return all->value = all->key = UNSET, got;
        });
        return tuple({wanted, members});
    });
}

COLD i64 islice_bound(Value given, i64 otherwise, i64 least) {
    if (given.is(None) || !is_set(given)) return otherwise;
    if (is_int(given) || is_set(type_of(given)->members[N___index__]))
        if (given = to_index(given); ge(given, least) && le(given, __LONG_LONG_MAX__)) return to_i64(given);
    fail(ValueError, "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.");
}

Type IsliceType{"islice", &IteratorType};

// itertools.islice(iterable, start, stop=..., step=..., /)
Value itertools_islice(Value iterable, Value first, Value last, Value by) {
    if (!is_set(last)) last = first, first = None;
    u64 stop = islice_bound(last, -1, 0), wanted = islice_bound(first, 0, 0), stride = islice_bound(by, 1, 1);
    return iterator(IsliceType, [=, source = iterate(iterable), taken = 0ULL]() mutable {
        Value rest = source;
        if (!is_set(rest)) return rest;
        source = UNSET;  // an exception ends it
        for (; taken < wanted; taken++)
            if (!is_set(step(rest))) return UNSET;
        Value got = taken++ < stop ? step(rest) : UNSET;
        if (is_set(got)) source = rest;
        wanted = wanted + stride < stop ? wanted + stride : stop;
        return got;
    });
}

Type PairwiseType{"pairwise", &IteratorType};

// itertools.pairwise(iterable, /)
Value itertools_pairwise(Value iterable) {
    return iterator(PairwiseType, [source = iterate(iterable), last = UNSET]() mutable {
        Value rest = source;
        source = UNSET;  // an exception ends it
        if (!is_set(rest)) return rest;
        Value before = is_set(last) ? last : step(rest);
        if (!is_set(before) || !is_set(last = step(rest))) return UNSET;
        return source = rest, tuple({before, last});
    });
}

Type StarMapType{"starmap", &IteratorType};

// itertools.starmap(function, iterable, /)
Value itertools_starmap(Value callee, Value iterable) {
    return calling_iterator(StarMapType, [=, source = iterate(iterable)] {
        Value got = step(source);
        if (!is_set(got)) return got;
        Items given(to_tuple(got));
        return call(callee, Arguments(given.items, given.size, 0));
    });
}

// The items that some copy has still to read. The last link is empty.
struct TeeLink {
    Value value;
    TeeLink* later;
    bool is_reading;
};

struct Tee : Iterator {
    Value source;
    TeeLink* link;
};

Type TeeType{"_tee", &IteratorType};

Value step_tee(Iterator* each) {
    Tee* self = (Tee*)each;
    TeeLink* link = self->link;
    if (!link->later) {
        if (link->is_reading) fail(RuntimeError, "cannot re-enter the tee iterator");
        struct Reading {
            bool& flag;
            ~Reading() { flag = false; }
        } reading{link->is_reading = true};
        if (!is_set(link->value = step(self->source))) return UNSET;
        link->later = (TeeLink*)allocate(sizeof(TeeLink));
    }
    return self->link = link->later, link->value;
}

// itertools.tee(iterable, n=2, /)
Value itertools_tee(Value iterable, i64 n) {
    if (n < 0) fail(ValueError, "n must be >= 0");
    List* copies = new_list(n);
    Value source = n ? iterate(iterable) : None;
    Tee first{{{&TeeType}, step_tee}, source, (TeeLink*)allocate(sizeof(TeeLink))};
    if (is(source, TeeType)) first = *as<Tee>(source);
    while (n--) copies->items[n] = new (allocate(sizeof(Tee))) Tee(first);
    return tuple_of_list(copies);
}

Type ZipLongestType{"zip_longest", &IteratorType};

// itertools.zip_longest(*iterables, fillvalue=None)
Value itertools_zip_longest(View iterables, Value fillvalue) {
    List *sources = list({}), *row = new_list(iterables.size);
    for (Value each : iterables) push(sources, iterate(each));
    return iterator(ZipLongestType, [=, active = row->size]() mutable {
        i64 left = active;
        active = 0;  // an exception ends it
        for (i64 i = 0; left && i < row->size; i++) {
            Value& source = sources->items[i];
            if (is_set(source) && !is_set(row->items[i] = step(source))) source = UNSET, left--;
            if (!is_set(source)) row->items[i] = fillvalue;
        }
        return (active = left) ? tuple_of_list(row) : UNSET;
    });
}
