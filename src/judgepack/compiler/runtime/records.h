// What named tuples and dataclasses call once they have been rewritten as plain classes.

// _records.new_tuple(cls, *items)
inline Value new_named_tuple(Type* cls, View items) {
    Tuple* made = instance<Tuple>(cls, sizeof(Tuple) + items.size * 8);
    for (Value each : items) made->items[made->size++] = each;
    return made;
}

// A read-only attribute, in the form that is read fastest.
// _records.field_at(index, /)
COLD Value field_at(i64 index) {
    return function("field self", 1, GETTER, ENTRY(tuple_field(a[0], i64(f->outer))), (void*)index);
}

inline Value tuple_field(Value self, i64 index) {
    if (index >= as<Tuple>(self)->size) fail(IndexError, "tuple index out of range");
    return as<Tuple>(self)->items[index];
}

// `Name(field=value, ...)`
// _records.describe(record, fields, values, /)
COLD Str* describe_record(Value record, Value fields, Value values) {
    bool is_named_tuple = record.is(values);
    for (Showing* each = Showing::innermost; each && !is_named_tuple; each = each->outer)
        if (each->container.is(record)) return S("...");
    Showing showing(record);
    Builder out;
    out.add(from_utf8(is_named_tuple ? type_name(record) : strchr(type_of(record)->path, '.') + 1)).add("(");
    Items names(fields), items(values);
    for (i64 i = 0; i < names.size && i < items.size; i++)
        out.add(i ? ", " : "").add(as<Str>(names[i])).add("=").add(to_repr(items[i]));
    return out.add(")").str();
}

Type FrozenInstanceError{"FrozenInstanceError", &AttributeError};

// dataclasses.FrozenInstanceError
Value frozen_error_class() { return &FrozenInstanceError; }

// The object, unless it is frozen. A plain subclass of a frozen class has only the fields frozen.
// _records.writable(object, is_field, /)
HOT Value writable(Value object, bool is_field) {
    Type* type = type_of(object);
    if (is_field ? is_set(type->members[N___frozen__]) : type->is_own[N___frozen__])
        fail(FrozenInstanceError, "cannot assign to field");
    return object;
}
