// Arithmetic on ints, bools and floats in any mix, and the conversions between them.

// What `__index__`, `__int__` or `__float__` returns, or UNSET if there is no such method.
COLD Value converted(Value v, Name name, Type& wanted) {
    Value got = call_member(v, name);
    if (is_set(got) && !is_a(got, wanted)) fail(TypeError, "expected %s, not %s", wanted.name, type_name(got));
    return is_bool(got) ? small(got.is(true)) : got;
}

APART Int to_index(Value v) {
    if (is_int(v)) return is_bool(v) ? small(v.is(true)) : v;
    Value got = converted(v, N___index__, IntType);
    if (!is_set(got)) fail(TypeError, "'%s' object cannot be interpreted as an integer", type_name(v));
    return got;
}

APART i64 to_i64_slowly(Value v) {
    Limbs x(to_index(v));
    if (x.size > 1) fail(OverflowError, "int too large");
    return x[0];
}

HOT i64 to_i64(Value v) { return LIKELY(is_small(v)) ? small_of(v) : to_i64_slowly(v); }

// `v` must be a number.
APART double as_double(Value v) {
    if (is_float(v)) return float_of(v);
    double x = is_small(v) ? small_of(v) : nearest_float(v);
    if (x - x) fail(OverflowError, "int too large to convert to float");
    return x;
}

APART double to_double_slowly(Value v) {
    Value got = is_number(v) ? v : converted(v, N___float__, FloatType);
    return as_double(is_set(got) ? got : to_index(v));
}

HOT double to_double(Value v) {
    return is_immediate_float(v) ? float_of(v) : is_small(v) ? small_of(v) : to_double_slowly(v);
}

COLD Int truncated_slowly(double x) {
    if (x - x) fail(x == x ? OverflowError : ValueError, "cannot convert float %f to integer", x);
    int exponent;
    i64 mantissa = __builtin_frexp(x, &exponent) * 0x1p53;
    return shifted(mantissa, exponent - 53);
}

inline Int truncated(double x) { return LIKELY(__builtin_fabs(x) < 4e18) ? small(x) : truncated_slowly(x); }

inline Value add_numbers(Value a, Value b) { return are_ints(a, b) ? add_ints(a, b) : as_double(a) + as_double(b); }

inline Value sub_numbers(Value a, Value b) { return are_ints(a, b) ? sub_ints(a, b) : as_double(a) - as_double(b); }

inline Value mul_numbers(Value a, Value b) { return are_ints(a, b) ? mul_ints(a, b) : as_double(a) * as_double(b); }

HOT double float_div(double x, double y) {
    if (!LIKELY(y)) fail(ZeroDivisionError, "float division by zero");
    return x / y;
}

// The quotient is taken to two or three bits more than a float has, and a remainder sets the last of them.
APART double int_ratio(Value a, Value b) {
    i64 scale = bit_length(a) - bit_length(b);
    scale = (scale < -1021 ? -1021 : scale) - 55;
    Value top = shifted(magnitude(a), scale < 0 ? -scale : 0), bottom = shifted(magnitude(b), scale < 0 ? 0 : scale);
    auto [quotient, rest] = divide(top, bottom);
    i64 bits = small_of(quotient) | !rest.is(0);
    if (bits < 1LL << 55) bits = (bits + 1 + (bits >> 2 & 1)) & -4;  // else a subnormal would be rounded twice
    double x = __builtin_ldexp(bits, scale);
    if (x - x) fail(OverflowError, "integer division result too large for a float");
    return is_negative(a) == is_negative(b) ? x : -x;
}

APART Value truediv_numbers(Value a, Value b) {
    if (are_small(a, b) && b.bits && (llabs(small_of(a)) | llabs(small_of(b))) < 1LL << 53)
        return double(small_of(a)) / small_of(b);
    return are_ints(a, b) ? int_ratio(a, b) : float_div(as_double(a), as_double(b));
}

APART double float_mod(double x, double y) {
    float_div(x, y);
    double rest = __builtin_fmod(x, y);
    return !rest ? __builtin_copysign(0, y) : (rest < 0) == (y < 0) ? rest : rest + y;
}

APART double float_floordiv(double x, double y) {
    double rest = __builtin_fmod(x, y), near = float_div(x - rest, y) - (rest && (rest < 0) != (y < 0));
    double whole = __builtin_floor(near);
    return near ? whole + (near - whole > .5) : __builtin_copysign(0, x / y);
}

inline Value floordiv_numbers(Value a, Value b) {
    return are_ints(a, b) ? divide(a, b).quotient : float_floordiv(as_double(a), as_double(b));
}

inline Value mod_numbers(Value a, Value b) {
    return are_ints(a, b) ? divide(a, b).rest : float_mod(as_double(a), as_double(b));
}

// Keeps the C++ compiler from working out a function of the C library itself, which it may round differently.
HOT double opaque(double x) {
    volatile double copy = x;
    return copy;
}

// MinGW's `pow` takes a whole exponent by repeated products, which need the wider type to come out right.
inline double c_power(double x, double y) {
#ifdef _WIN32
    return __builtin_powl(x, y);
#else
    return __builtin_pow(opaque(x), opaque(y));
#endif
}

// `pow` is slow, and can differ from the product only near a tie. Dekker's split gives the product's exact error.
inline double float_power(double x, double y) {
    if (double square = x * x; y == 2 && square > 1e-200 && square < 1e200) {
        double high = x * 134217729 - (x * 134217729 - x), low = x - high;
        if (square + (high * high - square + 2 * high * low + low * low) * 1.0625 == square) return square;
    }
    return float_power_slowly(x, y);
}

APART double float_power_slowly(double x, double y) {
    double result = c_power(x, y);
    if (LIKELY(result - result == 0) || x - x || y - y) return result;
    if (!x) fail(ZeroDivisionError, "0.0 cannot be raised to a negative power");
    if (__builtin_isinf(c_power(__builtin_fabs(x), y))) fail(OverflowError, "Numerical result out of range");
    give_up("a power that is a complex number");
}

APART Value pow_numbers(Value a, Value b) {
    if (b.is(2) && is_small(a)) return mul(a, a);
    if (!are_ints(a, b) || is_negative(b)) return float_power(as_double(a), as_double(b));
    if (a.is(2) && is_small(b)) return lshift(1, b);
    if (is_object(b) && bit_length(a) > 1) fail(MemoryError, "");
    return raised_int(a, is_object(b) ? 2 + Limbs(b)[0] % 2 : Limbs(b)[0]);
}

// 0 if `a` is less, 1 if they are equal, 2 if it is greater, and 3 if one is NaN.
APART int compare_numbers(Value a, Value b) {
    if (are_ints(a, b)) return compare_ints(a, b);
    double x = is_int(a) ? nearest_float(a) : float_of(a), y = is_int(b) ? nearest_float(b) : float_of(b);
    if (x != y) return x < y ? 0 : x > y ? 2 : 3;
    if (!is_int(a) && !is_int(b)) return 1;
    // Rounding may have made them equal.
    if (x - x) return is_int(a) == (x > 0) ? 0 : 2;
    return is_int(a) ? compare_ints(a, truncated(y)) : compare_ints(truncated(x), b);
}

// The number modulo 2**61 - 1, with its sign.
APART i64 hash_number(Value v) {
    const u64 PRIME = (1ULL << 61) - 1;
    int exponent = 53;
    if (is_float(v)) {
        double x = float_of(v);
        if (x - x) return x > 0 ? 314159 : x < 0 ? -314159 : 0;
        v = small(__builtin_frexp(x, &exponent) * 0x1p53);
    }
    Limbs x(v);
    u64 sum = 0;  // of a negative number, this is the hash of its complement
    for (i64 i = x.size; i--;) sum = (sum * 8 % PRIME + (x[i] ^ x.fill) % PRIME) % PRIME;
    u128 turned = u128(sum - x.fill) << (exponent + 1228) % 61;
    i64 hash = ((u64(turned) & PRIME) + u64(turned >> 61)) % PRIME;
    return !x.fill ? hash : hash == 1 ? -2 : -hash;
}
