// Python's operators. Each does small integers in line, and leaves the rest to a function that tries
// numbers, and then the special methods.

// `a + b` by `__add__` and `__radd__`. A subclass on the right that has its own reflected method goes first.
APART Value by_methods(Value a, Value b, Name name, Name reflected, const char* sign) {
    Type *left = type_of(a), *right = type_of(b);
    bool is_reversed =
        left != right && !right->members[reflected].is(left->members[reflected]) && is_subtype(right, left);
    for (int turn = 0; turn < 1 + (left != right); turn++) {
        Value result = turn == is_reversed ? call_member(a, name, {b}) : call_member(b, reflected, {a});
        if (is_set(result) && !result.is(NotImplemented)) return result;
    }
    fail(TypeError, "unsupported operand type(s) for %s: '%s' and '%s'", sign, left->name, right->name);
}

APART Value in_place(Value a, Value b, Name name, Value (*otherwise)(Value, Value)) {
    Value result = is_object(a) && is_set(as(a)->type->members[name]) ? call_member(a, name, {b}) : NotImplemented;
    return result.is(NotImplemented) ? otherwise(a, b) : result;
}

inline bool are_numbers(Value a, Value b) { return is_number(a) && is_number(b); }

inline bool are_ints(Value a, Value b) { return is_int(a) && is_int(b); }

// Whether these are a float and a float or a small integer; they are then in `x` and `y`.
HOT bool are_floats(Value a, Value b, double& x, double& y) {
    if (is_small(a) ? is_small(b) : !is_float(a)) return false;
    if (!is_small(b) && !is_float(b)) return false;
    x = is_small(a) ? small_of(a) : float_of(a), y = is_small(b) ? small_of(b) : float_of(b);
    return true;
}

// The other operand of a float, in a program in which no class has that operator.
HOT double operand(Value v) {
    return LIKELY(is_immediate_float(v)) ? float_of(v) : is_small(v) ? small_of(v) : operand_slowly(v);
}

APART double operand_slowly(Value v) {
    if (!is_number(v)) fail(TypeError, "unsupported operand types: '%s' and 'float'", type_name(v));
    return as_double(v);
}

APART Value add_others(Value a, Value b) {
    return are_numbers(a, b) ? add_numbers(a, b) : by_methods(a, b, N___add__, N___radd__, "+");
}

APART Value sub_others(Value a, Value b) {
    return are_numbers(a, b) ? sub_numbers(a, b) : by_methods(a, b, N___sub__, N___rsub__, "-");
}

APART Value mul_others(Value a, Value b) {
    return are_numbers(a, b) ? mul_numbers(a, b) : by_methods(a, b, N___mul__, N___rmul__, "*");
}

// These three call nothing for floats, and so save no registers.
APART Value add_slowly(Value a, Value b) {
    double x, y;
    return are_floats(a, b, x, y) ? x + y : add_others(a, b);
}

APART Value sub_slowly(Value a, Value b) {
    double x, y;
    return are_floats(a, b, x, y) ? x - y : sub_others(a, b);
}

APART Value mul_slowly(Value a, Value b) {
    double x, y;
    return are_floats(a, b, x, y) ? x * y : mul_others(a, b);
}

APART Value truediv(Value a, Value b) {
    if (double x, y; are_floats(a, b, x, y) && y) return x / y;
    return are_numbers(a, b) ? truediv_numbers(a, b) : by_methods(a, b, N___truediv__, N___rtruediv__, "/");
}

APART Value floordiv_slowly(Value a, Value b) {
    return are_numbers(a, b) ? floordiv_numbers(a, b) : by_methods(a, b, N___floordiv__, N___rfloordiv__, "//");
}

APART Value mod_slowly(Value a, Value b) {
    return are_numbers(a, b) ? mod_numbers(a, b) : by_methods(a, b, N___mod__, N___rmod__, "%");
}

APART Value power(Value a, Value b) {
    return are_numbers(a, b) ? pow_numbers(a, b) : by_methods(a, b, N___pow__, N___rpow__, "** or pow()");
}

// `a ** 2`
inline Value square(Value a) {
    return is_small(a) ? mul(a, a) : is_float(a) ? float_power(float_of(a), 2) : power(a, 2);
}

APART Value matmul(Value a, Value b) { return by_methods(a, b, N___matmul__, N___rmatmul__, "@"); }

APART Value lshift_slowly(Value a, Value b) {
    return are_ints(a, b) ? lshift_ints(a, b) : by_methods(a, b, N___lshift__, N___rlshift__, "<<");
}

APART Value rshift_slowly(Value a, Value b) {
    return are_ints(a, b) ? rshift_ints(a, b) : by_methods(a, b, N___rshift__, N___rrshift__, ">>");
}

APART Value bit_and_slowly(Value a, Value b) {
    return are_ints(a, b) ? bitwise_ints(a, b, '&') : by_methods(a, b, N___and__, N___rand__, "&");
}

APART Value bit_or_slowly(Value a, Value b) {
    return are_ints(a, b) ? bitwise_ints(a, b, '|') : by_methods(a, b, N___or__, N___ror__, "|");
}

APART Value bit_xor_slowly(Value a, Value b) {
    return are_ints(a, b) ? bitwise_ints(a, b, '^') : by_methods(a, b, N___xor__, N___rxor__, "^");
}

// The sign is the fourth bit.
HOT bool is_infinite(Value v) { return (v.bits | 8) == (Value(__builtin_inf()).bits | 8); }

// In a program that has `inf`, as tables of distances do: whether each is that or a small integer.
HOT bool are_bounds(Value a, Value b) {
    return HAS_INFINITY && (is_small(a) || is_infinite(a)) && (is_small(b) || is_infinite(b));
}

// Such a value as a machine integer, in the same order.
HOT i64 bound_rank(Value v) { return is_small(v) ? small_of(v) : v.is(__builtin_inf()) ? ~0ULL >> 1 : 1ULL << 63; }

// In line only in a program that computes with floats, as it doubles the code of each operator.
#define OR_FLOATS(sign) HAS_FLOATS && (a.bits & b.bits & 3) == 3 ? float_of(a) sign float_of(b)

// `a += b` is `add<N___iadd__>(a, b)`.
#define SLOWLY(function) (IN_PLACE == NAME_COUNT ? function(a, b) : in_place(a, b, IN_PLACE, function))

template <Name IN_PLACE = NAME_COUNT> HOT Value add(Value a, Value b) {
    i64 sum;
    if (!are_small(a, b) && are_bounds(a, b) && (is_small(a) || is_small(b) || a.is(b))) return is_small(a) ? b : a;
    return LIKELY(are_small(a, b) && !__builtin_add_overflow(i64(a.bits), i64(b.bits), &sum)) ? Value(sum, 0)
                                                                                              : OR_FLOATS(+)
        : SLOWLY(add_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value sub(Value a, Value b) {
    i64 difference;
    return LIKELY(are_small(a, b) && !__builtin_sub_overflow(i64(a.bits), i64(b.bits), &difference))
               ? Value(difference, 0)
               : OR_FLOATS(-)
        : SLOWLY(sub_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value mul(Value a, Value b) {
    i64 product;
    return LIKELY(are_small(a, b) && !__builtin_mul_overflow(i64(a.bits), small_of(b), &product)) ? Value(product, 0)
                                                                                                  : OR_FLOATS(*)
        : SLOWLY(mul_slowly);
}

// `m` must be positive.
HOT i64 floor_remainder(i64 n, i64 m) {
    i64 rest = n % m;
    return rest + (rest >> 63 & m);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value floordiv(Value a, Value b) {
    i64 n = small_of(a), sign = n >> 63;
    return LIKELY(are_small(a, b) && i64(b.bits) > 0) ? small(u64(n ^ sign) / small_of(b) ^ sign)
                                                      : SLOWLY(floordiv_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value mod(Value a, Value b) {
    return LIKELY(are_small(a, b) && i64(b.bits) > 0) ? small(floor_remainder(small_of(a), small_of(b)))
                                                      : SLOWLY(mod_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value lshift(Value a, Value b) {
    u64 count = b.bits / 2;
    return LIKELY(are_small(a, b) && count < 63 && i64(a.bits << count) >> count == i64(a.bits))
               ? Value(a.bits << count, 0)
               : SLOWLY(lshift_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value rshift(Value a, Value b) {
    return LIKELY(are_small(a, b) && b.bits < 128) ? small(small_of(a) >> b.bits / 2) : SLOWLY(rshift_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value bit_and(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Value(a.bits & b.bits, 0) : SLOWLY(bit_and_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value bit_or(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Value(a.bits | b.bits, 0) : SLOWLY(bit_or_slowly);
}

template <Name IN_PLACE = NAME_COUNT> HOT Value bit_xor(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Value(a.bits ^ b.bits, 0) : SLOWLY(bit_xor_slowly);
}

APART Value unary_method(Value a, Name name, const char* sign) {
    Value result = call_member(a, name);
    if (!is_set(result)) fail(TypeError, "bad operand type for unary %s: '%s'", sign, type_name(a));
    return result;
}

APART Value neg_slowly(Value a) {
    return is_float(a) ? Value(-float_of(a)) : is_int(a) ? sub_numbers(0, a) : unary_method(a, N___neg__, "-");
}

HOT Value neg(Value a) { return LIKELY(is_small(a) && a.bits != 1ULL << 63) ? Value(-a.bits, 0) : neg_slowly(a); }

APART Value pos(Value a) { return is_float(a) ? a : is_int(a) ? to_index(a) : unary_method(a, N___pos__, "+"); }

APART Value invert_slowly(Value a) { return is_int(a) ? sub_numbers(-1, a) : unary_method(a, N___invert__, "~"); }

HOT Value invert(Value a) { return LIKELY(is_small(a)) ? Value(a.bits ^ ~1ULL, 0) : invert_slowly(a); }

APART bool truth_slowly(Value a) {
    if (!is_object(a)) return is_immediate_float(a) ? float_of(a) != 0 : !a.is(None) && !a.is(false);
    if (as(a)->type->is_sized) return as<Sized>(a)->size;
    Value result = call_member(a, N___bool__);
    if (!is_set(result)) return !is_set(as(a)->type->members[N___len__]) || length_slowly(a);
    if (!is_bool(result)) fail(TypeError, "__bool__ should return bool, returned %s", type_name(result));
    return result.is(true);
}

HOT bool truth(Value a) {
    if (is_small(a)) return a.bits;
    if (is_bool(a) || a.is(None)) return a.is(true);
    return is(a, ListType) ? as<List>(a)->size : truth_slowly(a);
}

APART i64 length_slowly(Value a) {
    if (is(a, StrType)) return as<Str>(a)->size;
    if (is_tuple(a)) return Items(a).size;
    if (type_of(a)->is_sized) return as<Sized>(a)->size;
    Value result = call_member(a, N___len__);
    if (!is_set(result)) fail(TypeError, "object of type '%s' has no len()", type_name(a));
    if (is_negative(result = to_index(result))) fail(ValueError, "__len__() should return >= 0");
    return to_i64(result);
}

// builtins.len(object, /)
HOT Int len(Value a) { return is(a, ListType) ? small(as<List>(a)->size) : Value(length_slowly(a)); }

// An index that is no small integer, or is negative, becomes too large for any list.
HOT u64 position(Value index, i64 size) {
    if (__builtin_constant_p(index.bits) && is_small(index) && small_of(index) < 0) return size + small_of(index);
    return index.bits >> 1 | index.bits << 63;
}

APART Value item_slowly(Value a, Value index) {
    if (is_small(index) && !is_object(a) ? is_tuple(a) : is_small(index) && is(a, TupleType)) {
        Items items(a);
        if (u64 at = small_of(index) + (small_of(index) < 0 ? items.size : 0); at < u64(items.size)) return items[at];
    }
    if (is(a, StrType) || is_binary(a))
        if (u64 at = position(index, 0); at < u64(as<Text>(a)->size)) return text_element(as<Text>(a), at);
    Type* type = type_of(a);
    Value result = type->methods[N___getitem__] > 0 ? call(type->members[N___getitem__], {a, index})
                                                    : call_member(a, N___getitem__, {index});
    if (!is_set(result)) fail(TypeError, "'%s' object is not subscriptable", type->name);
    return result;
}

HOT Value item(List* a, Value index) {
    u64 at = position(index, a->size);
    return LIKELY(at < u64(a->size)) ? a->items[at] : item_slowly(a, index);
}

HOT Value item(Value a, Value index) {
    if (__builtin_constant_p(index.bits) && index.bits <= 4 && is_small(index)) {
        i64 at = small_of(index);
        if (at < 2 && Pair::is(a)) return Pair::item(a, at);
        if (is(a, TupleType) && at < as<Tuple>(a)->size) return as<Tuple>(a)->items[at];
    }
    if (is_usually(a, ListType))
        if (u64 at = position(index, as<List>(a)->size); LIKELY(at < u64(as<List>(a)->size)))
            return as<List>(a)->items[at];
    return item_slowly(a, index);
}

// `a[start:stop:step]`. A list or a str does not keep the slice, so it needs no memory.
APART Value slice_of(Value a, Value start, Value stop, Value step) {
    Slice slice{{&SliceType}, start, stop, step};
    if (is(a, StrType)) return text_item(as<Text>(a), &slice);
    return is(a, ListType) ? sequence_item(a, &slice) : item_slowly(a, new_slice(start, stop, step));
}

HOT Str* str_item(Str* a, Value index) {
    u64 at = position(index, a->size);
    return LIKELY(at < u64(a->size) && !a->is_wide) ? character(((const u8*)a->data)[at])
                                                    : as<Str>(item_slowly(a, index));
}

APART void set_item_slowly(Value a, Value index, Value value) {
    Type* type = type_of(a);
    if (type == bytearray_type && position(value, 0) < 256 && position(index, 0) < u64(as<Text>(a)->size))
        ((u8*)as<Text>(a)->data)[small_of(index)] = small_of(value);
    else if (type->methods[N___setitem__] > 0) call(type->members[N___setitem__], {a, index, value});
    else if (!is_set(call_member(a, N___setitem__, {index, value})))
        fail(TypeError, "'%s' object does not support item assignment", type->name);
}

HOT void set_item(List* a, Value index, Value value) {
    if (u64 at = position(index, a->size); LIKELY(at < u64(a->size))) a->items[at] = value;
    else set_item_slowly(a, index, value);
}

HOT void set_item(Value a, Value index, Value value) {
    if (is_usually(a, ListType))
        if (u64 at = position(index, as<List>(a)->size); LIKELY(at < u64(as<List>(a)->size)))
            return void(as<List>(a)->items[at] = value);
    set_item_slowly(a, index, value);
}

APART void delete_item(Value a, Value index) {
    if (!is_set(call_member(a, N___delitem__, {index})))
        fail(TypeError, "'%s' object doesn't support item deletion", type_name(a));
}

// `wanted in a`
APART bool is_in(Value wanted, Value a) {
    Type* type = type_of(a);
    Value result = type->methods[N___contains__] > 0 ? call(type->members[N___contains__], {a, wanted})
                                                     : call_member(a, N___contains__, {wanted});
    if (is_set(result)) return truth(result);
    for (Value each : Each(a))
        if (same_or_equal(each, wanted)) return true;
    return false;
}
