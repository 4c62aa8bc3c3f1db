// The module copy. As in CPython, an object is rebuilt from what `__reduce__` returns: a maker, its arguments,
// a state, items to append, and pairs to set. Here the maker may be None, for `__new__`, and the state may be
// the object itself, for its attributes. Being methods, the recipes link no type that the program lacks.

// object.__reduce__(self, /)
COLD Value reduce_object(Value self) {
    Type* type = type_of(self);
    if (is_one_of(type, S(" generator set_view dict_values TextIOWrapper ")))
        fail(TypeError, "cannot pickle '%s' object", type->name);
    bool is_a_tuple = is_a(self, TupleType), is_a_list = is_a(self, ListType);
    if (!is_a_tuple && !is_a_list && (type->order ? type->base : type) != &ObjectType) give_up("copying this");
    Value given = call_member(self, N___getnewargs__);
    if (!is_set(given)) given = is_a_tuple ? tuple({tuple_of(Items(self))}) : tuple({});
    return tuple({None, given, self, is_a_list ? self : None});
}

COLD Value pairs_of(Value self) { return dict_iterator(as<Dict>(self), ITEMS, 1); }

// dict.__reduce__(self, /)
COLD Value reduce_dict(Value self) { return tuple({None, tuple({}), self, None, pairs_of(self)}); }

// OrderedDict.__reduce__(self, /)
COLD Value reduce_ordered_dict(Value self) { return tuple({type_of(self), tuple({}), self, None, pairs_of(self)}); }

// defaultdict.__reduce__(self, /)
COLD Value reduce_default_dict(DefaultDict* self) {
    return tuple({self->type, tuple({default_factory(self)}), None, None, pairs_of(self)});
}

// Counter.__reduce__(self)
COLD Value reduce_counter(Value self) { return tuple({type_of(self), tuple({dict_constructor({self})})}); }

// any_set|bytearray.__reduce__(self, /)
COLD Value reduce_to_items(Value self) { return tuple({type_of(self), tuple({to_list(self)}), self}); }

// deque.__reduce__(self, /)
COLD Value reduce_deque(Deque* self) {
    return tuple({self->type, self->limit ? tuple({tuple({}), deque_maxlen(self)}) : tuple({}), self, self});
}

// BaseException.__reduce__(self, /)
COLD Value reduce_error(Error* self) { return tuple({self->type, self->args, self}); }

// slice.__reduce__(self, /)
COLD Value reduce_slice(Slice* self) { return tuple({self->type, slice_parts(self)}); }

// Random.__reduce__(self, /)
COLD Value reduce_random(Value self) { return tuple({type_of(self), tuple({}), call_member(self, N_getstate)}); }

// Random.__setstate__(self, state, /)
COLD void restore_random(Value self, Value state) { call_member(self, N_setstate, {state}); }

// method.__reduce__(self, /)
COLD Value reduce_method(BoundMethod* self) {
    Value maker = function("method function self", 2, PLAIN, ENTRY(bound_method(a[0], a[1])));
    return tuple({maker, tuple({self->function, self->self})});
}

// `convert` is None, or a function that copies a part. `note` gets the copy before anything is put in it.
template <class Note> Value rebuilt(Value original, Value convert, Note note) {
    auto converted = [=](Value part) { return convert.is(None) ? part : call(convert, {part}); };
    // Asking for these has the compiler refuse a class that defines one.
    for (Name hook : {N___getstate__, N___reduce_ex__, N___getnewargs_ex__}) call_member(original, hook);
    Value recipe = call_member(original, N___reduce__);
    if (is(recipe, StrType)) return original;
    List *parts = to_list(recipe), *given = list({});
    while (parts->size < 5) push(parts, None);
    auto [maker, arguments, state, items, pairs] = ((Unpacked<5>*)parts->items)->at;
    if (maker.is(None)) maker = attribute_slowly(type_of(original), N___new__), push(given, type_of(original));
    for (Value each : Each(arguments)) push(given, converted(each));
    Value made = call(maker, Arguments(given->items, given->size, 0));
    note(made);
    if (state.is(original)) copy_attributes(original, made, convert);
    else if (!state.is(None) && !is_set(call_member(made, N___setstate__, {converted(state)})))
        give_up("a state without __setstate__");
    if (!items.is(None))
        for (Value each : Each(items)) method(made, N_append)({converted(each)});
    if (!pairs.is(None))
        for (Value pair : Each(pairs)) {
            Value key = converted(item_slowly(pair, 0));
            set_item_slowly(made, key, converted(item_slowly(pair, 1)));
        }
    return made;
}

inline bool is_own_copy(Value v) {
    if (!is_object(v) || is(v, StrType)) return true;
    Type* type = as(v)->type;
    return !type->order && is_one_of(type, S(" int float bytes range type function property itemgetter "));
}

// copy.copy(x)
Value shallow_copy(Value x) {
    if (is(x, ListType)) return list_of(view(as<List>(x)));
    if (is_own_copy(x)) return x;
    if (Type* type = type_of(x); !type->order) {
        if (is_one_of(type, S(" tuple frozenset slice "))) return x;
        if (is_one_of(type, S(" dict set "))) return call_member(x, N_copy);
    }
    Value made = call_member(x, N___copy__);
    return is_set(made) ? made : rebuilt(x, None, [](Value) {});
}

// The memo is keyed by addresses, so the originals must outlive it: they are kept under its own.
COLD void keep_in_memo(Dict* memo, Value original) {
    push(expect<List>(dict_set_default(memo, identity(memo), list({})), ListType), original);
}

APART Value copy_deeply(Value x, Dict* memo) {
    if (!is(x, ListType) && !is(x, TupleType) && is_own_copy(x)) return x;
    Value key = identity(x), made = dict_get(memo, key, UNSET);
    if (is_set(made)) return made;
    if (is(x, ListType) || is(x, TupleType)) {
        List* items = list_of(Elements(x));
        if (is(x, ListType)) dict_put(memo, key, items);
        bool is_same = true;
        for (i64 i = 0; i < items->size; i++)
            if (Value each = items->items[i]; is_object(each)) {
                Value part = copy_deeply(each, memo);
                is_same &= part.is(each), set_item(items, i, part);
            }
        if (is(x, ListType)) return items;
        return is_same ? x : dict_set_default(memo, key, tuple_of_list(items));
    }
    if (!is_set(made = call_member(x, N___deepcopy__, {memo}))) {
        Value convert = function("convert part", 1, PLAIN, ENTRY(deep_copy(a[0], (Dict*)f->outer)), memo);
        made = rebuilt(x, convert, [=](Value blank) { dict_put(memo, key, blank); });
    }
    return dict_put(memo, key, made), made;
}

// copy.deepcopy(x, memo=None)
Value deep_copy(Value x, Value memo) {
    if (!is_object(x)) return x;
    if (memo.is(None)) return copy_deeply(x, dict({}));
    keep_in_memo(expect<Dict>(memo, DictType), x);
    return copy_deeply(x, as<Dict>(memo));
}
