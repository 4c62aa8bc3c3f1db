// Between str and bytes. As in CPython's standard streams, a byte that is not UTF-8 stands for itself as a
// surrogate from DC80 on; the stricter ways to decode and encode are built on that.

APART bool is_ascii(const void* data, i64 size) {
    u8 all = 0;
    for (i64 i = 0; i < size; i++) all |= ((const u8*)data)[i];
    return all < 128;
}

inline bool is_escaped_byte(u32 code) { return code - 0xDC80 < 128; }

inline bool is_surrogate(u32 code) { return code - 0xD800 < 0x800; }

// How many bytes the first byte of a character promises.
inline int utf8_length(u8 first) { return first < 0xC2 || first > 0xF4 ? 1 : 2 + (first > 0xDF) + (first > 0xEF); }

// How many of them are there. The second byte rules out long forms, surrogates, and codes past 10FFFF.
inline int valid_utf8_length(const u8* bytes, i64 size) {
    int length = 1, first = *bytes, low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    int high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    while (length < utf8_length(first) && length < size && bytes[length] >= low && bytes[length] <= high)
        length++, low = 0x80, high = 0xBF;
    return length;
}

APART Str* decode_utf8(const void* data, i64 size) {
    if (is_ascii(data, size)) return (Str*)new_text(&StrType, data, size);
    Builder out;
    for (const u8 *at = (const u8*)data, *end = at + size; at < end;) {
        int length = valid_utf8_length(at, end - at);
        u32 code = *at++;
        if (length > 1 && length == utf8_length(code))
            for (code &= 127 >> length; --length;) code = code << 6 | (*at++ & 63);
        else if (code > 127) code += 0xDC00;
        out.add(code);
    }
    return out.str();
}

COLD Str* from_utf8(const char* text) { return decode_utf8(text, strlen(text)); }

// False if there was a surrogate that stands for no byte.
APART bool add_utf8(Builder& out, Text* text) {
    if (!text->is_wide && is_ascii(text->data, text->size)) return out.add(text), true;
    bool is_valid = true;
    for (i64 i = 0; i < text->size; i++) {
        u32 code = (*text)[i];
        int more = is_escaped_byte(code) ? 0 : (code > 127) + (code > 0x7FF) + (code > 0xFFFF);
        is_valid &= !more || !is_surrogate(code);
        out.add(u8(more ? 0xFF80 >> more | code >> 6 * more : code));
        while (more--) out.add(128 | (code >> 6 * more & 63));
    }
    return is_valid;
}

COLD const char* to_utf8(Str* text) {
    Builder out;
    add_utf8(out, text);
    return (const char*)out.add("", 1).str()->data;
}

// For what CPython can do and this runtime cannot. No handler may catch it and go on to a wrong answer.
[[noreturn]] COLD void give_up(const char* what) {
    flush_streams();
    fprintf(stderr, "line %d: %s is not supported in C++\n", line % 100000, what);
    _Exit(1);
}

// `limit` is the first code that has no byte of its own, or 0 for UTF-8. `errors` is checked when it is needed.
struct Codec {
    u32 limit;
    bool has_mark;
    Value errors;
};

COLD Codec codec_named(Str* encoding, Value errors) {
    char name[16] = " ";
    i64 size = 1;
    for (i64 i = 0; i < encoding->size && size < 14; i++)
        if (u32 code = (*encoding)[i]; code != '-' && code != '_') name[size++] = code | 32;
    name[size] = ' ';
    u32 limit = strstr(" ascii usascii ", name) ? 128 : strstr(" latin1 iso88591 ", name) ? 256 : 0;
    if (!limit && !strstr(" utf8 utf8sig ", name)) give_up("this encoding");
    return {limit, !limit && size > 5, errors};
}

// The first letter of "ignore", "replace" or "surrogateescape".
COLD char error_handler(Codec codec, Type& error) {
    const char* name = codec.errors.is(None) ? "strict" : to_utf8(expect<Str>(codec.errors, StrType));
    if (!strcmp(name, "strict")) fail(error, "the encoding has no such character");
    if (strcmp(name, "ignore") && strcmp(name, "replace") && strcmp(name, "surrogateescape")) give_up(name);
    return *name;
}

COLD Str* decode_with(Codec codec, Text* bytes) {
    Builder out;
    const u8 *at = (const u8*)bytes->data, *end = at + bytes->size;
    if (codec.has_mark && bytes->size > 2 && !memcmp(at, "\xEF\xBB\xBF", 3)) at += 3;
    for (int length; at < end; at += length) {
        length = codec.limit ? 1 : valid_utf8_length(at, end - at);
        bool is_valid = length > 1 ? length == utf8_length(*at) : *at < 128 || codec.limit == 256;
        char handler = is_valid ? 0 : error_handler(codec, UnicodeDecodeError);
        if (is_valid && length == 1) out.add(*at);
        else if (handler == 'r') out.add(0xFFFD);
        else if (handler != 'i') out.add(decode_utf8(at, length));
    }
    return out.str();
}

COLD Text* encode_with(Codec codec, Text* text, Type* type) {
    Builder out;
    if (codec.has_mark) out.add("\xEF\xBB\xBF");
    for (i64 i = 0; i < text->size; i++) {
        u32 code = (*text)[i];
        bool is_valid = codec.limit ? code < codec.limit : !is_surrogate(code);
        char handler = is_valid ? 0 : error_handler(codec, UnicodeEncodeError);
        if (handler == 's' && !is_escaped_byte(code)) fail(UnicodeEncodeError, "the encoding has no such character");
        if (is_valid && codec.limit) out.add(code);
        else if (handler == 'r') out.add('?');
        else if (handler != 'i') add_utf8(out, character(code));
    }
    return out.text(type);
}

// ASCII needs no codec, and these two names need no look-up.
APART bool is_plain_ascii(Text* text, Str* encoding) {
    bool is_usual = have_same_characters(encoding, S("ascii")) || have_same_characters(encoding, S("utf-8"));
    return is_usual && !text->is_wide && is_ascii(text->data, text->size);
}

// str.encode(self, encoding="utf-8", errors="strict")
Bytes* encode(Str* self, Str* encoding, Str* errors) {
    if (is_plain_ascii(self, encoding)) return (Bytes*)new_text(&BytesType, self->data, self->size);
    return (Bytes*)encode_with(codec_named(encoding, errors), self, &BytesType);
}

// bytes|bytearray.decode(self, encoding="utf-8", errors="strict")
Str* decode(Text* self, Str* encoding, Str* errors) {
    if (is_plain_ascii(self, encoding)) return (Str*)new_text(&StrType, self->data, self->size);
    return decode_with(codec_named(encoding, errors), self);
}

inline Str* str_or(Value given, Str* otherwise) { return is_set(given) ? expect<Str>(given, StrType) : otherwise; }

// str(object="", encoding=..., errors=...)
inline Str* str_constructor(Value object, Value encoding, Value errors) {
    if (!is_set(encoding) && !is_set(errors)) return to_str(object);
    Method decoder = method(expect_binary(object), N_decode);
    return as<Str>(decoder({str_or(encoding, S("utf-8")), str_or(errors, S("strict"))}));
}

inline u32 to_byte(Value number) {
    i64 byte = clamped(number);
    if (u64(byte) > 255) fail(ValueError, "byte must be in range(0, 256)");
    return byte;
}

// The bytes of a bytes, a bytearray or an iterable of ints, as a new object.
APART Text* collect_bytes(Type* type, Value source) {
    if (is_binary(source)) return new_text(type, as<Text>(source)->data, as<Text>(source)->size);
    if (is(source, StrType)) fail(TypeError, "string argument without an encoding");
    Builder out;
    for (Value each : Each(source)) out.add(to_byte(each));
    return out.text(type);
}

APART Text* construct_binary(Type* type, Value source, Value encoding, Value errors) {
    if (is_set(encoding)) {
        source = encode(expect<Str>(source, StrType), expect<Str>(encoding, StrType), str_or(errors, S("strict")));
    } else if (is_set(errors)) {
        fail(TypeError, "errors without an encoding");
    } else if (has_index(source)) {
        i64 size = to_i64(source);
        if (size < 0) fail(ValueError, "negative count");
        return blank_text(type, size, false);
    }
    return collect_bytes(type, source);
}

// bytes(source=0, encoding=..., errors=...)
Bytes* bytes_constructor(Value source, Value encoding, Value errors) {
    if (Value own = call_member(source, N___bytes__); is_set(own)) return expect<Bytes>(own, BytesType);
    return (Bytes*)construct_binary(&BytesType, source, encoding, errors);
}

// bytes|bytearray.hex(self, sep=..., bytes_per_sep=1)
Str* bytes_hex(Text* self, Value sep, i64 group) {
    Text* between = !is_set(sep) ? nullptr : is(sep, StrType) ? as<Text>(sep) : expect_binary(sep);
    if (between && (between->size != 1 || (*between)[0] > 127)) fail(ValueError, "sep must be one ASCII character");
    Builder out;
    for (i64 i = 0; i < self->size; i++) {
        if (between && i && group && (group < 0 ? i : self->size - i) % group == 0) out.add(between);
        out.add("0123456789abcdef"[(*self)[i] >> 4]).add("0123456789abcdef"[(*self)[i] & 15]);
    }
    return out.str();
}

// bytes.fromhex(cls, string, /)
Value bytes_from_hex(Type* cls, Str* digits) {
    Builder out;
    for (i64 i = 0; i < digits->size;) {
        u32 byte = 0;
        if (is_space((*digits)[i], false) && ++i) continue;
        for (int half = 0; half < 2; half++, i++) {
            u32 code = i < digits->size ? (*digits)[i] : 0;
            if (code - '0' > 9 && (code | 32) - 'a' > 5) fail(ValueError, "non-hexadecimal number found");
            byte = byte * 16 + (code & 15) + 9 * (code > '9');
        }
        out.add(byte);
    }
    return out.text(cls);
}
