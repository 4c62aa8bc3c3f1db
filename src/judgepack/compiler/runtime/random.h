// The Mersenne Twister, and what loops draw from it most. The rest of `random` is in the library.

// All zeros is one that will seed itself from the clock.
struct Twister {
    u32 words[624], tempered[624];
    int left;  // how many words, at the end, are not used yet
    bool is_seeded;
    Object* owner;  // an instance of a class that has its own source of numbers, or null
    Int (*owner_below)(Value owner, Value stop);
};

// The one behind the module's functions.
Twister module_twister;

COLD void seed_with_words(Twister& twister, const void* key, i64 count) {
    u32 *words = twister.words, at = 1, part;
    words[0] = 19650218;
    for (int i = 1; i < 624; i++) words[i] = (words[i - 1] ^ words[i - 1] >> 30) * 1812433253 + i;
    for (i64 turn = 0, keyed = count > 624 ? count : 624; turn < keyed + 623; turn++) {
        u32 before = words[at - 1] ^ words[at - 1] >> 30;
        memcpy(&part, (char*)key + turn % count * 4, 4);
        if (turn < keyed) words[at] = (words[at] ^ before * 1664525) + part + turn % count;
        else words[at] = (words[at] ^ before * 1566083941) - at;
        if (++at == 624) words[0] = words[623], at = 1;
    }
    words[0] = 1u << 31;
    twister.left = 0, twister.is_seeded = true;
}

COLD void seed_by_chance(Twister& twister) {
    u64 key[] = {u64(wall_nanoseconds()), u64(&twister), u64(key), twister.words[9]};
    seed_with_words(twister, key, 8);
}

APART void twist(Twister& twister) {
    if (!twister.is_seeded) seed_by_chance(twister);
    u32* words = twister.words;
    auto renew = [=](int at, int next, int far) {
        u32 joined = (words[at] & 1u << 31) | (words[next] & ~0u >> 1);
        words[at] = words[far] ^ joined >> 1 ^ (-(joined & 1) & 0x9908B0DF);
    };
    // In stretches that do not wrap round and are multiples of four long, so that they become vector code.
    for (int i = 0; i < 224; i++) renew(i, i + 1, i + 397);
    for (int i = 224; i < 227; i++) renew(i, i + 1, i + 397);
    for (int i = 227; i < 623; i++) renew(i, i + 1, i - 227);
    renew(623, 0, 396);
    temper(twister), twister.left = 624;
}

// All at once, as vector code.
APART void temper(Twister& twister) {
    for (int i = 0; i < 624; i++) {
        u32 word = twister.words[i];
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C5680;
        word ^= word << 15 & 0xEFC60000;
        twister.tempered[i] = word ^ word >> 18;
    }
}

HOT u32 draw_word(Twister& twister) {
    if (!LIKELY(twister.left)) twist(twister);
    return twister.tempered[624 - twister.left--];
}

inline double draw_fraction(Twister& twister) {
    i64 high = draw_word(twister) >> 5;
    return (high << 26 | draw_word(twister) >> 6) * 0x1p-53;
}

HOT Int draw_bits(Twister& twister, i64 count) {
    return LIKELY(u64(count - 1) < 32) ? small(draw_word(twister) >> (32 - count)) : draw_many_bits(twister, count);
}

APART Int draw_many_bits(Twister& twister, i64 count) {
    if (count < 0) fail(ValueError, "number of bits must be non-negative");
    if (count >> 31) fail(OverflowError, "too many bits");
    Large* made = count > 62 ? new_large(count / 64 + 1) : nullptr;
    u64 few = 0, *limbs = made ? made->limbs : &few;
    for (i64 at = 0; at < count; at += 32)
        limbs[at / 64] |= u64(draw_word(twister) >> (count - at < 32 ? 32 - count + at : 0)) << at % 64;
    return made ? trimmed(made) : small(few);
}

// `stop` must be a positive int.
APART Int draw_below(Twister& twister, Value stop) {
    if (twister.owner) return twister.owner_below(twister.owner, stop);
    if (is_small(stop) && stop.bits < 1ULL << 33)
        for (int unused = __builtin_clz(stop.bits / 2);;)
            if (u32 drawn = draw_word(twister) >> unused; drawn < stop.bits / 2) return small(drawn);
    for (i64 bits = bit_length(stop);;)
        if (Value drawn = draw_bits(twister, bits); lt(drawn, stop)) return drawn;
}

APART Int draw_in_range(Twister& twister, Value start, Value stop, Value by) {
    if (!is_small(start)) start = to_index(start);
    if (stop.is(None)) {
        if (!by.is(1)) fail(TypeError, "Missing a non-None stop argument");
        stop = start, start = 0;
    }
    Value count = sub(is_small(stop) ? stop : to_index(stop), start);
    if (!by.is(1)) {
        if ((by = to_index(by)).is(0)) fail(ValueError, "zero step for randrange()");
        count = sub_ints(0, divide(sub_ints(0, count), by).quotient);
    }
    if (le(count, 0)) fail(ValueError, "empty range for randrange()");
    return add(start, mul(by, draw_below(twister, count)));
}

APART Value draw_item(Twister& twister, Value sequence) {
    if (len(sequence).is(0)) fail(IndexError, "Cannot choose from an empty sequence");
    return item(sequence, draw_below(twister, len(sequence)));
}

APART void shuffle_with(Twister& twister, Value items) {
    for (i64 i = small_of(len(items)) - 1; i > 0; i--) {
        Value other = draw_below(twister, small(i + 1)), drawn = item(items, other), last = item(items, small(i));
        set_item(items, small(i), drawn), set_item(items, other, last);
    }
}

// random.random()
inline double random_random() { return draw_fraction(module_twister); }

// random.getrandbits(k, /)
inline Int random_getrandbits(i64 count) { return draw_bits(module_twister, count); }

// random.randrange(start, stop=None, step=1)
inline Int random_randrange(Value start, Value stop, Value by) {
    return draw_in_range(module_twister, start, stop, by);
}

// random.randint(a, b)
inline Int random_randint(Value a, Value b) { return draw_in_range(module_twister, a, add(b, 1), 1); }

// random.uniform(a, b)
inline Value random_uniform(Value a, Value b) {
    Value width = sub(b, a);
    return add(a, mul(width, random_random()));
}

// random.choice(seq)
inline Value random_choice(Value sequence) { return draw_item(module_twister, sequence); }

// random.shuffle(x)
inline void random_shuffle(Value items) { shuffle_with(module_twister, items); }

struct Random : Object {
    Twister* twister;
};

Type RandomType{"Random", &ObjectType, sizeof(Random)};

// A class draws by its `getrandbits` or its `random`, whichever it overrides last.
COLD Int below_by_methods(Value self, Value stop) {
    for (i64 i = 0; Type* each = ancestor(type_of(self), i); i++) {
        if (each->is_own[N_getrandbits]) break;
        if (!each->is_own[N_random]) continue;
        double size = to_double(stop), x;
        double limit = size < 0x1p53 ? 1 - __builtin_fmod(0x1p53, size) / 0x1p53 : math_inf();
        do x = to_double(call_member(self, N_random));
        while (x >= limit);
        return size < 0x1p53 ? mod(truncated(x * 0x1p53), stop) : truncated(x * size);
    }
    for (;;)
        if (Value drawn = call_member(self, N_getrandbits, {bit_length(stop)}); lt(drawn, stop)) return to_index(drawn);
}

// Random.__new__(cls, *args)
COLD Value new_random(Type* cls, Arguments) {
    Random* made = instance<Random>(cls, sizeof(Random));
    Twister* twister = made->twister = (Twister*)allocate_any(sizeof(Twister));
    for (Name name : {N_random, N_getrandbits})
        if (!cls->members[name].is(RandomType.members[name])) twister->owner = made;
    twister->owner_below = below_by_methods;
    return made;
}

// _random.Random(x=None, /)
COLD Value random_constructor(Value seed) {
    Value made = new_random(&RandomType, {});
    seed_random(as<Random>(made), seed);
    return made;
}

// An instance of the class that draws from the module's twister.
// _runtime.module_random(cls, /)
COLD Value module_random(Type* cls) {
    Random* made = instance<Random>(cls, sizeof(Random));
    made->twister = &module_twister;
    return made;
}

// Random.seed(self, a=None, /)
COLD void seed_random(Random* self, Value seed) {
    if (seed.is(None)) return seed_by_chance(*self->twister);
    if (is_spelled(seed)) give_up("a seed that is a str or bytes");
    if (is_float(seed)) seed = int_of(u64(hash_number(seed)));
    if (!is_int(seed)) fail(TypeError, "The only supported seed types are: None, int, float, str, and bytes.");
    Limbs key(magnitude(seed));
    seed_with_words(*self->twister, key.data, (bit_length(seed) - 1) / 32 + 1);
}

// Random.getstate(self, /)
COLD Value random_state(Random* self) {
    Twister& twister = *self->twister;
    if (!twister.is_seeded) seed_by_chance(twister);
    List* state = new_list(625);
    for (int i = 0; i < 625; i++) state->items[i] = small(i < 624 ? twister.words[i] : 624 - twister.left);
    return tuple_of_list(state);
}

// Random.setstate(self, state, /)
COLD void set_random_state(Random* self, Value state) {
    if (!is_a(state, TupleType)) fail(TypeError, "state vector must be a tuple");
    Items words(state);
    if (words.size != 625) fail(ValueError, "state vector is the wrong size");
    Twister changed = *self->twister;
    for (int i = 0; i < 624; i++) {
        if (!shifted(to_index(words[i]), -64).is(0)) fail(OverflowError, "a word of the state is out of range");
        changed.words[i] = Limbs(to_index(words[i]))[0];
    }
    u64 used = to_i64(words[624]);
    if (used > 624) fail(ValueError, "invalid state");
    changed.left = 624 - used, changed.is_seeded = true, temper(changed);
    *self->twister = changed;
}

// Random.random(self, /)
inline double own_random(Random* self) { return draw_fraction(*self->twister); }

// Random.getrandbits(self, k, /)
inline Int own_getrandbits(Random* self, i64 count) { return draw_bits(*self->twister, count); }

// Random._randbelow(self, n, /)
inline Int own_below(Random* self, Value stop) { return draw_in_range(*self->twister, stop, None, 1); }

// Random.randrange(self, start, stop=None, step=1)
inline Int own_randrange(Random* self, Value start, Value stop, Value by) {
    return draw_in_range(*self->twister, start, stop, by);
}

// Random.choice(self, seq)
inline Value own_choice(Random* self, Value sequence) { return draw_item(*self->twister, sequence); }

// Random.shuffle(self, x)
inline void own_shuffle(Random* self, Value items) { shuffle_with(*self->twister, items); }
