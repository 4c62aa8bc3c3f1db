// The iteration protocol, and generators.

// Every native iterator. Its type has IteratorType as its base, and `step` returns UNSET at the end.
struct Iterator : Object {
    Value (*step)(Iterator*);
};

Type IteratorType{"iterator"};

// An iterator whose state is what a mutable lambda has captured by value.
template <class Step> Value iterator(Type& type, Step step) {
    struct Stepper : Iterator {
        Step state;
    };
    Stepper* made = (Stepper*)allocate(sizeof(Stepper));
    return new (made) Stepper{{{&type}, [](Iterator* self) -> Value { return ((Stepper*)self)->state(); }}, step};
}

// iterator.__iter__(self, /)
Value iterator_iter(Value self) { return self; }

// iterator.__next__(self, /)
Value iterator_next(Value self) { return next(self, UNSET); }

Type SequenceIteratorType{"iterator", &IteratorType};

// `iter(iterable)`.
APART Value iterate(Value iterable) {
    Type* type = type_of(iterable);
    if (type->base == &IteratorType) return iterable;
    if (Value made = call_member(iterable, N___iter__); is_set(made)) {
        Type* its = type_of(made);
        if (its->base != &IteratorType && !is_set(its->members[N___next__]))
            fail(TypeError, "iter() returned non-iterator of type '%s'", its->name);
        return made;
    }
    if (!is_set(type->members[N___getitem__])) fail(TypeError, "'%s' object is not iterable", type->name);
    return iterator(SequenceIteratorType, [=, at = 0LL]() mutable {
        try {
            return at < 0 ? UNSET : item_slowly(iterable, at++);
        } catch (Raised) {
            if (!is_a(raised, IndexError) && !is_a(raised, StopIteration)) throw;
            return at = -1, UNSET;
        }
    });
}

APART Value step_by_method(Value source) {
    try {
        if (Value got = call_member(source, N___next__); is_set(got)) return got;
    } catch (Raised) {
        if (!is_a(raised, StopIteration)) throw;
        return UNSET;
    }
    fail(TypeError, "'%s' object is not an iterator", type_name(source));
}

// The next item of what `iterate` returned, or UNSET at the end.
inline Value step(Value source) {
    if (LIKELY(is_object(source) && as(source)->type->base == &IteratorType))
        return as<Iterator>(source)->step(as<Iterator>(source));
    return step_by_method(source);
}

// builtins.next(iterator, default=..., /)
APART Value next(Value source, Value otherwise) {
    if (!is_set(otherwise) && type_of(source)->order)
        if (Value got = call_member(source, N___next__); is_set(got)) return got;
    Value got = step(source);
    if (is_set(got) || is_set(got = otherwise)) return got;
    Value result = generator_result(source);
    raise(result.is(None) ? new_error(&StopIteration, {}) : new_error(&StopIteration, {result}));
}

// A loop over any iterable, for compiled code and for `for (Value each : Each(iterable))`. Lists, tuples
// and strs need no iterator.
struct Each {
    Value source, current;
    i64 at;  // -1 if `source` is an iterator
    List* items;
    Each() = default;
    HOT Each(Value iterable) : source(iterable), at(0), items(is(iterable, ListType) ? as<List>(iterable) : nullptr) {
        if (!items && is_object(iterable) && !is(iterable, TupleType) && !is(iterable, StrType))
            source = iterate(iterable), at = -1;
    }
    HOT bool next() {
        if (!items) return is_set(current = at < 0 ? step(source) : item_or_unset(source, at++));
        if (at >= items->size) return false;
        return current = items->items[at++], true;
    }
    Each& begin() { return *this; }
    int end() { return 0; }
    bool operator!=(int) { return next(); }
    void operator++() {}
    Value operator*() { return current; }
};

APART Value item_or_unset(Value source, i64 at) {
    if (is(source, StrType)) return at < as<Str>(source)->size ? character((*as<Str>(source))[at]) : UNSET;
    if (!is_tuple(source)) return iterate(source);  // which raises: no other immediate is iterable
    Items items(source);
    return at < items.size ? items[at] : UNSET;
}

// A loop over a display of a few items.
template <int N> struct Few {
    Value items[N];
    int at;
};

// A loop over `range(start, stop, step)`. No loop lives to see its count clamped.
struct Count {
    Value current, stride;
    i64 left;
    Count() = default;
    HOT Count(Value start, Value stop, Value by) {
        if (!LIKELY(are_small(start, stop) && is_small(by) && by.bits)) {
            Unpacked<3> slow = count_slowly(start, stop, by);
            current = slow.at[0], stride = slow.at[1], left = small_of(slow.at[2]);
            return;
        }
        i64 size = small_of(by), distance = small_of(stop) - small_of(start);
        if (size < 0) size = -size, distance = -distance;
        current = start, stride = by, left = distance > 0 ? (distance - 1) / size + 1 : 0;
    }
    static HOT Count backward(Unpacked<3> bounds) {
        Value start = to_index(bounds.at[0]), stop = to_index(bounds.at[1]), by = to_index(bounds.at[2]);
        if (by.is(0)) return {start, stop, by};
        Value before = sub(start, by);
        return {sub(before, mul(floordiv(sub(start, stop), by), by)), before, neg(by)};
    }
    HOT void advance() { left--, current = add(current, stride); }
};

COLD Unpacked<3> count_slowly(Value start, Value stop, Value by) {
    start = to_index(start), stop = to_index(stop), by = to_index(by);
    if (by.is(0)) fail(ValueError, "range() arg 3 must not be zero");
    Value count = neg(floordiv(sub(start, stop), by));
    return {start, by, is_small(count) ? count : small(lt(count, 0) ? 0 : 1LL << 61)};
}

// The end of a loop over `range(stop)`, as a machine integer.
HOT i64 limit(Value stop) { return small_of(LIKELY(is_small(stop)) ? stop : count_slowly(0, stop, 1).at[2]); }

// The base of a generator's variables. `resume` goes on from `state`, which is 0 at first and -1 at the end.
struct Generator : Iterator {
    Value (*resume)(Generator*);
    Value sent, result;
    int state;
    bool is_running;
};

Type GeneratorType{"generator", &IteratorType};

APART Value step_generator(Iterator* iterator) {
    Generator* self = (Generator*)iterator;
    if (self->is_running) fail(ValueError, "generator already executing");
    if (self->state < 0) return self->result = None, UNSET;
    Frame frame;
    self->is_running = true;
    try {
        Value got = self->resume(self);
        self->is_running = false, self->sent = None;
        if (!is_set(got)) self->state = -1;
        return frame(got);
    } catch (Raised) {
        self->is_running = false, self->state = -1;
        if (is_a(raised, StopIteration)) fail(RuntimeError, "generator raised StopIteration");
        throw;
    }
}

template <class T> T* new_generator(Value (*resume)(Generator*)) {
    T* made = new (allocate(sizeof(T))) T;
    made->type = &GeneratorType, made->step = step_generator, made->resume = resume;
    made->sent = made->result = None, made->state = 0, made->is_running = false;
    return made;
}

// What an iterator that has just ended returned.
APART Value generator_result(Value source) {
    if (type_of(source)->base != &IteratorType) return is_a(raised, StopIteration) ? stop_value(raised) : None;
    return strcmp(type_name(source), "generator") ? None : as<Generator>(source)->result;
}

// generator.send(self, value, /)
Value generator_send(Generator* self, Value value) {
    if (!self->state && !value.is(None)) fail(TypeError, "can't send non-None value to a just-started generator");
    self->sent = value;
    return next(self, UNSET);
}

// No generator has clean-up to run: the compiler refuses a `yield` that would need it.
// generator.close(self, /)
void generator_close(Generator* self) {
    if (self->is_running) fail(ValueError, "generator already executing");
    self->state = -1;
}

// One step of `yield from`.
APART Value delegate(Value source, Value sent) {
    if (sent.is(None)) return step(source);
    if (!is(source, GeneratorType)) no_attribute(source, N_send);
    return as<Generator>(source)->sent = sent, step(source);
}
