// What a bytearray has beyond the methods of bytes.

struct ByteArray : Text {
    i64 room;  // less than `size` if there is none to spare
    u8* bytes() { return (u8*)data; }
};

Type ByteArrayType{"bytearray", &BinaryType};

// bytearray(source=0, encoding=..., errors=...)
ByteArray* bytearray_constructor(Value source, Value encoding, Value errors) {
    return (ByteArray*)construct_binary(bytearray_type = &ByteArrayType, source, encoding, errors);
}

// bytearray.fromhex(cls, string, /)
Value bytearray_from_hex(Value, Str* digits) { return bytes_from_hex(bytearray_type = &ByteArrayType, digits); }

// Puts `count` bytes, to be filled in, in the place of those from `start` to `stop`. Dropping the first ones is quick.
APART u8* splice_bytes(ByteArray* self, i64 start, i64 stop, i64 count) {
    u8* old = self->bytes();
    i64 change = count - (stop - start), rest = self->size - stop;
    self->size += change;
    if (!start && change < 0) return self->room += change, (u8*)(self->data = old - change);
    if (change > 0 && self->size > self->room)
        self->data = memcpy(allocate_any(self->room = self->size * 3 / 2 + 8, true), old, start);
    if (change) memmove(self->bytes() + start + count, old + stop, rest);
    return self->bytes() + start;
}

APART void delete_bytes(ByteArray* self, Bounds part) {
    if (part.step == 1) return void(splice_bytes(self, part.start, part.start + part.count, 0));
    if (part.step < 0) part.start += (part.count - 1) * part.step, part.step = -part.step;
    i64 kept = 0;
    for (i64 i = 0; i < self->size; i++)
        if (i == part.start && part.count-- > 0) part.start += part.step;
        else self->bytes()[kept++] = self->bytes()[i];
    self->size = kept;
}

APART Text* bytes_from(ByteArray* self, Value source) {
    return is_binary(source) && !source.is(self) ? as<Text>(source) : collect_bytes(&BytesType, source);
}

// bytearray.__setitem__(self, index, value, /)
void bytearray_set(ByteArray* self, Value index, Value value) {
    if (!is(index, SliceType)) {
        u8 byte = is_small(index = to_index(index)) ? to_byte(value) : 0;
        return void(self->bytes()[checked_index(clamped(index), self->size, "bytearray")] = byte);
    }
    Text* source = bytes_from(self, value);
    const u8* from = (const u8*)source->data;
    Bounds part = bounds(as<Slice>(index), self->size);
    if (!source->size) return delete_bytes(self, part);
    if (i64 size = source->size; part.step == 1)
        return void(memcpy(splice_bytes(self, part.start, part.start + part.count, size), from, size));
    if (source->size != part.count) fail(ValueError, "the bytes and the extended slice differ in size");
    u8* first = self->bytes() + part.start;
    for (i64 i = 0; i < part.count; i++) first[i * part.step] = from[i];
}

// bytearray.__delitem__(self, index, /)
void bytearray_delete(ByteArray* self, Value index) {
    if (is(index, SliceType)) delete_bytes(self, bounds(as<Slice>(index), self->size));
    else bytearray_pop(self, clamped(index));
}

// bytearray.pop(self, index=-1, /)
i64 bytearray_pop(ByteArray* self, i64 index) {
    i64 at = checked_index(index, self->size, "bytearray"), byte = self->bytes()[at];
    splice_bytes(self, at, at + 1, 0);
    return byte;
}

// bytearray.append(self, item, /)
void bytearray_append(ByteArray* self, Value value) {
    u8 byte = to_byte(value);
    if (self->size < self->room) self->bytes()[self->size++] = byte;
    else *splice_bytes(self, self->size, self->size, 1) = byte;
}

// bytearray.insert(self, index, item, /)
void bytearray_insert(ByteArray* self, i64 index, Value value) {
    u8 byte = to_byte(value);
    i64 at = bound_within(index, self->size);
    *splice_bytes(self, at, at, 1) = byte;
}

// bytearray.extend(self, iterable_of_ints, /)
void bytearray_extend(ByteArray* self, Value iterable) {
    Text* source = bytes_from(self, iterable);
    memcpy(splice_bytes(self, self->size, self->size, source->size), source->data, source->size);
}

// bytearray.__iadd__(self, other, /)
ByteArray* bytearray_add_in_place(ByteArray* self, Value other) {
    return bytearray_extend(self, expect_binary(other)), self;
}

// bytearray.__imul__(self, count, /)
ByteArray* bytearray_times_in_place(ByteArray* self, i64 count) {
    return *self = *(ByteArray*)repeat_text(self, count), self;
}

// bytearray.remove(self, value, /)
void bytearray_remove(ByteArray* self, Value value) {
    bytearray_pop(self, text_index(self, small(to_byte(value)), None, None));
}

// bytearray.clear(self, /)
void bytearray_clear(ByteArray* self) { self->size = 0; }

// bytearray.copy(self, /)
Text* bytearray_copy(Text* self) { return substring(self, 0, self->size); }

// bytearray.reverse(self, /)
void bytearray_reverse(ByteArray* self) { *self = *(ByteArray*)mirrored(self); }

// bytearray.__compare__(self, other, relation, /)
Value bytearray_compare(Text* self, Value other, i64 relation) {
    return is_binary(other) ? Value(satisfies(compare_texts(self, as<Text>(other)), relation)) : NotImplemented;
}

// bytearray.__hash__(self, /)
Value bytearray_hash(Value) { fail(TypeError, "unhashable type: 'bytearray'"); }

// Unlike in bytes, a single quote is escaped between double quotes too.
// bytearray.__repr__(self, /)
COLD Str* bytearray_repr(Text* self) {
    Text* text = text_repr(self);
    Builder out;
    out.add("bytearray(");
    for (i64 i = 0; i < text->size; i++) out.add("\\", (*text)[i] == '\'' && (*text)[1] == '"').add((*text)[i]);
    return out.add(')').str();
}
