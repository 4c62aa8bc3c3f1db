// Comparisons. A native container other than a list or a tuple has one member for all six:
// `__compare__(self, other, relation)`.

// A bit for each outcome that satisfies it: less, equal, greater, unordered.
enum Relation { LT = 1, EQ, LE, GT, GE = 6, NE = 13 };

// `order` is less than 0, 0, or more.
inline bool satisfies(i64 order, int relation) { return relation >> (order < 0 ? 0 : order ? 2 : 1) & 1; }

// How containers compare their items.
inline bool same_or_equal(Value a, Value b) { return a.is(b) || (!are_small(a, b) && holds_slowly(a, b, EQ)); }

// Items are read one by one, as comparing them may change a list.
APART Value compare_lists(List* a, List* b, Relation relation) {
    if ((relation == EQ || relation == NE) && a->size != b->size) return relation == NE;
    for (i64 i = 0; i < a->size && i < b->size; i++)
        if (Value x = a->items[i], y = b->items[i]; !same_or_equal(x, y))
            return relation == EQ || relation == NE ? Value(relation == NE) : compare(x, y, relation);
    return satisfies(a->size - b->size, relation);
}

APART Value compare_tuples(Value left, Value right, Relation relation) {
    Items a(left), b(right);
    for (i64 i = 0; i < a.size && i < b.size; i++) {
        if (same_or_equal(a[i], b[i])) continue;
        if (are_small(a[i], b[i])) return satisfies(small_of(a[i]) - small_of(b[i]), relation);
        return relation == EQ || relation == NE ? Value(relation == NE) : compare(a[i], b[i], relation);
    }
    return satisfies(a.size - b.size, relation);
}

// What `a` alone says of it.
APART Value compare_by_method(Value a, Value b, Relation relation) {
    Name name = relation == LT   ? N___lt__
                : relation == EQ ? N___eq__
                : relation == LE ? N___le__
                : relation == GT ? N___gt__
                : relation == GE ? N___ge__
                                 : N___ne__;
    Value result = call_member(a, name, {b});
    if (is_set(result) || is_set(result = call_member(a, N___compare__, {b, int(relation)}))) return result;
    if (is_a(a, ListType) && is_a(b, ListType)) return compare_lists(as<List>(a), as<List>(b), relation);
    if (is_a(a, TupleType) && is_a(b, TupleType)) return compare_tuples(a, b, relation);
    if (relation != NE || !is_set(result = call_member(a, N___eq__, {b}))) return NotImplemented;
    return result.is(NotImplemented) ? result : Value(!truth(result));
}

APART Value compare(Value a, Value b, Relation relation) {
    if (is_tuple(a) && is_tuple(b)) return compare_tuples(a, b, relation);
    if (are_numbers(a, b)) return bool(relation >> compare_numbers(a, b) & 1);
    Type *left = type_of(a), *right = type_of(b);
    if (left == right && (left == &StrType || left->base == &BinaryType))
        return satisfies(compare_texts(as<Text>(a), as<Text>(b)), relation);
    bool is_reversed = left != right && right->order && is_subtype(right, left);
    Relation mirrored = relation == EQ || relation == NE ? relation : Relation(relation ^ 5);
    for (int turn = 0; turn < 2; turn++) {
        Value result = turn == is_reversed ? compare_by_method(a, b, relation) : compare_by_method(b, a, mirrored);
        if (!result.is(NotImplemented)) return result;
    }
    if (relation == EQ || relation == NE) return a.is(b) == (relation == EQ);
    const char* sign = relation == LT ? "<" : relation == LE ? "<=" : relation == GT ? ">" : ">=";
    fail(TypeError, "'%s' not supported between instances of '%s' and '%s'", sign, left->name, right->name);
}

// It calls nothing for floats and immediate tuples, and so saves no registers.
APART bool holds_slowly(Value a, Value b, Relation relation) {
    if (Pair::is(a) ? Pair::is(b) : Triple::is(a) && Triple::is(b))
        return relation >> ((a.bits >= b.bits) + (a.bits > b.bits)) & 1;
    // Rounding an integer can make two numbers equal, but cannot swap them.
    if (double x, y; are_floats(a, b, x, y) && (x < y || x > y || (x == y && a.is(b))))
        return relation >> ((x >= y) + (x > y)) & 1;
    return holds_for_others(a, b, relation);
}

APART bool holds_for_others(Value a, Value b, Relation relation) {
    if (is(a, TupleType) && is(b, TupleType) && as<Tuple>(a)->size && as<Tuple>(b)->size)
        if (Value x = as<Tuple>(a)->items[0], y = as<Tuple>(b)->items[0]; are_small(x, y) && !x.is(y))
            return relation & (small_of(x) < small_of(y) ? LT : GT);
    if (relation == EQ || relation == NE) {
        if (is(a, StrType) && is(b, StrType)) return equal_strs(as<Str>(a), as<Str>(b)) == (relation == EQ);
        if ((a.is(None) && !is_object(b)) || (b.is(None) && !is_object(a))) return a.is(b) == (relation == EQ);
    }
    return are_ints(a, b) ? relation >> compare_ints(a, b) & 1 : truth(compare(a, b, relation));
}

// `a < b` and its like, as a condition.
#define HOLDS(sign, relation) \
    LIKELY(are_small(a, b)) ? i64(a.bits) sign i64(b.bits) \
    : are_bounds(a, b) ? bound_rank(a) sign bound_rank(b) : OR_FLOATS(sign) : holds_slowly(a, b, relation)

HOT bool lt(Value a, Value b) { return HOLDS(<, LT); }

HOT bool le(Value a, Value b) { return HOLDS(<=, LE); }

HOT bool gt(Value a, Value b) { return HOLDS(>, GT); }

HOT bool ge(Value a, Value b) { return HOLDS(>=, GE); }

HOT bool eq(Value a, Value b) { return HOLDS(==, EQ); }

HOT bool ne(Value a, Value b) { return HOLDS(!=, NE); }

// `a == b`, where `b` is known to be a str.
HOT bool eq_str(Value a, Str* b) { return is_usually(a, StrType) ? equal_strs(as<Str>(a), b) : holds_slowly(a, b, EQ); }

// `a is b`. CPython shares equal literals, and these are not shared here.
inline bool is_identical(Value a, Value b) {
    if (a.is(b) || !is_object(a) || !is(b, *as(a)->type)) return a.is(b);
    if (is(a, StrType) || is_bytes(a)) return have_same_characters(as<Text>(a), as<Text>(b));
    return is(a, TupleType) && !as<Tuple>(a)->size && !as<Tuple>(b)->size;
}

// `min(a, b)`
HOT Value lesser(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Value(i64(b.bits) < i64(a.bits) ? b.bits : a.bits, 0) : lt(b, a) ? b : a;
}

HOT Value greater(Value a, Value b) {
    return LIKELY(are_small(a, b)) ? Value(i64(b.bits) > i64(a.bits) ? b.bits : a.bits, 0) : gt(b, a) ? b : a;
}

HOT double lesser_float(double a, double b) { return b < a ? b : a; }

HOT double greater_float(double a, double b) { return b > a ? b : a; }
