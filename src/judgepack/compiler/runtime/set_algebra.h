// Unions, intersections and differences. Which side is read, and into what, decides the result's order.

// The keys that are, or are not, in `other`.
APART Set* keys_in(Set* self, Set* other, bool wanted, Set* made) {
    for (u32 i = 0; i < self->count; i++) {
        Value key = self->keys[i];
        if (!is_key(key)) continue;
        if (i64 code = hash_at(self, i); has_hashed(other, key, code) == wanted) add_hashed(made, key, code);
    }
    return made;
}

// any_set.union(self, *others)
Value set_union(Set* self, View others) {
    Set* made = set_like(self, self);
    for (Value other : others)
        if (!other.is(self)) set_merge(made, other);
    return made;
}

// any_set.__or__(self, other, /)
Value set_or(Set* self, Value other) { return set_or_null(other) ? set_union(self, {&other, 1}) : NotImplemented; }

// set.__ior__(self, other, /)
Value set_or_in_place(Set* self, Value other) {
    return set_or_null(other) ? set_merge(self, other), self : NotImplemented;
}

APART Set* intersect(Set* self, Value iterable) {
    if (iterable.is(self)) return set_like(self, self);
    Set* made = set_like(self, UNSET);
    if (Set* other = set_or_null(iterable))
        return other->size > self->size ? keys_in(self, other, true, made) : keys_in(other, self, true, made);
    for (Value key : Each(iterable)) {
        i64 code = hash(key);
        if (has_hashed(self, key, code) && (add_hashed(made, key, code), made->size >= self->size)) break;
    }
    return made;
}

// any_set.intersection(self, *others)
Value set_intersection(Set* self, View others) {
    for (Value other : others) self = intersect(self, other);
    return others.size ? self : set_like(self, self);
}

// set.intersection_update(self, *others)
void set_intersection_update(Set* self, View others) {
    Set* made = as<Set>(set_intersection(self, others));
    made->type = self->type, made->finger = self->finger;
    *self = *made;
}

// any_set.__and__(self, other, /)
Value set_and(Set* self, Value other) { return set_or_null(other) ? intersect(self, other) : NotImplemented; }

// set.__iand__(self, other, /)
Value set_and_in_place(Set* self, Value other) {
    return set_or_null(other) ? set_intersection_update(self, {&other, 1}), self : NotImplemented;
}

APART Set* discard_all(Set* self, Value iterable) {
    Set* other = set_or_null(iterable);
    if (other == self) return set_clear(self), self;
    if (other) {
        if (other->size >> 3 > self->size) other = keys_in(self, other, true, set({}));
        for (u32 i = 0; i < other->count; i++)
            if (is_key(other->keys[i])) discard_hashed(self, other->keys[i], hash_at(other, i));
    } else {
        for (Value key : Each(iterable)) discard_hashed(self, key, hash(key));
    }
    if (self->taken - self->size > (self->count - 1) / 4) grow_set(self);
    return self;
}

// set.difference_update(self, *others)
void set_difference_update(Set* self, View others) {
    for (Value other : others) discard_all(self, other);
}

APART Set* subtract_set(Set* self, Set* other) {
    if (self->size >> 2 > other->size) return discard_all(set_like(self, self), other);
    return keys_in(self, other, false, set_like(self, UNSET));
}

// any_set.difference(self, *others)
Value set_difference(Set* self, View others) {
    Set* made = set_like(self, UNSET);
    i64 done = 0;
    if (others.size && set_or_null(others[0])) made = subtract_set(self, as<Set>(others[done++]));
    else if (others.size && is_exact_dict(others[0]) && self->size >> 2 <= as<Sized>(others[0])->size) {
        for (Value key : Each(set_iter(self)))
            if (!is_in(key, others[0])) set_add(made, key);
        done++;
    } else set_merge(made, self);
    while (done < others.size) discard_all(made, others[done++]);
    return made;
}

// any_set.__sub__(self, other, /)
Value set_sub(Set* self, Value other) {
    return set_or_null(other) ? subtract_set(self, as<Set>(other)) : NotImplemented;
}

// set.__isub__(self, other, /)
Value set_sub_in_place(Set* self, Value other) {
    return set_or_null(other) ? discard_all(self, other) : NotImplemented;
}

inline void toggle_key(Set* self, Value key, i64 code) {
    if (!discard_hashed(self, key, code)) add_hashed(self, key, code);
}

// set.symmetric_difference_update(self, other, /)
APART void toggle_all(Set* self, Value iterable) {
    if (iterable.is(self)) return set_clear(self);
    if (is_exact_dict(iterable)) {
        for (Value key : Each(iterable)) toggle_key(self, key, hash(key));
        return;
    }
    Set* other = set_or_null(iterable) ? as<Set>(iterable) : set_like(self, iterable);
    for (u32 i = 0; i < other->count; i++)
        if (is_key(other->keys[i])) toggle_key(self, other->keys[i], hash_at(other, i));
}

// any_set.symmetric_difference(self, other, /)
Value set_symmetric_difference(Set* self, Value other) {
    Set* made = set_like(self, other);
    return toggle_all(made, self), made;
}

// any_set.__xor__(self, other, /)
Value set_xor(Set* self, Value other) {
    return set_or_null(other) ? set_symmetric_difference(self, other) : NotImplemented;
}

// set.__ixor__(self, other, /)
Value set_xor_in_place(Set* self, Value other) {
    return set_or_null(other) ? toggle_all(self, other), self : NotImplemented;
}

// Whether `key in self` is `wanted` for every key of the iterable.
APART bool has_each(Set* self, Value iterable, bool wanted) {
    if (Set* other = set_or_null(iterable)) return are_keys_in(other, self, wanted);
    for (Value key : Each(iterable))
        if (has_hashed(self, key, hash(key)) != wanted) return false;
    return true;
}

// any_set.isdisjoint(self, other, /)
bool set_is_disjoint(Set* self, Value other) {
    bool is_larger = set_or_null(other) && as<Set>(other)->size > self->size;
    return is_larger ? are_keys_in(self, as<Set>(other), false) : has_each(self, other, false);
}

// any_set.issuperset(self, other, /)
bool set_is_superset(Set* self, Value other) {
    return set_or_null(other) ? set_compare(self, other, GE).is(true) : has_each(self, other, true);
}

// any_set.issubset(self, other, /)
bool set_is_subset(Set* self, Value other) {
    return set_or_null(other) ? set_compare(self, other, LE).is(true) : intersect(self, other)->size == self->size;
}
