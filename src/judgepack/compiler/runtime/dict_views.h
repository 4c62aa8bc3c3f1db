// Iteration over a dict, and its keys, values and items.

enum DictPart { KEYS, VALUES, ITEMS };

Type DictIteratorType{"dict_iterator", &IteratorType};

APART Value dict_iterator(Dict* self, DictPart part, int stride) {
    u32 at = stride > 0 ? self->first : self->end - 1;
    return iterator(DictIteratorType, [=, size = self->size, left = self->size]() mutable {
        if (!self) return UNSET;
        if (self->size != size) size = -1, fail(RuntimeError, "dictionary changed size during iteration");
        while (at < self->end) {
            Entry entry = self->entries[at];
            at += stride;
            if (!is_set(entry.key)) continue;
            if (!left-- && stride > 0) self = nullptr, fail(RuntimeError, "dictionary keys changed during iteration");
            return part == KEYS ? entry.key : part == VALUES ? entry.value : tuple({entry.key, entry.value});
        }
        return self = nullptr, UNSET;
    });
}

// dict.__iter__(self, /)
Value dict_iter(Dict* self) { return dict_iterator(self, KEYS, 1); }

// dict.__reversed__(self, /)
Value dict_reversed(Dict* self) { return dict_iterator(self, KEYS, -1); }

struct DictView : Object {
    Dict* dict;
    DictPart part;
};

Type SetViewType{"set_view", &SetLikeType};

Type DictKeysType{"dict_keys", &SetViewType};

Type DictItemsType{"dict_items", &SetViewType};

Type DictValuesType{"dict_values"};

APART Value dict_view(Type& type, Dict* dict, DictPart part) {
    DictView* made = make<DictView>(type);
    made->dict = dict, made->part = part;
    return made;
}

// dict.keys(self, /)
Value dict_keys(Dict* self) { return dict_view(DictKeysType, self, KEYS); }

// dict.values(self, /)
Value dict_values(Dict* self) { return dict_view(DictValuesType, self, VALUES); }

// dict.items(self, /)
Value dict_items(Dict* self) { return dict_view(DictItemsType, self, ITEMS); }

// set_view|dict_values.__len__(self, /)
i64 view_length(DictView* self) { return self->dict->size; }

// set_view|dict_values.__iter__(self, /)
Value view_iter(DictView* self) { return dict_iterator(self->dict, self->part, 1); }

// set_view|dict_values.__reversed__(self, /)
Value view_reversed(DictView* self) { return dict_iterator(self->dict, self->part, -1); }

// set_view|dict_values.__repr__(self, /)
COLD Str* view_repr(DictView* self) {
    Builder out;
    return add_reprs(out.add(self->type->name).add("(["), self, view(to_list(self))) ? out.add("])").str() : S("...");
}

// set_view.__contains__(self, wanted, /)
bool view_contains(DictView* self, Value wanted) {
    if (self->part == KEYS) return dict_contains(self->dict, wanted);
    if (!is_a(wanted, TupleType)) return false;
    Items pair(wanted);
    Value found = pair.size == 2 ? dict_get(self->dict, pair[0], UNSET) : UNSET;
    return is_set(found) && same_or_equal(found, pair[1]);
}

// Whether `item in whole` is `wanted` for every item.
APART bool are_all_in(Value items, Value whole, bool wanted) {
    for (Value each : Each(items))
        if (is_in(each, whole) != wanted) return false;
    return true;
}

// set_view.__compare__(self, other, relation, /)
COLD Value view_compare(Value self, Value other, i64 relation) {
    if (!is_a(other, SetLikeType)) return NotImplemented;
    if (relation == NE) return view_compare(self, other, EQ).is(false);
    if (!satisfies(length_slowly(self) - length_slowly(other), relation)) return false;
    return relation & GT ? are_all_in(other, self, true) : are_all_in(self, other, true);
}

// set_view.isdisjoint(self, other, /)
bool view_is_disjoint(Value self, Value other) {
    bool is_larger = is_a(other, SetLikeType) && length_slowly(other) > length_slowly(self);
    return is_larger ? are_all_in(self, other, false) : are_all_in(other, self, false);
}

// `set(source).name(other)`. The type is found by its name, so that a program without sets links none.
COLD Value changed_set(Value source, Name name, Value other) {
    Type* type = last_native_type;
    while (type && strcmp(type->name, "set")) type = type->earlier;
    if (!type) fail(NotImplementedError, "write set(view) to combine a view of a dict with something else");
    if (DictView* keys = as<DictView>(source); is_a(source, SetViewType) && keys->part == KEYS)
        if (keys->dict->type == &DictType) source = keys->dict;  // which sizes the set at once
    Value made = call(type, {source});
    return call_member(made, name, {other}), made;
}

// set_view.__sub__(self, other, /)
Value view_sub(Value self, Value other) { return changed_set(self, N_difference_update, other); }

// set_view.__rsub__(self, other, /)
Value view_sub_reflected(Value self, Value other) { return view_sub(other, self); }

// set_view.__or__(self, other, /)
Value view_or(Value self, Value other) { return changed_set(self, N_update, other); }

// set_view.__ror__(self, other, /)
Value view_or_reflected(Value self, Value other) { return view_or(other, self); }

// The items that are, or are not, in `whole`.
COLD Value items_in(Value items, Value whole, bool wanted) {
    List* found = list({});
    for (Value each : Each(items))
        if (is_in(each, whole) == wanted) push(found, each);
    return found;
}

// The smaller side is read, and gives the order.
// set_view.__and__(self, other, /)
// set_view.__rand__(self, other, /)
COLD Value view_and(Value self, Value other) {
    bool is_swapped = is_a(other, SetViewType)
        ? length_slowly(other) > length_slowly(self)
        : !strcmp(type_name(other), "set") && length_slowly(other) >= length_slowly(self);
    return view_or(list({}), is_swapped ? items_in(self, other, true) : items_in(other, self, true));
}

// Items that both dicts have need not be hashable.
// set_view.__xor__(self, other, /)
COLD Value view_xor(Value self, Value other) {
    if (type_of(self) != type_of(other) || as<DictView>(self)->part != ITEMS)
        return changed_set(self, N_symmetric_difference_update, other);
    return view_or(items_in(other, self, false), items_in(self, other, false));
}

// set_view.__rxor__(self, other, /)
Value view_xor_reflected(Value self, Value other) { return view_xor(other, self); }
