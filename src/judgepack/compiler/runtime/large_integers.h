// Integers of any size, in two's complement. The functions here take ints and bools, and check nothing.

// An int outside 63 bits, in as few limbs as hold its sign, the lowest first.
struct Large : Object {
    i64 size;
    u64 limbs[0];
};

// The limbs of an int in any form. `fill` repeats above them: all ones if it is negative.
struct Limbs {
    u64 only, *data = &only, fill;
    i64 size = 1;
    Limbs(Value v) {
        if (is_object(v)) data = as<Large>(v)->limbs, size = as<Large>(v)->size;
        else only = is_small(v) ? small_of(v) : v.is(true);
        fill = i64(data[size - 1]) >> 63;
    }
    u64 operator[](i64 i) { return i < size ? data[i] : fill; }
    i128 pair(i64 i = 0) { return u128((*this)[i + 1]) << 64 | data[i]; }
};

// Whether an int is small or of at most two limbs; it is then in `n`. These take a shorter way.
HOT bool is_narrow(Value v, i128& n) {
    if (is_small(v)) return n = small_of(v), true;
    Large* x = as<Large>(v);
    if (!is_object(v) || x->size > 2) return false;
    return n = x->size > 1 ? i128(u128(x->limbs[1]) << 64 | *x->limbs) : i64(*x->limbs), true;
}

// g++ makes no vector code at -O2.
#define VECTORIZED __attribute__((noinline, optimize("O3")))

APART Large* new_large(i64 size) {
    Large* made = make_data<Large>(IntType, size * 8);
    made->size = size;
    return made;
}

APART Int trimmed(Large* made) {
    i64 *limbs = (i64*)made->limbs, &size = made->size;
    while (size > 1 && limbs[size - 1] == limbs[size - 2] >> 63) size--;
    return size < 2 && small_of(small(*limbs)) == *limbs ? small(*limbs) : made;
}

APART Int int_of(i128 n) {
    if (small_of(small(n)) == n) return small(n);
    Large* made = make_data<Large>(IntType, 16);
    made->size = 1 + (n != i64(n)), made->limbs[0] = n, made->limbs[1] = n >> 64;
    return made;
}

inline u64 large_integer(i64 n) { return int_of(n).bits; }

inline bool is_negative(Value n) { return Limbs(n).fill; }

inline Int magnitude(Value n) { return is_negative(n) ? sub_ints(0, n) : to_index(n); }

// int.bit_length(self, /)
HOT i64 bit_length(Value self) {
    return is_small(self) && i64(self.bits) > 0 ? 63 - __builtin_clzll(self.bits) : count_of_bits(self);
}

APART i64 count_of_bits(Value self) {
    Limbs x(is_small(self) ? Value(llabs(small_of(self))) : magnitude(self));
    u64 top = x[x.size - 1];
    return x.size * 64 - (top ? __builtin_clzll(top) : 64);
}

// It subtracts if `flip` is all ones.
APART Int add_ints(Value a, Value b, u64 flip = 0) {
    if (i128 m, n; is_narrow(a, m) && is_narrow(b, n))
        if (!(flip ? __builtin_sub_overflow(m, n, &m) : __builtin_add_overflow(m, n, &m))) return int_of(m);
    Limbs x(a), y(b);
    i64 common = x.size < y.size ? x.size : y.size, size = x.size + y.size - common + 1, i = 0;
    Large* sum = new_large(size);
    u64 carry = -flip;
    auto add_limbs = [&](u64 left, u64 right) {
        u64 limb = left + (right ^ flip);
        sum->limbs[i] = limb + carry;
        if (LIKELY(~limb)) carry = limb < left;
    };
    for (u64 *p = x.data, *q = y.data; i < common; i++) add_limbs(p[i], q[i]);
    for (; i < size; i++) add_limbs(x[i], y[i]);
    return trimmed(sum);
}

inline Int sub_ints(Value a, Value b) { return add_ints(a, b, -1); }

// To the right if `count` is negative.
VECTORIZED Int shifted(Value a, i64 count) {
    Limbs x(a);
    i64 whole = count >> 6, bits = count & 63, size = x.size;
    if (size + whole < 0) return small(x.fill);
    Large* made = new_large(size + whole + 1);
    u64 *from = x.data, *to = made->limbs;
    if (whole >= 0) to[whole] = *from << bits;
    for (i64 i = whole < 0 ? -whole : 1; i < size; i++)
        to[i + whole] = from[i] << bits | from[i - 1] / 2 >> (63 - bits);
    to[size + whole] = i64(from[size - 1]) >> 1 >> (63 - bits);
    return trimmed(made);
}

// Adds `source * factor` to `target`, and returns the carry.
APART u64 add_multiple(u64* target, u64* source, i64 size, u64 factor) {
    u64 carry = 0;
    for (i64 i = 0; i < size; i++) {
        u128 sum = u128(source[i]) * factor + target[i] + carry;
        target[i] = sum, carry = sum >> 64;
    }
    return carry;
}

// An int that is `high << count | low`.
struct Halves {
    Value high, low;
    Halves(Value n, i64 count) : high(shifted(n, -count)), low(sub_ints(n, shifted(high, count))) {}
};

inline Int joined_halves(Value high, Value low, i64 count) { return add_ints(shifted(high, count), low); }

APART Int mul_ints(Value a, Value b) {
    if (i128 m, n; is_narrow(a, m) && is_narrow(b, n) && n == i64(n) && m == i64(m)) return int_of(m * n);
    Limbs x(a), y(b);
    if (x.size > y.size) return mul_ints(b, a);
    if (x.fill) return sub_ints(0, mul_ints(sub_ints(0, a), b));
    if (y.fill) return sub_ints(0, mul_ints(a, sub_ints(0, b)));
    if (x.size > 99) {  // Karatsuba
        i64 half = y.size / 2 * 64;
        Halves p(a, half), q(b, half);
        Value high = mul_ints(p.high, q.high), low = mul_ints(p.low, q.low);
        Value cross = sub_ints(mul_ints(add_ints(p.high, p.low), add_ints(q.high, q.low)), add_ints(high, low));
        return joined_halves(joined_halves(high, cross, half), low, half);
    }
    Large* made = new_large(x.size + y.size);
    for (i64 i = 0; i < x.size; i++) made->limbs[i + y.size] = add_multiple(made->limbs + i, y.data, y.size, x[i]);
    return trimmed(made);
}

// `exponent` must not be negative.
APART Int raised_int(Value base, i64 exponent) {
    if (!exponent) return 1;
    Value root = raised_int(base, exponent / 2), square = mul_ints(root, root);
    return exponent & 1 ? mul_ints(square, base) : square;
}

struct Division {
    Value quotient, rest;
};

// Knuth's algorithm D. `size` counts the limbs of `b` without a zero on top; it is at least two, and `a` has as many.
APART Division divide_long(Value a, Value b, i64 size) {
    int shift = __builtin_clzll(Limbs(b)[size - 1]);
    b = shifted(b, shift);
    Limbs plus(b), minus(sub_ints(0, b));
    Large *rest = as<Large>(shifted(a, shift)), *made = new_large(Limbs(a).size - size + 2);
    for (i64 i = made->size - 1; i--;) {
        u64 *part = rest->limbs + i, &top = part[size], lead = plus[size - 1];
        u64 guess = top < lead ? (u128(top) << 64 | part[size - 1]) / lead : -1, over = part[size - 1] - guess * lead;
        guess -= top < lead && u128(guess) * plus[size - 2] >> 64 > over;
        top += add_multiple(part, minus.data, size, guess) - guess;
        for (; top; guess--) top += add_multiple(part, plus.data, size, 1);
        made->limbs[i] = guess;
    }
    return {trimmed(made), shifted(rest, -shift)};
}

// Python's `divmod`.
APART Division divide(Value a, Value b) {
    if (i128 m, n; is_narrow(a, m) && is_narrow(b, n) && n > 0) {
        u128 sign = m >> 127, quotient = (m ^ sign) / n ^ sign;
        return {int_of(quotient), int_of(m - quotient * n)};
    }
    Limbs x(a), y(b);
    if (x.fill || y.fill) {
        auto [quotient, rest] = y.fill ? divide(sub_ints(0, a), sub_ints(0, b)) : divide(sub_ints(-1, a), b);
        if (y.fill) return {quotient, sub_ints(0, rest)};
        return {sub_ints(-1, quotient), add_ints(b, sub_ints(-1, rest))};
    }
    i64 size = y.size - !y[y.size - 1];
    if (!size) fail(ZeroDivisionError, "division by zero");
    if (size > 1) return x.size < y.size ? Division{0, add_ints(a, 0)} : divide_long(a, b, size);
    Large* made = new_large(x.size);
    u64 rest = 0;
    for (i64 i = x.size; i--;) rest = x[i] - (made->limbs[i] = (u128(rest) << 64 | x[i]) / *y.data) * *y.data;
    return {trimmed(made), int_of(rest)};
}

// 0 if `a` is less, 1 if they are equal, else 2.
APART int compare_ints(Value a, Value b) {
    if (i128 m, n; is_narrow(a, m) && is_narrow(b, n)) return (m >= n) + (m > n);
    Limbs x(a), y(b);
    if (x.fill != y.fill) return x.fill ? 0 : 2;
    for (i64 i = x.size > y.size ? x.size : y.size; i--;)
        if (x[i] != y[i]) return x[i] < y[i] ? 0 : 2;
    return 1;
}

// The float nearest to `n / 2**scale`, which may be infinite. Any lower bit that is set breaks a tie.
APART double nearest_float(Value n, i64 scale = 0) {
    Limbs x(n);
    i64 low = x.size > 2 ? x.size - 2 : 0;
    i128 top = x.pair(low);
    for (i64 i = 0; i < low; i++) top |= !!x[i];
    return __builtin_ldexp(top, low * 64 - scale);
}

// `sign` is '&', '|' or '^'.
VECTORIZED Value bitwise_ints(Value a, Value b, char sign) {
    if (i128 m, n; is_narrow(a, m) && is_narrow(b, n)) return int_of(sign == '&' ? m & n : sign == '|' ? m | n : m ^ n);
    Limbs x(a), y(b);
    if (x.size < y.size) return bitwise_ints(b, a, sign);
    // Above the shorter one, its sign may decide every bit.
    i64 common = y.size, size = sign == (y.fill ? '|' : '&') ? common : x.size, i = 0;
    Large* made = new_large(size);
    u64 *limbs = made->limbs, *p = x.data, *q = y.data;
    if (sign == '&') for (; i < common; i++) limbs[i] = p[i] & q[i];
    if (sign == '|') for (; i < common; i++) limbs[i] = p[i] | q[i];
    for (; i < common; i++) limbs[i] = p[i] ^ q[i];
    for (u64 flip = sign == '^' ? y.fill : 0; i < size; i++) limbs[i] = p[i] ^ flip;
    return is_bool(a) && is_bool(b) ? Value(*limbs > 0) : trimmed(made);
}

// A count too large to be small is as good as the largest small one.
APART i64 shift_count(Value count) {
    if (is_negative(count)) fail(ValueError, "negative shift count");
    return is_object(count) ? 1LL << 62 : Limbs(count)[0];
}

APART Int lshift_ints(Value a, Value b) {
    if (i128 n; is_narrow(a, n) && is_small(b) && b.bits < 128 && n >> (127 - small_of(b)) == n >> 127)
        return int_of(u128(n) << small_of(b));
    i64 count = shift_count(b);
    if (a.is(0) || a.is(false)) return 0;
    if (compare_ints(b, shifted(1, 66))) fail(OverflowError, "too many digits in integer");
    return shifted(a, count);
}

APART Int rshift_ints(Value a, Value b) {
    if (i128 n; is_narrow(a, n) && is_small(b) && b.bits < 256) return int_of(n >> small_of(b));
    return shifted(a, -shift_count(b));
}
