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

// The fewest digits that are read back as `x`, which is positive and finite, and of those the nearest. The
// last stands for 10**place. It scales `x`, and the midpoints between `x` and its neighbours, to 18 or 19 digits.
APART i64 shortest_digits(double x, i64& place) {
    i64 bits;
    memcpy(&bits, &x, 8);
    i64 exponent = bits >> 53 ? bits >> 52 : 1, quarters = (bits - ((exponent - 1) << 52)) * 4;
    place = ((exponent - 1023) * 78913 >> 18) - 17;
    i64 twos = exponent - 1077 - place;
    Value sides[] = {1, 1};
    sides[place > 0] = raised_int(5, llabs(place));
    sides[twos < 0] = shifted(sides[twos < 0], llabs(twos));
    auto doubled = [&](i64 n) {  // odd if it is not exact
        Division scaled = divide(mul_ints(n, sides[0]), sides[1]);
        return scaled.quotient.bits + !scaled.rest.is(0);
    };
    // A midpoint is read as the even float, and the gap below a power of two is the narrower one.
    u64 is_odd = bits & 1, low = (doubled(quarters - 2 + (quarters == 1LL << 54 && exponent > 1)) - !is_odd) / 2;
    u64 high = (doubled(quarters + 2) - is_odd) / 2, middle = doubled(quarters), unit = 1;
    for (; low / 10 < high / 10; place++) low /= 10, high /= 10, unit *= 10;
    u64 nearest = (middle + unit - 1 + middle / 2 / unit % 2) / 2 / unit;
    return nearest + (nearest <= low) - (nearest > high);
}

APART void add_float(Builder& out, double x) {
    if (x == x && __builtin_signbit(x)) out.add("-"), x = -x;
    if (!x || x - x) return void(out.add(!x ? "0.0" : x == x ? "inf" : "nan"));
    Builder digits;
    i64 place;
    add_decimal(digits, shortest_digits(x, place));
    i64 exponent = place + digits.size - 1;
    bool is_plain = exponent > -5 && exponent < 16;
    for (i64 point = is_plain * exponent, i = point < 0 ? point : 0; i < digits.size || i <= point + is_plain; i++) {
        if (i == point + 1) out.add('.');
        out.add(i < 0 || i >= digits.size ? '0' : digits.data[i]);
    }
    if (!is_plain) add_decimal(out.add(exponent < 0 ? "e-" : "e+"), llabs(exponent), 2);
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
HOT Int int_constructor(Value x, Value base) {
    return HAS_FLOATS && is_immediate_float(x) && !is_set(base) ? truncated(float_of(x)) : int_of_other(x, base);
}

APART Int int_of_other(Value x, Value base) {
    if (Text* text = as<Text>(x); is_spelled(x) && !is_set(base) && text->size && !text->is_wide) {
        const u8 *first = (const u8*)text->data, *end = first + text->size, *at = first + (*first == '-');
        end -= end[-1] == '\n';
        u64 n = 0, faults = u64(end - at - 1) > 18, ones = ~0ULL / 255;
        for (u64 eight; end - at > 7; at += 8) {  // neighbours are joined into pairs, fours, and then all
            memcpy(&eight, at, 8);
            eight ^= '0' * ones, faults |= (eight | (eight + 118 * ones)) & 128 * ones;
            eight = (eight * (10 << 8 | 1) >> 8 & ~0ULL / 257) * (100 << 16 | 1) >> 16 & ~0ULL / 65537;
            n = n * 100000000 + (eight * (10000ULL << 32 | 1) >> 32);
        }
        for (; at < end; at++) n = n * 10 + *at - '0', faults |= (*at ^ '0') > 9;
        if (!(faults | n >> 62)) return small(*first == '-' ? -n : n);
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
