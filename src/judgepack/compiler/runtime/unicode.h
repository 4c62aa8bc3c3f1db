// The classes and cases of characters. Beyond Latin-1 only the common scripts and symbols are known, and a
// question about another character ends the program. In bytes, only ASCII has a class.

[[noreturn]] COLD void unknown_character(u32 code) { give_up(to_utf8(formatted("the class of U+%04X", code))); }

inline bool is_space(u32 code, bool is_unicode) {
    if (code <= ' ') return code == ' ' || code - 9 < 5 || (is_unicode && code > 27);
    if (code < 128 || !is_unicode) return false;
    return code - 0x2000 < 11 || has_character(S(U"\x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000"), code);
}

// `edges` has the start and the end of each range, which is not part of it, in ascending order.
inline bool is_within(const char32_t* edges, u32 code) {
    bool is_inside = false;
    for (; *edges && code >= *edges; edges++) is_inside = !is_inside;
    return is_inside;
}

COLD bool is_printable(u32 code) {
    const char32_t* printable =
        U" \x7F\xA1\xAD\xAE\x378\x384\x38B\x38C\x38D\x38E\x3A2\x3A3\x530\x2010\x2028\x2030\x205F\x2190\x2427"
        U"\x2460\x2B74\x3001\x3040\x3041\x3097\x3099\x3100\x4E00\xA000\xAC00\xD7A4\xFE00\xFE10\xFF01\xFFA0"
        U"\xFFFD\xFFFE\x1F300\x1F6D8\x1F900\x1FA54";
    if (is_within(printable, code)) return true;
    if (code > 255 && !is_within(U"\x2000\x2030\x3000\x3001\xD800\xF900\xFEFF\xFF01", code)) unknown_character(code);
    return false;
}

enum Trait { UPPER = 1, LOWER, CASED, ALPHA, DECIMAL = 8, DIGIT = 16, NUMERIC = 32, IDEOGRAPH = 64 };

// A letter's other case lies `distance` further on.
struct Block {
    u32 first, last;
    int traits, distance;
};

constexpr Block BLOCKS[] = {
    {0xAA, 0xAA, ALPHA | LOWER, 0}, {0xB2, 0xB3, DIGIT | NUMERIC, 0}, {0xB5, 0xB5, ALPHA | LOWER, 743},
    {0xB9, 0xB9, DIGIT | NUMERIC, 0}, {0xBA, 0xBA, ALPHA | LOWER, 0}, {0xBC, 0xBE, NUMERIC, 0},
    {0xD7, 0xD7, 0, 0}, {0xC0, 0xDE, ALPHA | UPPER, 32}, {0xDF, 0xDF, ALPHA | LOWER, 0}, {0xF7, 0xF7, 0, 0},
    {0xE0, 0xFE, ALPHA | LOWER, -32}, {0xFF, 0xFF, ALPHA | LOWER, 121}, {0x178, 0x178, ALPHA | UPPER, -121},
    {0x391, 0x3A1, ALPHA | UPPER, 32}, {0x3A3, 0x3AB, ALPHA | UPPER, 32}, {0x3C2, 0x3C2, ALPHA | LOWER, -31},
    {0x386, 0x386, ALPHA | UPPER, 38}, {0x388, 0x38A, ALPHA | UPPER, 37}, {0x38C, 0x38C, ALPHA | UPPER, 64},
    {0x38E, 0x38F, ALPHA | UPPER, 63}, {0x3AC, 0x3AC, ALPHA | LOWER, -38}, {0x3AD, 0x3AF, ALPHA | LOWER, -37},
    {0x3B1, 0x3CB, ALPHA | LOWER, -32}, {0x3CC, 0x3CC, ALPHA | LOWER, -64}, {0x3CD, 0x3CE, ALPHA | LOWER, -63},
    {0x400, 0x40F, ALPHA | UPPER, 80}, {0x410, 0x42F, ALPHA | UPPER, 32}, {0x430, 0x44F, ALPHA | LOWER, -32},
    {0x450, 0x45F, ALPHA | LOWER, -80}, {0x4E00, 0x9FFF, ALPHA | IDEOGRAPH, 0},
    {0xFF10, 0xFF19, DECIMAL | DIGIT | NUMERIC, 0}, {0xFF21, 0xFF3A, ALPHA | UPPER, 32},
    {0xFF41, 0xFF5A, ALPHA | LOWER, -32},
};

COLD Block rare_block(u32 code) {
    for (Block block : BLOCKS)
        if (code >= block.first && code <= block.last) return block;
    if (is_within(U"\x3005\x3007\x3041\x3097\x309D\x30A0\x30A1\x30FB\x30FC\x3100\xAC00\xD7A4\xFF66\xFFA0", code))
        return {0, 0, ALPHA, 0};
    const char32_t* symbols =
        U"\x80\x100\x2000\x2070\x2190\x2460\x2500\x2776\x2794\x2C00\x3000\x3005\x3008\x3021\x3099\x3100\xD800\xF900"
        U"\xFE00\xFE10\xFF00\xFF66\x1F300\x1FB00";
    if (!is_within(symbols, code)) unknown_character(code);
    return {};
}

HOT Block block_at(Text* text, i64 at) {
    u32 code = (*text)[at];
    if (code > 127) return is_str(text) ? rare_block(code) : Block{};
    if (code - 'a' < 26) return {0, 0, ALPHA | LOWER, -32};
    if (code - 'A' < 26) return {0, 0, ALPHA | UPPER, 32};
    return {0, 0, code - '0' < 10 ? DECIMAL | DIGIT | NUMERIC : 0, 0};
}

// Whether there are characters, and each has one of the traits.
APART bool all_have(Text* self, int traits) {
    for (i64 i = 0; i < self->size; i++) {
        int own = block_at(self, i).traits;
        if (traits == NUMERIC && own & IDEOGRAPH) unknown_character((*self)[i]);
        if (!(own & traits)) return false;
    }
    return self->size;
}

// str|bytes|bytearray.isalpha(self, /)
bool text_isalpha(Text* self) { return all_have(self, ALPHA); }

// str|bytes|bytearray.isalnum(self, /)
bool text_isalnum(Text* self) { return all_have(self, ALPHA | NUMERIC); }

// str|bytes|bytearray.isdigit(self, /)
bool text_isdigit(Text* self) { return all_have(self, DIGIT); }

// str.isdecimal(self, /)
bool text_isdecimal(Text* self) { return all_have(self, DECIMAL); }

// str.isnumeric(self, /)
bool text_isnumeric(Text* self) { return all_have(self, NUMERIC); }

// str|bytes|bytearray.isascii(self, /)
bool text_isascii(Text* self) { return !self->is_wide && is_ascii(self->data, self->size); }

// str|bytes|bytearray.isspace(self, /)
bool text_isspace(Text* self) { return self->size && !text_lstrip(self, None)->size; }

// str.isprintable(self, /)
bool text_isprintable(Text* self) {
    for (i64 i = 0; i < self->size; i++)
        if (!is_printable((*self)[i])) return false;
    return true;
}

// str.isidentifier(self, /)
bool text_isidentifier(Text* self) {
    for (i64 i = 0; i < self->size; i++) {
        u32 code = (*self)[i], traits = block_at(self, i).traits;
        if (code > 255 && (!(traits & ALPHA) || code - 0xFF9E < 2)) unknown_character(code);
        if (code != '_' && !(traits & ALPHA) && !(i && (traits & DECIMAL || code == 0xB7))) return false;
    }
    return self->size;
}

APART int cases_in(Text* self) {
    int traits = 0;
    for (i64 i = 0; i < self->size; i++) traits |= block_at(self, i).traits;
    return traits & CASED;
}

// str|bytes|bytearray.isupper(self, /)
bool text_isupper(Text* self) { return cases_in(self) == UPPER; }

// str|bytes|bytearray.islower(self, /)
bool text_islower(Text* self) { return cases_in(self) == LOWER; }

// str|bytes|bytearray.istitle(self, /)
bool text_istitle(Text* self) {
    for (i64 i = 0, before = 0; i < self->size; i++) {
        int own = block_at(self, i).traits & CASED;
        if (own == (before ? UPPER : LOWER)) return false;
        before = own;
    }
    return cases_in(self);
}

// Whether a word goes on in this direction, past any apostrophes and accents. A sigma at its end has its own form.
COLD bool has_cased_neighbor(Text* self, i64 at, int step) {
    while (u64(at += step) < u64(self->size)) {
        u32 code = (*self)[at];
        if (block_at(self, at).traits & CASED) return true;
        if (code > 255) unknown_character(code);
        if (!has_character(S("'.:^`\xA8\xAD\xAF\xB4\xB7\xB8"), code)) break;
    }
    return false;
}

// Which cases change: in the first character, after one that has no case, and after one that has.
APART Text* recased(Text* self, int first, int after_uncased, int after_cased) {
    Builder out;
    out.reserve(self->size, false);
    for (i64 i = 0, changing = first; i < self->size; i++) {
        Block block = block_at(self, i);
        u32 code = (*self)[i];
        if (code < 128 && out.size < out.room && !out.is_wide)
            out.data[out.size++] = block.traits & changing ? code ^ 32 : code;
        else if (!(block.traits & changing)) out.add(code);
        else if (code == 0xDF) out.add(after_cased & LOWER ? "SS" : "Ss");
        else if (code == 0x3A3 && has_cased_neighbor(self, i, -1) && !has_cased_neighbor(self, i, 1)) out.add(0x3C2);
        else out.add(code + block.distance);
        changing = block.traits & CASED ? after_cased : after_uncased;
    }
    return out.text(self->type);
}

// str|bytes|bytearray.upper(self, /)
Text* text_upper(Text* self) { return recased(self, LOWER, LOWER, LOWER); }

// str|bytes|bytearray.lower(self, /)
Text* text_lower(Text* self) { return recased(self, UPPER, UPPER, UPPER); }

// str|bytes|bytearray.swapcase(self, /)
Text* text_swapcase(Text* self) { return recased(self, CASED, CASED, CASED); }

// str|bytes|bytearray.capitalize(self, /)
Text* text_capitalize(Text* self) { return recased(self, LOWER, UPPER, UPPER); }

// str|bytes|bytearray.title(self, /)
Text* text_title(Text* self) { return recased(self, LOWER, LOWER, UPPER); }

// str.casefold(self, /)
Text* text_casefold(Text* self) { return text_replace(text_lower(text_upper(self)), S(U"\x3C2"), S(U"\x3C3"), -1); }
