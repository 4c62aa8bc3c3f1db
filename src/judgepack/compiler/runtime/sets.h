// set and frozenset. The table is probed and grown as CPython's is, so the items come in the same order.

// In the slot of a removed key. One that was never used has UNSET.
constexpr Value VACATED{0xFD, 0};

HOT bool is_key(Value held) { return (held.bits | 0x80) != VACATED.bits; }

// All zeros is an empty set, which stands for a table of 8.
struct Set : Sized {
    Value* keys;
    i64* hashes;  // of the keys; null while all of those are words
    u32 count, taken, finger;  // the slots, those of them that are not UNSET, and where `pop` goes on
};

// It has the methods that set and frozenset share.
Type AnySetType{"any_set", &SetLikeType};

Type SetType{"set", &AnySetType, sizeof(Set), false, true};

// Ten slots in a row if the table has them, then a jump that takes in more bits of the hash.
struct SetProbe {
    u64 noise, mask, start, at;
    HOT SetProbe(Set* set, i64 code) : noise(code), mask(set->count - 1), start(code & mask), at(start) {}
    HOT void advance() {
        if (start + 9 > mask || at++ == start + 9) at = start = (start * 5 + 1 + (noise >>= 5)) & mask;
    }
};

HOT i64 hash_at(Set* self, u32 at) { return self->hashes ? self->hashes[at] : hash(self->keys[at]); }

// Puts the keys of `source` into a table that has none yet.
APART void spread_keys(Set* self, Set* source, bool keeps_places) {
    if (source->hashes && !self->hashes) self->hashes = (i64*)allocate_any(self->count * 8ULL, true);
    for (u32 i = 0; i < source->count; i++) {
        if (!is_key(source->keys[i])) continue;
        i64 code = hash_at(source, i);
        SetProbe probe(self, keeps_places ? i : code);
        while (is_set(self->keys[probe.at])) probe.advance();
        self->keys[probe.at] = source->keys[i];
        if (self->hashes) self->hashes[probe.at] = code;
    }
    self->size = self->taken = source->size;
}

// To the least size above `least`.
APART void resize_set(Set* self, u64 least) {
    Set old = *self;
    u64 count = 2ULL << (63 - __builtin_clzll(least | 7));
    Value* keys = (Value*)allocate_any(count * 8);
    for (u64 i = 0; i < count; i++) keys[i] = UNSET;
    self->keys = keys, self->hashes = nullptr, self->count = count;
    spread_keys(self, &old, false);
}

inline void grow_set(Set* self) { resize_set(self, self->size * (self->size > 50000 ? 2 : 4)); }

// The slot of the key, or else the one that it would take.
APART Value* search_set(Set* self, Value key, i64 code) {
    if (!self->keys) resize_set(self, 0);
    Value *keys = self->keys, *vacated = nullptr;
    if (!self->hashes && !is_word(key)) {
        self->hashes = (i64*)allocate_any(self->count * 8ULL, true);
        for (u32 i = 0; i < self->count; i++)
            if (is_key(keys[i])) self->hashes[i] = hash(keys[i]);
    }
    for (SetProbe probe(self, code);; probe.advance()) {
        Value *slot = keys + probe.at, held = *slot;
        if (!is_set(held)) return vacated ? vacated : slot;
        if (!self->hashes && held.is(key)) return slot;
        if (held.is(VACATED)) vacated = slot;
        else if (self->hashes && self->hashes[probe.at] == code) {
            bool is_equal = held.is(key) || equal_keys(held, key);
            if (keys != self->keys || !slot->is(held)) return search_set(self, key, code);  // `__eq__` changed the set
            if (is_equal) return slot;
        }
    }
}

inline bool has_hashed(Set* self, Value key, i64 code) {
    return self->size && is_set(self->keys[code & (self->count - 1)]) && is_key(*search_set(self, key, code));
}

APART void add_hashed(Set* self, Value key, i64 code) {
    Value* slot = search_set(self, key, code);
    if (is_key(*slot)) return;
    bool is_fresh = !is_set(*slot);
    *slot = key, self->size++;
    if (self->hashes) self->hashes[slot - self->keys] = code;
    if (is_fresh && ++self->taken * 5ULL >= (self->count - 1) * 3ULL) grow_set(self);
}

APART bool discard_hashed(Set* self, Value key, i64 code) {
    Value* slot = search_set(self, key, code);
    return is_key(*slot) && (*slot = VACATED, self->size--);
}

// set.add(self, key, /)
inline void set_add(Set* self, Value key) { add_hashed(self, key, hash(key)); }

APART Set* set(Values keys) {
    Set* made = make<Set>(SetType);
    for (Value key : keys) set_add(made, key);
    return made;
}

// Null unless it is a set or a frozenset.
inline Set* set_or_null(Value v) { return is_a(v, SetType) || is_a(v, AnySetType) ? as<Set>(v) : nullptr; }

// By its name, so that a program without dicts links none.
inline bool is_exact_dict(Value v) { return !type_of(v)->order && !strcmp(type_name(v), "dict"); }

// `set.update` with one iterable. A set or a dict makes room for all of its keys first.
APART void set_merge(Set* self, Value iterable) {
    Set* other = set_or_null(iterable);
    if (other && (other == self || !other->size)) return;
    if (other || is_exact_dict(iterable)) {
        i64 more = as<Sized>(iterable)->size;
        if (!self->keys) resize_set(self, 0);
        if ((self->taken + more) * 5 >= (self->count - 1) * 3LL) resize_set(self, (self->size + more) * 2);
    }
    if (!other)
        for (Value key : Each(iterable)) set_add(self, key);
    else if (!self->taken) spread_keys(self, other, self->count == other->count && other->taken == other->size);
    else
        for (u32 i = 0; i < other->count; i++)
            if (is_key(other->keys[i])) add_hashed(self, other->keys[i], hash_at(other, i));
}

// A set or a frozenset as `model` is, but of no subclass. It is empty if `iterable` is UNSET.
APART Set* set_like(Set* model, Value iterable) {
    Set* made = make<Set>(*(model->type->order ? model->type->base : model->type), 8);  // for a frozenset's hash
    if (is_set(iterable)) set_merge(made, iterable);
    return made;
}

// set.clear(self, /)
void set_clear(Set* self) { *self = {{{self->type}}, nullptr, nullptr, 0, 0, self->finger}; }

// set.__init__(self, iterable=..., /)
void set_init(Set* self, Value iterable) {
    if (self->taken) set_clear(self);
    if (is_set(iterable)) set_merge(self, iterable);
}

// set(iterable=..., /)
Set* to_set(Value iterable) {
    Set* made = set({});
    return set_init(made, iterable), made;
}

// set.update(self, *others)
void set_update(Set* self, View others) {
    for (Value other : others) set_merge(self, other);
}

// any_set.copy(self, /)
Value set_copy(Set* self) { return self->type == &SetType || self->type->order ? set_like(self, self) : self; }

APART i64 hash_of_keys(Set* self) {
    u64 code = (self->size + 1) * 1927868237;
    for (u32 i = 0; i < self->count; i++)
        if (u64 one; is_key(self->keys[i])) one = hash_at(self, i), code ^= (one ^ 89869747 ^ one << 16) * 3644798167;
    code = (code ^ code >> 11 ^ code >> 25) * 69069 + 907133923;
    return ~code ? code : 590923713;
}

// A set without a hash of its own can be looked for as if it were frozen.
HOT i64 hash_to_find(Value key) {
    if (!is_object(key) || as(key)->type->size != sizeof(Set) || !is_a(key, SetType)) return hash(key);
    Value member = as(key)->type->members[N___hash__];
    return member.is(None) || member.is(SetType.members[N___hash__]) ? hash_of_keys(as<Set>(key)) : hash(key);
}

// set|frozenset.__contains__(self, key, /)
inline bool set_contains(Set* self, Value key) { return has_hashed(self, key, hash_to_find(key)); }

// set.discard(self, key, /)
void set_discard(Set* self, Value key) { discard_hashed(self, key, hash_to_find(key)); }

// set.remove(self, key, /)
void set_remove(Set* self, Value key) {
    if (!discard_hashed(self, key, hash_to_find(key))) raise_with(KeyError, key);
}

// set.pop(self, /)
Value set_pop(Set* self) {
    if (!self->size) fail(KeyError, "pop from an empty set");
    while (!is_key(self->keys[self->finger &= self->count - 1])) self->finger++;
    Value key = self->keys[self->finger];
    self->keys[self->finger++] = VACATED, self->size--;
    return key;
}

// any_set.__len__(self, /)
i64 set_length(Set* self) { return self->size; }

Type SetIteratorType{"set_iterator", &IteratorType};

// any_set.__iter__(self, /)
Value set_iter(Set* self) {
    return iterator(SetIteratorType, [=, size = self->size, at = 0U]() mutable {
        if (!self) return UNSET;
        if (self->size != size) size = -1, fail(RuntimeError, "Set changed size during iteration");
        while (at < self->count)
            if (Value held = self->keys[at++]; is_key(held)) return held;
        return self = nullptr, UNSET;
    });
}

// any_set.__repr__(self, /)
COLD Str* set_repr(Set* self) {
    const char* name = self->type->name;
    if (!self->size) return formatted("%s()", name);
    Builder out;
    bool is_plain = self->type == &SetType;
    if (!is_plain) out.add(formatted("%s(", name));
    if (!add_reprs(out.add("{"), self, view(to_list(self)))) return formatted("%s(...)", name);
    return out.add(is_plain ? "}" : "})").str();
}

// Whether `key in other` is `wanted` for every key.
APART bool are_keys_in(Set* self, Set* other, bool wanted) {
    for (u32 i = 0; i < self->count; i++)
        if (is_key(self->keys[i]) && has_hashed(other, self->keys[i], hash_at(self, i)) != wanted) return false;
    return true;
}

// any_set.__compare__(self, other, relation, /)
Value set_compare(Set* self, Value given, i64 relation) {
    Set* other = set_or_null(given);
    if (!other) return NotImplemented;
    if (relation == NE) return set_compare(self, other, EQ).is(false);
    if (!satisfies(self->size - other->size, relation)) return false;
    return relation & GT ? are_keys_in(other, self, true) : are_keys_in(self, other, true);
}

// Its hash is 0 until it is known.
struct FrozenSet : Set {
    i64 code;
};

Type FrozenSetType{"frozenset", &AnySetType, sizeof(FrozenSet), false, true};

// frozenset.__new__(cls, iterable=..., /)
Value frozen_set_new(Type* cls, Value iterable) {
    if (!is_subtype(cls, &FrozenSetType)) fail(TypeError, "not a subtype of frozenset");
    if (cls == &FrozenSetType && is(iterable, FrozenSetType)) return iterable;
    Set* made = instance<Set>(cls, sizeof(FrozenSet));
    return set_init(made, iterable), made;
}

// frozenset(iterable=..., /)
FrozenSet* frozenset(Value iterable) { return as<FrozenSet>(frozen_set_new(&FrozenSetType, iterable)); }

// frozenset.__hash__(self, /)
i64 frozen_set_hash(FrozenSet* self) { return self->code ? self->code : self->code = hash_of_keys(self); }
