// dict and defaultdict. The entries lie in the order of insertion, and an index of slots leads to them.

// A deleted one has the key UNSET.
struct Entry {
    Value key, value;
};

// All zeros is an empty dict. A slot is 0 if it was never used, 1 if its entry is deleted, and else the entry's
// number under a Probe's tag.
struct Dict : Sized {
    Entry* entries;
    u32* slots;
    i64* hashes;  // of the entries; null while every key is a word, and is placed by its bits
    u32 mask, first, end, spare;  // no entry before `first` is left; `spare` more can be added
};

Type DictType{"dict", &ObjectType, sizeof(Dict), false, true};

// Double hashing. Codes that differ only in their lowest bits stay neighbours, so dense keys share cache lines.
struct Probe {
    u32 at, stride, tag;
    HOT Probe(u64 code, u32 mask) {
        u64 mixed = (code >> 6) * 0x9E3779B97F4A7C15;
        at = ((mixed >> 32) * (mask + 1ULL) >> 32) + (code & 63);  // the golden ratio spreads a progression evenly
        mixed = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15;
        stride = mixed >> 32 | 1, tag = (mixed | 1U << 31) & ~mask;
    }
};

// Without its tag, so that a tuple's last item is lowest.
HOT u64 word_code(Value key) { return key.bits >> (is_small(key) ? 1 : Pair::is(key) ? Pair::LOW : Triple::LOW); }

// A key's hash, or -1 for a word, which may need none.
HOT i64 lazy_hash(Value key) { return LIKELY(is_word(key)) ? -1 : hash_slowly(key); }

inline void give_slot(Dict* self, u32 number) {
    Probe probe(self->hashes ? self->hashes[number] : word_code(self->entries[number].key), self->mask);
    while (self->slots[probe.at & self->mask] > 1) probe.at += probe.stride;
    self->slots[probe.at & self->mask] = probe.tag | number;
}

APART void make_slots(Dict* self) {
    self->slots = (u32*)allocate_any(self->mask * 4ULL + 4, true);
    for (u32 i = 0; i < self->end; i++)
        if (is_set(self->entries[i].key)) give_slot(self, i);
}

// It drops deleted entries when CPython does, which a loop can tell if it replaces keys.
APART void grow_dict(Dict* self) {
    u64 size = 2ULL << (63 - __builtin_clzll(((self->size * 3 | 8) - 1) | 7)), room = size * 2 / 3;
    Entry* entries = (Entry*)allocate_any(room * 16);
    i64* hashes = self->hashes ? (i64*)allocate_any(room * 8, true) : nullptr;
    for (u32 i = 0, kept = 0; i < self->end; i++) {
        if (!is_set(self->entries[i].key)) continue;
        if (hashes) hashes[kept] = self->hashes[i];
        entries[kept++] = self->entries[i];
    }
    self->entries = entries, self->hashes = hashes, self->first = 0, self->end = self->size;
    self->spare = room - self->size, self->mask = size * (size > 8 && size < 1 << 19 ? 2 : 1) - 1;
    make_slots(self);
}

// The slot of a key, or null. `code` is from `lazy_hash`.
APART u32* find_hashed(Dict* self, Value key, i64 code) {
    if (!self->entries) grow_dict(self);
    if (!self->hashes) {
        self->hashes = (i64*)allocate_any((self->end + self->spare) * 8ULL, true);
        for (u32 i = 0; i < self->end; i++)
            if (is_set(self->entries[i].key)) self->hashes[i] = hash(self->entries[i].key);
        if (self->end) make_slots(self);
    }
    if (code == -1) code = hash(key);
    u32 *slots = self->slots, mask = self->mask;
    for (Probe probe(code, mask); u32 held = slots[probe.at & mask]; probe.at += probe.stride) {
        u32 *slot = slots + (probe.at & mask), number = held ^ probe.tag;
        if (number > mask || self->hashes[number] != code) continue;
        bool is_equal = self->entries[number].key.is(key) || equal_keys(self->entries[number].key, key);
        if (slots != self->slots || *slot != held) return find_hashed(self, key, code);  // `__eq__` changed the dict
        if (is_equal) return slot;
    }
    return nullptr;
}

// In a dict without hashes.
HOT u32* find_word(Dict* self, Value key) {
    if (!self->size) return nullptr;
    u32 mask = self->mask;
    for (Probe probe(word_code(key), mask); u32 held = self->slots[probe.at & mask]; probe.at += probe.stride)
        if (held ^= probe.tag; LIKELY(held <= mask && self->entries[held].key.is(key)))
            return self->slots + (probe.at & mask);
    return nullptr;
}

HOT u32* find_slot(Dict* self, Value key, i64 code) {
    return code != -1 || self->hashes ? find_hashed(self, key, code) : find_word(self, key);
}

HOT Entry& entry_of(Dict* self, u32* slot) { return self->entries[*slot & self->mask]; }

// The key must have been looked for just before, in vain.
APART void add_entry(Dict* self, Value key, i64 code, Value value) {
    if (!self->spare) grow_dict(self);
    if (self->hashes) self->hashes[self->end] = code == -1 ? hash(key) : code;
    self->entries[self->end] = {key, value};
    self->size++, self->spare--;
    give_slot(self, self->end++);
}

APART Value remove_entry(Dict* self, u32* slot) {
    Entry& entry = entry_of(self, slot);
    Value value = entry.value;
    entry = {UNSET, 0}, *slot = 1, self->size--;
    while (self->first < self->end && !is_set(self->entries[self->first].key)) self->first++;
    return value;
}

inline i64 stored_hash(Dict* self, u32 number) { return self->hashes ? self->hashes[number] : -1; }

APART void put_hashed(Dict* self, Value key, i64 code, Value value) {
    if (u32* slot = find_slot(self, key, code)) entry_of(self, slot).value = value;
    else add_entry(self, key, code, value);
}

// dict|defaultdict|Counter|OrderedDict.__setitem__(self, key, value, /)
inline void dict_put(Dict* self, Value key, Value value) { put_hashed(self, key, lazy_hash(key), value); }

// dict|defaultdict|Counter|OrderedDict.get(self, key, default=None, /)
APART Value dict_get(Dict* self, Value key, Value otherwise) {
    u32* slot = find_slot(self, key, lazy_hash(key));
    return slot ? entry_of(self, slot).value : otherwise;
}

// dict|defaultdict|Counter|OrderedDict.__getitem__(self, key, /)
inline Value dict_item(Dict* self, Value key) {
    Value found = dict_get(self, key, UNSET);
    if (!is_set(found) && !is_set(found = call_member(self, N___missing__, {key}))) raise_with(KeyError, key);
    return found;
}

// dict|defaultdict|Counter|OrderedDict.__contains__(self, key, /)
inline bool dict_contains(Dict* self, Value key) { return is_set(dict_get(self, key, UNSET)); }

// dict.__len__(self, /)
i64 dict_length(Dict* self) { return self->size; }

// dict.pop(self, key, default=..., /)
APART Value dict_pop(Dict* self, Value key, Value otherwise) {
    if (u32* slot = self->size ? find_slot(self, key, lazy_hash(key)) : nullptr) return remove_entry(self, slot);
    if (!is_set(otherwise)) raise_with(KeyError, key);
    return otherwise;
}

// dict.__delitem__(self, key, /)
void dict_delete(Dict* self, Value key) {
    if (!self->size) hash(key);
    dict_pop(self, key, UNSET);
}

// dict.setdefault(self, key, default=None, /)
Value dict_set_default(Dict* self, Value key, Value otherwise) {
    i64 code = lazy_hash(key);
    if (u32* slot = find_slot(self, key, code)) return entry_of(self, slot).value;
    return add_entry(self, key, code, otherwise), otherwise;
}

// The slot of an entry that is there. It compares no keys.
APART u32* slot_of(Dict* self, u32 number) {
    Probe probe(self->hashes ? self->hashes[number] : word_code(self->entries[number].key), self->mask);
    while (self->slots[probe.at & self->mask] != (probe.tag | number)) probe.at += probe.stride;
    return self->slots + (probe.at & self->mask);
}

// dict.popitem(self, /)
Value dict_pop_item(Dict* self) {
    if (!self->size) fail(KeyError, "popitem(): dictionary is empty");
    while (!is_set(self->entries[--self->end].key)) {}
    Value key = self->entries[self->end].key;
    return tuple({key, remove_entry(self, slot_of(self, self->end))});
}

// dict.clear(self, /)
void dict_clear(Dict* self) { *self = {{{self->type}}}; }

APART Dict* dict_of(View keys_and_values) {
    Dict* made = make<Dict>(DictType);
    for (i64 i = 0; i < keys_and_values.size; i += 2) dict_put(made, keys_and_values[i], keys_and_values[i + 1]);
    return made;
}

inline Dict* dict(Values keys_and_values) { return dict_of(view(keys_and_values)); }

// False if it is no mapping. A subclass of dict is read directly unless it has its own `__iter__`.
APART bool merge_mapping(Dict* self, Value mapping) {
    if (type_of(mapping)->members[N___iter__].is(DictType.members[N___iter__])) {
        Dict* other = as<Dict>(mapping);
        for (u32 i = 0; i < other->end; i++)
            if (Entry entry = other->entries[i]; is_set(entry.key))
                put_hashed(self, entry.key, stored_hash(other, i), entry.value);
        return true;
    }
    Value keys = keys_of(mapping);
    if (!is_set(keys)) return false;
    for (Value key : view(to_list(keys))) dict_put(self, key, item_slowly(mapping, key));
    return true;
}

void dict_merge(Dict* self, Value mapping) {
    if (!merge_mapping(self, mapping)) fail(TypeError, "'%s' object is not a mapping", type_name(mapping));
}

// dict.__init__(self, *args)
// dict.update(self, *args)
APART void dict_update(Dict* self, Arguments given) {
    if (given.size > 1) fail(TypeError, "dict expected at most 1 argument");
    if (given.size && !merge_mapping(self, given[0]))
        for (Value each : Each(given[0])) {
            Items pair(to_tuple(each));
            if (pair.size != 2) fail(ValueError, "dictionary update sequence element must have length 2");
            dict_put(self, pair[0], pair[1]);
        }
    for (int i = 0; i < 2 * given.named; i += 2) dict_put(self, given[given.size + i], given[given.size + i + 1]);
}

// dict(*args)
Dict* dict_constructor(Arguments given) {
    Dict* made = dict({});
    return dict_update(made, given), made;
}

APART void* duplicate(const void* from, u64 bytes, u64 room, bool is_data) {
    return from ? memcpy(allocate_any(room, is_data), from, bytes) : nullptr;
}

// dict.copy(self, /)
APART Dict* dict_copy(Dict* self) {
    if (self->type != &DictType || self->size * 3 <= self->end * 2LL) return dict_constructor({self});
    Dict* made = dict({});
    u64 end = self->end, room = end + self->spare, bytes = self->mask * 4ULL + 4;
    *made = *self;
    made->entries = (Entry*)duplicate(self->entries, end * 16, room * 16, false);
    made->hashes = (i64*)duplicate(self->hashes, end * 8, room * 8, true);
    made->slots = (u32*)duplicate(self->slots, bytes, bytes, true);
    return made;
}

// dict.fromkeys(cls, iterable, value=None, /)
Value dict_from_keys(Value cls, Value iterable, Value value) {
    Value made = call(cls, {});
    for (Value key : Each(iterable)) set_item_slowly(made, key, value);
    return made;
}

// dict.__ior__(self, other, /)
Value dict_or_in_place(Dict* self, Value other) { return dict_update(self, {other}), self; }

// dict.__or__(self, other, /)
Value dict_or(Value self, Value other) {
    if (!is_a(self, DictType) || !is_a(other, DictType)) return NotImplemented;
    return dict_or_in_place(dict_constructor({self}), other);
}

// dict.__ror__(self, other, /)
Value dict_or_reflected(Value self, Value other) { return dict_or(other, self); }

// dict.__compare__(self, other, relation, /)
Value dict_compare(Dict* self, Value other, i64 relation) {
    if ((relation != EQ && relation != NE) || !is_a(other, DictType)) return NotImplemented;
    bool is_equal = self->size == as<Dict>(other)->size;
    for (u32 i = 0; is_equal && i < self->end; i++) {
        Entry entry = self->entries[i];
        if (!is_set(entry.key)) continue;
        u32* slot = find_slot(as<Dict>(other), entry.key, stored_hash(self, i));
        is_equal = slot && same_or_equal(entry.value, entry_of(as<Dict>(other), slot).value);
    }
    return is_equal == (relation == EQ);
}

// dict.__repr__(self, /)
COLD Str* dict_repr(Dict* self) {
    List* parts = list({});
    for (u32 i = 0; i < self->end; i++)
        if (is_set(self->entries[i].key)) push(parts, self->entries[i].key), push(parts, self->entries[i].value);
    Builder out;
    if (!add_reprs(out.add("{"), self, view(parts), true)) out.add("...");
    return out.add("}").str();
}

// The factory is 0 until one is given.
struct DefaultDict : Dict {
    Value factory;
};

// It is open so that `default_factory` can be assigned.
Type DefaultDictType{"defaultdict", &DictType, sizeof(DefaultDict), true, true};

// defaultdict.__init__(self, *args)
void default_dict_init(DefaultDict* self, Arguments given) {
    if (given.size) {
        if (!given[0].is(None) && !callable(given[0])) fail(TypeError, "first argument must be callable or None");
        self->factory = *given.items++, given.size--;
    }
    dict_update(self, given);
}

// collections.defaultdict(*args)
DefaultDict* default_dict_constructor(Arguments given) {
    DefaultDict* made = instance<DefaultDict>(&DefaultDictType, sizeof(DefaultDict));
    return default_dict_init(made, given), made;
}

// defaultdict.default_factory
Value default_factory(DefaultDict* self) {
    Value* assigned = own_attribute(self, N_default_factory, false);
    return assigned && is_set(*assigned) ? *assigned : self->factory.bits ? self->factory : None;
}

// defaultdict.__missing__(self, key, /)
Value default_dict_missing(DefaultDict* self, Value key) {
    Value factory = default_factory(self);
    if (factory.is(None)) raise_with(KeyError, key);
    Value made = call(quick_callee(factory), {});
    if (self->type == &DefaultDictType) dict_put(self, key, made);
    else set_item_slowly(self, key, made);
    return made;
}

// defaultdict.copy(self, /)
// defaultdict.__copy__(self, /)
Value default_dict_copy(DefaultDict* self) { return call(self->type, {default_factory(self), self}); }

COLD Value default_dict_union(DefaultDict* model, Value left, Value right) {
    if (!is_a(left, DictType) || !is_a(right, DictType)) return NotImplemented;
    return dict_or_in_place(expect<Dict>(call(model->type, {default_factory(model), left}), DictType), right);
}

// defaultdict.__or__(self, other, /)
Value default_dict_or(DefaultDict* self, Value other) { return default_dict_union(self, self, other); }

// defaultdict.__ror__(self, other, /)
Value default_dict_or_reflected(DefaultDict* self, Value other) { return default_dict_union(self, other, self); }

// defaultdict.__repr__(self, /)
COLD Str* default_dict_repr(DefaultDict* self) {
    Str* items = dict_repr(self);
    Builder out;
    out.add(from_utf8(self->type->name)).add("(").add(to_repr(default_factory(self)));
    return out.add(", ").add(items).add(")").str();
}
