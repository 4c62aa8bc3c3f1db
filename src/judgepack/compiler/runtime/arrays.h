// array.array. What is not hot goes through a list of its items.

struct Array : Sized {
    u8* data;
    i64 room;
    int width;
    char code;
};

Type ArrayType{"array", &ObjectType, 0, false, true};

// array.__len__(self, /)
i64 array_length(Array* self) { return self->size; }

template <class T> HOT T stored_at(Array* self, i64 index) { return ((T*)self->data)[index]; }

inline Value array_at(Array* self, i64 index) {
    switch (self->code) {
        case 'b': return stored_at<signed char>(self, index);
        case 'B': return stored_at<u8>(self, index);
        case 'h': return stored_at<short>(self, index);
        case 'H': return stored_at<unsigned short>(self, index);
        case 'i': return stored_at<int>(self, index);
        case 'I': return i64(stored_at<u32>(self, index));
        case 'f': return double(stored_at<float>(self, index));
        case 'd': return stored_at<double>(self, index);
    }
    i64 word = stored_at<i64>(self, index);
    return word < 0 && self->code < 'a' ? add(word, lshift(1, 64)) : word;
}

// The bytes of an item, in the lowest of the word.
APART u64 array_word(Array* self, Value value) {
    u64 word = 0;
    if (self->code == 'd' || self->code == 'f') {
        double x = to_double(value);
        float rounded = x;
        return self->code == 'd' ? memcpy(&word, &x, 8) : memcpy(&word, &rounded, 4), word;
    }
    int bits = self->width * 8 - (self->code > 'a');
    if (!is_small(value)) value = to_index(value);
    Value high = bits < 64 ? rshift(value, bits) : rshift(rshift(value, 1), 63);
    if (!high.is(0) && !(high.is(-1) && self->code > 'a')) fail(OverflowError, "the array cannot hold this");
    if (is_small(value)) return small_of(value);
    return to_i64(rshift(value, 63).is(1) ? sub(value, lshift(1, 64)) : value);
}

inline void put_word(Array* self, i64 index, u64 word) {
    if (self->width == 8) memcpy(self->data + index * 8, &word, 8);
    else if (self->width == 4) memcpy(self->data + index * 4, &word, 4);
    else if (self->width == 2) memcpy(self->data + index * 2, &word, 2);
    else self->data[index] = word;
}

// Adds `count` items, and returns where the first of them lies.
APART u8* widen(Array* self, i64 count) {
    if (count >> 43) fail(MemoryError, "");
    i64 used = self->size * self->width;
    if (self->size + count > self->room || !self->data) {
        self->room = self->size + self->size / 2 + count + 4;
        u8* data = (u8*)allocate_any(self->room * self->width, true);
        if (used) memcpy(data, self->data, used);
        self->data = data;
    }
    return self->size += count, self->data + used;
}

// array.append(self, v, /)
void array_append(Array* self, Value value) {
    u64 word = array_word(self, value);
    widen(self, 1), put_word(self, self->size - 1, word);
}

APART Array* alike_array(Array* self, Value other) {
    if (expect<Array>(other, ArrayType)->code != self->code) fail(TypeError, "the arrays are of different kinds");
    return as<Array>(other);
}

// array.extend(self, bb, /)
APART void array_extend(Array* self, Value items) {
    if (!is(items, ArrayType)) {
        for (Value each : Each(items)) array_append(self, each);
        return;
    }
    Array other = *alike_array(self, items);
    if (other.size) memcpy(widen(self, other.size), other.data, other.size * self->width);
}

// array.frombytes(self, buffer, /)
void array_from_bytes(Array* self, Value buffer) {
    if (!is_one_of(type_of(buffer), S(" bytes bytearray "))) fail(TypeError, "a bytes-like object is required");
    Text* given = as<Text>(buffer);
    if (given->size % self->width) fail(ValueError, "bytes length not a multiple of item size");
    if (given->size) memcpy(widen(self, given->size / self->width), given->data, given->size);
}

// array.tobytes(self, /)
Value array_to_bytes(Array* self) { return new_text(&BytesType, self->data, self->size * self->width); }

// array.array(typecode, initializer=..., /)
APART Array* new_array(Str* typecode, Value items) {
    if (typecode->size != 1) fail(TypeError, "array() argument 1 must be a unicode character");
    u32 code = (*typecode)[0];
    if (code == 'u' || code == 'w') give_up("an array of characters");
    const char *codes = "bBhHiIfdlLqQ", *found = code - 1 < 127 ? strchr(codes, code) : nullptr;
    if (!found) fail(ValueError, "bad typecode");
    Array* made = make<Array>(ArrayType);
    made->code = code, made->width = "112244488888"[found - codes] - '0';
    if (!is_set(items)) return made;
    if (is(items, StrType)) fail(TypeError, "cannot use a str to initialize this array");
    if (is_one_of(type_of(items), S(" bytes bytearray "))) array_from_bytes(made, items);
    else array_extend(made, is(items, ArrayType) ? iterate(items) : items);
    return made;
}

// array.typecode
Str* array_typecode(Array* self) { return character(self->code); }

// array.itemsize
i64 array_item_size(Array* self) { return self->width; }

// array.tolist(self, /)
APART List* array_to_list(Array* self) {
    List* made = new_list(self->size);
    for (i64 i = 0; i < self->size; i++) made->items[i] = array_at(self, i);
    return made;
}

// array.__getitem__(self, index, /)
Value array_item(Array* self, Value index) {
    if (u64 place = position(index, self->size); LIKELY(place < u64(self->size))) return array_at(self, place);
    if (!is(index, SliceType)) return array_at(self, checked_index(clamped(index), self->size, "array"));
    Bounds part = bounds(as<Slice>(index), self->size);
    Array* made = new_array(array_typecode(self), UNSET);
    u8 *to = widen(made, part.count), *from = self->data;
    i64 width = self->width;
    if (part.step == 1 && part.count) return memcpy(to, from + part.start * width, part.count * width), made;
    for (i64 i = 0; i < part.count; i++) memcpy(to + i * width, from + (part.start + i * part.step) * width, width);
    return made;
}

// Puts `added` items, to be written yet, in the place of `removed` ones.
APART u8* array_splice(Array* self, i64 start, i64 removed, i64 added) {
    i64 after = self->size - start - removed, width = self->width;
    widen(self, added > removed ? added - removed : 0);
    u8* place = self->data + start * width;
    if (added != removed) memmove(place + added * width, place + removed * width, after * width);
    return self->size = start + added + after, place;
}

// array.__delitem__(self, index, /)
void array_delete(Array* self, Value index) {
    if (!is(index, SliceType))
        return void(array_splice(self, checked_index(clamped(index), self->size, "array"), 1, 0));
    Bounds part = bounds(as<Slice>(index), self->size);
    if (part.step == 1) return void(array_splice(self, part.start, part.count, 0));
    List* items = array_to_list(self);
    list_delete_item(items, index), self->size = 0, array_extend(self, items);
}

// array.__setitem__(self, index, value, /)
void array_set_item(Array* self, Value index, Value value) {
    if (u64 place = position(index, self->size); LIKELY(place < u64(self->size)) || !is(index, SliceType)) {
        if (place >= u64(self->size)) place = checked_index(clamped(index), self->size, "array assignment");
        i64 n = small_of(value);
        bool is_plain = is_small(value) && (self->code == 'q' || (self->code == 'i' && n == int(n)));
        return put_word(self, place, is_plain ? n : array_word(self, value));
    }
    Array* given = alike_array(self, value.is(self) ? array_repeat(self, 1) : value);
    Bounds part = bounds(as<Slice>(index), self->size);
    i64 width = self->width;
    if (!given->size) return array_delete(self, index);
    if (part.step == 1)
        return void(memcpy(array_splice(self, part.start, part.count, given->size), given->data, given->size * width));
    if (given->size != part.count) fail(ValueError, "attempt to assign array of wrong size to extended slice");
    for (i64 i = 0; i < part.count; i++)
        memcpy(self->data + (part.start + i * part.step) * width, given->data + i * width, width);
}

// array.insert(self, i, v, /)
void array_insert(Array* self, i64 index, Value value) {
    u64 word = array_word(self, value);
    memcpy(array_splice(self, bound_within(index, self->size), 0, 1), &word, self->width);
}

// array.pop(self, i=-1, /)
Value array_pop(Array* self, i64 index) {
    Value got = array_item(self, index);
    return array_delete(self, index), got;
}

// array.index(self, v, start=0, stop=..., /)
i64 array_index(Array* self, Value value, Value start, Value stop) {
    i64 end = is_set(stop) ? bound_within(stop, self->size) : self->size;
    for (i64 i = bound_within(start, self->size); i < end && i < self->size; i++)
        if (eq(array_at(self, i), value)) return i;
    fail(ValueError, "array.index(x): x not in array");
}

// array.remove(self, v, /)
void array_remove(Array* self, Value value) { array_delete(self, array_index(self, value, 0, UNSET)); }

// array.count(self, v, /)
i64 array_count(Array* self, Value value) { return sequence_count(array_to_list(self), value); }

// array.reverse(self, /)
void array_reverse(Array* self) { *self = *as<Array>(array_item(self, new_slice(None, None, -1))); }

// array.clear(self, /)
void array_clear(Array* self) { self->size = 0; }

// array.__mul__(self, count, /)
// array.__rmul__(self, count, /)
Value array_repeat(Array* self, i64 count) {
    Array* made = new_array(array_typecode(self), UNSET);
    i64 size, bytes = self->size * self->width;
    if (__builtin_mul_overflow(self->size, count < 0 ? 0 : count, &size)) fail(MemoryError, "");
    u8* to = widen(made, size);
    if (size) memcpy(to, self->data, bytes);
    for (i64 done = bytes, all = size * self->width; done < all; done *= 2)
        memcpy(to + done, to, done < all - done ? done : all - done);
    return made;
}

// array.__imul__(self, count, /)
Value array_repeat_in_place(Array* self, i64 count) { return *self = *as<Array>(array_repeat(self, count)), self; }

// array.__iadd__(self, other, /)
Value array_add_in_place(Array* self, Array* other) { return array_extend(self, other), self; }

// array.__add__(self, other, /)
Value array_add(Array* self, Array* other) { return array_add_in_place(as<Array>(array_repeat(self, 1)), other); }

// array.__copy__(self, /)
Value array_copy(Array* self) { return array_repeat(self, 1); }

// array.__deepcopy__(self, unused, /)
Value array_deep_copy(Array* self, Value) { return array_repeat(self, 1); }

Type ArrayIteratorType{"arrayiterator", &IteratorType};

// array.__iter__(self, /)
Value array_iter(Array* self) {
    return iterator(ArrayIteratorType, [=, place = 0ULL]() mutable {
        return place < u64(self->size) ? array_at(self, place++) : (place = -1, UNSET);
    });
}

// array.__compare__(self, other, relation, /)
COLD Value array_compare(Array* self, Value other, i64 relation) {
    if (!is(other, ArrayType)) return NotImplemented;
    return compare_lists(array_to_list(self), array_to_list(as<Array>(other)), Relation(relation));
}

// array.__repr__(self, /)
COLD Str* array_repr(Array* self) {
    return formatted(self->size ? "array('%c', %s)" : "array('%c')", self->code, to_utf8(to_repr(array_to_list(self))));
}
