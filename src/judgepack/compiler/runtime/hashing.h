// `hash`. The order of a set depends on it, so it is CPython's wherever that is the same in every run.

// builtins.hash(object, /)
HOT i64 hash(Value v) { return LIKELY(is_small(v) && v.bits < 1ULL << 61) ? small_of(v) : hash_slowly(v); }

// The rounds of xxHash.
HOT u64 hash_items(View items) {
    u64 code = 2870177450012600261;
    for (Value each : items) {
        code += hash(each) * 14029467366897019727ULL;
        code = (code << 31 | code >> 33) * 11400714785074694791ULL;
    }
    return code;
}

// tuple.__hash__(self, /)
APART i64 hash_tuple(Value self) {
    Items items(self);
    i64 code = hash_items(items) + (items.size ^ 2870177450012600261 ^ 3527539);
    return code == -1 ? 1546275796 : code;
}

// object.__hash__(self, /)
i64 hash_identity(Value self) { return self.is(None) ? 0xFCA86420 : self.bits >> 4; }

// Whether an int fits 64 bits.
inline bool fits_word(Value n) { return !is_object(n) || (ge(n, i64(1ULL << 63)) && le(n, i64(~0ULL >> 1))); }

// A type that defines equality does not inherit a hash.
APART i64 hash_slowly(Value v) {
    if (is_tuple(v)) return hash_tuple(v);
    if (is(v, StrType) || is_bytes(v)) return hash_text(as<Text>(v));
    if (is_number(v)) return hash_number(v);
    Type *type = type_of(v), *owner = type;
    for (i64 i = 1; !owner->is_own[N___hash__]; owner = ancestor(type, i++))
        if (owner->is_own[N___eq__] || owner->is_own[N___compare__] || owner == &ListType) break;
    if (owner == &ObjectType) return hash_identity(v);
    if (!owner->is_own[N___hash__] || owner->members[N___hash__].is(None))
        fail(TypeError, "unhashable type: '%s'", type->name);
    Value result = call_member(v, N___hash__);
    if (!is_int(result)) fail(TypeError, "__hash__ method should return an integer");
    return fits_word(result) && !result.is(-1) ? to_i64(result) : hash_number(result);
}

// Two such keys are equal only if they are the same word, so a table that has no others keeps no hashes.
HOT bool is_word(Value key) { return is_small(key) || Pair::is(key) || Triple::is(key); }

// For keys with the same hash, which are nearly always equal.
APART bool equal_keys(Value held, Value key) {
    if (is(held, StrType) && is(key, StrType)) return have_same_characters(as<Str>(held), as<Str>(key));
    if (Tuple *a = as<Tuple>(held), *b = as<Tuple>(key); is(held, TupleType) && is(key, TupleType))
        if (a->size == b->size && !memcmp(a->items, b->items, a->size * 8)) return true;
    return holds_slowly(held, key, EQ);
}

// The base of sets and of a dict's keys and items. It has no methods, so either can know the other without linking it.
Type SetLikeType{"set_like"};
