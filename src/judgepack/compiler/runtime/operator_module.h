// The module operator, and the parts of functools that are hot.

// operator.lt(a, b, /)
Value operator_lt(Value a, Value b) { return compare(a, b, LT); }

// operator.le(a, b, /)
Value operator_le(Value a, Value b) { return compare(a, b, LE); }

// operator.eq(a, b, /)
Value operator_eq(Value a, Value b) { return compare(a, b, EQ); }

// operator.ne(a, b, /)
Value operator_ne(Value a, Value b) { return compare(a, b, NE); }

// operator.gt(a, b, /)
Value operator_gt(Value a, Value b) { return compare(a, b, GT); }

// operator.ge(a, b, /)
Value operator_ge(Value a, Value b) { return compare(a, b, GE); }

// operator.add(a, b, /)
Value operator_add(Value a, Value b) { return add(a, b); }

// operator.iadd(a, b, /)
Value operator_iadd(Value a, Value b) { return add<N___iadd__>(a, b); }

// operator.sub(a, b, /)
Value operator_sub(Value a, Value b) { return sub(a, b); }

// operator.isub(a, b, /)
Value operator_isub(Value a, Value b) { return sub<N___isub__>(a, b); }

// operator.mul(a, b, /)
Value operator_mul(Value a, Value b) { return mul(a, b); }

// operator.imul(a, b, /)
Value operator_imul(Value a, Value b) { return mul<N___imul__>(a, b); }

// operator.floordiv(a, b, /)
Value operator_floordiv(Value a, Value b) { return floordiv(a, b); }

// operator.ifloordiv(a, b, /)
Value operator_ifloordiv(Value a, Value b) { return floordiv<N___ifloordiv__>(a, b); }

// operator.mod(a, b, /)
Value operator_mod(Value a, Value b) { return mod(a, b); }

// operator.imod(a, b, /)
Value operator_imod(Value a, Value b) { return mod<N___imod__>(a, b); }

// operator.lshift(a, b, /)
Value operator_lshift(Value a, Value b) { return lshift(a, b); }

// operator.ilshift(a, b, /)
Value operator_ilshift(Value a, Value b) { return lshift<N___ilshift__>(a, b); }

// operator.rshift(a, b, /)
Value operator_rshift(Value a, Value b) { return rshift(a, b); }

// operator.irshift(a, b, /)
Value operator_irshift(Value a, Value b) { return rshift<N___irshift__>(a, b); }

// operator.and_(a, b, /)
Value operator_and(Value a, Value b) { return bit_and(a, b); }

// operator.iand(a, b, /)
Value operator_iand(Value a, Value b) { return bit_and<N___iand__>(a, b); }

// operator.or_(a, b, /)
Value operator_or(Value a, Value b) { return bit_or(a, b); }

// operator.ior(a, b, /)
Value operator_ior(Value a, Value b) { return bit_or<N___ior__>(a, b); }

// operator.xor(a, b, /)
Value operator_xor(Value a, Value b) { return bit_xor(a, b); }

// operator.ixor(a, b, /)
Value operator_ixor(Value a, Value b) { return bit_xor<N___ixor__>(a, b); }

// operator.truediv(a, b, /)
Value operator_truediv(Value a, Value b) { return truediv(a, b); }

// operator.itruediv(a, b, /)
Value operator_itruediv(Value a, Value b) { return in_place(a, b, N___itruediv__, truediv); }

// operator.pow(a, b, /)
Value operator_pow(Value a, Value b) { return power(a, b); }

// operator.ipow(a, b, /)
Value operator_ipow(Value a, Value b) { return in_place(a, b, N___ipow__, power); }

// operator.matmul(a, b, /)
Value operator_matmul(Value a, Value b) { return matmul(a, b); }

// operator.imatmul(a, b, /)
Value operator_imatmul(Value a, Value b) { return in_place(a, b, N___imatmul__, matmul); }

// operator.neg(a, /)
Value operator_neg(Value a) { return neg(a); }

// operator.pos(a, /)
Value operator_pos(Value a) { return pos(a); }

// operator.invert(a, /)
// operator.inv(a, /)
Value operator_invert(Value a) { return invert(a); }

// operator.abs(a, /)
Value operator_abs(Value a) { return absolute(a); }

// operator.index(a, /)
Int operator_index(Value a) { return to_index(a); }

// operator.truth(a, /)
bool operator_truth(Value a) { return truth(a); }

// operator.not_(a, /)
bool operator_not(Value a) { return !truth(a); }

// operator.is_(a, b, /)
bool operator_is(Value a, Value b) { return is_identical(a, b); }

// operator.is_not(a, b, /)
bool operator_is_not(Value a, Value b) { return !is_identical(a, b); }

// operator.contains(a, b, /)
bool operator_contains(Value a, Value b) { return is_in(b, a); }

// operator.getitem(a, b, /)
Value operator_getitem(Value a, Value b) { return item(a, b); }

// operator.setitem(a, b, c, /)
void operator_setitem(Value a, Value b, Value c) { set_item(a, b, c); }

// operator.delitem(a, b, /)
void operator_delitem(Value a, Value b) { delete_item(a, b); }

Type ItemGetterType{"itemgetter"};

// operator.itemgetter(item, /, *items)
Value new_item_getter(Value first, View others) {
    List* keys = list({first});
    for (Value each : others) push(keys, each);
    return holder(ItemGetterType, keys);
}

// itemgetter.__call__(self, object, /)
Value item_getter_call(Holder* self, Value object) {
    List* keys = as<List>(self->held);
    if (keys->size == 1) return item(object, keys->items[0]);
    List* found = list_of(view(keys));
    for (i64 i = 0; i < keys->size; i++) found->items[i] = item(object, keys->items[i]);
    return tuple_of_list(found);
}

// functools.reduce(function, iterable, initial=..., /)
Value functools_reduce(Value callee, Value iterable, Value total) {
    for (Value each : Each(iterable)) total = is_set(total) ? call(callee, {total, each}) : each;
    if (!is_set(total)) fail(TypeError, "reduce() of empty iterable with no initial value");
    return total;
}

struct KeyWrapper : Holder {
    Value order;
};

Type KeyWrapperType{"KeyWrapper"};

// functools.cmp_to_key(mycmp)
KeyWrapper* cmp_to_key(Value order) {
    KeyWrapper* made = make<KeyWrapper>(KeyWrapperType);
    return made->held = UNSET, made->order = order, made;
}

// KeyWrapper.__call__(self, obj)
KeyWrapper* key_wrapper_call(KeyWrapper* self, Value object) {
    KeyWrapper* made = cmp_to_key(self->order);
    return made->held = object, made;
}

// KeyWrapper.obj
Value key_wrapper_object(KeyWrapper* self) { return is_set(self->held) ? self->held : None; }

// KeyWrapper.__compare__(self, other, relation, /)
Value key_wrapper_compare(KeyWrapper* self, KeyWrapper* other, i64 relation) {
    if (!is_set(self->held) || !is_set(other->held)) fail(AttributeError, "object");
    Value order = call(self->order, {self->held, other->held});
    return is_small(order) ? satisfies(small_of(order), relation) : compare(order, 0, Relation(relation));
}
