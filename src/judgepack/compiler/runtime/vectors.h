// The module `_judgepack`: boards as 256-bit vectors, and the circuits of gates that contestkit's `Vectors`
// makes of a function on them. Its _gates.py says what a gate does.

// g++ on x86-64 Linux makes a second copy for AVX2, so that one executable suits any processor there.
#define WITH_AVX2
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
 #undef WITH_AVX2
 #define WITH_AVX2 __attribute__((target("avx2")))
#endif
#endif
#endif

COLD bool has_avx2() {
#ifdef __AVX2__
    return true;
#endif
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
    return __builtin_cpu_supports("avx2");
#endif
#endif
#endif
    return false;
}

// VectorUnit.target(cls, /)
COLD Str* instruction_set(Type*) { return has_avx2() ? S("avx2") : S("portable"); }

using Lanes = u64 __attribute__((vector_size(32), aligned(8)));

// The bits of an int that is not negative. It has `count` vectors, and at least two.
struct Board : Object {
    i64 count;
    Lanes lanes[0];
};

Type BoardType{"Board"};

HOT Board* new_board(i64 count) {
    Board* made = make_data<Board>(BoardType, count * 32);
    return made->count = count, made;
}

inline i64 vectors_for(i64 bits) { return bits > 512 ? (bits + 255) / 256 : 2; }

COLD void put_number(Lanes* lanes, i64 count, Value number) {
    Limbs limbs(to_index(number));
    for (i64 i = 0; i < count * 4; i++) ((u64*)lanes)[i] = limbs[i];
}

// Works on the boards that lie within `full`.
struct VectorUnit : Object {
    Board* full;
};

Type VectorUnitType{"VectorUnit"};

COLD Board* board_of(Value number, i64 count) {
    Board* made = new_board(count);
    return put_number(made->lanes, count, number), made;
}

// _judgepack.VectorUnit(full, /)
COLD VectorUnit* new_vector_unit(Value full) {
    VectorUnit* made = make<VectorUnit>(VectorUnitType);
    return made->full = board_of(full, vectors_for(bit_length(to_index(full)))), made;
}

HOT Lanes* lanes_in(Value board, i64 count) {
    if (!is_usually(board, BoardType) || as<Board>(board)->count != count) wrong_board();
    return as<Board>(board)->lanes;
}

// VectorUnit.pack(self, board, /)
Value pack_board(VectorUnit* self, Value number) { return board_of(number, self->full->count); }

// VectorUnit.unpack(self, packed)
Int unpack_board(VectorUnit* self, Value board) {
    i64 count = self->full->count;
    Large* made = new_large(count * 4 + 1);
    return memcpy(made->limbs, lanes_in(board, count), count * 32), trimmed(made);
}

// VectorUnit.holds(self, packed, index)
HOT bool board_holds(VectorUnit* self, Value board, i64 index) {
    u64 count = self->full->count, *words = (u64*)lanes_in(board, count);
    return u64(index) < count * 256 && words[index >> 6] >> (index & 63) & 1;
}

// VectorUnit.toggle(self, packed, index)
inline Value toggle_board(VectorUnit* self, Value board, i64 index) {
    if (!board_holds(self, self->full, index)) fail(IndexError, "index %lld is no cell of the grid", index);
    i64 count = self->full->count;
    Lanes* lanes = lanes_in(board, count);
    Value made = count == 2 ? board_from<2>(lanes, 2) : board_from<0>(lanes, count);
    return ((u64*)as<Board>(made)->lanes)[index >> 6] ^= 1ULL << (index & 63), made;
}

[[noreturn]] COLD void wrong_board() { fail(TypeError, "expected a board that this back end has packed"); }

// Board.__compare__(self, other, relation, /)
Value board_compare(Board* self, Value other, i64 relation) {
    if (!is(other, BoardType) || (relation != EQ && relation != NE)) return NotImplemented;
    Board* given = as<Board>(other);
    return (self->count == given->count && !memcmp(self->lanes, given->lanes, self->count * 32)) == (relation == EQ);
}

// Board.__hash__(self, /)
i64 board_hash(Board* self) {
    u64 code = 0;
    for (i64 i = 0; i < self->count * 4; i++) code = (code ^ code >> 32 ^ ((u64*)self->lanes)[i]) * 0x9E3779B97F4A7C15;
    return code >> 3;
}

// A shift's `kind` is the words that it skips, from 0 to 3.
enum GateKind { AND_GATE = 4, XOR_GATE, ADD_GATE };

struct Gate {
    Lanes down, up;
    i64 kind;
    Lanes *target, *source, *mask, *after, *other;
};

// A slot has `width` vectors, and as many of zeros on either side, which shifts read.
struct Circuit {
    i64 width, count, most_moves;
    Lanes *slots, *result;
    Gate *gates, *later, *end;  // from `later` on, only those that change from one step of a search to the next
};

HOT Lanes* slot_of(Circuit* circuit, i64 number) { return circuit->slots + number * 2 * circuit->width; }

COLD Circuit* new_circuit(Board* full, Value parts) {
    auto [bits, values, gates, later, result] = unpack<5>(parts).at;
    Circuit* made = (Circuit*)allocate_any(sizeof(Circuit));
    i64 width = made->width = vectors_for(to_i64(bits) > full->count * 256 ? to_i64(bits) : full->count * 256), at = 0;
    u64 memory = u64(allocate_any((length_slowly(values) * 2 + 1) * width * 32 + 64, true));
    made->count = full->count, made->slots = (Lanes*)((memory + 63) & -64) + width;
    made->result = slot_of(made, to_i64(result));
    for (Value each : Each(values)) put_number(slot_of(made, at++), width, each);
    Gate* gate = made->gates = (Gate*)allocate_any((length_slowly(gates) + length_slowly(later) + 1) * sizeof(Gate));
    for (Value each : Each(gates)) set_gate(made, gate++, each);
    made->later = gate;
    for (Value each : Each(later)) set_gate(made, gate++, each);
    return made->end = gate, made;
}

COLD void set_gate(Circuit* circuit, Gate* gate, Value parts) {
    auto [sign, target, source, mask, count, after, other] = unpack<7>(parts).at;
    auto slot = [=](Value number) { return slot_of(circuit, to_i64(number)); };
    i64 from = -to_i64(count), most = circuit->width * 256;  // a bit comes from this much higher
    if (from < -most || from >= most) from = -most;
    u64 letter = (*as<Str>(sign))[0], bits = from & 63;
    *gate = {Lanes{} + bits, Lanes{} + (63 - bits),
             letter == '&' ? i64(AND_GATE) : letter == '^' ? XOR_GATE : letter == '+' ? ADD_GATE : from >> 6 & 3,
             slot(target), slot(source) + (from >> 8), slot(mask) + (from >> 8), slot(after), slot(other)};
}

// Four of the eight words of two vectors, from word N on.
template <int N> HOT void take_words(Lanes& to, const Lanes& low, const Lanes& high) {
#ifdef __clang__
    to = __builtin_shufflevector(low, high, N, N + 1, N + 2, N + 3);
#else
    to = __builtin_shuffle(low, high, Lanes{N, N + 1, N + 2, N + 3});
#endif
}

HOT bool has_any(const Lanes& lanes) { return lanes[0] | lanes[1] | lanes[2] | lanes[3]; }

// With a WIDTH of 2, the loops unroll.
#define EACH_VECTOR(count) _Pragma("GCC unroll 2") for (i64 i = 0; i < (WIDTH ? WIDTH : count); i++)

template <int WIDTH, int WORDS> HOT void shift_gate(Gate gate, i64 width) {
    Lanes low = *gate.source & *gate.mask, first, second;
    EACH_VECTOR(width) {
        Lanes high = gate.source[i + 1] & gate.mask[i + 1];
        take_words<WORDS>(first, low, high), take_words<WORDS + 1>(second, low, high);
        first = first >> gate.down | (second + second) << gate.up;
        gate.target[i] = gate.other[i] | (first & gate.after[i]), low = high;
    }
}

// Each word takes the carry of the one below. That makes a further carry only in a word of all ones.
template <int WIDTH> HOT void add_gate(Gate gate, i64 width) {
    Lanes below{}, taken, further{};
    EACH_VECTOR(width) {
        Lanes sum = gate.source[i] + gate.mask[i], carries = Lanes(sum < gate.source[i]);
        take_words<3>(taken, below, carries);
        gate.target[i] = sum - taken, further |= Lanes(sum == taken) & taken, below = carries;
    }
    if (!LIKELY(!has_any(further))) add_words((u64*)gate.target, (u64*)gate.source, (u64*)gate.mask, width * 4);
}

APART void add_words(u64* target, u64* a, u64* b, i64 size) {
    u128 sum = 0;
    for (i64 i = 0; i < size; i++) target[i] = sum = (sum >> 64) + a[i] + b[i];
}

// Not a switch: some virtual machines mispredict every indirect jump that has several targets.
template <int WIDTH> HOT void run_gates(Gate* next, Gate* end, i64 width) {
    for (; next != end; next++) {
        Gate& gate = *next;
        if (LIKELY(gate.kind < AND_GATE)) {
            if (gate.kind & 2) gate.kind & 1 ? shift_gate<WIDTH, 3>(gate, width) : shift_gate<WIDTH, 2>(gate, width);
            else gate.kind & 1 ? shift_gate<WIDTH, 1>(gate, width) : shift_gate<WIDTH, 0>(gate, width);
        } else if (LIKELY(gate.kind < XOR_GATE))
            EACH_VECTOR(width) gate.target[i] = gate.other[i] | (gate.source[i] & gate.mask[i]);
        else if (gate.kind < ADD_GATE) EACH_VECTOR(width) gate.target[i] = gate.source[i] ^ gate.mask[i];
        else add_gate<WIDTH>(gate, width);
    }
}

template <int WIDTH> HOT void copy_lanes(Lanes* to, Lanes* from, i64 count) { EACH_VECTOR(count) to[i] = from[i]; }

template <int WIDTH> HOT Value board_from(Lanes* lanes, i64 count) {
    Board* made = new_board(count);
    return copy_lanes<WIDTH>(made->lanes, lanes, count), made;
}

template <int WIDTH> HOT Value apply_circuit(Circuit* circuit, Arguments boards) {
    i64 count = WIDTH ? WIDTH : circuit->count;
    for (int at = 0; at < boards.size; at++)
        copy_lanes<WIDTH>(slot_of(circuit, at), lanes_in(boards[at], count), count);
    run_gates<WIDTH>(circuit->gates, circuit->later, circuit->width);
    return board_from<WIDTH>(circuit->result, count);
}

template <int WIDTH> HOT Value search_circuit(Circuit* circuit, Arguments given) {
    i64 count = WIDTH ? WIDTH : circuit->count, limit = to_i64(lesser(given[3], small(circuit->most_moves)));
    Lanes *terrain = lanes_in(given[0], count), *reached = lanes_in(given[1], count), *goal = lanes_in(given[2], count);
    for (i64 moves = 0; moves <= limit; moves++) {
        Lanes met{};
        EACH_VECTOR(count) met |= reached[i] & goal[i];
        if (has_any(met)) {
            Board* nearest = new_board(count);
            EACH_VECTOR(count) nearest->lanes[i] = reached[i] & goal[i];
            Tuple* found = make<Tuple>(TupleType, 16);
            return found->size = 2, found->items[0] = small(moves), found->items[1] = nearest, found;
        }
        if (moves == limit) break;
        if (!given[4].is(None)) set_item(given[4], small(moves), board_from<WIDTH>(reached, count));
        if (!moves) copy_lanes<WIDTH>(circuit->slots, terrain, count);
        copy_lanes<WIDTH>(slot_of(circuit, 1), reached, count);
        run_gates<WIDTH>(moves ? circuit->later : circuit->gates, moves ? circuit->end : circuit->later, circuit->width);
        reached = circuit->result;
    }
    return None;
}

template <int WIDTH> HOT Value run_circuit(Function* f, Arguments given) {
    Circuit* circuit = (Circuit*)f->outer;
    return circuit->most_moves ? search_circuit<WIDTH>(circuit, given) : apply_circuit<WIDTH>(circuit, given);
}

template <int WIDTH> WITH_AVX2 Value run_with_avx2(Function* f, Arguments given) {
    return run_circuit<WIDTH>(f, given);
}

Value run_portably(Function* f, Arguments given) { return run_circuit<0>(f, given); }

COLD Value circuit_function(Circuit* circuit, const char* signature, int arity, Values defaults) {
    auto code = !has_avx2() ? run_portably : circuit->width == 2 ? run_with_avx2<2> : run_with_avx2<0>;
    return function(signature, arity, PLAIN, code, circuit, defaults);
}

// VectorUnit.function(self, circuit, arity, /)
COLD Value board_function(VectorUnit* self, Value parts, i64 arity) {
    return circuit_function(new_circuit(self->full, parts), "function", arity, {});
}

// VectorUnit.search(self, circuit, most_moves, /)
COLD Value board_search(VectorUnit* self, Value parts, i64 most_moves) {
    Circuit* circuit = new_circuit(self->full, parts);
    circuit->most_moves = most_moves;
    return circuit_function(circuit, "search terrain start goal limit trail", 5, {None});
}
