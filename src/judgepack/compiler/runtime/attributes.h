// Reading, setting and deleting attributes, in Python's order: a descriptor with `__set__`, the object's own
// attribute, then the type's member.

COLD Str* name_text(Name name) {
    const char* at = NAME_TEXTS;
    for (int i = name; i; at++) i -= *at == ',';
    return formatted("%.*s", int(strcspn(at, ",")), at);
}

[[noreturn]] COLD void no_attribute(Value object, Name name) {
    const char* text = to_utf8(name_text(name));
    if (is(object, TypeType))
        fail(AttributeError, "type object '%s' has no attribute '%s'", as<Type>(object)->name, text);
    fail(AttributeError, "'%s' object has no attribute '%s'", type_name(object), text);
}

// Where the object keeps an attribute of its own, or null.
APART Value* own_attribute(Value object, Name name, bool is_adding) {
    Type* type = type_of(object);
    Value* words = as<Value>(object);
    if (type->slots[name]) return words - abs(type->slots[name]);
    if (!type->is_open || !(is_adding || is_set(words[-1]))) return nullptr;
    if (!is_set(words[-1])) words[-1] = list({});
    List* pairs = as<List>(words[-1]);
    for (i64 i = 0; i < pairs->size; i += 2)
        if (pairs->items[i].is(int(name))) return pairs->items + i + 1;
    if (!is_adding) return nullptr;
    type->methods[name] = -1;  // from now on, an instance may hide the method
    push(pairs, int(name)), push(pairs, UNSET);
    return pairs->items + pairs->size - 1;
}

// What a member of `type` is when it is read from `object`, or from the type itself if that is UNSET.
APART Value bound(Value member, Value object, Type* type) {
    if (is(member, FunctionType)) {
        int id = as<Function>(member)->id;
        if (id == CLASS_METHOD) return bound_method(member, type);
        if (!id || !is_set(object)) return member;
        return id == GETTER ? call(member, {object}) : bound_method(member, object);
    }
    Value got = call_member(member, N___get__, {is_set(object) ? object : None, type});
    return is_set(got) ? got : member;
}

// UNSET if there is none.
APART Value find_attribute(Value object, Name name) {
    Type* type = type_of(object);
    Value member = type->members[name];
    if (type == &TypeType && name != N___class__ && is_set(as<Type>(object)->members[name]))
        if (name != N___name__ || !is_set(member))
            return bound(as<Type>(object)->members[name], UNSET, as<Type>(object));
    if (!is_set(member) || !is_set(type_of(member)->members[N___set__]))
        if (Value* own = own_attribute(object, name, false); own && is_set(*own)) return *own;
    return is_set(member) ? bound(member, object, type) : UNSET;
}

APART Value attribute_slowly(Value object, Name name) {
    Value found = find_attribute(object, name);
    if (!is_set(found)) no_attribute(object, name);
    return found;
}

HOT Value attribute(Value object, Name name) {
    if (LIKELY(is_object(object)))
        if (i64 slot = as(object)->type->slots[name]; LIKELY(slot > 0))
            if (Value found = as<Value>(object)[-slot]; LIKELY(is_set(found))) return found;
    return attribute_slowly(object, name);
}

// `getattr` with a default.
APART Value attribute_or(Value object, Name name, Value otherwise) {
    try {
        Value found = find_attribute(object, name);
        return is_set(found) ? found : otherwise;
    } catch (Raised) {
        if (!is_a(raised, AttributeError)) throw;
        return otherwise;
    }
}

inline bool has_attribute(Value object, Name name) { return is_set(attribute_or(object, name, UNSET)); }

// UNSET deletes it.
APART void set_attribute_slowly(Value object, Name name, Value value) {
    bool is_deleting = !is_set(value);
    if (is(object, TypeType)) {
        Type* type = as<Type>(object);
        if (!type->order) fail(TypeError, "cannot set an attribute of immutable type '%s'", type->name);
        if (is_deleting && !type->is_own[name]) no_attribute(object, name);
        return define(*type, name, value);
    }
    if (Value member = type_of(object)->members[name]; is_set(member))
        if (is_set(is_deleting ? call_member(member, N___delete__, {object})
                               : call_member(member, N___set__, {object, value})))
            return;
    Value* own = own_attribute(object, name, !is_deleting);
    if (!own || (is_deleting && !is_set(*own))) no_attribute(object, name);
    *own = value;
}

HOT void set_attribute(Value object, Name name, Value value) {
    if (LIKELY(is_object(object)))
        if (i64 slot = as(object)->type->slots[name]; LIKELY(slot > 0)) return void(as<Value>(object)[-slot] = value);
    set_attribute_slowly(object, name, value);
}

inline void delete_attribute(Value object, Name name) { set_attribute_slowly(object, name, UNSET); }

// `super().name`, in a method of `owner`.
APART Value super_attribute(Value owner, Value self, Name name) {
    bool is_class = is(self, TypeType);
    Type* type = is_class ? as<Type>(self) : type_of(self);
    for (i64 i = 0; Type* each = ancestor(type, i); i++) {
        if (!owner.is(each)) continue;
        Value member = inherited(type, name, i + 1);
        if (!is_set(member)) fail(AttributeError, "'super' object has no attribute '%s'", to_utf8(name_text(name)));
        return bound(member, is_class ? UNSET : self, type);
    }
    fail(TypeError, "super(type, obj): obj must be an instance or subtype of type");
}

// In a class's body: what it has defined so far under this name, or UNSET.
inline Value class_variable(Value type, Name name) {
    return as<Type>(type)->is_own[name] ? as<Type>(type)->members[name] : UNSET;
}

// _runtime.copy_attributes(source, target, convert, /)
void copy_attributes(Value source, Value target, Value convert) {
    for (int name = 0; name < NAME_COUNT; name++)
        if (Value* own = own_attribute(source, Name(name), false); own && is_set(*own)) {
            Value value = convert.is(None) ? *own : call(convert, {*own});
            *own_attribute(target, Name(name), true) = value;
        }
}
