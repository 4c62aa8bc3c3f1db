// The methods of int and float, and the built-in functions of numbers.

// int.bit_count(self, /)
APART i64 bit_count(Value self) {
    Limbs x(is_small(self) ? Value(llabs(small_of(self))) : magnitude(self));
    i64 count = 0;
    for (i64 i = 0; i < x.size; i++) {  // the built-in is a call, unless the judge names a processor
        u64 bits = x.data[i] - (x.data[i] >> 1 & ~0ULL / 3);
        bits = (bits & ~0ULL / 5) + (bits >> 2 & ~0ULL / 5);
        count += ((bits + (bits >> 4)) & ~0ULL / 17) * (~0ULL / 255) >> 56;
    }
    return count;
}

// int|float.conjugate(self, /)
// int|float.real
// int.numerator
Value real_part(Value self) { return is_float(self) ? self : to_index(self); }

// int|float.imag
Value imaginary_part(Value self) { return is_float(self) ? Value(0.0) : Value(0); }

// int.denominator
i64 int_denominator(Value) { return 1; }

// int|float.is_integer(self, /)
bool is_whole(Value self) { return !is_float(self) || float_of(self) - __builtin_floor(float_of(self)) == 0; }

// int|float.as_integer_ratio(self, /)
COLD Value integer_ratio(Value self) {
    if (!is_float(self)) return tuple({to_index(self), 1});
    double x = float_of(self);
    i64 doublings = 0;
    for (; x - __builtin_floor(x) > 0; x *= 2) doublings++;
    return tuple({truncated(x), shifted(1, doublings)});
}

COLD bool is_little_endian(Str* order) {
    if (equal_strs(order, S("big"))) return false;
    if (!equal_strs(order, S("little"))) fail(ValueError, "byteorder must be either 'little' or 'big'");
    return true;
}

// int.to_bytes(self, length=1, byteorder='big', *, signed=False)
APART Bytes* int_to_bytes(Value self, i64 length, Str* order, bool is_signed) {
    bool is_little = is_little_endian(order);
    if (length < 0) fail(ValueError, "length argument must be non-negative");
    Limbs x(self);
    if (x.fill && !is_signed) fail(OverflowError, "can't convert negative int to unsigned");
    u8* bytes = (u8*)allocate_any(length, true);
    if (!shifted(self, length ? is_signed - length * 8 : 0).is(small(x.fill)))
        fail(OverflowError, "int too big to convert");
    for (i64 i = 0; i < length; i++) bytes[is_little ? i : length - 1 - i] = x[i / 8] >> i % 8 * 8;
    return (Bytes*)new_text(&BytesType, bytes, length);
}

// int.from_bytes(cls, bytes, byteorder='big', *, signed=False)
APART Value int_from_bytes(Type* cls, Value source, Str* order, bool is_signed) {
    bool is_little = is_little_endian(order);
    Text& bytes = *collect_bytes(&BytesType, source);
    Large* made = new_large(bytes.size / 8 + 1);
    u8* target = (u8*)made->limbs;
    for (i64 i = 0; i < bytes.size; i++) target[i] = bytes[is_little ? i : bytes.size - 1 - i];
    if (is_signed && bytes.size && target[bytes.size - 1] > 127) memset(target + bytes.size, 255, 8 - bytes.size % 8);
    return cls == &IntType ? trimmed(made) : Value(!trimmed(made).is(0));
}

APART Value abs_slowly(Value x) {
    if (is_float(x)) return __builtin_fabs(float_of(x));
    return is_int(x) ? magnitude(x) : unary_method(x, N___abs__, "abs()");
}

// builtins.abs(x, /)
HOT Value absolute(Value x) {
    return LIKELY(is_small(x) && x.bits != 1ULL << 63) ? Value(llabs(x.bits), 0) : abs_slowly(x);
}

APART Value divmod_slowly(Value a, Value b) {
    if (!are_numbers(a, b)) return by_methods(a, b, N___divmod__, N___rdivmod__, "divmod()");
    if (!are_ints(a, b)) return tuple({floordiv_numbers(a, b), mod_numbers(a, b)});
    auto [quotient, rest] = divide(a, b);
    return tuple({quotient, rest});
}

// builtins.divmod(x, y, /)
inline Value divmod(Value a, Value b) {
    if (!LIKELY(are_small(a, b) && i64(b.bits) > 0)) return divmod_slowly(a, b);
    i64 quotient = small_of(a) / small_of(b), rest = small_of(a) % small_of(b);
    return tuple({small(quotient - (rest < 0)), small(rest < 0 ? rest + small_of(b) : rest)});
}

// Both factors are from 0 to `modulus`.
HOT Int modular_product(Value a, Value b, Value modulus) {
    if (!LIKELY(is_small(modulus))) return divide(mul_ints(a, b), modulus).rest;
    u128 product = u128(a.bits / 2) * (b.bits / 2);
    return small(product >> 64 ? product % (modulus.bits / 2) : u64(product) % (modulus.bits / 2));
}

// By Euclid's algorithm, extended.
APART Int modular_inverse(Value n, Value modulus) {
    Value other = modulus, factor = 1, other_factor = 0;
    while (!other.is(0)) {
        Value times = floordiv(n, other), rest = sub(n, mul(times, other));
        Value next = sub(factor, mul(times, other_factor));
        n = other, other = rest;
        factor = other_factor, other_factor = next;
    }
    if (!n.is(1)) fail(ValueError, "base is not invertible for the given modulus");
    return mod(factor, modulus);
}

APART Int modular_power(Value base, Value exponent, Value modulus) {
    if (modulus.is(0)) fail(ValueError, "pow() 3rd argument cannot be 0");
    Value size = magnitude(modulus), result = small(!size.is(1));
    base = mod(base, size);
    if (is_negative(exponent)) base = modular_inverse(base, size);
    Limbs bits(magnitude(exponent));
    for (u64 i = 0, count = bit_length(exponent); i < count; i++) {
        if (bits.data[i / 64] >> i % 64 & 1) result = modular_product(result, base, size);
        base = modular_product(base, base, size);
    }
    return is_negative(modulus) ? mod(result, modulus) : result;
}

// builtins.pow(base, exp, mod=None)
APART Value builtin_pow(Value base, Value exponent, Value modulus) {
    if (modulus.is(None)) return power(base, exponent);
    if (are_ints(base, exponent) && is_int(modulus)) return modular_power(base, exponent, to_index(modulus));
    Value result = call_member(base, N___pow__, {exponent, modulus});
    if (!is_set(result) || result.is(NotImplemented)) fail(TypeError, "unsupported operand type(s) for pow()");
    return result;
}

// A tie goes to the even multiple.
COLD Int nearest_multiple(Value n, Value unit) {
    auto [quotient, rest] = divide(n, unit);
    bool goes_up = compare_ints(shifted(rest, 1), unit) + Limbs(quotient)[0] % 2 > 1;
    return mul_ints(add_ints(quotient, goes_up), unit);
}

APART double round_float(double x, Value digits) {
    if (x - x || compare_ints(digits, 323) > 1) return x;
    if (!compare_ints(digits, -308)) return 0 * x;
    char text[700];
    int places = small_of(digits);
    if (places >= 0) return snprintf(text, 700, "%.*f", places, x), strtod(text, nullptr);
    // Any fraction counts as a half, which is as near to every multiple of ten.
    Value twice = add_ints(truncated(__builtin_floor(x)), truncated(__builtin_ceil(x)));
    Value unit = shifted(raised_int(10, -places), 1);
    return __builtin_copysign(as_double(shifted(nearest_multiple(twice, unit), -1)), x);
}

// builtins.round(number, ndigits=None)
APART Value builtin_round(Value number, Value digits) {
    if (is_float(number) && digits.is(None)) return truncated(__builtin_rint(float_of(number)));
    if (is_float(number)) return round_float(float_of(number), to_index(digits));
    if (is_int(number)) {
        if (digits.is(None) || !is_negative(digits = to_index(digits))) return to_index(number);
        return nearest_multiple(number, raised_int(10, to_i64(sub_ints(0, digits))));
    }
    Value result = call_member(number, N___round__, Arguments(&digits, !digits.is(None), 0));
    if (!is_set(result)) fail(TypeError, "type %s doesn't define __round__ method", type_name(number));
    return result;
}
