// The format mini-language: one value and its spec. `%` and `str.format` are in templates.h.

struct Spec {
    u32 fill = ' ', align = 0, sign = 0, grouping = 0, kind = 0;
    i64 width = 0, precision = -1;
    bool is_alternate = false, hides_negative_zero = false;
};

inline bool is_among(u32 code, const char* codes) {
    while (*codes && u32(*codes) != code) codes++;
    return *codes;
}

// Reads a format from left to right.
struct Cursor {
    Text* text;
    i64 at;
    bool is_done() { return at >= text->size; }
    u32 peek(i64 ahead = 0) { return at + ahead < text->size ? (*text)[at + ahead] : 0; }
    // The next character if it is one of these, else 0.
    APART u32 take(const char* codes) { return is_among(peek(), codes) ? (*text)[at++] : 0; }
    APART i64 number(i64 otherwise) {
        if (peek() - '0' > 9) return otherwise;
        i64 value = 0;
        for (; peek() - '0' < 10; at++)
            if ((value = value * 10 + peek() - '0') >> 59) fail(ValueError, "Too many decimal digits in format string");
        return value;
    }
};

[[noreturn]] COLD void bad_spec() { fail(ValueError, "Invalid format specifier"); }

APART Spec parse_spec(Text* text, bool is_number) {
    Spec spec;
    Cursor in{text, is_among(Cursor{text, 1}.peek(), "<>=^")};
    bool has_fill = in.at;
    if (has_fill) spec.fill = (*text)[0];
    spec.align = in.take("<>=^"), spec.sign = in.take("+- ");
    spec.hides_negative_zero = in.take("z"), spec.is_alternate = in.take("#");
    if (!has_fill && in.take("0")) spec.fill = '0', spec.align = spec.align ?: is_number ? '=' : '<';
    spec.align = spec.align ?: is_number ? '>' : '<';
    spec.width = in.number(0), spec.grouping = in.take(",_");
    if (in.take(".") && (spec.precision = in.number(-1)) < 0) bad_spec();
    spec.kind = in.take("bcdeEfFgGnosxX%");
    if (!in.is_done() || (spec.grouping && is_among(spec.kind, spec.grouping == ',' ? "bcnosxX" : "cns"))) bad_spec();
    return spec;
}

// `prefix` is a number's sign and base.
APART void add_padded(Builder& out, Spec& spec, const char* prefix, Text* body) {
    i64 gap = spec.width - strlen(prefix) - body->size;
    i64 left = spec.align == '<' ? 0 : spec.align == '^' ? gap / 2 : gap;
    if (spec.align == '=') out.add(prefix), prefix = "";
    add_copies(out, spec.fill, left);
    add_copies(out.add(prefix).add(body), spec.fill, gap - left);
}

APART void add_formatted_text(Builder& out, Spec& spec, Text* text) {
    add_padded(out, spec, "", u64(spec.precision) < u64(text->size) ? substring(text, 0, spec.precision) : text);
}

// `number` may begin with a minus. Zeros that fill the width are grouped like the other digits.
APART void add_number(Builder& out, Spec& spec, Builder& number) {
    bool is_based = is_among(spec.kind, "boxX"), is_negative = *number.data == '-';
    char prefix[4] = {char(is_negative ? '-' : spec.sign == '-' ? 0 : spec.sign)};
    if (char* end = prefix + !!*prefix; is_based && spec.is_alternate) end[0] = '0', end[1] = spec.kind;
    u8* digits = number.data + is_negative;
    i64 size = number.size - is_negative, whole = 0, group = is_based ? 4 : 3;
    if (is_among(spec.kind, "EFGX"))
        for (i64 i = 0; i < size; i++) digits[i] -= 32 * (digits[i] >= 'a');
    while (spec.grouping && whole < size && (is_based || digits[whole] - 48u < 10)) whole++;
    i64 shown = whole;
    i64 wanted = spec.fill == '0' && spec.align == '=' ? spec.width - strlen(prefix) - (size - whole) : 0;
    while (whole && shown + (shown - 1) / group < wanted) shown++;
    Builder body;
    while (shown--) {
        body.add(shown < whole ? digits[whole - 1 - shown] : '0');
        if (shown && shown % group == 0) body.add(spec.grouping);
    }
    body.add((char*)digits + whole, size - whole);
    Text text{{}, body.size, body.data, 0, false, false};
    add_padded(out, spec, prefix, &text);
}

// `precision` is the least number of digits, which only `%` can ask for.
APART void add_formatted_int(Builder& out, Spec& spec, Value integer) {
    Builder digits, padded;
    add_digits(digits, integer, spec.kind == 'b' ? 2 : spec.kind == 'o' ? 8 : (spec.kind | 32) == 'x' ? 16 : 10);
    bool is_negative = *digits.data == '-';
    add_copies(padded.add("-", is_negative), '0', spec.precision - digits.size + is_negative);
    add_number(out, spec, padded.add((char*)digits.data + is_negative, digits.size - is_negative));
}

// `%#.*f` for the usual sizes, exactly and faster. `x` times 2**shift is an integer of 53 bits.
inline bool add_fixed_quickly(Builder& out, i64 precision, double x) {
    int exponent;
    u128 scaled = u64(__builtin_fabs(__builtin_frexp(x, &exponent)) * 0x1p53);
    int shift = 53 - exponent;
    if (precision > 18 || shift < 1 || shift > 120) return false;
    u64 unit = 1;
    for (i64 i = 0; i < precision; i++) unit *= 10;
    scaled *= unit;
    scaled = (scaled + (u128(1) << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift;  // a half goes to the even side
    add_decimal(out.add("-", !!__builtin_signbit(x)), small(scaled / unit));
    out.add('.');
    if (precision) add_decimal(out, small(scaled % unit), precision);
    return true;
}

// Replaces what `out` has by what `printf` makes of `x`, with a point. With an exponent, a NUL follows it.
APART char* print_double(Builder& out, bool has_exponent, i64 precision, double x) {
    if (precision >> 31) fail(ValueError, "precision too big");
    out.size = 0;
    if (!has_exponent && add_fixed_quickly(out, precision, x)) return nullptr;
    out.reserve(precision + (__builtin_fabs(x) < 1e20 ? 24 : 320), false);
    out.size = snprintf((char*)out.data, out.room, has_exponent ? "%#.*e" : "%#.*f", int(precision), x);
    return (char*)out.data;
}

APART void add_formatted_float(Builder& out, Spec& spec, double x) {
    u32 kind = spec.kind | 32;
    i64 precision = spec.precision < 0 ? 6 : spec.precision;
    bool is_general = !is_among(kind, "ef%");
    Builder number;
    if (kind == '%') x *= 100;
    if (x - x || (!spec.kind && spec.precision < 0)) {
        add_float(number, x);
        is_general = false;
    } else if (is_general) {
        precision += !precision;
        i64 exponent = atoi(strchr(print_double(number, true, precision - 1, x), 'e') + 1);
        if (exponent >= -4 && exponent < precision - !spec.kind)
            print_double(number, false, precision - 1 - exponent, x);
    } else {
        print_double(number, kind == 'e', precision, x);
    }
    // Zeros and a point at the end of the fraction may go. A spec without a kind keeps one digit, or an exponent.
    char *start = (char*)number.data, *end = start + number.size;
    char *exponent = (char*)memchr(start, 'e', number.size) ?: end, *cut = exponent;
    if (!spec.is_alternate) {
        while (is_general && cut[-1] == '0') cut--;
        if (cut[-1] == '.') cut += !spec.kind && exponent == end ? 1 : -1;
    }
    char* nonzero = start;
    while (nonzero < cut && is_among(*nonzero, "-0.")) nonzero++;
    start += spec.hides_negative_zero && nonzero == cut && *start == '-';
    Builder trimmed;
    trimmed.add(start, cut - start);
    if (spec.is_alternate && exponent < end && !memchr(start, '.', cut - start)) trimmed.add('.');
    add_number(out, spec, trimmed.add(exponent, end - exponent).add("%", kind == '%'));
}

// builtins.format(value, format_spec="", /)
APART Str* format_value(Value v, Str* text) {
    if (!text->size) return format_plain(v);
    if (!is_number(v) && !is(v, StrType)) {
        Value own = call_member(v, N___format__, {text});
        if (!is_set(own)) fail(TypeError, "unsupported format string passed to %s.__format__", type_name(v));
        return expect<Str>(own, StrType);
    }
    Spec spec = parse_spec(text, is_number(v));
    Builder out;
    if (!is_number(v)) {
        if ((spec.kind && spec.kind != 's') || spec.sign || spec.grouping || spec.is_alternate) bad_spec();
        if (spec.hides_negative_zero || spec.align == '=') bad_spec();
        add_formatted_text(out, spec, as<Text>(v));
    } else if (is_among(spec.kind, "eEfFgG%") || (is_float(v) && (!spec.kind || spec.kind == 'n'))) {
        add_formatted_float(out, spec, to_double(v));
    } else if (is_float(v) || spec.kind == 's' || spec.precision >= 0 || spec.hides_negative_zero) {
        bad_spec();
    } else if (spec.kind != 'c') {
        add_formatted_int(out, spec, to_index(v));
    } else {
        if (spec.sign || spec.is_alternate) bad_spec();
        add_padded(out, spec, "", code_point(v, 0x110000));
    }
    return out.str();
}

COLD Str* code_point(Value integer, u64 limit) {
    u64 code = clamped(integer);
    if (code >= limit) fail(OverflowError, "%%c arg not in range(0x%x)", int(limit));
    return character(code);
}
