// collections.Counter and OrderedDict. Both keep their items as a dict does.

struct Counter : Dict {};

Type CounterType{"Counter", &DictType, sizeof(Counter), true, true};

inline bool is_mapping(Value v) { return is_a(v, DictType) || is_set(type_of(v)->members[N__is_mapping]); }

// Counter.__missing__(self, key)
Int counter_missing(Value, Value) { return 0; }

APART void count_one(Counter* self, Value key, Value amount, bool is_adding) {
    if (self->type == &CounterType && is_adding && is_small(amount)) {
        i64 code = lazy_hash(key);
        u32* slot = find_slot(self, key, code);
        if (!slot) return add_entry(self, key, code, amount);
        if (Value& held = entry_of(self, slot).value; is_small(held)) return void(held = add(held, amount));
    }
    Value held = dict_get(self, key, 0);
    set_item_slowly(self, key, is_adding ? add_slowly(amount, held) : sub_slowly(held, amount));
}

APART void count_all(Counter* self, Arguments given, bool is_adding) {
    if (given.size > 1) fail(TypeError, "expected at most 1 argument");
    if (given.size && !given[0].is(None)) {
        bool has_counts = is_mapping(given[0]);
        if (!(has_counts && is_adding && !self->size && merge_mapping(self, given[0])))
            for (Value key : Each(given[0]))
                count_one(self, key, has_counts ? item_slowly(given[0], key) : 1, is_adding);
    }
    if (given.named) count_all(self, {dict_of({given.end(), 2 * given.named})}, is_adding);
}

// Counter.__init__(self, *args)
void counter_init(Value self, Arguments given) {
    if (given.size) method(self, N_update)(given);
    else call_on(attribute_slowly(self, N_update), None, given);
}

// Counter.update(self, *args)
void counter_update(Counter* self, Arguments given) { count_all(self, given, true); }

// Counter.subtract(self, *args)
void counter_subtract(Counter* self, Arguments given) { count_all(self, given, false); }

// collections.Counter(*args)
APART Counter* new_counter(Arguments given) {
    Counter* made = instance<Counter>(&CounterType, sizeof(Counter));
    return count_all(made, given, true), made;
}

// Counter.fromkeys(cls, iterable, v=None)
void counter_from_keys(Value, Value, Value) { fail(NotImplementedError, "use Counter(iterable) instead"); }

// Counter.__delitem__(self, elem)
void counter_delete(Counter* self, Value key) {
    if (dict_contains(self, key)) dict_pop(self, key, None);
}

// Counter|OrderedDict.copy(self)
Value copy_by_constructor(Value self) { return call(type_of(self), {self}); }

// Counter.total(self)
Value counter_total(Counter* self) { return builtin_sum(dict_iterator(self, VALUES, 1), 0); }

// Counter.most_common(self, n=None)
List* counter_most_common(Counter* self, Value n) {
    List* pairs = to_list(dict_iterator(self, ITEMS, 1));
    i64 wanted = n.is(None) ? pairs->size : clamped(n);
    if (wanted == 1) {
        for (Value pair : view(pairs))
            if (gt(item_slowly(pair, 1), item_slowly(pairs->items[0], 1))) pairs->items[0] = pair;
    } else if (wanted > 0) {
        list_sort(pairs, function("count pair", 1, PLAIN, ENTRY(item_slowly(a[0], 1))), true);
    }
    if (wanted < pairs->size) pairs->size = wanted < 0 ? 0 : wanted;
    return pairs;
}

Type ElementsType{"Counter_elements", &IteratorType};

// Counter.elements(self)
Value counter_elements(Counter* self) {
    return iterator(ElementsType, [pairs = dict_iterator(self, ITEMS, 1), key = UNSET, left = 0LL]() mutable {
        while (left <= 0) {
            Value pair = step(pairs);
            if (!is_set(pair)) return pair;
            key = item(pair, 0), left = to_i64(item(pair, 1));
        }
        return left--, key;
    });
}

// Counter.__compare__(self, other, relation, /)
COLD Value counter_compare(Value self, Value other, i64 relation) {
    if (!is_a(other, CounterType)) return NotImplemented;
    if (relation == NE) return counter_compare(self, other, EQ).is(false);
    for (Value side : {self, other})
        for (Value key : Each(side))
            if (!holds_slowly(item_slowly(self, key), item_slowly(other, key), Relation(relation | EQ))) return false;
    return relation & EQ || counter_compare(self, other, NE).is(true);
}

COLD Value joined_counts(Value a, Value b, char sign) {
    if (sign == '+' || sign == '-') return sign == '+' ? add_slowly(a, b) : sub_slowly(a, b);
    return holds_slowly(a, b, LT) == (sign == '|') ? b : a;
}

COLD Value counter_join(Value self, Value other, char sign) {
    if (!is_a(other, CounterType)) return NotImplemented;
    Counter* made = new_counter({});
    for (int turn = 0; turn < 1 + (sign != '&'); turn++)
        for (Value key : Each(turn ? other : self)) {
            if (turn && dict_contains(as<Dict>(self), key)) continue;
            Value count = joined_counts(turn ? 0 : item_slowly(self, key), item_slowly(other, key), sign);
            if (holds_slowly(count, 0, GT)) dict_put(made, key, count);
        }
    return made;
}

COLD Value counter_join_in_place(Value self, Value other, char sign) {
    if (sign != '&' && !is_mapping(other)) fail(AttributeError, "'%s' is no mapping", type_name(other));
    for (Value key : Each(sign == '&' ? self : other)) {
        Value own = item_slowly(self, key), given = item_slowly(other, key);
        if (sign == '+' || sign == '-') set_item_slowly(self, key, joined_counts(own, given, sign));
        else if (holds_slowly(given, own, sign == '|' ? GT : LT)) set_item_slowly(self, key, given);
    }
    for (Value key : Each(to_list(self)))
        if (!holds_slowly(item_slowly(self, key), 0, GT)) dict_pop(as<Dict>(self), key, None);
    return self;
}

// Counter.__add__(self, other)
Value counter_add(Value self, Value other) { return counter_join(self, other, '+'); }

// Counter.__iadd__(self, other)
Value counter_add_in_place(Value self, Value other) { return counter_join_in_place(self, other, '+'); }

// Counter.__sub__(self, other)
Value counter_sub(Value self, Value other) { return counter_join(self, other, '-'); }

// Counter.__isub__(self, other)
Value counter_sub_in_place(Value self, Value other) { return counter_join_in_place(self, other, '-'); }

// Counter.__or__(self, other)
Value counter_or(Value self, Value other) { return counter_join(self, other, '|'); }

// Counter.__ior__(self, other)
Value counter_or_in_place(Value self, Value other) { return counter_join_in_place(self, other, '|'); }

// Counter.__and__(self, other)
Value counter_and(Value self, Value other) { return counter_join(self, other, '&'); }

// Counter.__iand__(self, other)
Value counter_and_in_place(Value self, Value other) { return counter_join_in_place(self, other, '&'); }

// Counter.__pos__(self)
Value counter_positive(Value self) { return counter_join(new_counter({}), self, '|'); }

// Counter.__neg__(self)
Value counter_negative(Value self) { return counter_join(new_counter({}), self, '-'); }

// `Name({key: value, ...})`, with the items of `shown`.
COLD Str* named_dict_repr(Dict* self, Dict* shown) {
    return formatted("%s(%s)", self->type->name, self->size ? to_utf8(dict_repr(shown)) : "");
}

// It sorts by insertion, as every program with a Counter links it, and `list.sort` is long.
// Counter.__repr__(self)
COLD Str* counter_repr(Counter* self) {
    List* pairs = list({});
    try {
        for (Value key : Each(dict_iter(self))) {
            Value count = dict_get(self, key, 0);
            i64 low = 0, high = pairs->size / 2;
            while (low < high)
                if (i64 middle = (low + high) / 2; holds_slowly(pairs->items[2 * middle + 1], count, LT)) high = middle;
                else low = middle + 1;
            splice(pairs, 2 * low, 0, view({key, count}));
        }
    } catch (Raised) {
        if (!is_a(raised, TypeError)) throw;
        return named_dict_repr(self, self);
    }
    return named_dict_repr(self, dict_of(view(pairs)));
}

struct OrderedDict : Dict {};

Type OrderedDictType{"OrderedDict", &DictType, sizeof(OrderedDict), true, true};

// Unlike a dict's, these methods call those of a subclass.
// OrderedDict.__init__(self, *args)
// OrderedDict.update(self, *args)
APART void ordered_update(Dict* self, Arguments given) {
    if (!self->type->order) return dict_update(self, given);
    for (Value pair : Each(dict_iterator(dict_constructor(given), ITEMS, 1)))
        set_item_slowly(self, item_slowly(pair, 0), item_slowly(pair, 1));
}

// collections.OrderedDict(*args)
OrderedDict* new_ordered_dict(Arguments given) {
    OrderedDict* made = instance<OrderedDict>(&OrderedDictType, sizeof(OrderedDict));
    return dict_update(made, given), made;
}

// OrderedDict.setdefault(self, key, default=None)
Value ordered_set_default(Dict* self, Value key, Value otherwise) {
    return is_in(key, self) ? item_slowly(self, key) : (set_item_slowly(self, key, otherwise), otherwise);
}

// OrderedDict.pop(self, key, default=...)
Value ordered_pop(Dict* self, Value key, Value otherwise) { return dict_pop(self, key, otherwise); }

// OrderedDict.popitem(self, last=True)
Value ordered_pop_item(Dict* self, bool last) {
    if (last || !self->size) return dict_pop_item(self);
    Value key = self->entries[self->first].key;
    return tuple({key, remove_entry(self, slot_of(self, self->first))});
}

// Puts deleted entries before the first one: half as many as there are items, or more.
COLD void make_room_in_front(Dict* self) {
    grow_dict(self);
    u32 gap = self->spare / 2 + 1;
    memmove(self->entries + gap, self->entries, self->end * sizeof(Entry));
    if (self->hashes) memmove(self->hashes + gap, self->hashes, self->end * 8ULL);
    for (u32 i = 0; i < gap; i++) self->entries[i] = {UNSET, 0};
    self->first = gap, self->end += gap, self->spare -= gap;
    make_slots(self);
}

// OrderedDict.move_to_end(self, key, last=True)
void ordered_move_to_end(Dict* self, Value key, bool last) {
    if (!last && !self->first) make_room_in_front(self);
    u32* slot = self->size ? find_slot(self, key, lazy_hash(key)) : nullptr;
    if (!slot) raise_with(KeyError, key);
    u32 number = *slot & self->mask;
    if (number == (last ? self->end - 1 : self->first)) return;
    Entry entry = self->entries[number];
    i64 code = stored_hash(self, number);
    remove_entry(self, slot);
    if (last) return add_entry(self, entry.key, code, entry.value);
    self->entries[--self->first] = entry, self->size++;
    if (self->hashes) self->hashes[self->first] = code;
    give_slot(self, self->first);
}

// OrderedDict.__or__(self, other, /)
Value ordered_or(Value self, Value other) {
    if (!is_a(self, DictType) || !is_a(other, DictType)) return NotImplemented;
    Dict* made = expect<Dict>(call(type_of(is_a(self, OrderedDictType) ? self : other), {self}), DictType);
    return ordered_update(made, {other}), made;
}

// OrderedDict.__ror__(self, other, /)
Value ordered_or_reflected(Value self, Value other) { return ordered_or(other, self); }

// OrderedDict.__compare__(self, other, relation, /)
COLD Value ordered_compare(Dict* self, Value other, i64 relation) {
    Value result = dict_compare(self, other, relation);
    if (!result.is(relation == EQ) || !is_a(other, OrderedDictType)) return result;
    return compare_lists(to_list(dict_iter(self)), to_list(dict_iter(as<Dict>(other))), Relation(relation));
}

// OrderedDict.__repr__(self, /)
COLD Str* ordered_repr(Dict* self) { return named_dict_repr(self, self); }

Type OrderedKeysType{"odict_keys", &SetViewType};

// OrderedDict.keys(self, /)
Value ordered_keys(Dict* self) { return dict_view(OrderedKeysType, self, KEYS); }

Type OrderedValuesType{"odict_values", &DictValuesType};

// OrderedDict.values(self, /)
Value ordered_values(Dict* self) { return dict_view(OrderedValuesType, self, VALUES); }

Type OrderedItemsType{"odict_items", &SetViewType};

// OrderedDict.items(self, /)
Value ordered_items(Dict* self) { return dict_view(OrderedItemsType, self, ITEMS); }
