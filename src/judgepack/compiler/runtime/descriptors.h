// property, staticmethod, classmethod, functools.cached_property, and what abstract classes need.

struct Property : Object {
    Value getter, setter, deleter;
};

Type PropertyType{"property"};

// property(fget=None, fset=None, fdel=None, doc=None)
Property* new_property(Value getter, Value setter, Value deleter, Value) {
    Property* made = make<Property>(PropertyType);
    made->getter = getter, made->setter = setter, made->deleter = deleter;
    return made;
}

inline Value accessor(Value given) {
    if (given.is(None)) fail(AttributeError, "property has no such accessor");
    return given;
}

// property.__get__(self, instance, owner=None, /)
Value property_get(Property* self, Value object, Value) {
    return object.is(None) ? self : call(accessor(self->getter), {object});
}

// property.__set__(self, instance, value, /)
void property_set(Property* self, Value object, Value value) { call(accessor(self->setter), {object, value}); }

// property.__delete__(self, instance, /)
void property_delete(Property* self, Value object) { call(accessor(self->deleter), {object}); }

// property.getter(self, function, /)
Property* property_getter(Property* self, Value given) {
    return new_property(given.is(None) ? self->getter : given, self->setter, self->deleter, None);
}

// property.setter(self, function, /)
Property* property_setter(Property* self, Value given) {
    return new_property(self->getter, given.is(None) ? self->setter : given, self->deleter, None);
}

// property.deleter(self, function, /)
Property* property_deleter(Property* self, Value given) {
    return new_property(self->getter, self->setter, given.is(None) ? self->deleter : given, None);
}

// property.fget
Value property_fget(Property* self) { return self->getter; }

// property.fset
Value property_fset(Property* self) { return self->setter; }

// property.fdel
Value property_fdel(Property* self) { return self->deleter; }

// property.__isabstractmethod__
bool property_is_abstract(Property* self) {
    return is_abstract(self->getter) || is_abstract(self->setter) || is_abstract(self->deleter);
}

// An object around one value.
struct Holder : Object {
    Value held;
};

inline Value holder(Type& type, Value held) {
    Holder* made = make<Holder>(type);
    return made->held = held, made;
}

Type StaticMethodType{"staticmethod"};

// staticmethod(function, /)
Value new_static_method(Value callee) { return holder(StaticMethodType, callee); }

// staticmethod.__get__(self, instance, owner=None, /)
Value static_method_get(Holder* self, Value, Value) { return self->held; }

// staticmethod.__call__(self, *args)
Value static_method_call(Holder* self, Arguments given) { return call(self->held, given); }

Type ClassMethodType{"classmethod"};

// classmethod(function, /)
Value new_class_method(Value callee) { return holder(ClassMethodType, callee); }

// classmethod.__get__(self, instance, owner=None, /)
Value class_method_get(Holder* self, Value object, Value owner) {
    return bound_method(self->held, owner.is(None) ? type_of(object) : owner);
}

// staticmethod|classmethod.__func__
// staticmethod|classmethod.__wrapped__
// cached_property.func
Value held_function(Holder* self) { return self->held; }

// staticmethod|classmethod.__name__
Value held_name(Holder* self) { return attribute_slowly(self->held, N___name__); }

// staticmethod|classmethod.__isabstractmethod__
bool held_is_abstract(Holder* self) { return is_abstract(self->held); }

struct CachedProperty : Holder {
    int name;  // 1 more than its Name, once a class has it
};

Type CachedPropertyType{"cached_property"};

// functools.cached_property(func)
Value new_cached_property(Value func) {
    CachedProperty* made = make<CachedProperty>(CachedPropertyType);
    return made->held = func, made;
}

// cached_property.__set_name__(self, owner, name)
COLD void cached_property_name(CachedProperty* self, Type* owner, Value) {
    for (int name = 0; name < NAME_COUNT; name++) {
        if (!owner->members[name].is(self)) continue;
        if (self->name && self->name != name + 1) fail(TypeError, "a cached_property cannot have two names");
        self->name = name + 1;
    }
}

// cached_property.__get__(self, instance, owner=None)
Value cached_property_get(CachedProperty* self, Value object, Value) {
    if (object.is(None)) return self;
    if (!self->name || !type_of(object)->is_open) fail(TypeError, "cached_property has no place for its value");
    Value value = call(self->held, {object});
    return *own_attribute(object, Name(self->name - 1), true) = value;
}

// object.__init_subclass__(cls, /)
void object_init_subclass(Value) {}

COLD bool is_abstract(Value member) {
    return is_set(member) && truth(attribute_or(member, N___isabstractmethod__, false));
}

// Makes `object.__new__` refuse a class that has an abstract method.
// _runtime.seal_if_abstract(cls, /)
COLD void seal_if_abstract(Type* cls) {
    for (Value member : cls->members)
        if (cls->base == &ObjectType && is_abstract(member)) cls->size = 0;
}

// Whether the native type that `cls` is, or inherits from, is named in `names`, between spaces. Asking by name
// links none of those types.
// _runtime.is_one_of(cls, names, /)
APART bool is_one_of(Type* cls, Str* names) {
    const char* all = (const char*)names->data;
    for (Type* type = cls->order ? cls->base : cls; type; type = type->base)
        for (const char* found = all; (found = strstr(found + 1, type->name));)
            if (found[-1] == ' ' && found[strlen(type->name)] == ' ') return true;
    return false;
}

// An abstract class of collections.abc says in `_builtins` which native types count as its subclasses, and in
// `_methods` which special methods make any class one: a bit for each of these.
// _runtime.implements(cls, candidate, /)
APART bool implements(Type* cls, Type* candidate) {
    if (cls->is_own[N__builtins] && is_one_of(candidate, as<Str>(cls->members[N__builtins]))) return true;
    i64 wanted = cls->is_own[N__methods] ? small_of(cls->members[N__methods]) : 0, bit = 1;
    for (Name name : {N___len__, N___iter__, N___contains__, N___next__, N___reversed__, N___call__, N___hash__}) {
        if (wanted & bit && !has_special_method(candidate, name)) return false;
        bit *= 2;
    }
    return wanted;
}

// Native types do without some of these methods.
COLD bool has_special_method(Type* type, Name name) {
    if (name == N___hash__) {
        if (is_one_of(type, S(" int float str bytes bytearray "))) return strcmp(type->name, "bytearray");
        for (i64 i = 0; Type* each = ancestor(type, i); i++)
            if (each->is_own[name] || each->is_own[N___compare__] || each == &ListType)
                return each->is_own[name] && !each->members[name].is(None);
        return true;
    }
    if (Value member = type->members[name]; is_set(member)) return !member.is(None);
    if (name == N___call__) return is_one_of(type, S(" function method type "));
    return name != N___next__ && is_one_of(type, S(" list tuple str bytes bytearray range deque array dict_values "));
}

// types.GeneratorType
Value generator_class() { return &GeneratorType; }

// types.FunctionType
// types.LambdaType
Value function_class() { return &FunctionType; }

// types.MethodType
Value method_class() { return &BoundMethodType; }

// types.NoneType
Value none_class() { return &NoneType; }
