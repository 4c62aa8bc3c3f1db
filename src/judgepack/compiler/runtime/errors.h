// Exceptions, and the start and end of the program.

#include <cstdarg>

struct Error : Object {
    Value args;
    int line;  // where it was first raised
};

// What C++ throws. The collector cannot see into that, so the exception itself is in `raised`.
struct Raised {};

Value raised;

// The line that is running: 100,000 times the number of its file, plus its number there.
int line;

HOT void at(int number) { line = number; }

// Gives the caller its line back when a function returns.
struct Frame {
    int caller = line;
    template <class T> HOT T operator()(T result) { return line = caller, result; }
};

Type BaseException{"BaseException", &ObjectType, sizeof(Error), true};

Type Exception{"Exception", &BaseException};

Type SystemExit{"SystemExit", &BaseException};

Type KeyboardInterrupt{"KeyboardInterrupt", &BaseException};

Type ArithmeticError{"ArithmeticError", &Exception};

Type OverflowError{"OverflowError", &ArithmeticError};

Type ZeroDivisionError{"ZeroDivisionError", &ArithmeticError};

Type AssertionError{"AssertionError", &Exception};

Type AttributeError{"AttributeError", &Exception};

Type EOFError{"EOFError", &Exception};

Type ImportError{"ImportError", &Exception};

Type ModuleNotFoundError{"ModuleNotFoundError", &ImportError};

Type LookupError{"LookupError", &Exception};

Type IndexError{"IndexError", &LookupError};

Type KeyError{"KeyError", &LookupError};

Type MemoryError{"MemoryError", &Exception};

Type NameError{"NameError", &Exception};

Type UnboundLocalError{"UnboundLocalError", &NameError};

Type OSError{"OSError", &Exception};

Type FileNotFoundError{"FileNotFoundError", &OSError};

Type RuntimeError{"RuntimeError", &Exception};

Type NotImplementedError{"NotImplementedError", &RuntimeError};

Type StopIteration{"StopIteration", &Exception};

Type TypeError{"TypeError", &Exception};

Type ValueError{"ValueError", &Exception};

Type UnicodeError{"UnicodeError", &ValueError};

Type UnicodeDecodeError{"UnicodeDecodeError", &UnicodeError};

Type UnicodeEncodeError{"UnicodeEncodeError", &UnicodeError};

// BaseException.__new__(cls, *args)
COLD Value new_error(Type* cls, Arguments args) {
    Error* made = instance<Error>(cls, sizeof(Error));
    made->args = tuple_of({args.items, args.size});
    return made;
}

// BaseException.__init__(self, *args)
COLD void error_init(Error* self, View args) { self->args = tuple_of(args); }

// BaseException.args
Value error_args(Error* self) { return self->args; }

// BaseException.__str__(self, /)
COLD Str* error_str(Error* self) {
    Items args(self->args);
    if (args.size != 1) return args.size ? to_repr(self->args) : S("");
    return is_a(self, KeyError) ? to_repr(args[0]) : to_str(args[0]);
}

// BaseException.__repr__(self, /)
COLD Str* error_repr(Error* self) {
    Items args(self->args);
    return formatted(args.size == 1 ? "%s(%s)" : "%s%s", self->type->name,
                     to_utf8(to_repr(args.size == 1 ? args[0] : self->args)));
}

// StopIteration.value
COLD Value stop_value(Value self) {
    Items args(as<Error>(self)->args);
    return args.size ? args[0] : None;
}

// SystemExit.code
COLD Value exit_code(Value self) {
    return Items(as<Error>(self)->args).size > 1 ? as<Error>(self)->args : stop_value(self);
}

[[noreturn]] COLD void raise(Value error) {
    if (is(error, TypeType) && is_subtype(as<Type>(error), &BaseException)) error = call(error, {});
    if (!is_a(error, BaseException)) fail(TypeError, "exceptions must derive from BaseException");
    if (!as<Error>(error)->line) as<Error>(error)->line = line;
    raised = error;
    throw Raised();
}

[[noreturn]] COLD void raise_with(Type& type, Value argument) { raise(new_error(&type, {argument})); }

// Takes the formats of `printf`.
[[noreturn]] COLD void fail(Type& type, const char* format, ...) {
    va_list values;
    va_start(values, format);
    raise_with(type, formatted_list(format, values));
}

// _runtime.give_up(what, /)
COLD void give_up_on(Str* what) { give_up(to_utf8(what)); }

// `except wanted:`
COLD bool matches(Value error, Value wanted) {
    for (Value each : Each(is_tuple(wanted) ? wanted : tuple({wanted})))
        if (!is(each, TypeType) || !is_subtype(as<Type>(each), &BaseException))
            fail(TypeError, "catching classes that do not inherit from BaseException is not allowed");
    return isinstance(error, wanted);
}

COLD Value enter_context(Value manager) {
    Value* members = type_of(manager)->members;
    if (!is_set(members[N___enter__]) || !is_set(members[N___exit__]))
        fail(TypeError, "'%s' object does not support the context manager protocol", type_name(manager));
    return call_member(manager, N___enter__);
}

// `error` is None if there was none. Returns the one that is still to be raised.
COLD Value exit_context(Value manager, Value error) {
    if (error.is(None)) return call_member(manager, N___exit__, {None, None, None}), None;
    return truth(call_member(manager, N___exit__, {type_of(error), error, make<Object>(ObjectType)})) ? None : error;
}

// A variable that may not be set.
HOT Value if_set(Value value, const char* name, Type& error = NameError) {
    if (!LIKELY(is_set(value))) fail(error, "name '%s' is not defined", name);
    return value;
}

// The status of a program that ends with this exception.
COLD int report(Value error) {
    if (is_a(error, SystemExit)) {
        Value code = exit_code(error);
        if (code.is(None)) return 0;
        if (is_int(code)) return is_object(code) ? -1 : int(to_i64(code));
        fprintf(stderr, "%s\n", to_utf8(to_str(code)));
        return 1;
    }
    int place = as<Error>(error)->line;
    const char* message = to_utf8(to_str(error));
    fprintf(stderr, "Traceback (most recent call last):\n  File \"%s\", line %d\n%s%s%s\n", FILES[place / 100000],
            place % 100000, type_name(error), *message ? ": " : "", message);
    return 1;
}

char** command_line;

COLD int run(char** words, void (*program)()) {
    command_line = words;
    heap.stack = (char*)__builtin_frame_address(0);
    prefer_large_pages();
    keep(&raised);
    finish_native_types();
    int status = 0;
    for (volatile auto step : {program, flush_replaced_stdout}) {
        try {
            step();
        } catch (Raised) {
            try {
                status = report(raised);
            } catch (Raised) {
                status = 1;
            }
        }
    }
    flush_streams();
    return status;
}
