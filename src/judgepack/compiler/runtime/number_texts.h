// Numbers to texts, and back.

// With zeros in front, up to `width` digits. A large one is split at a power of ten.
APART void add_decimal(Builder& out, Value n, i64 width = 1) {
    Limbs x(n);
    if (x.fill) out.add("-", 1);
    if (x.size < 2 && width < 20) {
        char digits[20], *end = digits + 20, *at = end;
        for (u64 rest = (x[0] ^ x.fill) - x.fill; rest || end - at < width; rest /= 10) *--at = '0' + rest % 10;
        out.add(at, end - at);
        return;
    }
    i64 low = x.size * 9;
    auto [quotient, rest] = divide(x.fill ? sub_ints(0, n) : n, raised_int(10, low));
    add_decimal(out, quotient, width - low);
    add_decimal(out, rest, low);
}

// `base` is 2, 8, 10 or 16.
APART void add_digits(Builder& out, Value integer, int base) {
    if (base == 10) return add_decimal(out, integer);
    if (is_negative(integer)) out.add("-", 1);
    Limbs x(magnitude(integer));
    i64 bits = __builtin_ctz(base), count = (bit_length(integer) - 1) / bits + 1;
    if (!count) count = 1;
    char* digits = (char*)allocate_any(count, true);
    for (u64 i = count, at = 0; i--; at += bits)
        digits[i] = "0123456789abcdef"[x.pair(at / 64) >> at % 64 & (base - 1)];
    out.add(digits, count);
}

// The shortest digits that are read back as `x`. Any of up to 15 show among the first 15, unless it is subnormal.
APART void add_float(Builder& out, double x) {
    if (x == x && __builtin_signbit(x)) out.add("-"), x = -x;
    if (x - x) return void(out.add(x == x ? "inf" : "nan"));
    char text[32];
    int last = x < 1e-307 ? 0 : 14;
    for (;; last++) {
        snprintf(text, 32, "%#.*e", last, x);
        double back = strtod(text, nullptr);
        // The gap above a power of two is the wider one, so the farther digits may do.
        if (back < x) text[last ? last + 1 : 0]++, back = strtod(text, nullptr);
        if (back == x) break;
    }
    char* suffix = text + last + 2;
    int exponent = atoi(suffix + 1);
    bool is_plain = exponent > -5 && exponent < 16;
    int point = is_plain ? exponent : 0;
    text[1] = *text;
    while (last && text[last + 1] == '0') last--;
    for (int i = point < 0 ? point : 0; i <= last || i <= point + is_plain; i++) {
        if (i == point + 1) out.add(".");
        out.add(i < 0 || i > last ? '0' : text[i + 1]);
    }
    if (!is_plain) out.add(suffix);
}

// int|bool|float.__repr__(self, /)
APART Str* number_repr(Value self) {
    Builder out;
    if (is_bool(self)) out.add(self.is(true) ? "True" : "False");
    else if (is_int(self)) add_decimal(out, self);
    else add_float(out, float_of(self));
    return out.str();
}

APART Str* with_prefix(Value number, const char* prefix, int base) {
    Builder out;
    number = to_index(number);
    add_digits(out.add(prefix + !is_negative(number)), magnitude(number), base);
    return out.str();
}

// builtins.bin(number, /)
Str* builtin_bin(Value number) { return with_prefix(number, "-0b", 2); }

// builtins.oct(number, /)
Str* builtin_oct(Value number) { return with_prefix(number, "-0o", 8); }

// builtins.hex(number, /)
Str* builtin_hex(Value number) { return with_prefix(number, "-0x", 16); }

// 36 or more if it is no digit and no small letter.
inline u32 digit_value(u32 code) { return code - '0' < 10 ? code - '0' : code < 'a' ? 36 : code - 87; }

APART Int int_of_digits(const char* digits, i64 count, int base) {
    i64 bits = 32 - __builtin_clz(base - 1), low = count / 2;
    if (count * bits < 128) {
        i128 n = 0;
        while (count--) n = n * base + digit_value(*digits++);
        return int_of(n);
    }
    Value high = int_of_digits(digits, count - low, base);
    high = base == 1 << bits ? shifted(high, low * bits) : mul_ints(high, raised_int(base, low));
    return add_ints(high, int_of_digits(digits + count - low, low, base));
}

COLD Int int_literal(const char* hex) {
    return *hex == '-' ? sub_ints(0, int_literal(hex + 1)) : int_of_digits(hex, strlen(hex), 16);
}

// A copy in lower-case ASCII, without the white space around it. `?` stands for what no number has.
APART char* plain_number(Text* text) {
    char *plain = (char*)allocate_any(text->size + 1, true), *end = plain;
    for (i64 i = 0; i < text->size; i++) {
        u32 code = (*text)[i];
        if (code > 127 && is_str(text)) code = code - 0xFF10 < 10 ? code - 0xFEE0 : is_space(code, true) ? ' ' : 0;
        if (code - 9 < 5) code = ' ';
        if (code != ' ' || end > plain) *end++ = code - 'A' < 26 ? code + 32 : code - 1 < 127 ? code : '?';
    }
    while (end > plain && end[-1] == ' ') *--end = 0;
    return plain;
}

APART Int parse_int(Text* text, i64 base) {
    char *digits = plain_number(text), *at = digits, sign = *at;
    at += sign == '-' || sign == '+';
    i64 marked = *at != '0' ? 0 : at[1] == 'x' ? 16 : at[1] == 'o' ? 8 : at[1] == 'b' ? 2 : 0, count = 0;
    i64 radix = base ? base : marked ? marked : 10;
    if (radix == marked) at += 2 + (at[2] == '_');
    u32 limit = base || marked || *at != '0' ? radix : 1;  // as in source code, only zeros may follow a zero
    do {
        if (digit_value(digits[count++] = *at++) >= limit)
            fail(ValueError, "invalid literal for int() with base %d: %s", int(base), to_utf8(to_repr(text)));
    } while (*at == '_' ? *at++ : *at);
    Value n = int_of_digits(digits, count, radix);
    return sign == '-' ? sub_ints(0, n) : n;
}

inline bool is_spelled(Value v) { return is(v, StrType) || is_binary(v); }

APART Int int_slowly(Value x, Value base) {
    if (is_set(base)) {
        if (!is_small(base = to_index(base)) || base.bits > 72 || base.is(1))
            fail(ValueError, "invalid base for int()");
        if (!is_spelled(x)) fail(TypeError, "int() can't convert non-string with explicit base");
    }
    if (is_spelled(x)) return parse_int(as<Text>(x), is_set(base) ? small_of(base) : 10);
    if (is_float(x)) return truncated(float_of(x));
    Value got = is_int(x) ? UNSET : converted(x, N___int__, IntType);
    return is_set(got) ? got : to_index(x);
}

// int(x=0, /, base=...)
APART Int int_constructor(Value x, Value base) {
    if (Text* text = as<Text>(x); is_spelled(x) && !is_set(base) && text->size && !text->is_wide) {
        const u8 *first = (const u8*)text->data, *end = first + text->size, *at = first + (*first == '-');
        end -= end[-1] == '\n';
        u64 n = 0;
        if (u64(end - at - 1) < 19)
            while (*at - 48u < 10) {
                n = n * 10 + (*at - 48u);
                if (++at == end) return n >> 62 ? int_slowly(x, base) : small(*first == '-' ? -n : n);
            }
    }
    return int_slowly(x, base);
}

// float(x=0.0, /)
APART double float_constructor(Value x) {
    if (!is_spelled(x)) return to_double(x);
    char *plain = plain_number(as<Text>(x)), *end = plain, *stop;
    for (char* at = plain; *at; at++)
        if (*at != '_' || at == plain || digit_value(at[-1]) > 9 || digit_value(at[1]) > 9) *end++ = *at;
    *end = 0;
    double result = strtod(plain, &stop);
    if (stop != end || end == plain || strpbrk(plain, "x("))
        fail(ValueError, "could not convert string to float: %s", to_utf8(to_repr(x)));
    return result;
}

// bool(object=False, /)
inline bool bool_constructor(bool object) { return object; }
