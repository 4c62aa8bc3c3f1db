// Finding one text in another, and cutting at what was found.

inline bool has_character(Text* text, u32 code) {
    for (i64 i = 0; i < text->size; i++)
        if ((*text)[i] == code) return true;
    return false;
}

// Where `wanted` first, or last, lies between `start` and `stop`, or -1. It takes linear time.
APART i64 search(Text* text, Text* wanted, i64 start, i64 stop, bool is_backward = false) {
    i64 size = wanted->size;
    if (stop - start < size) return -1;
    if (!size) return is_backward ? stop : start;
#ifdef __GLIBC__
    if (!is_backward && !text->is_wide && !wanted->is_wide) {
        char *data = (char*)text->data, *found = (char*)memmem(data + start, stop - start, wanted->data, size);
        return found ? found - data : -1;
    }
#endif
    // Knuth, Morris and Pratt's method. One loop runs over the pattern, to find its borders, and on over the text.
    auto pattern = [=](i64 i) { return (*wanted)[is_backward ? size - 1 - i : i]; };
    u32 few[64], *borders = size > 64 ? (u32*)allocate_any(size * 4, true) : few;
    borders[0] = 0;
    for (i64 i = 1 - size, matched = 0; i < stop - start; i++) {
        i64 at = is_backward ? stop - 1 - i : start + i;
        u32 code = i < 0 ? pattern(i + size) : (*text)[at];
        if (!i) matched = 0;
        while (matched && code != pattern(matched)) matched = borders[matched - 1];
        matched += code == pattern(matched);
        if (i < 0) borders[i + size] = matched;
        else if (matched == size) return is_backward ? at : at + 1 - size;
    }
    return -1;
}

// In bytes, an int stands for one byte.
APART Text* needle(Text* self, Value wanted) {
    return !is_str(self) && has_index(wanted) ? character(to_byte(wanted)) : alike(self, wanted);
}

// str|bytes|bytearray.__contains__(self, wanted, /)
bool text_contains(Text* self, Value wanted) { return search(self, needle(self, wanted), 0, self->size) >= 0; }

// Unlike a slice's, `start` may lie past the end, where not even an empty text is found.
struct Window {
    i64 start, stop;
};

APART Window window(Text* self, Value start, Value stop) {
    i64 first = start.is(None) ? 0 : clamped(start), size = self->size;
    return {first >= 0 ? first : first + size > 0 ? first + size : 0, stop.is(None) ? size : bound_within(stop, size)};
}

APART i64 find_within(Text* self, Value wanted, Value start, Value stop, bool is_backward) {
    Window part = window(self, start, stop);
    return search(self, needle(self, wanted), part.start, part.stop, is_backward);
}

// str|bytes|bytearray.find(self, sub, start=None, end=None, /)
i64 text_find(Text* self, Value wanted, Value start, Value stop) {
    return find_within(self, wanted, start, stop, false);
}

// str|bytes|bytearray.rfind(self, sub, start=None, end=None, /)
i64 text_rfind(Text* self, Value wanted, Value start, Value stop) {
    return find_within(self, wanted, start, stop, true);
}

inline i64 must_be_found(i64 at) {
    if (at < 0) fail(ValueError, "substring not found");
    return at;
}

// str|bytes|bytearray.index(self, sub, start=None, end=None, /)
i64 text_index(Text* self, Value wanted, Value start, Value stop) {
    return must_be_found(text_find(self, wanted, start, stop));
}

// str|bytes|bytearray.rindex(self, sub, start=None, end=None, /)
i64 text_rindex(Text* self, Value wanted, Value start, Value stop) {
    return must_be_found(text_rfind(self, wanted, start, stop));
}

// Eight bytes at a time: the sum sets the high bit of each byte that differs.
inline i64 count_byte(const u8* at, const u8* end, u8 byte) {
    constexpr u64 ONES = ~0ULL / 255, LOW = ONES * 127;
    i64 count = 0;
    for (u64 word; end - at >= 8; at += 8) {
        memcpy(&word, at, 8);
        word ^= ONES * byte;
        count += (~(((word & LOW) + LOW) | word) >> 7 & ONES) * ONES >> 56;
    }
    while (at < end) count += *at++ == byte;
    return count;
}

// str|bytes|bytearray.count(self, sub, start=None, end=None, /)
i64 text_count(Text* self, Value sub, Value start, Value stop) {
    auto [at, end] = window(self, start, stop);
    Text* wanted = needle(self, sub);
    if (at < end && wanted->size == 1 && !self->is_wide && !wanted->is_wide)
        return count_byte((const u8*)self->data + at, (const u8*)self->data + end, (*wanted)[0]);
    i64 count = 0;
    for (; (at = search(self, wanted, at, end)) >= 0; at += wanted->size + !wanted->size) count++;
    return count;
}

APART bool has_affix(Text* self, Text* affix, Window part, bool is_suffix) {
    if (part.stop - part.start < affix->size) return false;
    i64 at = is_suffix ? part.stop - affix->size : part.start;
    if (!self->is_wide && !affix->is_wide) return !memcmp((const u8*)self->data + at, affix->data, affix->size);
    for (i64 i = 0; i < affix->size; i++)
        if ((*self)[at + i] != (*affix)[i]) return false;
    return true;
}

APART bool has_any_affix(Text* self, Value affixes, Value start, Value stop, bool is_suffix) {
    Window part = window(self, start, stop);
    if (is(affixes, StrType) || !is_a(affixes, TupleType))
        return has_affix(self, alike(self, affixes), part, is_suffix);
    for (Value each : Items(affixes))
        if (has_affix(self, alike(self, each), part, is_suffix)) return true;
    return false;
}

// str|bytes|bytearray.startswith(self, prefix, start=None, end=None, /)
bool text_startswith(Text* self, Value prefix, Value start, Value stop) {
    return has_any_affix(self, prefix, start, stop, false);
}

// str|bytes|bytearray.endswith(self, suffix, start=None, end=None, /)
bool text_endswith(Text* self, Value suffix, Value start, Value stop) {
    return has_any_affix(self, suffix, start, stop, true);
}

// str|bytes|bytearray.removeprefix(self, prefix, /)
Text* text_removeprefix(Text* self, Value prefix) {
    Text* affix = alike(self, prefix);
    return substring(self, has_affix(self, affix, {0, self->size}, false) * affix->size, self->size);
}

// str|bytes|bytearray.removesuffix(self, suffix, /)
Text* text_removesuffix(Text* self, Value suffix) {
    Text* affix = alike(self, suffix);
    return substring(self, 0, self->size - has_affix(self, affix, {0, self->size}, true) * affix->size);
}

// str.replace(self, old, new, /, count=-1)
// bytes|bytearray.replace(self, old, new, count=-1, /)
Text* text_replace(Text* self, Value old, Value fresh, i64 count) {
    Text *wanted = alike(self, old), *replacement = alike(self, fresh);
    Builder out;
    out.reserve(self->size, false);
    if (count < 0 && wanted->size == 1 && replacement->size == 1 && !self->is_wide && !replacement->is_wide) {
        u32 from = (*wanted)[0], to = (*replacement)[0];
        for (u8 *at = out.add(self).data, *end = at + self->size; at < end; at++) *at = *at == from ? to : *at;
        return out.text(self->type);
    }
    i64 done = 0;
    for (i64 at = 0; count && (at = search(self, wanted, at, self->size)) >= 0; count -= count > 0) {
        out.add(self, done, at).add(replacement);
        done = at + wanted->size, at = done + !wanted->size;
    }
    return out.add(self, done).text(self->type);
}

inline Text* separator(Text* self, Value sep) {
    Text* text = alike(self, sep);
    if (!text->size) fail(ValueError, "empty separator");
    return text;
}

// str|bytes|bytearray.split(self, /, sep=None, maxsplit=-1)
List* text_split(Text* self, Value sep, i64 cuts) {
    List* parts = new_list(4);
    Text* wanted = sep.is(None) ? nullptr : separator(self, sep);
    parts->size = 0;
    for (i64 at = 0, size = self->size, stop; at <= size; at = stop + (wanted ? wanted->size : 1)) {
        while (!wanted && at < size && is_space((*self)[at], is_str(self))) at++;
        if (!wanted && at == size) break;
        if (parts->size == cuts) stop = size;
        else if (!wanted) for (stop = at; stop < size && !is_space((*self)[stop], is_str(self));) stop++;
        else if ((stop = search(self, wanted, at, size)) < 0) stop = size;
        push(parts, substring(self, at, stop));
    }
    return parts;
}

inline Text* mirrored(Text* text) { return stepped(text, text->size - 1, -1, text->size); }

// str|bytes|bytearray.rsplit(self, /, sep=None, maxsplit=-1)
List* text_rsplit(Text* self, Value sep, i64 cuts) {
    List *backward = text_split(mirrored(self), sep.is(None) ? sep : mirrored(alike(self, sep)), cuts);
    List* parts = list({});
    for (i64 i = backward->size; i--;) push(parts, mirrored(as<Text>(backward->items[i])));
    return parts;
}

// str|bytes|bytearray.splitlines(self, /, keepends=False)
List* text_splitlines(Text* self, bool keeps_ends) {
    List* lines = list({});
    for (i64 at = 0, start = 0; start < self->size; at++) {
        u32 code = at < self->size ? (*self)[at] : '\n';
        bool is_rare_end = code - 11 < 2 || code - 0x1C < 3 || code == 0x85 || code - 0x2028 < 2;
        if (code != '\n' && code != '\r' && !(is_rare_end && is_str(self))) continue;
        i64 stop = at;
        at += code == '\r' && at + 1 < self->size && (*self)[at + 1] == '\n';
        push(lines, substring(self, start, keeps_ends && at < self->size ? at + 1 : stop));
        start = at + 1;
    }
    return lines;
}

APART Value partitioned(Text* self, Value sep, bool is_backward) {
    Text* wanted = separator(self, sep);
    i64 start = search(self, wanted, 0, self->size, is_backward), stop = start + wanted->size;
    if (start < 0) start = stop = is_backward ? 0 : self->size;
    Value middle = start < stop && self->type != bytearray_type ? sep : substring(self, start, stop);
    return tuple({substring(self, 0, start), middle, substring(self, stop, self->size)});
}

// str|bytes|bytearray.partition(self, sep, /)
Value text_partition(Text* self, Value sep) { return partitioned(self, sep, false); }

// str|bytes|bytearray.rpartition(self, sep, /)
Value text_rpartition(Text* self, Value sep) { return partitioned(self, sep, true); }

APART Text* stripped(Text* self, Value chars, bool from_left, bool from_right) {
    Text* unwanted = chars.is(None) ? nullptr : alike(self, chars);
    auto goes = [=](i64 i) {
        return unwanted ? has_character(unwanted, (*self)[i]) : is_space((*self)[i], is_str(self));
    };
    i64 start = 0, stop = self->size;
    while (from_left && start < stop && goes(start)) start++;
    while (from_right && start < stop && goes(stop - 1)) stop--;
    return substring(self, start, stop);
}

// str|bytes|bytearray.strip(self, chars=None, /)
Text* text_strip(Text* self, Value chars) { return stripped(self, chars, true, true); }

// str|bytes|bytearray.lstrip(self, chars=None, /)
Text* text_lstrip(Text* self, Value chars) { return stripped(self, chars, true, false); }

// str|bytes|bytearray.rstrip(self, chars=None, /)
Text* text_rstrip(Text* self, Value chars) { return stripped(self, chars, false, true); }
