// What library/fractions.py needs of the format mini-language.

// _runtime.format_fraction(fraction, numerator, denominator, spec, /)
COLD Str* format_fraction(Value fraction, Value numerator, Value denominator, Str* text) {
    Spec spec = parse_spec(text, true);
    Builder out, number;
    if (is_among(spec.kind, "eEgG") || (!spec.kind && (spec.grouping || spec.is_alternate)))
        give_up("this format of a Fraction");
    if (!spec.kind) {
        if (spec.align == '=' || spec.precision >= 0 || spec.hides_negative_zero) bad_spec();
        return add_number(out, spec, number.add(to_str(fraction))), out.str();
    }
    if (!is_among(spec.kind, "fF%")) bad_spec();
    i64 places = spec.precision < 0 ? 6 : spec.precision;
    Value twice = mul(absolute(numerator), mul(power(10, places + 2 * (spec.kind == '%')), 2));
    Value above = add(twice, denominator), below = mul(denominator, 2), nearest = floordiv(above, below);
    if (mod(above, below).is(0)) nearest = bit_and(nearest, -2);  // a tie goes to the even one
    Str* digits = to_str(nearest);
    i64 whole = digits->size - places;
    number.add("-", lt(numerator, 0) && !(spec.hides_negative_zero && nearest.is(0)));
    (whole > 0 ? number.add(digits, 0, whole) : number.add("0")).add(".", places || spec.is_alternate);
    add_copies(number, '0', -whole);
    add_number(out, spec, number.add(digits, whole > 0 ? whole : 0).add("%", spec.kind == '%'));
    return out.str();
}
