// Sums and products under `%`, in 128 bits, so that `(a * b + c) % m` makes no large integer.

// A number while `other` is UNSET. The compiler adds up no more than four products.
struct Wide {
    i128 number;
    Value other;
    HOT Wide(i128 number, Value other) : number(number), other(other) {}
    HOT Wide(Value value) : number(small_of(value)), other(LIKELY(is_small(value)) ? UNSET : value) {}
    HOT Value narrow() const { return is_set(other) ? other : int_of(number); }
};

HOT Wide wide_mul(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Wide(i128(small_of(a)) * small_of(b), UNSET) : Wide(0, mul_slowly(a, b));
}

HOT Wide wide_add(Wide a, Wide b) {
    if (LIKELY(!is_set(a.other) && !is_set(b.other))) return {a.number + b.number, UNSET};
    return {0, add_slowly(a.narrow(), b.narrow())};
}

HOT Wide wide_sub(Wide a, Wide b) {
    if (LIKELY(!is_set(a.other) && !is_set(b.other))) return {a.number - b.number, UNSET};
    return {0, sub_slowly(a.narrow(), b.narrow())};
}

APART i64 wide_remainder(i128 number, i64 modulus) {
    i64 rest = number % modulus;
    return rest + (rest >> 63 & modulus);
}

HOT Value wide_mod(Wide a, Value b) {
    if (!LIKELY(!is_set(a.other) && is_small(b) && i64(b.bits) > 0)) return mod_slowly(a.narrow(), b);
    if (LIKELY(u64(a.number >> 64) == 0)) return small(u64(a.number) % small_of(b));
    return small(i64(a.number) == a.number ? floor_remainder(a.number, small_of(b))
                                           : wide_remainder(a.number, small_of(b)));
}
