// The functions of the module `math` that are about integers.

// Lehmer's step: runs Euclid's algorithm on the leading bits for as long as they decide it. `a` is the larger.
APART bool reduce_together(Value& a, Value& b) {
    i64 dropped = bit_length(a) - 61, x = small_of(shifted(a, -dropped)), y = small_of(shifted(b, -dropped));
    i64 p = 1, q = 0, r = 0, s = 1;
    while (y + r && y + s && (x + p) / (y + r) == (x + q) / (y + s)) {
        i64 times = (x + p) / (y + r), next_r = p - times * r, next_s = q - times * s, next_y = x - times * y;
        p = r, q = s, x = y;
        r = next_r, s = next_s, y = next_y;
    }
    Value first = add_ints(mul_ints(a, p), mul_ints(b, q));
    b = add_ints(mul_ints(a, r), mul_ints(b, s)), a = first;
    return q;
}

APART Int gcd_of(Value a, Value b) {
    if (!are_small(a, b) || i64(a.bits | b.bits) < 0) a = magnitude(to_index(a)), b = magnitude(to_index(b));
    while (!are_small(a, b) && !b.is(0)) {
        if (is_object(b) && compare_ints(a, b) > 1 && reduce_together(a, b)) continue;
        Value rest = divide(a, b).rest;
        a = b, b = rest;
    }
    if (a.is(0) || b.is(0)) return a.is(0) ? b : a;
    // Stein's algorithm, after one division in case the sizes are far apart.
    i64 x = a.bits < b.bits ? a.bits : b.bits, y = (a.bits ^ b.bits ^ x) % x;
    int twos = __builtin_ctzll(x | y);
    for (x >>= __builtin_ctzll(x); y;) {
        y >>= __builtin_ctzll(y);
        i64 gap = llabs(x - y);
        x = x < y ? x : y, y = gap;
    }
    return {u64(x) << twos, 0};
}

// math.gcd(*integers)
inline Int math_gcd(View integers) {
    Value result = 0;
    for (Value each : integers) result = gcd_of(result, each);
    return result;
}

// math.lcm(*integers)
APART Int math_lcm(View integers) {
    Value result = 1;
    for (Value each : integers) {
        each = magnitude(to_index(each));
        result = each.is(0) ? each : mul(result, floordiv(each, gcd_of(result, each)));
    }
    return result;
}

APART Int natural(Value n) {
    if (is_negative(n = to_index(n))) fail(ValueError, "the argument must not be negative");
    return n;
}

// A large one takes a step of Newton's from the root of its upper half. Neither guess is too low.
// math.isqrt(n, /)
APART Int math_isqrt(Value n) {
    if (!is_small(n) || small_of(n) < 0) n = natural(n);
    if (is_small(n)) {
        i64 root = __builtin_sqrt(small_of(n));
        return small(root - (root * root > small_of(n)));
    }
    i64 dropped = bit_length(n) / 4 - 1;
    Value root = shifted(math_isqrt(shifted(n, -2 * dropped)), dropped);
    root = shifted(add_ints(root, divide(n, root).quotient), -1);
    while (compare_ints(mul_ints(root, root), n) > 1) root = sub_ints(root, 1);
    return root;
}

// The product of `count` integers from `n` down, in halves, so that large factors meet their like.
APART Int falling_product(Value n, i64 count) {
    if (i64 half = count / 2; half > 8)
        return mul_ints(falling_product(n, half), falling_product(sub(n, half), count - half));
    Value product = 1;
    while (count--) product = mul(product, sub(n, small(count)));
    return product;
}

// math.factorial(n, /)
Int math_factorial(Value n) {
    n = natural(n);
    return falling_product(n, to_i64(n));
}

// math.perm(n, k=None, /)
APART Int math_perm(Value n, Value k) {
    if (k.is(None)) return math_factorial(n);
    n = to_index(n), k = natural(k);
    return compare_ints(natural(n), k) ? falling_product(n, to_i64(k)) : 0;
}

// math.comb(n, k, /)
APART Int math_comb(Value n, Value k) {
    n = to_index(n), k = natural(k);
    Value others = sub(natural(n), k);
    if (is_negative(others)) return 0;
    i64 count = to_i64(lesser(k, others));
    return floordiv(falling_product(n, count), falling_product(count, count));
}

// math.prod(iterable, /, *, start=1)
APART Value math_prod(Value iterable, Value product) {
    for (Value each : Each(iterable)) product = mul(product, each);
    return product;
}

// By a special method, or else by `rounding` the float that the number stands for.
APART Value to_whole(Value x, Name name, double (*rounding)(double)) {
    if (is_int(x)) return to_index(x);
    Value got = call_member(x, name);
    if (is_set(got)) return got;
    if (!rounding) fail(TypeError, "type %s doesn't define __trunc__ method", type_name(x));
    return truncated(rounding(to_double(x)));
}

inline double rounded_down(double x) { return __builtin_floor(x); }

inline double rounded_up(double x) { return __builtin_ceil(x); }

// math.floor(x, /)
inline Value math_floor(Value x) {
    return is_float(x) ? truncated(rounded_down(float_of(x))) : to_whole(x, N___floor__, rounded_down);
}

// math.ceil(x, /)
inline Value math_ceil(Value x) {
    return is_float(x) ? truncated(rounded_up(float_of(x))) : to_whole(x, N___ceil__, rounded_up);
}

// math.trunc(x, /)
inline Value math_trunc(Value x) { return is_float(x) ? truncated(float_of(x)) : to_whole(x, N___trunc__, nullptr); }
