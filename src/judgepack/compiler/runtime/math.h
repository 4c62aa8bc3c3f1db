// The functions of the module `math` that are about floats.

// math.pi
inline double math_pi() { return 3.141592653589793; }

// math.e
inline double math_e() { return 2.718281828459045; }

// math.tau
inline double math_tau() { return 6.283185307179586; }

// math.inf
inline double math_inf() { return __builtin_inf(); }

// math.nan
inline double math_nan() { return __builtin_nan(""); }

[[noreturn]] COLD void math_error(bool is_overflow = false) {
    fail(is_overflow ? OverflowError : ValueError, is_overflow ? "math range error" : "math domain error");
}

// What the C library made of `x` and `y`. An infinity from finite numbers is a pole, or else an overflow.
inline double checked_result(double result, bool can_overflow, double x, double y = 0) {
    if (LIKELY(result - result == 0)) return result;
    if (result == result ? x - x == y - y : x == x && y == y) math_error(can_overflow && result == result);
    return result;
}

#define OF_C(function, can_overflow) checked_result(function(opaque(x)), can_overflow, x)

// math.sqrt(x, /)
inline double math_sqrt(double x) {
    if (x < 0) math_error();
    return __builtin_sqrt(x);
}

// math.cbrt(x, /)
double math_cbrt(double x) { return OF_C(__builtin_cbrt, false); }

// math.exp(x, /)
double math_exp(double x) { return OF_C(__builtin_exp, true); }

// math.exp2(x, /)
double math_exp2(double x) { return OF_C(__builtin_exp2, true); }

// math.expm1(x, /)
double math_expm1(double x) { return OF_C(__builtin_expm1, true); }

// math.log1p(x, /)
double math_log1p(double x) { return OF_C(__builtin_log1p, false); }

// math.sin(x, /)
double math_sin(double x) { return OF_C(__builtin_sin, false); }

// math.cos(x, /)
double math_cos(double x) { return OF_C(__builtin_cos, false); }

// math.tan(x, /)
double math_tan(double x) { return OF_C(__builtin_tan, false); }

// math.asin(x, /)
double math_asin(double x) { return OF_C(__builtin_asin, false); }

// math.acos(x, /)
double math_acos(double x) { return OF_C(__builtin_acos, false); }

// math.atan(x, /)
double math_atan(double x) { return OF_C(__builtin_atan, false); }

// math.sinh(x, /)
double math_sinh(double x) { return OF_C(__builtin_sinh, true); }

// math.cosh(x, /)
double math_cosh(double x) { return OF_C(__builtin_cosh, true); }

// math.tanh(x, /)
double math_tanh(double x) { return OF_C(__builtin_tanh, false); }

// math.asinh(x, /)
double math_asinh(double x) { return OF_C(__builtin_asinh, false); }

// math.acosh(x, /)
double math_acosh(double x) { return OF_C(__builtin_acosh, false); }

// math.atanh(x, /)
double math_atanh(double x) { return OF_C(__builtin_atanh, false); }

// math.erf(x, /)
double math_erf(double x) { return OF_C(__builtin_erf, false); }

// math.erfc(x, /)
double math_erfc(double x) { return OF_C(__builtin_erfc, false); }

// math.atan2(y, x, /)
double math_atan2(double y, double x) { return __builtin_atan2(opaque(y), x); }

// math.pow(x, y, /)
double math_pow(double x, double y) { return checked_result(c_power(x, y), x, x, y); }

// math.fmod(x, y, /)
double math_fmod(double x, double y) { return checked_result(__builtin_fmod(x, y), false, x, y); }

// math.remainder(x, y, /)
double math_remainder(double x, double y) { return checked_result(__builtin_remainder(x, y), false, x, y); }

// math.fma(x, y, z, /)
double math_fma(double x, double y, double z) {
    double result = __builtin_fma(x, y, z);
    return z != z || (z - z && result == result) ? result : checked_result(result, true, x, y);
}

// An int too large for a float is split into a fraction and a power of two.
APART double logarithm(Value number, double (*of)(double)) {
    if (is(number, IntType) && !is_negative(number) && __builtin_isinf(nearest_float(number))) {
        i64 bits = bit_length(number);
        bits += nearest_float(number, bits) == 1;
        return of(nearest_float(number, bits)) + opaque(of(2) * bits);
    }
    double x = is(number, IntType) ? nearest_float(number) : to_double(number);
    if (x <= 0) math_error();
    return of(opaque(x));
}

// math.log(x, base=..., /)
inline double math_log(Value x, Value base) {
    auto of = [](double x) { return __builtin_log(x); };
    double top = logarithm(x, of);
    return is_set(base) ? float_div(top, logarithm(base, of)) : top;
}

// math.log2(x, /)
double math_log2(Value x) { return logarithm(x, [](double x) { return __builtin_log2(x); }); }

// math.log10(x, /)
double math_log10(Value x) { return logarithm(x, [](double x) { return __builtin_log10(x); }); }

// math.degrees(x, /)
inline double math_degrees(double x) { return x * (180 / math_pi()); }

// math.radians(x, /)
inline double math_radians(double x) { return x * (math_pi() / 180); }

// math.fabs(x, /)
inline double math_fabs(double x) { return __builtin_fabs(x); }

// math.copysign(x, y, /)
inline double math_copysign(double x, double y) { return __builtin_copysign(x, y); }

// math.isfinite(x, /)
inline bool math_isfinite(double x) { return x - x == 0; }

// math.isinf(x, /)
inline bool math_isinf(double x) { return __builtin_isinf(x); }

// math.isnan(x, /)
inline bool math_isnan(double x) { return x != x; }

// math.isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)
bool math_isclose(double a, double b, double relative, double least) {
    if (relative < 0 || least < 0) fail(ValueError, "tolerances must be non-negative");
    if (a == b || a - a || b - b) return a == b;
    double gap = math_fabs(a - b);
    return gap <= math_fabs(relative * a) || gap <= math_fabs(relative * b) || gap <= least;
}

// math.frexp(x, /)
Value math_frexp(double x) {
    int exponent = 0;
    if (math_isfinite(x)) x = __builtin_frexp(x, &exponent);
    return tuple({x, exponent});
}

// math.ldexp(x, i, /)
double math_ldexp(double x, Value exponent) {
    if (!is_int(exponent)) fail(TypeError, "Expected an int as second argument to ldexp.");
    return checked_result(__builtin_ldexp(x, to_i64(greater(lesser(exponent, 9999), -9999))), true, x);
}

// math.modf(x, /)
Value math_modf(double x) {
    double whole = __builtin_trunc(x);
    return tuple({math_copysign(math_isinf(x) ? 0 : x - whole, x), whole});
}

// math.nextafter(x, y, /)
double math_nextafter(double x, double y) { return __builtin_nextafter(x, y); }

// math.ulp(x, /)
double math_ulp(double x) {
    double above = math_nextafter(x = math_fabs(x), math_inf());
    return x - x ? x : above - above ? x - math_nextafter(x, 0) : above - x;
}

// Shewchuk's algorithm: the exact sum is kept in parts that share no bit, the smallest first.
// math.fsum(seq, /)
APART double math_fsum(Value numbers) {
    double parts[2100], unusual = 0, infinite = 0;
    int count = 0;
    for (Value each : Each(numbers)) {
        double given = to_double(each), x = given;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            double y = parts[i], sum = x + y, lost = math_fabs(x) < math_fabs(y) ? x - (sum - y) : y - (sum - x);
            if (lost) parts[kept++] = lost;
            x = sum;
        }
        count = kept;
        if (math_isfinite(x)) {
            if (x) parts[count++] = x;
            continue;
        }
        if (math_isfinite(given)) fail(OverflowError, "intermediate overflow in fsum");
        if (given == given) infinite += given;
        unusual += given, count = 0;
    }
    if (infinite != infinite) fail(ValueError, "-inf + inf in fsum");
    if (unusual) return unusual;
    double sum = 0, lost = 0;
    while (count && !lost) {
        double before = sum;
        sum += parts[--count];
        lost = parts[count] - (sum - before);
    }
    // What looked like a tie is none if more follows in the same direction.
    bool is_past_tie = count && (lost < 0) == (parts[count - 1] < 0) && sum + 2 * lost - sum == 2 * lost;
    return is_past_tie ? sum + 2 * lost : sum;
}

// The squares are scaled below 1 and summed in twice the precision, and the root is corrected once.
APART double vector_length(double* sides, i64 count) {
    double longest = 0, sum = 1, product_errors = 0, sum_errors = 0;
    bool has_nan = false;
    for (i64 i = 0; i < count; i++) {
        if (math_fabs(sides[i]) > longest) longest = math_fabs(sides[i]);
        has_nan |= math_isnan(sides[i]);
    }
    if (has_nan || !longest || math_isinf(longest)) return has_nan && !math_isinf(longest) ? math_nan() : longest;
    if (longest < 0x1p-1024) {
        for (i64 i = 0; i < count; i++) sides[i] /= 0x1p-1022;
        return vector_length(sides, count) * 0x1p-1022;
    }
    int exponent;
    double scale = __builtin_frexp(longest, &exponent) / longest;
    auto add_product = [&](double x, double y) {
        double product = opaque(x * y), before = sum;
        sum += product;
        product_errors += __builtin_fma(x, y, -product), sum_errors += before - sum + product;
        return sum - 1 + (product_errors + sum_errors);
    };
    double square = 0;
    for (i64 i = 0; i < count; i++) square = add_product(sides[i] * scale, sides[i] * scale);
    double root = __builtin_sqrt(square);
    return (root + add_product(-root, root) / (2 * root)) / scale;
}

// math.hypot(*coordinates)
APART double math_hypot(View coordinates) {
    double* sides = (double*)allocate_any(coordinates.size * 8, true);
    for (i64 i = 0; i < coordinates.size; i++) sides[i] = to_double(coordinates[i]);
    return vector_length(sides, coordinates.size);
}

APART Value as_point(Value coordinates) {
    if (is_tuple(coordinates)) return coordinates;
    List* all = list({});
    push_all(all, coordinates);
    return tuple_of_list(all);
}

// math.dist(p, q, /)
APART double math_dist(Value p, Value q) {
    Items from(as_point(p)), to(as_point(q));
    if (from.size != to.size) fail(ValueError, "both points must have the same number of dimensions");
    double* sides = (double*)allocate_any(from.size * 8, true);
    for (i64 i = 0; i < from.size; i++) sides[i] = to_double(from[i]), sides[i] -= to_double(to[i]);
    return vector_length(sides, from.size);
}

// CPython's gamma functions are not the C library's. They use Lanczos' approximation, with this g and 13 terms.
constexpr double LANCZOS_G = 6.024680040776729583740234375;

APART double lanczos_sum(double x) {
    static const double ABOVE[] = {23531376880.41076, 42919803642.6491, 35711959237.35567, 17921034426.03721,
        6039542586.352028, 1439720407.3117216, 248874557.86205417, 31426415.585400194, 2876370.6289353725,
        186056.26539522348, 8071.672002365816, 210.82427775157936, 2.5066282746310002};
    static const double BELOW[] = {0, 39916800, 120543840, 150917976, 105258076, 45995730, 13339535, 2637558, 357423,
        32670, 1925, 66, 1};
    double top = 0, bottom = 0;
    for (int i = 0; i < 13; i++)
        if (x < 5) top = opaque(top * x) + ABOVE[12 - i], bottom = opaque(bottom * x) + BELOW[12 - i];
        else top = top / x + ABOVE[i], bottom = bottom / x + BELOW[i];
    return top / bottom;
}

// The sine of `pi * x` for a positive `x`, from the nearest quarter turn.
APART double sine_of_half_turns(double x) {
    x = __builtin_fmod(x, 2);
    int quarters = __builtin_round(2 * x);
    double angle = math_pi() * (x - quarters * .5);
    return (quarters % 2 ? math_cos(angle) : math_sin(angle)) * (quarters & 2 ? -1 : 1);
}

// math.lgamma(x, /)
APART double math_lgamma(double x) {
    double size = math_fabs(x);
    if (x - x) return size;
    if (x == __builtin_floor(x) && x <= 2) return x > 0 ? 0 : (math_error(), 0);
    if (size < 1e-20) return -__builtin_log(size);
    double result = __builtin_log(lanczos_sum(size)) - LANCZOS_G;
    result += opaque((size - .5) * (__builtin_log(size + LANCZOS_G - .5) - 1));
    if (double log_pi = 1.1447298858494002; x < 0)
        result = log_pi - __builtin_log(math_fabs(sine_of_half_turns(size))) - __builtin_log(size) - result;
    return checked_result(result, true, x);
}

// math.gamma(x, /)
APART double math_gamma(double x) {
    double size = math_fabs(x), half_less = LANCZOS_G - .5, y = size + half_less, result = 1;
    if (x == __builtin_floor(x) && x <= 23) {
        if (x <= 0) math_error();
        while (--x) result *= x;
        return result;
    }
    if (size < 1e-20) return checked_result(1 / x, true, x);
    if (!(size <= 200)) return x < 0 ? 0 / -sine_of_half_turns(size) : checked_result(x * math_inf(), true, x);
    double error = (size > half_less ? y - size - half_less : y - half_less - size) * LANCZOS_G / y;
    if (x > 0) result = lanczos_sum(size) / math_exp(y);
    else result = -math_pi() / sine_of_half_turns(size) / size * math_exp(y) / lanczos_sum(size), error = -error;
    result += opaque(error * result);
    // A power that could overflow is applied as two square roots.
    double factor = c_power(y, size < 140 ? size - .5 : size / 2 - .25);
    for (int i = 0; i <= (size >= 140); i++) result = x > 0 ? result * factor : result / factor;
    return checked_result(result, true, x);
}
