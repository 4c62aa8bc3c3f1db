// The modules sys, os and atexit.

#include <cerrno>  // for: fail_with_errno
#include <sys/stat.h>  // for: file_size path_kind

// sys.exit(status=None, /)
// builtins.exit(code=None)
// builtins.quit(code=None)
COLD void exit_program(Value status) {
    if (status.is(None)) raise(&SystemExit);
    if (is_a(status, TupleType)) raise(call_spread(&SystemExit, list_of(Items(status)), list({})));
    raise_with(SystemExit, status);
}

// sys.argv
COLD List* program_arguments() {
    List* words = list({from_utf8(FILES[0])});
    for (char** word = command_line; *word && *++word;) push(words, from_utf8(*word));
    return words;
}

// sys.maxsize
i64 largest_size() { return ~0ULL >> 1; }

// sys.hexversion
i64 python_version_number() { return 0x30D00F0; }

// sys.intern(string, /)
Str* intern(Str* text) { return text; }

// Recursion is limited by the stack alone.
i64 recursion_limit = 1000;

// sys.getrecursionlimit()
i64 get_recursion_limit() { return recursion_limit; }

// sys.setrecursionlimit(limit, /)
void set_recursion_limit(i64 limit) {
    if (limit != int(limit)) fail(OverflowError, "Python int too large to convert to C int");
    if (limit < 1) fail(ValueError, "recursion limit must be greater or equal than 1");
    recursion_limit = limit;
}

// Integers of any length are converted, whatever the limit.
// sys.set_int_max_str_digits(maxdigits)
void set_digit_limit(i64 limit) {
    if (limit && limit < 640) fail(ValueError, "maxdigits must be 0 or larger than 640");
}

// Functions with their lists of arguments and of keywords.
List* exit_calls;

// The last one comes first, and an exception in one changes nothing.
COLD void run_exit_calls() {
    for (i64 i = exit_calls->size; i--;) {
        try {
            Items parts(exit_calls->items[i]);
            call_spread(parts[0], as<List>(parts[1]), as<List>(parts[2]));
        } catch (Raised) {
            report(raised);
        }
    }
}

// atexit.register(func, /, *args, **kwargs)
COLD Value register_exit_call(Value callee, View given, List* named) {
    if (!callable(callee)) fail(TypeError, "the first argument must be callable");
    if (!exit_calls) keep(&exit_calls), exit_calls = list({}), before_last_flush = run_exit_calls;
    push(exit_calls, tuple({callee, list_of(given), named}));
    return callee;
}

// os._exit(status)
COLD void exit_at_once(i64 status) { write_what_is_due(), _Exit(status); }

Type FileExistsError{"FileExistsError", &OSError};

[[noreturn]] COLD void fail_with_errno(const char* path = "") {
    Type& type = errno == ENOENT ? FileNotFoundError : errno == EEXIST ? FileExistsError : OSError;
    fail(type, "[Errno %d] %s: '%s'", errno, strerror(errno), path);
}

COLD void use_binary_mode(int fd) {
#ifdef _WIN32
    _setmode(fd, 0x8000);
#endif
}

// os.read(fd, length, /)
Bytes* read_descriptor(i64 fd, i64 length) {
    if (length < 0) fail(OSError, "[Errno 22] Invalid argument");
    Text* made = blank_text(&BytesType, length, false);
    write_what_is_due(), use_binary_mode(fd);
    i64 got = read(fd, (void*)made->data, length);
    if (got < 0) fail_with_errno();
    return (Bytes*)substring(made, 0, got);
}

// os.write(fd, data, /)
i64 write_descriptor(i64 fd, Value data) {
    Text* bytes = expect_binary(data);
    write_what_is_due(), use_binary_mode(fd);
    i64 done = write(fd, bytes->data, bytes->size);
    if (done < 0) fail_with_errno();
    return done;
}

struct Status : Object {
    i64 size;
};

Type StatusType{"stat_result"};

COLD i64 file_size(int fd) {
    struct stat status;
    if (fstat(fd, &status)) fail_with_errno();
    return status.st_size;
}

// os.fstat(fd)
Status* file_status(i64 fd) {
    Status* made = make<Status>(StatusType);
    return made->size = file_size(fd), made;
}

// stat_result.st_size
i64 status_size(Status* self) { return self->size; }

COLD const char* path_of(Value path) {
    if (is_binary(path)) path = decode_utf8(as<Text>(path)->data, as<Text>(path)->size);
    return to_utf8(expect<Str>(path, StrType));
}

// 0 if there is no such file.
COLD int path_kind(Value path) {
    struct stat status;
    return (is_int(path) ? fstat(to_i64(path), &status) : stat(path_of(path), &status)) ? 0 : status.st_mode & S_IFMT;
}

// os.path.exists(path)
bool path_exists(Value path) { return path_kind(path); }

// os.path.isfile(path)
bool path_is_file(Value path) { return path_kind(path) == S_IFREG; }

// os.remove(path)
COLD void remove_file(Value path) {
    if (unlink(path_of(path))) fail_with_errno(path_of(path));
}

// A plain dict, since no other program is started that could see a change.
Value environment = UNSET;

// os.environ
COLD Value get_environment() {
#ifdef __APPLE__
    extern char** environ asm("_environ");
#endif
    if (is_set(environment)) return environment;
    keep(&environment), environment = call(&DictType, {});
    for (char** entry = environ; *entry; entry++)
        if (char* sign = strchr(*entry, '='))
            set_item(environment, decode_utf8(*entry, sign - *entry), from_utf8(sign + 1));
    return environment;
}

// os.getenv(key, default=None)
Value environment_variable(Str* key, Value otherwise) {
    return is_in(key, get_environment()) ? item(environment, key) : otherwise;
}
