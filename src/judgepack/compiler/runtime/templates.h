// Texts with places for values: `%` and `str.format`.

// The right side of `%`: the items of a tuple, or one value.
struct Operands {
    View values;
    i64 used;
    Value next() {
        if (used == values.size) fail(TypeError, "not enough arguments for format string");
        return values[used++];
    }
};

// A width or a precision that is given as `*`.
COLD i64 starred(Operands& operands) {
    Value count = operands.next();
    if (!is_int(count)) fail(TypeError, "* wants int");
    return to_i64(count);
}

APART Spec parse_conversion(Cursor& in, Operands& operands) {
    Spec spec;
    bool is_left = false, has_zeros = false;
    while (u32 flag = in.take("-+ #0")) {
        is_left |= flag == '-', has_zeros |= flag == '0', spec.is_alternate |= flag == '#';
        if (flag == '+' || (flag == ' ' && !spec.sign)) spec.sign = flag;
    }
    spec.width = in.take("*") ? starred(operands) : in.number(0);
    if (spec.width < 0) is_left = true, spec.width = -u64(spec.width);
    if (in.take(".") && (spec.precision = in.take("*") ? starred(operands) : in.number(0)) < 0) spec.precision = 0;
    in.take("hlL");
    if (in.is_done()) fail(ValueError, "incomplete format");
    spec.kind = (*in.text)[in.at++];
    spec.align = is_left ? '<' : has_zeros && !is_among(spec.kind, "abcrs") ? '=' : '>';
    if (spec.align == '=') spec.fill = '0';
    return spec;
}

COLD Str* after_conversion(Value v, u32 kind) {
    return kind == 's' ? to_str(v) : kind == 'r' ? to_repr(v) : to_ascii(v);
}

APART void add_conversion(Builder& out, Spec& spec, Text* self, Value v) {
    u32 kind = spec.kind;
    if (is_among(kind, "diuoxX")) {
        if (is_among(kind, "diu") && !is_int(v))
            if (Value whole = is_float(v) ? truncated(float_of(v)) : call_member(v, N___int__); is_set(whole))
                v = whole;
        add_formatted_int(out, spec, to_index(v));
    } else if (is_among(kind, "eEfFgG")) {
        add_formatted_float(out, spec, to_double(v));
    } else if (kind == 'c') {
        Text* text = has_index(v) ? code_point(v, is_str(self) ? 0x110000 : 256) : alike(self, v);
        if (text->size != 1) fail(TypeError, "%%c requires an int or a character");
        add_padded(out, spec, "", text);
    } else if (!is_str(self) && is_among(kind, "bs")) {
        Value own = call_member(v, N___bytes__);
        add_formatted_text(out, spec, expect_binary(is_set(own) ? own : v));
    } else if (is_among(kind, "ars")) {
        add_formatted_text(out, spec, after_conversion(v, is_str(self) ? kind : 'a'));
    } else {
        fail(ValueError, "unsupported format character");
    }
}

// str|bytes|bytearray.__percent__(self, values, /)
Value text_percent(Text* self, Value values) {
    bool is_many = is_a(values, TupleType), is_text = is(values, StrType) || (!is_str(self) && is_binary(values));
    bool is_mapping = !is_many && !is_text && is_set(type_of(values)->members[N___getitem__]);
    Items items(is_many ? values : tuple({values}));
    Operands operands{items, 0};
    Value looked_up;
    Builder out;
    for (Cursor in{self, 0}; !in.is_done();) {
        if (u32 code = (*self)[in.at++]; code != '%' || in.take("%")) {
            out.add(code);
            continue;
        }
        if (in.take("(")) {
            if (!is_mapping) fail(TypeError, "format requires a mapping");
            looked_up = item(values, enclosed(in, '(', ')'));
            operands = {{&looked_up, 1}, 0};
        }
        Spec spec;
        if (!(spec.kind = in.take("ds"))) spec = parse_conversion(in, operands);
        if (Value v = operands.next(); spec.kind == 'd' && is_small(v) && !spec.align) add_digits(out, v, 10);
        else add_conversion(out, spec, self, v);
    }
    if (operands.used < operands.values.size && !is_mapping)
        fail(TypeError, "not all arguments converted during string formatting");
    return out.text(self->type);
}

// What lies before the bracket that closes one that has just been passed.
APART Text* enclosed(Cursor& in, u32 opening, u32 closing) {
    i64 start = in.at;
    for (int depth = 1; depth; in.at++) {
        if (in.is_done()) fail(ValueError, "unmatched '%c' in format", opening);
        depth += (in.peek() == opening) - (in.peek() == closing);
    }
    return substring(in.text, start, in.at - 1);
}

// What the fields of `str.format` refer to. `mapping` is UNSET but for `format_map`.
struct Fields {
    Arguments given;
    Value mapping;
    i64 next;  // of the fields without a number; -1 after one with a number
};

// What lies before one of `ends`: an int if it is all digits.
APART Value field_key(Cursor& in, const char* ends) {
    i64 start = in.at;
    while (!in.is_done() && !is_among(in.peek(), ends)) in.at++;
    Cursor key{substring(in.text, start, in.at), 0};
    i64 number = key.number(-1);
    return number >= 0 && key.is_done() ? Value(number) : key.text;
}

APART Value field_root(Fields& fields, Value key) {
    Arguments given = fields.given;
    if (!is_small(key) && as<Text>(key)->size) {
        if (is_set(fields.mapping)) return item(fields.mapping, key);
        for (int i = given.size; i < given.size + 2 * given.named; i += 2)
            if (eq(given[i], key)) return given[i + 1];
        raise_with(KeyError, key);
    }
    if (is_small(key) ? fields.next > 0 : fields.next < 0)
        fail(ValueError, "cannot mix automatic and manual field numbering");
    i64 at = is_small(key) ? (fields.next = -1, small_of(key)) : fields.next++;
    if (is_set(fields.mapping)) fail(ValueError, "Format string contains positional fields");
    if (at >= given.size) fail(IndexError, "Replacement index %lld out of range for positional args tuple", at);
    return given[at];
}

[[noreturn]] COLD void bad_template() { fail(ValueError, "invalid format string"); }

// The whole field is parsed before its value is looked up.
APART Str* filled_field(Cursor& in, Fields& fields, int depth) {
    i64 start = in.at;
    for (bool is_index = false; is_index || !is_among(in.peek(), "!:}"); in.at++) {
        if (in.is_done() || (!is_index && in.peek() == '{')) bad_template();
        is_index = is_index ? in.peek() != ']' : in.peek() == '[';
    }
    Cursor name{substring(in.text, start, in.at), 0};
    u32 conversion = in.take("!") ? (in.at++, in.peek(-1)) : 0;
    Text* spec = in.take(":") ? enclosed(in, '{', '}') : in.take("}") ? S("") : nullptr;
    if (!spec) bad_template();
    Value v = field_root(fields, field_key(name, ".["));
    while (!name.is_done()) {
        if (name.take(".")) give_up("an attribute in a format field");
        if (!name.take("[") || name.peek() == ']') bad_template();
        v = item(v, field_key(name, "]")), name.at++;
    }
    if (conversion && !is_among(conversion, "ars")) bad_template();
    if (conversion) v = after_conversion(v, conversion);
    return format_value(v, has_character(spec, '{') ? filled(spec, fields, depth + 1) : (Str*)spec);
}

APART Str* filled(Text* text, Fields& fields, int depth) {
    if (depth > 1) fail(ValueError, "Max string recursion exceeded");
    Builder out;
    for (Cursor in{text, 0}; !in.is_done();) {
        u32 code = (*text)[in.at++];
        if (code == '{' && in.take("}")) out.add(format_plain(field_root(fields, S(""))));
        else if (code == '{' && !in.take("{")) out.add(filled_field(in, fields, depth));
        else if (code == '}' && !in.take("}")) bad_template();
        else out.add(code);
    }
    return out.str();
}

// str.format(self, *args)
Str* str_format(Str* self, Arguments given) {
    Fields fields{given, UNSET, 0};
    return filled(self, fields, 0);
}

// str.format_map(self, mapping, /)
Str* str_format_map(Str* self, Value mapping) {
    Fields fields{Arguments(nullptr, 0, 0), mapping, 0};
    return filled(self, fields, 0);
}
