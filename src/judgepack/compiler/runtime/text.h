// How str and bytes are laid out and made. Their methods are in other files.

// A str is wide, with four bytes a character, only if it has a character above 255. A str of one
// character below 256 is always the one that `character` returns.
struct Text : Object {
    i64 size;
    const void* data;
    u32 hash;  // 0 until it is known
    bool is_wide;
    bool can_grow;  // the data lies behind two words: how many bytes are used, and how many there are
    u32 operator[](i64 i) const { return is_wide ? ((const char32_t*)data)[i] : ((const u8*)data)[i]; }
};

struct Str : Text {};

Type StrType{"str"};

struct Bytes : Text {};

// The base of bytes and bytearray. Code that only tests for them mentions this, and so links none of their methods.
Type BinaryType{"bytes_like"};

Type BytesType{"bytes", &BinaryType};

#define LITERAL(kind, type, text) \
    ({ \
        static kind literal{{{&type}, sizeof(text) / sizeof(*text) - 1, text, 0, sizeof(*text) > 1, false}}; \
        &literal; \
    })

// A literal str: Latin-1, or U"..." if it is wide. It must not have exactly one character below 256.
#define S(text) LITERAL(Str, StrType, text)

#define B(text) LITERAL(Bytes, BytesType, text)

struct Characters {
    Str texts[256];
    u8 codes[256];
    Characters() {
        for (int i = 0; i < 256; i++) codes[i] = i, texts[i] = {{{&StrType}, 1, codes + i, 0, false, false}};
    }
};

Characters characters;

HOT Str* character(u32 code) { return LIKELY(code < 256) ? characters.texts + code : wide_character(code); }

COLD Str* wide_character(u32 code) {
    Builder out;
    return out.add(code).str();
}

// Null until a bytearray is made, so that the code it shares with bytes does not link its methods.
Type* bytearray_type;

// A text whose data lies elsewhere. A bytearray has one more word.
APART Text* text_over(Type* type, const void* data, i64 size, bool is_wide) {
    Text* made = make<Text>(*type, 8 * (type == bytearray_type));
    made->size = size, made->data = data, made->is_wide = is_wide;
    return made;
}

// `size` zeros, to be filled in.
inline Text* blank_text(Type* type, i64 size, bool is_wide) {
    if (size >> 46) fail(MemoryError, "");
    if (type == bytearray_type) return text_over(type, allocate_any(size, true), size, false);
    Text* made = make_data<Text>(*type, (size << 2 * is_wide) + 1);
    made->size = size, made->data = made + 1, made->is_wide = is_wide;
    return made;
}

// A copy of `size` characters, which must be wide only if they need to be.
APART Text* new_text(Type* type, const void* data, i64 size, bool is_wide = false) {
    if (size == 1 && !is_wide && type == &StrType) return character(*(const u8*)data);
    Text* made = blank_text(type, size, is_wide);
    if (size) memcpy((void*)made->data, data, size << 2 * is_wide);
    return made;
}

// Collects the characters of a str or the bytes of a bytes. It lives on the stack.
struct Builder {
    u8 few[64];
    u8* data = few;
    i64 size = 0, room = 16;  // in characters
    bool is_wide = false;
    Builder() = default;
    Builder(const Builder&) = delete;
    APART void reserve(i64 more, bool wants_wide) {
        wants_wide |= is_wide;
        if (size + more <= room && wants_wide == is_wide) return;
        room = size + more <= 64 >> 2 * wants_wide && data == few && !wants_wide ? 64 : 2 * size + more;
        u8* old = data;
        if (room != 64 || wants_wide) data = (u8*)allocate_any(room << 2 * wants_wide, true);
        if (wants_wide == is_wide) memmove(data, old, size << 2 * is_wide);
        else for (i64 i = 0; i < size; i++) ((char32_t*)data)[i] = old[i];
        is_wide = wants_wide;
    }
    APART Builder& add(u32 code) {
        if (size == room || code > 255) reserve(1, code > 255);
        if (is_wide) ((char32_t*)data)[size++] = code;
        else data[size++] = code;
        return *this;
    }
    // Latin-1.
    APART Builder& add(const char* codes, i64 count = -1) {
        if (count < 0) count = strlen(codes);
        if (size + count > room) reserve(count, false);
        if (!is_wide) memcpy(data + size, codes, count), size += count;
        else for (i64 i = 0; i < count; i++) add(u32(u8(codes[i])));
        return *this;
    }
    // The characters from `start` to `stop`, or to the end.
    APART Builder& add(Text* text, i64 start = 0, i64 stop = -1) {
        if (stop < 0) stop = text->size;
        if (!text->is_wide) return add((const char*)text->data + start, stop - start);
        while (start < stop) add((*text)[start++]);
        return *this;
    }
    Text* text(Type* type) { return new_text(type, data, size, is_wide); }
    Str* str() { return (Str*)text(&StrType); }
};

APART bool have_same_characters(Text* a, Text* b) {
    return a->size == b->size && a->is_wide == b->is_wide && !memcmp(a->data, b->data, a->size << 2 * a->is_wide);
}

HOT bool equal_strs(Str* a, Str* b) {
    return a == b || (u64((char*)b - (char*)characters.texts) >= sizeof characters.texts && have_same_characters(a, b));
}

// Less than 0, 0, or more.
APART i64 compare_texts(Text* a, Text* b) {
    i64 common = a->size < b->size ? a->size : b->size, i = 0;
    if (!a->is_wide && !b->is_wide && common > 16 && !memcmp(a->data, b->data, common)) i = common;
    for (; i < common; i++)
        if ((*a)[i] != (*b)[i]) return i64((*a)[i]) - (*b)[i];
    return a->size - b->size;
}

COLD Str* formatted_list(const char* format, va_list values) {
    va_list again;
    va_copy(again, values);
    int size = vsnprintf(nullptr, 0, format, again);
    char* utf8 = (char*)allocate_any(size + 1, true);
    vsnprintf(utf8, size + 1, format, values);
    return from_utf8(utf8);
}

// Takes the formats of `printf`, and texts in UTF-8.
COLD Str* formatted(const char* format, ...) {
    va_list values;
    va_start(values, format);
    return formatted_list(format, values);
}
