// io.BytesIO and io.StringIO. All zeros is an empty BytesIO.

// A StringIO has four bytes for each character. Everything past `size` is zero.
struct MemoryFile : Object {
    u8* data;
    i64 size, room, at;
    int shift;
    bool is_closed;
    u32 operator[](i64 i) const { return shift ? ((char32_t*)data)[i] : data[i]; }
};

Type BytesIOType{"BytesIO", &StreamType, sizeof(MemoryFile)};

Type StringIOType{"StringIO", &StreamType, sizeof(MemoryFile)};

inline void must_be_open(MemoryFile* self) {
    if (self->is_closed) fail(ValueError, "I/O operation on closed file");
}

// BytesIO|StringIO.write(self, data, /)
APART i64 memory_write(MemoryFile* self, Value given) {
    must_be_open(self);
    Text* text = self->shift ? expect<Text>(given, StrType) : expect_binary(given);
    i64 end = self->at + text->size;
    if (!text->size) return 0;
    if (end > self->room) {
        u8* old = self->data;
        self->data = (u8*)allocate_any((end + self->size) << self->shift, true), self->room = end + self->size;
        if (old) memcpy(self->data, old, self->size << self->shift);
    }
    if (!self->shift) memcpy(self->data + self->at, text->data, text->size);
    else for (i64 i = 0; i < text->size; i++) ((char32_t*)self->data)[self->at + i] = (*text)[i];
    if ((self->at = end) > self->size) self->size = end;
    return text->size;
}

COLD MemoryFile* start_memory_file(MemoryFile* self, int shift, Value initial) {
    *self = {{self->type}, nullptr, 0, 0, 0, shift, false};
    if (!initial.is(None)) memory_write(self, initial);
    return self->at = 0, self;
}

// BytesIO.__init__(self, /, initial_bytes=None)
void bytes_io_init(MemoryFile* self, Value initial) { start_memory_file(self, 0, initial); }

// StringIO.__init__(self, /, initial_value=None)
void string_io_init(MemoryFile* self, Value initial) { start_memory_file(self, 2, initial); }

// io.BytesIO(initial_bytes=None)
Value bytes_io_constructor(Value initial) { return start_memory_file(make<MemoryFile>(BytesIOType), 0, initial); }

// io.StringIO(initial_value=None)
Value string_io_constructor(Value initial) { return start_memory_file(make<MemoryFile>(StringIOType), 2, initial); }

APART Text* memory_part(MemoryFile* self, i64 start, i64 size) {
    must_be_open(self);
    if (!self->shift) return new_text(&BytesType, size ? self->data + start : nullptr, size);
    Builder out;
    while (size--) out.add((*self)[start++]);
    return out.str();
}

APART Value memory_take(MemoryFile* self, Value limit, bool is_line) {
    u64 most = size_or_all(limit);
    i64 start = self->at, size = start < self->size ? self->size - start : 0;
    if (most < u64(size)) size = most;
    for (i64 i = 0; is_line && i < size; i++)
        if ((*self)[start + i] == '\n') size = i + 1;
    self->at += size;
    return memory_part(self, start, size);
}

// BytesIO|StringIO.read(self, size=-1, /)
Value memory_read(MemoryFile* self, Value size) { return memory_take(self, size, false); }

// BytesIO|StringIO.readline(self, size=-1, /)
Value memory_readline(MemoryFile* self, Value size) { return memory_take(self, size, true); }

// BytesIO|StringIO.getvalue(self, /)
Value memory_contents(MemoryFile* self) { return memory_part(self, 0, self->size); }

// BytesIO|StringIO.tell(self, /)
i64 memory_tell(MemoryFile* self) { return must_be_open(self), self->at; }

// BytesIO|StringIO.seek(self, pos, whence=0, /)
i64 memory_seek(MemoryFile* self, i64 offset, i64 whence) {
    must_be_open(self);
    if (u64(whence) > 2 || (offset < 0 && !whence)) fail(ValueError, "invalid seek");
    if (self->shift && whence && offset) fail(OSError, "Can't do nonzero cur-relative seeks");
    i64 at = u64(offset) + (whence == 2 ? self->size : whence * self->at);
    return self->at = at < 0 ? 0 : at;
}

// BytesIO|StringIO.truncate(self, size=None, /)
i64 memory_truncate(MemoryFile* self, Value given) {
    must_be_open(self);
    i64 size = given.is(None) ? self->at : to_i64(given);
    if (size < 0) fail(ValueError, "negative size value");
    if (size < self->size)
        memset(self->data + (size << self->shift), 0, (self->size - size) << self->shift), self->size = size;
    return size;
}

// BytesIO|StringIO.close(self, /)
void memory_close(MemoryFile* self) { self->is_closed = true; }

// BytesIO|StringIO.closed
bool memory_is_closed(MemoryFile* self) { return self->is_closed; }
