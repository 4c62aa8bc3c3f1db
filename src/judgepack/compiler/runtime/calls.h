// Functions as values. A call whose function is known when compiling needs none of this.

// `size` positional arguments, then `named` pairs of a name and a value.
struct Arguments {
    const Value* items;
    int size, named;
    Arguments(const Value* items, int size, int named) : items(items), size(size), named(named) {}
    Arguments(Values values, int named = 0) : Arguments(values.begin(), view(values).size - 2 * named, named) {}
    Value operator[](i64 i) const { return items[i]; }
    const Value* begin() const { return items; }
    const Value* end() const { return items + size; }
};

// A Function's id. Above 0 it is a method, and from 2 on one that call sites look for.
enum Binding { CLASS_METHOD = -2, GETTER, PLAIN, METHOD };

// A Function's arity, if its parameters are not all positional, or if it takes the arguments as they are.
enum Arity { AS_GIVEN = -2, IRREGULAR };

struct Function : Object {
    Value (*code)(Function*, Arguments);  // gets a value for each parameter, in the signature's order
    int arity, id;
    void* outer;  // the variables of the enclosing function
    const char* signature;  // its name and parameters: "f a / b *rest c **named", where `*` may stand alone
    List* defaults;  // of the last parameters, with `*rest` and `**named` left out
};

Type FunctionType{"function", &ObjectType, 0, true};

#define ENTRY(...) [](Function* f, Arguments a) -> Value { return __VA_ARGS__; }

APART Function* function(const char* signature, int arity, int id, Value (*code)(Function*, Arguments),
                         void* outer = nullptr, Values defaults = {}) {
    Function* made = instance<Function>(&FunctionType, sizeof(Function));
    *made = {{&FunctionType}, code, arity, id, outer, signature, view(defaults).size ? list(defaults) : nullptr};
    return made;
}

// function.__name__
COLD Str* function_name(Function* self) {
    return formatted("%.*s", int(strcspn(self->signature, " ")), self->signature);
}

[[noreturn]] COLD void bad_call(Function* f, const char* fault, const char* name = "") {
    fail(TypeError, "%s() %s%s", to_utf8(function_name(f)), fault, name);
}

// `**named` is passed as a list of names and values, of which the function makes a dict.
APART Value call_by_signature(Function* f, Arguments given) {
    List *values = list({}), *pairs = list({}), *defaults = f->defaults;
    for (int i = 0; i < 2 * given.named; i++) push(pairs, given[given.size + i]);
    const char *word = f->signature, *slash = strchr(word, '/');
    i64 used = 0, rest = -1;
    bool is_positional = true, takes_any = false;
    while ((word = strchr(word, ' '))) {
        int length = strcspn(++word, " ");
        if (*word == '/') continue;
        if (*word == '*') {
            if (word[1] == '*') takes_any = true;
            else if (length > 1)
                rest = values->size, push(values, tuple_of({given.items + used, given.size - used})), used = given.size;
            is_positional = false;
            continue;
        }
        Value value = is_positional && used < given.size ? given[used++] : UNSET;
        for (i64 i = 0; i < pairs->size && (!slash || word > slash); i += 2) {
            const char* name = to_utf8(as<Str>(pairs->items[i]));
            if (strncmp(name, word, length) || name[length]) continue;
            if (is_set(value)) bad_call(f, "got multiple values for argument ", name);
            value = pairs->items[i + 1], pairs->size -= 2;
            memmove(pairs->items + i, pairs->items + i + 2, (pairs->size - i) * 8);
        }
        push(values, value);
    }
    if (f->arity > values->size) bad_call(f, "got the wrong number of arguments");
    if (used < given.size) bad_call(f, "got too many positional arguments");
    if (pairs->size && !takes_any)
        bad_call(f, "got an unexpected keyword argument ", to_utf8(as<Str>(pairs->items[0])));
    for (i64 i = values->size, at = defaults ? defaults->size : 0; i--;) {
        if (i == rest) continue;
        Value usual = --at < 0 ? REQUIRED : defaults->items[at];
        if (!is_set(values->items[i]) && (values->items[i] = usual).is(REQUIRED)) bad_call(f, "is missing an argument");
    }
    push(values, pairs);
    return f->code(f, Arguments(values->items, values->size - !takes_any, 0));
}

// For a function that takes its arguments as given: it needs `count` of them first, and the rest `after` those.
inline void need(Function* f, Arguments given, int count) {
    if (given.size < count) bad_call(f, "is missing an argument");
}

inline Arguments after(Arguments given, int count) {
    return Arguments(given.items + count, given.size - count, given.named);
}

// Among a function's defaults, for a parameter that has none.
constexpr Value REQUIRED{0xBD, 0};

struct BoundMethod : Object {
    Value function, self;
};

Type BoundMethodType{"method"};

APART Value bound_method(Value function, Value self) {
    BoundMethod* made = make<BoundMethod>(BoundMethodType);
    made->function = function, made->self = self;
    return made;
}

// method.__name__
Value method_name(BoundMethod* self) { return attribute_slowly(self->function, N___name__); }

// method.__compare__(self, other, relation, /)
COLD Value method_compare(BoundMethod* self, Value other, i64 relation) {
    if (!is(other, BoundMethodType) || (relation != EQ && relation != NE)) return NotImplemented;
    BoundMethod* given = as<BoundMethod>(other);
    return (self->function.is(given->function) && self->self.is(given->self)) == (relation == EQ);
}

// method.__hash__(self, /)
i64 method_hash(BoundMethod* self) { return (self->function.bits ^ self->self.bits) >> 4; }

// Calls with one more argument in front.
APART Value call_on(Value callee, Value first, Arguments given) {
    int count = given.size + 2 * given.named;
    Value few[8], *all = count < 8 ? few : (Value*)allocate_any(count * 8 + 8);
    all[0] = first;
    for (int i = 0; i < count; i++) all[i + 1] = given[i];
    return call(callee, Arguments(all, given.size + 1, given.named));
}

APART Value call_as_method(Value member, Value self, Arguments given) {
    if (is(member, FunctionType) && as<Function>(member)->id > 0) return call_on(member, self, given);
    return call(bound(member, self, type_of(self)), given);
}

// Calls a special method, which is looked up in the type alone. UNSET if there is none.
APART Value call_member(Value self, Name name, Arguments given = {}) {
    Value member = type_of(self)->members[name];
    return is_set(member) ? call_as_method(member, self, given) : UNSET;
}

APART Value call_slowly(Value callee, Arguments given) {
    if (is(callee, FunctionType)) {
        Function* f = as<Function>(callee);
        if (f->arity == AS_GIVEN) return f->code(f, given);
        int missing = f->arity - given.size;
        if (given.named || missing < 0 || f->arity > 8 || !f->defaults || missing > f->defaults->size)
            return call_by_signature(f, given);
        Value all[8];
        for (int i = 0; i < f->arity; i++)
            all[i] = i < given.size ? given[i] : f->defaults->items[f->defaults->size - f->arity + i];
        return f->code(f, Arguments(all, f->arity, 0));
    }
    if (is(callee, BoundMethodType))
        return call_on(as<BoundMethod>(callee)->function, as<BoundMethod>(callee)->self, given);
    if (is(callee, TypeType)) return construct(as<Type>(callee), given);
    Value result = call_member(callee, N___call__, given);
    if (!is_set(result)) fail(TypeError, "'%s' object is not callable", type_name(callee));
    return result;
}

inline Value call(Value callee, Arguments given) {
    if (Function* f = as<Function>(callee);
        is_usually(callee, FunctionType) && LIKELY(f->arity == given.size && !given.named))
        return f->code(f, given);
    return call_slowly(callee, given);
}

// builtins.callable(object, /)
bool callable(Value object) {
    return is(object, FunctionType) || is(object, BoundMethodType) || is(object, TypeType) ||
           is_set(type_of(object)->members[N___call__]);
}

// `object.name`, about to be called. With an id, the callee takes the object first.
struct Method {
    Value callee, self;
    int id;
    // The indirect call stands at each site, where it has few targets and so can be predicted.
    HOT Value operator()(Arguments given) const {
        Function* f = as<Function>(callee);
        if (!id) return call(callee, given);
        if (given.named || given.size > 7 || f->arity != given.size + 1) return call_on(callee, self, given);
        Value all[8];
        for (int i = 0; i <= given.size; i++) all[i] = i ? given[i - 1] : self;
        return f->code(f, Arguments(all, given.size + 1, 0));
    }
};

// For a call site whose guesses are wrong.
APART Value call_method(Value callee, Value self, int id, Arguments given) { return Method{callee, self, id}(given); }

// Any value, about to be called.
HOT Method unbound(Value callee) {
    if (BoundMethod* pair = as<BoundMethod>(callee); is(callee, BoundMethodType) && is(pair->function, FunctionType))
        if (int id = as<Function>(pair->function)->id; id > 0) return {pair->function, pair->self, id};
    return {callee, None, 0};
}

HOT Method method(Value object, Name name) {
    Type* type = type_of(object);
    if (int id = type->methods[name]; LIKELY(id > 0)) return {type->members[name], object, id};
    return unbound(attribute(object, name));
}

// `Class(...)`, about to be called. With an id, the instance is made, and the callee is its `__init__`.
HOT Method constructing(Value callee) {
    Type* type = as<Type>(callee);
    int id = type->methods[N___init__];
    if (id < 2 || !type->members[N___new__].is(ObjectType.members[N___new__]) || !type->size) return {callee, None, 0};
    return {type->members[N___init__], instance(type, type->size), id};
}

HOT Value constructed(Method init, Value result) {
    if (init.id && !result.is(None)) fail(TypeError, "__init__() should return None");
    return init.id ? init.self : result;
}

// `callee(*positional)`, where `named` is a list of names and values.
APART Value call_spread(Value callee, List* positional, List* named) {
    int size = positional->size;
    for (Value each : view(named)) push(positional, each);
    return call(callee, Arguments(positional->items, size, named->size / 2));
}

// `callee(*items)`, which needs no list for a tuple.
APART Value call_with_all(Value callee, Value items) {
    if (!is_tuple(items)) return call_spread(callee, to_list(items), list({}));
    Items all(items);
    return unbound(callee)(Arguments(all.items, all.size, 0));
}

// An iterable of its keys, or UNSET if it is no mapping. A dict's `keys` is linked only where it is spelled.
APART Value keys_of(Value mapping) {
    Value keys = find_attribute(mapping, N_keys);
    return is_set(keys) ? call(keys, {}) : is_a(mapping, DictType) ? mapping : UNSET;
}

// `**mapping` in a call.
APART void push_keywords(List* named, Value mapping) {
    Value keys = keys_of(mapping);
    if (!is_set(keys)) fail(TypeError, "argument after ** must be a mapping, not %s", type_name(mapping));
    for (Value key : Each(keys)) push_keyword(named, key, item(mapping, key));
}

APART void push_keyword(List* named, Value key, Value value) {
    if (!is(key, StrType)) fail(TypeError, "keywords must be strings");
    for (i64 i = 0; i < named->size; i += 2)
        if (eq(named->items[i], key))
            fail(TypeError, "got multiple values for keyword argument '%s'", to_utf8(as<Str>(key)));
    push(named, key), push(named, value);
}

// The `**named` of a function.
APART Dict* keywords_dict(Value pairs) {
    Dict* made = dict({});
    View all = view(as<List>(pairs));
    for (i64 i = 0; i < all.size; i += 2) dict_put(made, all[i], all[i + 1]);
    return made;
}
