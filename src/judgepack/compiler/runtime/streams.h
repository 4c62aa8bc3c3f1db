// The standard streams, `print` and `input`. A file has CPython's two layers, text and binary, each with buffers
// of CPython's sizes, so that a program that mixes them reads and writes in the same order.

#include <unistd.h>

// What files and the streams in memory have in common.
Type StreamType{"_IOBase"};

Type FileType{"TextIOWrapper", &StreamType};

struct File : Object {
    int fd;
    char access;  // 'r' or 'w', and 0 once it is closed
    const char* mode;
    Builder input, output;
    i64 taken = 0;  // from `input`
    i64 due = 0;  // the bytes of `output` that count as written: they go out before any other read or write
    File* buffer = nullptr;  // the binary layer, once it has been asked for
    File* earlier = nullptr;
    Text* (*convert)(File*, Text*) = nullptr;  // decodes or encodes, unless the file is a standard stream
    void* codec = nullptr;
    bool is_eager = false, is_universal = false, is_after_return = false, is_one_byte = false, owns_fd = false;
};

File* last_file;

File* standard_files[3];

COLD File* new_file(Type& type, int fd, const char* mode) {
    if (!last_file) keep(&last_file);
    File* made = new (allocate_any(sizeof(File))) File;
    made->type = &type, made->fd = fd, made->earlier = last_file;
    made->mode = mode, made->access = strchr(mode, 'r') ? 'r' : 'w';
    made->is_eager = fd == 2 || isatty(fd);
#ifdef _WIN32
    use_binary_mode(fd);
    made->is_universal = &type == &FileType;  // there, CPython translates the newlines of stdin too
#endif
    return last_file = made;
}

COLD File* standard_file(int fd) {
    return standard_files[fd] = standard_files[fd] ?: new_file(FileType, fd, fd ? "w" : "r");
}

// sys.__stdin__
File* original_stdin() { return standard_file(0); }

// sys.__stdout__
File* original_stdout() { return standard_file(1); }

// sys.__stderr__
File* original_stderr() { return standard_file(2); }

// sys.stdin
Value sys_stdin = UNSET;

// sys.stdout
Value sys_stdout = UNSET;

// sys.stderr
Value sys_stderr = UNSET;

Type UnsupportedOperation{"UnsupportedOperation", &OSError};

[[noreturn]] COLD void unusable(File* self) {
    fail(self->access ? UnsupportedOperation : ValueError, "the file is not open for that");
}

// Hands the first bytes of the output to the system.
APART void drain(File* self, i64 count) {
    Builder& out = self->output;
    for (i64 done = 0, got; done < count && (got = write(self->fd, out.data + done, count - done)) > 0;) done += got;
    memmove(out.data, out.data + count, out.size -= count);
    self->due = 0;
}

APART void write_what_is_due() {
    if (File* out = standard_files[1]; out && out->due) drain(out, out->due);
}

APART void flush_file(File* self) {
    write_what_is_due();
    if (self->buffer) flush_file(self->buffer);
    drain(self, self->output.size);
}

COLD void flush_streams() {
    if (standard_files[1]) flush_file(standard_files[1]);
    for (File* each = last_file; each; each = each->earlier) flush_file(each);
}

// After each write to the text layer.
inline void flush_if_full(File* self) {
    if (self->output.size - self->due >= 8192) flush_file(self);
}

// TextIOWrapper.write(self, text, /)
APART i64 file_write(File* self, Str* text) {
    Builder& out = self->output;
    i64 size = out.size;
    if (self->access != 'w') unusable(self);
    if (self->convert) out.add(self->convert(self, text));
    else if (!add_utf8(out, text) && self->fd != 2) out.size = size, fail(UnicodeEncodeError, "surrogates not allowed");
    if (self->is_eager && has_character(text, '\n')) flush_file(self);
    flush_if_full(self);
    return text->size;
}

// _IOBase.flush(self, /)
void stream_flush(Value self) {
    if (is(self, FileType)) flush_file(as<File>(self));
}

APART void write_to(Value stream, Value v) {
    File* file = as<File>(stream);
    if (!is(stream, FileType)) {
        Method writer = method(stream, N_write);
        writer({to_str(v)});
    } else if (is_small(v) && file->access == 'w' && !file->convert) {
        add_decimal(file->output, v);
        flush_if_full(file);
    } else {
        file_write(file, to_str(v));
    }
}

// builtins.print(*values, sep=None, end=None, file=None, flush=False)
APART void print(View values, Value sep, Value end, Value file, bool flush) {
    if (file.is(None) && (file = sys_stdout).is(None)) return;
    sep = sep.is(None) ? character(' ') : expect<Str>(sep, StrType);
    end = end.is(None) ? character('\n') : expect<Str>(end, StrType);
    for (i64 i = 0; i < values.size; i++) {
        if (i) write_to(file, sep);
        write_to(file, values[i]);
    }
    write_to(file, end);
    if (flush) method(file, N_flush)({});
}

COLD bool could_flush(Value stream) {
    try {
        return method(stream, N_flush)({}), true;
    } catch (Raised) {
        return false;
    }
}

using Hook = void (*)();

// What `atexit` has been given, and the closing of streams that are written in Python.
Hook before_last_flush;

Hook after_last_flush;

COLD void flush_replaced_stdout() {
    if (before_last_flush) before_last_flush();
    if (is_set(sys_stdout) && !sys_stdout.is(None) && !could_flush(sys_stdout)) flush_streams(), _Exit(120);
    if (after_last_flush) after_last_flush();
}

// Reads once, so it never waits for more than it needs. False at the end of the file.
APART bool read_more(File* self, i64 chunk) {
    Builder& in = self->input;
    if (self->taken) memmove(in.data, in.data + self->taken, in.size -= self->taken), self->taken = 0;
    in.reserve(chunk, false);
    u8* at = in.data + in.size;
    File* below = self->buffer;
    i64 got = below ? below->input.size - below->taken : 0;
    write_what_is_due();
    if (got) memcpy(at, below->input.data + below->taken, got = got < chunk ? got : chunk), below->taken += got;
    else if ((got = read(self->fd, at, chunk)) < 0) fail(OSError, "cannot read");
    if (!self->is_universal) in.size += got;
    else for (u8* end = at + got; at < end; at++) {
        u8 byte = *at;
        if (byte != '\n' || !self->is_after_return) in.data[in.size++] = byte == '\r' ? '\n' : byte;
        self->is_after_return = byte == '\r';
    }
    return got;
}

// How many bytes the next `limit` characters have, or all of them if it is negative. A line ends at its newline.
APART i64 look_ahead(File* self, i64 limit, bool is_line) {
    if (self->access != 'r') unusable(self);
    i64 length = 0, chunk = limit < 0 && !is_line ? 1 << 16 : self->type == &FileType ? 8192 : 4096;
    for (int missing = 0; limit;) {
        i64 left = self->input.size - self->taken - length;
        u8* at = self->input.data + self->taken + length;
        if (!left) {
            if (!read_more(self, chunk)) break;
        } else if (limit < 0) {
            if (u8* end = is_line ? (u8*)memchr(at, '\n', left) : nullptr) return length + (end - at) + 1;
            length += left;
        } else {
            missing = missing ? missing - 1 : self->is_one_byte ? 0 : utf8_length(*at) - 1;
            length++, limit = is_line && *at == '\n' ? 0 : limit - !missing;
        }
    }
    return length;
}

// The next `length` bytes, which have been read, as a str without the last `dropped` of them.
APART Str* take_str(File* self, i64 length, i64 dropped = 0) {
    u8* start = self->input.data + self->taken;
    self->taken += length, length -= dropped;
    return self->convert ? (Str*)self->convert(self, new_text(&StrType, start, length)) : decode_utf8(start, length);
}

// TextIOWrapper.readline(self, size=-1, /)
Str* file_readline(File* self, i64 size) { return take_str(self, look_ahead(self, size, true)); }

// builtins.input(prompt=..., /)
APART Str* input(Value prompt) {
    if (is_set(prompt)) write_to(sys_stdout, prompt);
    File *out = standard_files[1], *in = as<File>(sys_stdin);
    if (sys_stdout.is(out) && !out->buffer && out->output.size < 8192) out->due = out->output.size;
    else could_flush(sys_stdout);
    if (is(sys_stdin, FileType)) {
        if (i64 length = look_ahead(in, -1, true))
            return take_str(in, length, in->input.data[in->taken + length - 1] == '\n');
    } else {
        Value got = method(sys_stdin, N_readline)({});
        if (is_binary(got)) give_up("input() from a binary stream");
        Str* text = expect<Str>(got, StrType);
        if (i64 size = text->size) return (Str*)substring(text, 0, size - ((*text)[size - 1] == '\n'));
    }
    fail(EOFError, "EOF when reading a line");
}

// _IOBase.__iter__(self, /)
Value stream_iter(Value self) { return self; }

// _IOBase.__next__(self, /)
Value stream_next(Value self) {
    Value got = is(self, FileType) ? file_readline(as<File>(self), -1) : method(self, N_readline)({});
    if (!length_slowly(got)) raise(&StopIteration);
    return got;
}
