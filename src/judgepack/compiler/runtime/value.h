// One word holds any Python value. Its lowest bits say how:
//
//       0  an integer of 63 bits
//      11  a float, if its exponent is a usual one
//     001  the address of an Object
//    0101  a tuple of two small integers
//    1101  a tuple of three smaller ones, None, False, True, NotImplemented or UNSET
//
// A value that has an immediate form always takes it, so equal words are equal integers or tuples.

#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <new>

#define HOT inline __attribute__((always_inline))
#define APART __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define LIKELY(test) __builtin_expect(!!(test), 1)

using u8 = unsigned char;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;
using i128 = __int128;
using u128 = unsigned __int128;

struct Object {
    Type* type;
};

// A container that `len` and `bool` read directly, as its type `is_sized`.
struct Sized : Object {
    i64 size;
};

struct Value {
    u64 bits;
    Value() = default;
    constexpr Value(u64 word, int) : bits(word) {}
    constexpr Value(int n) : bits(u64(n) * 2) {}
    constexpr Value(bool flag) : bits(flag ? 0x5D : 0x3D) {}
    HOT Value(Object* object) : bits(u64(object) + 1) {}
    HOT Value(i64 n) : bits(LIKELY(i64(u64(n) * 2) >> 1 == n) ? u64(n) * 2 : large_integer(n)) {}
    // After the bias, two bits of the exponent are the tag for 0, inf, and all from 1e-38 to 1e38.
    HOT Value(double x) {
        memcpy(&bits, &x, 8);
        bits += 896ULL << 52;
        bits = bits << 4 | bits >> 60;
        if (!LIKELY((bits & 3) == 3)) bits = boxed_float(x);
    }
    Value(const void*) = delete;
    bool is(Value other) const { return bits == other.bits; }
};

// As a function's result, it tells the compiler that the value is an int, and no bool.
using Int = Value;

using Values = std::initializer_list<Value>;

constexpr Value None{0x1D, 0};

constexpr Value NotImplemented{0x9D, 0};

// No value: of a variable, an attribute, an argument, or an iterator at its end.
constexpr Value UNSET{0x7D, 0};

HOT bool is_set(Value v) { return !v.is(UNSET); }

HOT bool is_bool(Value v) { return v.is(true) || v.is(false); }

HOT bool is_small(Value v) { return !(v.bits & 1); }

HOT bool are_small(Value a, Value b) { return !__builtin_expect((a.bits | b.bits) & 1, 0); }

// `n` must fit 63 bits.
constexpr Value small(i64 n) { return {u64(n) * 2, 0}; }

HOT i64 small_of(Value v) { return i64(v.bits) >> 1; }

HOT bool is_object(Value v) { return !((v.bits - 1) & 7); }

template <class T = Object> HOT T* as(Value v) { return (T*)(v.bits - 1); }

// Of exactly this type, and not in an immediate form.
HOT bool is(Value v, Type& type) { return is_object(v) && as(v)->type == &type; }

// The same, and it tells the C++ compiler which way to lay the code out.
HOT bool is_usually(Value v, Type& type) { return LIKELY(is_object(v)) && LIKELY(as(v)->type == &type); }

struct Float : Object {
    double value;
};

APART u64 boxed_float(double x) {
    Float* made = make_data<Float>(FloatType);
    made->value = x;
    return Value(made).bits;
}

HOT bool is_immediate_float(Value v) { return (v.bits & 3) == 3; }

HOT bool is_float(Value v) { return is_immediate_float(v) || is(v, FloatType); }

// `v` must be a float.
HOT double float_of(Value v) {
    if (!LIKELY(v.bits & 2)) return as<Float>(v)->value;
    u64 bits = (v.bits >> 4 | v.bits << 60) - (896ULL << 52);
    double x;
    memcpy(&x, &bits, 8);
    return x;
}

// An int or a bool.
inline bool is_int(Value v) { return is_small(v) || is_bool(v) || is(v, IntType); }

inline bool is_number(Value v) { return is_float(v) || is_int(v); }
