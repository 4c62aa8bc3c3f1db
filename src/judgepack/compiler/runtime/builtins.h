// The builtins that take an iterable.

// A native type's constructor, for what is called often. Anything else stays as it is.
inline Value quick_callee(Value callee) {
    Type* type = as<Type>(callee);
    return is(callee, TypeType) && type->is_own[N___constructor__] ? type->members[N___constructor__] : callee;
}

// UNSET if it raises StopIteration, which ends the iterator that calls it.
APART Value call_or_end(Value callee, Arguments given) {
    try {
        return call(callee, given);
    } catch (Raised) {
        if (!is_a(raised, StopIteration)) throw;
        return UNSET;
    }
}

Type CallableIteratorType{"callable_iterator", &IteratorType};

// builtins.iter(object, sentinel=..., /)
Value builtin_iter(Value object, Value sentinel) {
    if (!is_set(sentinel)) return iterate(object);
    if (!callable(object)) fail(TypeError, "iter(v, w): v must be callable");
    return iterator(CallableIteratorType, [=]() mutable {
        Value got = is_set(object) ? call_or_end(object, {}) : UNSET;
        return is_set(got) && !same_or_equal(sentinel, got) ? got : object = UNSET;
    });
}

Type ReversedType{"reversed", &IteratorType};

// reversed(sequence, /)
Value builtin_reversed(Value sequence) {
    if (Value made = call_member(sequence, N___reversed__); is_set(made)) return made;
    if (!is_set(type_of(sequence)->members[N___getitem__]))
        fail(TypeError, "'%s' object is not reversible", type_name(sequence));
    return iterator(ReversedType, [=, left = length_slowly(sequence)]() mutable {
        try {
            return left ? item_slowly(sequence, --left) : UNSET;
        } catch (Raised) {
            left = 0;
            if (!is_a(raised, IndexError) && !is_a(raised, StopIteration)) throw;
            return UNSET;
        }
    });
}

Type EnumerateType{"enumerate", &IteratorType};

// enumerate(iterable, start=0)
Value builtin_enumerate(Value iterable, Value start) {
    start = to_index(start);
    return iterator(EnumerateType, [=, source = iterate(iterable)]() mutable {
        Value got = step(source), index = start;
        return is_set(got) ? start = add(start, 1), tuple({index, got}) : got;
    });
}

APART List* iterate_each(View iterables) {
    List* sources = list_of(iterables);
    for (i64 i = 0; i < sources->size; i++) sources->items[i] = iterate(sources->items[i]);
    return sources;
}

// The next item of each source, on the stack if they are few. `size` tells how many had one.
struct Row : View {
    Value few[8];
    HOT Row(List* sources) {
        Value* row = sources->size <= 8 ? few : (Value*)allocate_any(sources->size * 8);
        for (items = row, size = 0; size < sources->size && is_set(row[size] = step(sources->items[size]));) size++;
    }
};

Type ZipType{"zip", &IteratorType};

// zip(*iterables, strict=False)
Value builtin_zip(View iterables, bool strict) {
    if (iterables.size == 2 && !strict && is(iterables[0], ListType) && is(iterables[1], ListType))
        return iterator(ZipType, [a = as<List>(iterables[0]), b = as<List>(iterables[1]), at = 0LL]() mutable {
            if (at >= a->size || at >= b->size) return at = 1LL << 62, UNSET;
            return at++, tuple({a->items[at - 1], b->items[at - 1]});
        });
    return iterator(ZipType, [=, sources = iterate_each(iterables)] {
        Row row(sources);
        if (row.size && row.size == sources->size) return tuple_of(row);
        for (i64 i = 1; strict && i < sources->size; i++)
            if (row.size || is_set(step(sources->items[i]))) fail(ValueError, "zip() arguments differ in length");
        return UNSET;
    });
}

Type MapType{"map", &IteratorType};

// map(function, iterable, /, *iterables)
Value builtin_map(Value function, Value iterable, View iterables) {
    Value source = iterate(iterable);
    List* others = iterables.size ? iterate_each(iterables) : nullptr;
    return iterator(MapType, [=, callee = quick_callee(function)] {
        Value got = step(source);
        if (!is_set(got)) return got;
        if (!others) return call_or_end(callee, {got});
        Row row(others);
        if (row.size < others->size) return UNSET;
        return call_or_end(bound_method(callee, got), Arguments(row.items, row.size, 0));
    });
}

Type FilterType{"filter", &IteratorType};

// filter(function, iterable, /)
Value builtin_filter(Value function, Value iterable) {
    return iterator(FilterType, [=, source = iterate(iterable)] {
        for (Value got; is_set(got = step(source));) {
            Value verdict = function.is(None) ? got : call_or_end(function, {got});
            if (!is_set(verdict)) break;
            if (truth(verdict)) return got;
        }
        return UNSET;
    });
}

// It takes its arguments raw, as `min` and `max` are often passed to a segment tree.
APART Value extreme(Arguments given, Relation relation) {
    Value key = None, otherwise = UNSET, best = UNSET, record = 0;
    for (const Value* pair = given.end(); pair < given.end() + 2 * given.named; pair += 2) {
        if (eq_str(*pair, S("key"))) key = pair[1];
        else if (eq_str(*pair, S("default")) && given.size == 1) otherwise = pair[1];
        else fail(TypeError, "unexpected keyword argument");
    }
    if (!given.size) fail(TypeError, "expected at least 1 argument, got 0");
    for (Value each : Each(given.size == 1 ? given[0] : list_of({given.items, given.size}))) {
        Value score = key.is(None) ? each : call(key, {each});
        if (!is_set(best) || (relation == LT ? lt(score, record) : gt(score, record))) best = each, record = score;
    }
    if (!is_set(best) && !is_set(best = otherwise))
        fail(ValueError, "%s() iterable argument is empty", relation == LT ? "min" : "max");
    return best;
}

// builtins.min(*args)
inline Value builtin_min(Arguments given) {
    return given.size == 2 && !given.named ? lesser(given[0], given[1]) : extreme(given, LT);
}

// builtins.max(*args)
inline Value builtin_max(Arguments given) {
    return given.size == 2 && !given.named ? greater(given[0], given[1]) : extreme(given, GT);
}

// Neumaier's sum, up to the end or to an item that is neither a float nor an int of 64 bits.
APART Value sum_floats(Each& items, double total, bool& has_ended) {
    double lost = 0;
    while (!(has_ended = !items.next())) {
        Value each = items.current;
        if (is_float(each)) {
            double x = float_of(each), sum = total + x;
            lost += __builtin_fabs(total) >= __builtin_fabs(x) ? total - sum + x : x - sum + total;
            total = sum;
        } else if (is_int(each) && fits_word(each)) total += to_i64(each);
        else break;
    }
    if (lost && __builtin_isfinite(lost)) total += lost;
    return has_ended ? total : add_slowly(total, items.current);
}

// As in CPython, floats are compensated only if all before them are ints of 64 bits, with a sum that is one too.
// builtins.sum(iterable, /, start=0)
APART Value builtin_sum(Value iterable, Value total) {
    Each items(iterable);
    if (is(total, StrType) || is_binary(total)) fail(TypeError, "sum() can't sum strings");
    for (bool is_exact = is_int(total) && !is_bool(total) && fits_word(total); is_exact;) {
        if (!items.next()) return total;
        Value each = items.current;
        total = add(total, each);
        is_exact = are_small(total, each) || (is_int(each) && fits_word(each) && fits_word(total));
    }
    bool has_ended = false;
    if (is_float(total)) total = sum_floats(items, float_of(total), has_ended);
    while (!has_ended && items.next()) total = add(total, items.current);
    return total;
}

// builtins.any(iterable, /)
bool builtin_any(Value iterable) {
    for (Value each : Each(iterable))
        if (truth(each)) return true;
    return false;
}

// builtins.all(iterable, /)
bool builtin_all(Value iterable) {
    for (Value each : Each(iterable))
        if (!truth(each)) return false;
    return true;
}
