// `open`, and the methods of files beyond what `print` and `input` need.

#include <fcntl.h>  // for: open_file

// A File too.
Type BinaryFileType{"BufferedIO", &StreamType};

// The encoded side is a str too, with a character for each byte.
COLD Text* convert_with_codec(File* self, Text* text) {
    Codec &own = *(Codec*)self->codec, codec = own;
    own.has_mark = false;
    return self->access == 'w' ? encode_with(codec, text, &StrType) : decode_with(codec, text);
}

APART Text* convert_text(File* self, Text* text) {
    return ((Codec*)self->codec)->has_mark || !text_isascii(text) ? convert_with_codec(self, text) : text;
}

COLD File* with_encoding(File* self, Value encoding, Value errors, Value newline) {
    Codec codec = codec_named(encoding.is(None) ? S("utf-8") : expect<Str>(encoding, StrType), errors);
    self->codec = new (allocate_any(sizeof codec)) Codec(codec);
    self->convert = convert_text, self->is_one_byte = codec.limit, self->is_universal = newline.is(None);
    if (!newline.is(None) && ne(newline, character('\n')) && (self->access == 'r' || ne(newline, S(""))))
        give_up("this `newline`");
    return self;
}

// CPython closes a file as soon as nothing refers to it. Here it is flushed when the next one is opened.
// builtins.open(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True)
COLD Value open_file(Value file, Str* mode_text, i64 buffering, Value encoding, Value errors, Value newline,
                     bool owns_fd) {
    const char *mode = to_utf8(mode_text), *letter = strpbrk(mode, "rwax");
    bool is_binary = strchr(mode, 'b');
    if (strchr(mode, '+')) give_up("a file for both reading and writing");
    if (!letter || mode_text->size != 1 + !!strpbrk(mode, "bt")) fail(ValueError, "invalid mode: '%s'", mode);
    if (is_binary ? !encoding.is(None) || !errors.is(None) || !newline.is(None) : !buffering)
        fail(ValueError, "invalid argument for this mode");
    if (is_binary && !buffering && *letter == 'r') give_up("unbuffered reading");
    for (File* each = last_file; each; each = each->earlier)
        if (each->fd > 2) flush_file(each);
    int if_it_exists = *letter == 'w' ? O_TRUNC : *letter == 'a' ? O_APPEND : O_EXCL;
    int flags = *letter == 'r' ? O_RDONLY : O_WRONLY | O_CREAT | if_it_exists;
    const char* path = is_int(file) ? nullptr : path_of(file);
    int fd = path ? open(path, flags, 0666) : to_i64(file);
    if (!path) file_size(fd);
    else if (fd < 0) fail_with_errno(path);
    File* made = new_file(is_binary ? BinaryFileType : FileType, fd, mode);
    made->owns_fd = owns_fd, made->is_eager = is_binary ? !buffering : made->is_eager || buffering == 1;
    made->is_one_byte = true;
    return is_binary ? made : with_encoding(made, encoding, errors, newline);
}

// io.TextIOWrapper(buffer, encoding=None, errors=None, newline=None, line_buffering=False)
COLD File* text_file_constructor(Value buffer, Value encoding, Value errors, Value newline, bool is_eager) {
    if (!is(buffer, BinaryFileType)) give_up("a TextIOWrapper around what is no file");
    File *below = as<File>(buffer), *made = new_file(FileType, below->fd, below->mode);
    made->buffer = below, made->is_eager = is_eager;
    return with_encoding(made, encoding, errors, newline);
}

// TextIOWrapper.buffer
Value file_buffer(File* self) {
    if (self->buffer) return self->buffer;
    File* made = self->buffer = new_file(BinaryFileType, self->fd, self->access == 'r' ? "rb" : "wb");
    made->access = self->access, made->is_eager = false, made->is_one_byte = true;
    return made;
}

// TextIOWrapper|BufferedIO.fileno(self, /)
i64 file_number(File* self) {
    if (!self->access) unusable(self);
    return self->fd;
}

// TextIOWrapper|BufferedIO.mode
Str* file_mode(File* self) { return from_utf8(self->mode); }

// TextIOWrapper|BufferedIO.closed
bool file_is_closed(File* self) { return !self->access; }

// TextIOWrapper|BufferedIO.isatty(self, /)
bool file_is_terminal(File* self) { return isatty(file_number(self)); }

// TextIOWrapper|BufferedIO.close(self, /)
void file_close(File* self) {
    flush_file(self);
    if (self->buffer) file_close(self->buffer);
    if (self->access && self->owns_fd) close(self->fd);
    self->access = 0;
}

inline i64 size_or_all(Value size) { return size.is(None) ? -1 : to_i64(size); }

// TextIOWrapper.read(self, size=-1, /)
Str* file_read(File* self, Value size) { return take_str(self, look_ahead(self, size_or_all(size), false)); }

APART Bytes* take_bytes(File* self, Value size, bool is_line) {
    i64 length = look_ahead(self, size_or_all(size), is_line);
    self->taken += length;
    return (Bytes*)new_text(&BytesType, self->input.data + self->taken - length, length);
}

// BufferedIO.read(self, size=-1, /)
Bytes* binary_read(File* self, Value size) { return take_bytes(self, size, false); }

// BufferedIO.readline(self, size=-1, /)
Bytes* binary_readline(File* self, Value size) { return take_bytes(self, size, true); }

// BufferedIO.write(self, buffer, /)
i64 binary_write(File* self, Value bytes) {
    Text* text = expect_binary(bytes);
    if (self->access != 'w') unusable(self);
    if (self->output.size + text->size > 4096) flush_file(self);
    self->output.add(text);
    if (text->size >= 4096 || self->is_eager) flush_file(self);
    return text->size;
}

// BufferedIO.flush(self, /)
void binary_flush(File* self) { flush_file(self); }

// _IOBase.readlines(self, hint=-1, /)
List* stream_readlines(Value self, Value hint) {
    List* lines = list({});
    i64 limit = size_or_all(hint), size = 0;
    for (Value each : Each(self)) {
        push(lines, each);
        if (limit > 0 && (size += length_slowly(each)) > limit - !strcmp(type_name(self), "BytesIO")) break;
    }
    return lines;
}

// _IOBase.writelines(self, lines, /)
void stream_writelines(Value self, Value lines) {
    for (Value each : Each(lines)) method(self, N_write)({each});
}

// _IOBase.__enter__(self, /)
Value stream_enter(Value self) { return self; }

// _IOBase.__exit__(self, *args)
void stream_exit(Value self, Arguments) { method(self, N_close)({}); }

// The base of streams that are written in Python. CPython closes them at the end, which flushes them.
Type IOBaseType{"IOBase", &StreamType, sizeof(Object)};

List* unclosed_streams;

COLD void flush_unclosed_streams() {
    for (Value each : Each(unclosed_streams)) could_flush(each);
}

// io.IOBase()
Value io_base_constructor() { return instance(&IOBaseType, sizeof(Object)); }

// IOBase.__new__(cls, *args)
COLD Value io_base_new(Type* cls, Arguments given) {
    if (!unclosed_streams)
        keep(&unclosed_streams), unclosed_streams = list({}), after_last_flush = flush_unclosed_streams;
    Value made = object_new(cls, given);
    return push(unclosed_streams, made), made;
}

// IOBase.__subclasshook__(cls, other, /)
COLD bool io_base_has_subclass(Type* cls, Type* other) { return cls == &IOBaseType && is_subtype(other, &StreamType); }

// IOBase.close(self, /)
COLD void io_base_close(Value self) { method(self, N_flush)({}); }
