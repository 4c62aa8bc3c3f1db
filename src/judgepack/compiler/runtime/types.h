// Types and classes. Each attribute name that the program can use is a number, a Name, so a type's
// members are an array. An object's own attributes lie in the words before it.

struct Type : Object {
    const char* name;
    Type* base;
    u32 size;  // of the native part of an instance; 0 if only its constructor can make one
    int fields;  // the words before an instance
    bool is_open;  // the first of those has the attributes without a slot, as pairs in a list
    bool is_sized;  // never set in a class, which may have its own `__len__`
    short slots[NAME_COUNT];  // which of those words has an attribute, or 0
    short methods[NAME_COUNT];  // a member's Function::id, if `object.name(...)` is sure to call it
    Value members[NAME_COUNT];  // with the inherited ones
    bool is_own[NAME_COUNT];
    List *order, *subclasses;  // of a class: its MRO, and the classes that inherit from it
    const char* path;  // of a class: its module and qualified name
    Type* earlier;  // of a native type: the one that was made before it
    Type(const char* name, Type* base = &ObjectType, u32 size = 0, bool is_open = false, bool is_sized = false);
};

Type* last_native_type;

Type::Type(const char* name, Type* base, u32 size, bool is_open, bool is_sized)
    : Object{&TypeType}, name(name), base(base), size(size), is_open(is_open), is_sized(is_sized) {
    for (Value& member : members) member = UNSET;
    earlier = last_native_type, last_native_type = this, path = name;
    keep(this, sizeof(Type));
}

Type ObjectType{"object", nullptr, sizeof(Object)};

Type TypeType{"type"};

Type NoneType{"NoneType"};

Type NotImplementedType{"NotImplementedType"};

Type IntType{"int"};

Type BoolType{"bool", &IntType};

Type FloatType{"float"};

// A native type inherits its layout, whichever of the two was initialized first.
COLD void finish_native_types() {
    for (Type* type = last_native_type; type; type = type->earlier) {
        for (Type* base = type->base; base && base->base; base = base->base)
            if (base->is_open) type->is_open = true, type->size = base->size;
        type->fields = type->is_open;
    }
}

APART Type* type_of_immediate(Value v) {
    if (is_small(v)) return &IntType;
    if (is_immediate_float(v)) return &FloatType;
    if (is_tuple(v)) return &TupleType;
    return is_bool(v) ? &BoolType : v.is(None) ? &NoneType : &NotImplementedType;
}

HOT Type* type_of(Value v) { return LIKELY(is_object(v)) ? as(v)->type : type_of_immediate(v); }

inline const char* type_name(Value v) { return type_of(v)->name; }

// The type at this place in the MRO, or null past its end.
APART Type* ancestor(Type* type, i64 index) {
    if (type->order) return index < type->order->size ? as<Type>(type->order->items[index]) : nullptr;
    while (type && index--) type = type->base;
    return type;
}

APART bool is_subtype(Type* type, Type* wanted) {
    for (i64 i = 0; Type* each = ancestor(type, i); i++)
        if (each == wanted) return true;
    return false;
}

// Of this type or a subclass, in any form.
HOT bool is_a(Value v, Type& type) {
    return (LIKELY(is_object(v)) && (LIKELY(as(v)->type == &type) || as(v)->type->base == &type)) ||
           is_subtype(type_of(v), &type);
}

template <class T> HOT T* expect(Value v, Type& type) {
    if (!is_a(v, type)) fail(TypeError, "expected %s, not %s", type.name, type_name(v));
    return as<T>(v);
}

// The first that a type defines itself, from this place in the MRO on.
APART Value inherited(Type* type, Name name, i64 first) {
    for (i64 i = first; Type* each = ancestor(type, i); i++)
        if (each->is_own[name]) return each->members[name];
    return UNSET;
}

// A slot is negative while a descriptor with `__set__` hides it.
COLD void refresh_member(Type* type, Name name) {
    Value member = type->members[name] = inherited(type, name, 0);
    short& slot = type->slots[name];
    int id = is(member, FunctionType) && !slot && type != &TypeType ? as<Function>(member)->id : 0;
    if (type->methods[name] >= 0) type->methods[name] = id > 0 ? id : 0;
    slot = is_set(member) && is_set(type_of(member)->members[N___set__]) ? -abs(slot) : abs(slot);
}

COLD void define(Type& type, Name name, Value member) {
    type.members[name] = member, type.is_own[name] = is_set(member);
    refresh_member(&type, name);
    if (type.order)
        for (Value each : view(type.subclasses)) refresh_member(as<Type>(each), name);
    else
        for (Type* each = last_native_type; each; each = each->earlier) refresh_member(each, name);
}

// C3: takes the first head of a base's MRO that is in no tail.
COLD void linearize(List* order, View bases) {
    i64* at = (i64*)allocate_any(bases.size * 8);
    for (i64 i = 0; i < bases.size; i++) {
        Type* head = ancestor(as<Type>(bases[i]), at[i]);
        for (i64 j = 0; head && j < bases.size; j++) {
            for (i64 k = at[j] + 1; Type* later = ancestor(as<Type>(bases[j]), k); k++)
                if (later == head) head = nullptr;
            if (j && bases[j].is(head) && !at[j - 1]) head = nullptr;
        }
        if (!head) continue;
        push(order, head);
        for (i64 j = 0; j < bases.size; j++) at[j] += ancestor(as<Type>(bases[j]), at[j]) == head;
        i = -1;
    }
    if (!order->items[order->size - 1].is(&ObjectType))
        fail(TypeError, "Cannot create a consistent method resolution order (MRO)");
}

// `fields` get slots. A class that is not open takes no other attributes.
COLD Type* new_class(const char* path, Values given, std::initializer_list<Name> fields, bool is_open) {
    Value root = &ObjectType;
    View bases = view(given).size ? view(given) : View{&root, 1};
    Type* type = make<Type>(TypeType);
    type->path = path, type->name = strrchr(path, '.') + 1, type->base = &ObjectType;
    type->is_open = is_open, type->fields = 1;
    type->order = list({type}), type->subclasses = list({});
    for (Value each : bases) {
        Type *base = expect<Type>(each, TypeType), *native = base->order ? base->base : base;
        if (!is_subtype(native, type->base) && !is_subtype(type->base, native) &&
            !(native->is_open && type->base->is_open))
            fail(TypeError, "multiple bases have instance lay-out conflict");
        if (type->base == &ObjectType) type->base = native;
        type->is_open |= base->is_open;
        for (int name = 0; name < NAME_COUNT; name++)
            if (base->slots[name] && !type->slots[name]) type->slots[name] = ++type->fields;
    }
    for (Name name : fields)
        if (!type->slots[name]) type->slots[name] = ++type->fields;
    type->size = type->base->size;
    linearize(type->order, bases);
    for (i64 i = 1; Type* base = ancestor(type, i); i++)
        if (base->order) push(base->subclasses, type);
    for (int name = 0; name < NAME_COUNT; name++) refresh_member(type, Name(name));
    return type;
}

// After the class's body has run.
COLD void finish_class(Type* type) {
    for (int name = 0; name < NAME_COUNT; name++)
        if (type->is_own[name] && is_set(type_of(type->members[name])->members[N___set_name__]))
            call_member(type->members[name], N___set_name__, {type, name_text(Name(name))});
    if (Value hook = inherited(type, N___init_subclass__, 1); is_set(hook)) call(bound(hook, UNSET, type), {});
}

// An instance of a native type or of a class, with `bytes` zeroed bytes and no attribute set.
template <class T = Object> APART T* instance(Type* type, u64 bytes) {
    Value* words = (Value*)allocate(type->fields * 8 + bytes);
    for (int i = type->fields; i--;) *words++ = UNSET;
    ((Object*)words)->type = type;
    return (T*)words;
}

// object.__new__(cls, *args)
Value object_new(Type* cls, Arguments given) {
    if (!cls->size) fail(TypeError, "cannot create '%s' instances", cls->name);
    if (cls->base == &ObjectType) refuse_arguments(cls, given, N___new__, N___init__);
    return instance(cls, cls->size);
}

// An instance of a class that has no native base, with none of its methods called.
// _runtime.blank(cls, /)
inline Value blank(Type* cls) { return instance(cls, sizeof(Object)); }

// object.__init__(self, *args)
void object_init(Value self, Arguments given) { refuse_arguments(type_of(self), given, N___init__, N___new__); }

// `object`'s `__new__` and `__init__` each ignore arguments only in a class that overrides just the other.
inline void refuse_arguments(Type* cls, Arguments given, Name own, Name other) {
    auto is_inherited = [=](Name name) { return cls->members[name].is(ObjectType.members[name]); };
    if ((given.size || given.named) && (!is_inherited(own) || is_inherited(other)))
        fail(TypeError, "%s() takes no arguments", cls->name);
}

// `Class(arguments)`. A native type has a constructor; a class never inherits that.
APART Value construct(Type* type, Arguments arguments) {
    if (type->is_own[N___constructor__]) return call(type->members[N___constructor__], arguments);
    Value maker = type->members[N___new__], made;
    if (maker.is(ObjectType.members[N___new__])) made = object_new(type, arguments);
    else if (!is_a(made = call_on(bound(maker, UNSET, type), type, arguments), *type)) return made;
    Value init = type_of(made)->members[N___init__];
    if (!call_as_method(init, made, arguments).is(None)) fail(TypeError, "__init__() should return None");
    return made;
}

// type(object, /)
Value type_constructor(Value object) { return type_of(object); }

// object.__class__
Value object_class(Value self) { return type_of(self); }

// type.__name__
Str* class_name(Type* self) { return from_utf8(self->name); }

// type.__repr__(self, /)
Str* class_repr(Type* self) { return formatted("<class '%s'>", self->path); }

// object.__repr__(self, /)
Str* object_repr(Value self) { return formatted("<%s object at 0x%llx>", type_of(self)->path, self.bits); }

// NoneType.__repr__(self, /)
Str* none_repr(Value) { return S("None"); }

// NotImplementedType.__repr__(self, /)
Str* not_implemented_repr(Value) { return S("NotImplemented"); }

// builtins.issubclass(cls, classinfo, /)
APART bool issubclass(Type* cls, Value classinfo) {
    if (is_tuple(classinfo)) {
        for (Value each : Each(classinfo))
            if (issubclass(cls, each)) return true;
        return false;
    }
    Type* wanted = expect<Type>(classinfo, TypeType);
    if (is_subtype(cls, wanted) || (wanted == &FloatType && !strcmp(cls->path, "numpy.float64"))) return true;
    Value hook = wanted->members[N___subclasshook__];
    return is_set(hook) && call(bound(hook, UNSET, wanted), {cls}).is(true);
}

// builtins.isinstance(object, classinfo, /)
inline bool isinstance(Value object, Value classinfo) {
    Type* type = type_of(object);
    return classinfo.is(type) || issubclass(type, classinfo);
}

// builtins.id(object, /)
Int identity(Value object) { return i64(object.bits); }
