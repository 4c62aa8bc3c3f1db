// str, bytes and bytearray as sequences, and any value as a str.

inline bool is_binary(Value v) { return is_object(v) && as(v)->type->base == &BinaryType; }

inline bool is_bytes(Value v) { return is_binary(v) && as(v)->type != bytearray_type; }

APART Text* expect_binary(Value v) { return is_binary(v) ? as<Text>(v) : expect<Text>(v, BinaryType); }

inline bool is_str(Text* text) { return text->type == &StrType; }

// An argument that is of the same kind as `self`.
APART Text* alike(Text* self, Value other) {
    return is_str(self) ? expect<Text>(other, StrType) : expect_binary(other);
}

inline bool has_index(Value v) { return is_int(v) || is_set(type_of(v)->members[N___index__]); }

// A long part shares the data, so that `text = text[1:]` takes no time.
APART Text* substring(Text* self, i64 start, i64 stop) {
    i64 size = stop - start;
    if (self->is_wide) return Builder().add(self, start, stop).text(self->type);
    const u8* data = (const u8*)self->data + start;
    if (size > 255 && 2 * size > self->size && self->type != bytearray_type)
        return text_over(self->type, data, size, false);
    return new_text(self->type, data, size);
}

APART Text* stepped(Text* self, i64 start, i64 step, i64 count) {
    Builder out;
    out.reserve(count, false);
    if (self->is_wide) for (i64 i = 0; i < count; i++) out.add((*self)[start + i * step]);
    else for (i64 i = 0; i < count; i++) out.data[i] = ((const u8*)self->data)[start + i * step];
    out.size = count;
    return out.text(self->type);
}

inline Value text_element(Text* self, i64 at) {
    return is_str(self) ? Value(character((*self)[at])) : small((*self)[at]);
}

// str|bytes|bytearray.__getitem__(self, index, /)
Value text_item(Text* self, Value index) {
    if (!is(index, SliceType)) return text_element(self, checked_index(clamped(index), self->size, self->type->name));
    Bounds part = bounds(as<Slice>(index), self->size);
    if (part.step == 1) return substring(self, part.start, part.start + part.count);
    return stepped(self, part.start, part.step, part.count);
}

// str|bytes|bytearray.__len__(self, /)
i64 text_length(Text* self) { return self->size; }

Type TextIteratorType{"str_iterator", &IteratorType};

// str|bytes|bytearray.__iter__(self, /)
Value text_iter(Text* self) {
    return iterator(TextIteratorType, [=, at = 0ULL]() mutable {
        return at < u64(self->size) ? text_element(self, at++) : (at = -1, UNSET);
    });
}

// A long sum lies in a buffer. If the left side ends where the used part of its buffer does, the right side is
// written behind it, which no other text can see. So adding piece by piece takes linear time.
// str|bytes|bytearray.__add__(self, other, /)
Value text_add(Text* self, Value other) {
    if (is_str(self) ? !is(other, StrType) : !is_binary(other)) return NotImplemented;
    Text* tail = as<Text>(other);
    i64 size = self->size + tail->size, shift = 2 * self->is_wide, used = self->size << shift;
    if (size <= 64 || tail->is_wide > self->is_wide || self->type == bytearray_type)
        return Builder().add(self).add(tail).text(self->type);
    i64* data = (i64*)self->data;
    bool is_last = self->can_grow && data[-2] == used;
    if (!is_last || data[-1] < size << shift) {
        i64 room = (size << shift) + is_last * used / 2;
        data = (i64*)memcpy((i64*)allocate_any(room + 16, true) + 2, data, used);
        data[-1] = room;
    }
    data[-2] = size << shift;
    if (!shift) memcpy((char*)data + used, tail->data, tail->size);
    else for (i64 i = 0; i < tail->size; i++) ((char32_t*)data)[self->size + i] = (*tail)[i];
    Text* sum = text_over(self->type, data, size, shift);
    sum->can_grow = true;
    return sum;
}

APART Text* repeat_text(Text* self, i64 count) {
    if (count < 1 || !self->size) return substring(self, 0, 0);
    if (count == 1) return substring(self, 0, self->size);
    if (i128(count) * self->size >> 63) fail(OverflowError, "repeated string is too long");
    Text* made = blank_text(self->type, self->size * count, self->is_wide);
    i64 done = self->size << 2 * self->is_wide, all = done * count;
    char* data = (char*)memcpy((void*)made->data, self->data, done);
    for (; done < all; done *= 2) memcpy(data + done, data, done < all - done ? done : all - done);
    return made;
}

// str|bytes|bytearray.__mul__(self, count, /)
// str|bytes|bytearray.__rmul__(self, count, /)
Value text_times(Text* self, Value count) {
    return has_index(count) ? repeat_text(self, to_i64(count)) : NotImplemented;
}

// str|bytes.__hash__(self, /)
inline i64 hash_text(Text* self) { return LIKELY(self->hash) ? self->hash : hash_characters(self); }

APART i64 hash_characters(Text* text) {
    const u8* at = (const u8*)text->data;
    u64 left = text->size << 2 * text->is_wide, state = left;
    for (u64 word; left; state = (state ^ state >> 29 ^ word) * 0x9E3779B97F4A7C15) {
        if (left >= 8) memcpy(&word, at, 8), at += 8, left -= 8;
        else for (word = 0; left;) word = word << 8 | at[--left];
    }
    state = (state ^ state >> 32) * 0x9E3779B97F4A7C15 >> 32;
    return text->hash = state + !state;
}

APART Str* concatenate(Values strs) {
    Builder out;
    for (Value each : strs) out.add(as<Text>(each));
    return out.str();
}

// str|bytes|bytearray.join(self, iterable, /)
Text* text_join(Text* self, Value iterable) {
    List* parts = is(iterable, ListType) ? as<List>(iterable) : list({});
    if (!iterable.is(parts)) push_all(parts, iterable);
    i64 size = 0;
    for (Value each : view(parts)) size += (is(each, *self->type) ? as<Text>(each) : alike(self, each))->size;
    Builder out;
    out.reserve(size + parts->size * self->size, false);
    for (i64 i = 0; i < parts->size; i++) {
        if (i && self->size) out.add(self);
        if (Text* part = as<Text>(parts->items[i]); part->size == 1) out.add((*part)[0]);
        else out.add(part);
    }
    return out.text(self->type);
}

APART Str* to_str(Value v) {
    if (is(v, StrType)) return as<Str>(v);
    if (!is_small(v)) return expect<Str>(call_member(v, N___str__), StrType);
    Builder out;
    add_decimal(out, v);
    return out.str();
}

// object.__str__(self, /)
Str* object_str(Value self) { return is(self, StrType) ? as<Str>(self) : to_repr(self); }

// builtins.repr(object, /)
APART Str* to_repr(Value v) { return is_small(v) ? to_str(v) : expect<Str>(call_member(v, N___repr__), StrType); }

// `f"{v}"`
APART Str* format_plain(Value v) {
    Value own = is_object(v) && as(v)->type->order ? call_member(v, N___format__, {S("")}) : UNSET;
    return is_set(own) ? expect<Str>(own, StrType) : to_str(v);
}

inline void add_escape(Builder& out, u32 code) {
    out.add(formatted(code >> 16 ? "\\U%08x" : code >> 8 ? "\\u%04x" : "\\x%02x", code));
}

// Unless it `shows_all`, only ASCII stands for itself.
COLD Str* quoted_text(Text* self, bool shows_all) {
    Builder out;
    u32 quote = has_character(self, '\'') && !has_character(self, '"') ? '"' : '\'';
    out.add(is_str(self) ? "" : "b").add(quote);
    for (i64 i = 0; i < self->size; i++) {
        u32 code = (*self)[i];
        if (code == quote || code == '\\') out.add('\\').add(code);
        else if (code == '\t' || code == '\n' || code == '\r') out.add('\\').add("tn  r"[code - '\t']);
        else if ((code < 128 || shows_all) && is_printable(code)) out.add(code);
        else add_escape(out, code);
    }
    return out.add(quote).str();
}

// str|bytes.__repr__(self, /)
Str* text_repr(Text* self) { return quoted_text(self, is_str(self)); }

// builtins.ascii(object, /)
COLD Str* to_ascii(Value v) {
    if (is(v, StrType)) return quoted_text(as<Text>(v), false);
    Str* text = to_repr(v);
    Builder out;
    for (i64 i = 0; i < text->size; i++)
        if (u32 code = (*text)[i]; code < 128) out.add(code);
        else add_escape(out, code);
    return out.str();
}

// builtins.chr(code, /)
inline Str* chr(Value code) {
    u64 number = LIKELY(is_small(code)) ? small_of(code) : clamped(code);
    if (number > 0x10FFFF) fail(ValueError, "chr() arg not in range(0x110000)");
    return character(number);
}

// builtins.ord(character, /)
inline Int ord(Value v) {
    Text* text = is_usually(v, StrType) ? as<Text>(v) : expect_binary(v);
    if (text->size != 1) fail(TypeError, "ord() expected a character");
    return small((*text)[0]);
}

APART void add_copies(Builder& out, u32 code, i64 count) {
    if (count >> 46 > 0) fail(MemoryError, "");
    while (count-- > 0) out.add(code);
}

// `side` is 0 to pad on the right, 1 on both sides, and 2 on the left.
APART Text* justified(Text* self, i64 width, Value fill, int side) {
    Text* filler = is_set(fill) ? alike(self, fill) : character(' ');
    if (filler->size != 1) fail(TypeError, "The fill character must be exactly one character long");
    i64 gap = width > self->size ? width - self->size : 0;
    i64 left = side == 1 ? gap / 2 + (gap & width & 1) : side ? gap : 0;
    Builder out;
    add_copies(out, (*filler)[0], left);
    add_copies(out.add(self), (*filler)[0], gap - left);
    return out.text(self->type);
}

// str|bytes|bytearray.ljust(self, width, fillchar=..., /)
Text* text_ljust(Text* self, i64 width, Value fill) { return justified(self, width, fill, 0); }

// str|bytes|bytearray.center(self, width, fillchar=..., /)
Text* text_center(Text* self, i64 width, Value fill) { return justified(self, width, fill, 1); }

// str|bytes|bytearray.rjust(self, width, fillchar=..., /)
Text* text_rjust(Text* self, i64 width, Value fill) { return justified(self, width, fill, 2); }

// str|bytes|bytearray.zfill(self, width, /)
Text* text_zfill(Text* self, i64 width) {
    bool has_sign = self->size && ((*self)[0] == '+' || (*self)[0] == '-');
    Builder out;
    add_copies(out.add(self, 0, has_sign), '0', width > 0 ? width - self->size : 0);
    return out.add(self, has_sign).text(self->type);
}

// str|bytes|bytearray.expandtabs(self, /, tabsize=8)
Text* text_expandtabs(Text* self, i64 tab) {
    Builder out;
    for (i64 i = 0, line_start = 0; i < self->size; i++) {
        u32 code = (*self)[i];
        if (code != '\t') out.add(code);
        else if (tab > 0) add_copies(out, ' ', tab - (out.size - line_start) % tab);
        if (code == '\n' || code == '\r') line_start = out.size;
    }
    return out.text(self->type);
}

// str.maketrans(cls, x, y=..., z="", /)
COLD Value str_maketrans(Value, Value x, Value y, Str* dropped) {
    Value table = call(&DictType, {});
    if (!is_set(y)) {
        if (!is(x, DictType)) fail(TypeError, "if you give only one argument to maketrans it must be a dict");
        for (Value key : Each(x)) {
            if (!is_int(key) && expect<Str>(key, StrType)->size != 1)
                fail(ValueError, "string keys must be of length 1");
            set_item(table, is_int(key) ? key : ord(key), item(x, key));
        }
        return table;
    }
    Str *from = expect<Str>(x, StrType), *to = expect<Str>(y, StrType);
    if (from->size != to->size) fail(ValueError, "the first two maketrans arguments must have equal length");
    for (i64 i = 0; i < from->size; i++) set_item(table, small((*from)[i]), small((*to)[i]));
    for (i64 i = 0; i < dropped->size; i++) set_item(table, small((*dropped)[i]), None);
    return table;
}

APART Value translation(Value table, Value code) {
    if (is(table, DictType) && !is_in(code, table)) return code;
    try {
        return item(table, code);
    } catch (Raised) {
        if (!is_a(raised, LookupError)) throw;
        return code;
    }
}

// An ASCII character is looked up only once, as in CPython.
// str.translate(self, table, /)
Str* str_translate(Str* self, Value table) {
    Value known[128];
    for (Value& each : known) each = UNSET;
    Builder out;
    for (i64 i = 0; i < self->size; i++) {
        u32 code = (*self)[i];
        Value image = code < 128 && is_set(known[code]) ? known[code] : translation(table, small(code));
        if (code < 128) known[code] = image;
        if (!image.is(None)) out.add(is_int(image) ? chr(image) : expect<Str>(image, StrType));
    }
    return out.str();
}

// bytes|bytearray.maketrans(cls, frm, to, /)
COLD Bytes* bytes_maketrans(Value, Value x, Value y) {
    Text *from = expect_binary(x), *to = expect_binary(y), *table = new_text(&BytesType, characters.codes, 256);
    if (from->size != to->size) fail(ValueError, "maketrans arguments must have same length");
    for (i64 i = 0; i < from->size; i++) ((u8*)table->data)[(*from)[i]] = (*to)[i];
    return (Bytes*)table;
}

// bytes|bytearray.translate(self, table, /, delete=b"")
Text* bytes_translate(Text* self, Value table, Value dropped) {
    if (!table.is(None) && expect_binary(table)->size != 256)
        fail(ValueError, "translation table must be 256 characters long");
    Text* unwanted = expect_binary(dropped);
    Builder out;
    for (i64 i = 0; i < self->size; i++)
        if (u32 byte = (*self)[i]; !has_character(unwanted, byte))
            out.add(table.is(None) ? byte : (*as<Text>(table))[byte]);
    return out.text(self->type);
}
