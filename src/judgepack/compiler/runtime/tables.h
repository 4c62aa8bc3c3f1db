// Reads a large constant from the text that tables.py makes of it.

APART Value read_constant(const char*& at) {
    char kind = *at++;
    const char *word = at, *end = strchr(at, ',');
    at = end + 1;
    if (kind == 'N' || kind == 'T' || kind == 'F') return kind == 'N' ? None : Value(kind == 'T');
    if (kind == 'f') return strtod(word, nullptr);
    bool is_negative = *word == '-';
    Value number = int_of_digits(word + is_negative, end - word - is_negative, 16);
    if (kind == 'i') return is_negative ? sub_ints(0, number) : number;
    i64 size = small_of(number);
    if (kind == 'b') return new_text(&BytesType, (at += size) - size, size);
    if (kind == 's') {
        Builder out;
        while (size--) {
            end = *at == '\'' ? at + 1 : strchr(at, ',');
            out.add(*at == '\'' ? u32(*end) : u32(small_of(int_of_digits(at, end - at, 16))));
            at = end + 1;
        }
        return out.str();
    }
    List* items = new_list(size);
    for (i64 i = 0; i < size; i++) items->items[i] = read_constant(at);
    return kind == '[' ? items : tuple_of_list(items);
}

inline Value read_table(Value text) {
    const char* at = (const char*)as<Text>(text)->data;
    return read_constant(at);
}
