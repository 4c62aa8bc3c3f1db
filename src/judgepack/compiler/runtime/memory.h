// A collector that marks and sweeps, and moves nothing. Any word on the stack, in a root or in a live
// cell keeps the cell that it points into, so compiled code neither counts references nor declares them.

#include <cstdlib>
#ifdef __GLIBC__
 #include <malloc.h>
 #include <sys/mman.h>
#endif

// Cells of one size. A large cell has a span to itself.
struct Span {
    Span* next;
    char* start;
    u64 cell, bytes, live;
    bool is_data;  // no cell holds a pointer
    u64 marks[1];
};

// Cells are handed out from `next` to `end`, a run of free ones. `span` is searched on from `at`.
struct Sizes {
    char *next, *end;
    Span *spans, *span;
    u64 at;
};

struct Area {
    u64 *begin, *end;
};

struct Areas {
    Area* items;
    u64 size, room;
    void push(void* begin, u64 bytes) {
        if (size == room) items = (Area*)realloc(items, (room = room * 2 + 64) * sizeof(Area));
        items[size++] = {(u64*)begin, (u64*)begin + bytes / 8};
    }
};

struct Heap {
    Sizes sizes[2][64];  // by `is_data`, and by size; size 0 has the large cells
    Span** pages[1 << 18];  // the span at the first byte of each page, in a table for each GiB
    Span* spare;
    Areas roots, pending;
    char* stack;
    u64 lowest, highest, spares, taken, budget, advised;
};

Heap heap;

// Makes a static variable a root.
inline void keep(void* variable, u64 bytes = 8) { heap.roots.push(variable, bytes); }

COLD void keep_all(std::initializer_list<void*> variables) {
    for (void* each : variables) keep(each);
}

APART void register_span(Span* span, Span* entry) {
    u64 start = u64(span->start), end = start + span->bytes;
    if (start < heap.lowest || !heap.lowest) heap.lowest = start;
    if (end > heap.highest) heap.highest = end;
    for (u64 page = (start + 4095) >> 12; page << 12 < end; page++) {
        Span**& table = heap.pages[page >> 18];
        if (!table) table = (Span**)calloc(1 << 18, 8);
        table[page & 262143] = entry;
    }
}

// No span is shorter than a page, so the one that has an address is at its page or the next.
HOT void mark(u64 address) {
    for (u64 page = address >> 12, last = page + 1; page <= last; page++) {
        Span** table = heap.pages[page >> 18];
        Span* span = table ? table[page & 262143] : nullptr;
        if (!span || address - u64(span->start) >= span->bytes) continue;
        u64 at = span->cell == span->bytes ? 0 : u32(address - u64(span->start)) / u32(span->cell);
        if ((at + 1) * span->cell > span->bytes || span->marks[at / 64] >> at % 64 & 1) return;
        span->marks[at / 64] |= 1ULL << at % 64;
        span->live += span->cell;
        if (!span->is_data) heap.pending.push(span->start + at * span->cell, span->cell);
        return;
    }
}

#define UNSANITIZED __attribute__((no_sanitize_address))

// Cells wait in a short queue before they are read, so that their cache misses overlap.
APART UNSANITIZED void mark_pending() {
    u64 lowest = heap.lowest, range = heap.highest - lowest;
    Area queue[8];
    for (u64 first = 0, last = 0;;) {
        for (; last - first < 8 && heap.pending.size; last++)
            __builtin_prefetch((queue[last % 8] = heap.pending.items[--heap.pending.size]).begin);
        if (first == last) return;
        Area area = queue[first++ % 8];
        for (volatile u64* word = area.begin; word < area.end; word++)
            if (u64 address = *word; address - lowest < range) mark(address);
    }
}

APART u64 mark_roots() {
    char* top = (char*)__builtin_frame_address(0);
    heap.pending.push(top, heap.stack - top);
    for (u64 i = 0; i < heap.roots.size; i++) {
        Area root = heap.roots.items[i];
        heap.pending.push(root.begin, (root.end - root.begin) * 8);
    }
    mark_pending();
    return heap.stack - top;
}

// The next one comes when as much has been allocated as this one had to read, so its share of the time is fixed.
APART void collect() {
    for (auto& kind : heap.sizes)
        for (Sizes& sizes : kind)
            for (Span* span = sizes.spans; span; span = span->next)
                span->live = 0, memset(span->marks, 0, (span->bytes / span->cell + 63) / 64 * 8);
    __builtin_unwind_init();  // puts the registers on the stack
    u64 live = mark_roots();
    for (auto& kind : heap.sizes)
        for (Sizes& sizes : kind) {
            for (Span** link = &sizes.spans; Span* span = *link;) {
                if (span->live) {
                    live += span->live >> 2 * span->is_data, link = &span->next;
                    continue;
                }
                *link = span->next;
                register_span(span, nullptr);
                if (&sizes == kind || heap.spares > 256) free(span);
                else span->next = heap.spare, heap.spare = span, heap.spares++;
            }
            sizes = {nullptr, nullptr, sizes.spans, sizes.spans, 0};
        }
    heap.taken = 0, heap.budget = live;
}

// Fresh memory costs a fault for each page. Linux can make those 2 MiB, and they then spare the TLB too.
COLD void prefer_large_pages() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20), mallopt(M_TOP_PAD, 16 << 20), mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

APART void advise(void* block, u64 bytes) {
#ifdef __GLIBC__
    u64 start = u64(block) & -4096, end = bytes >> 25 ? u64(block) + bytes : u64(sbrk(0));
    if (end != heap.advised && start < end) madvise((void*)start, (heap.advised = end) - start, MADV_HUGEPAGE);
#endif
}

// Its cells are zero, and it is not searched for free ones before the next collection.
APART Span* new_span(Sizes& sizes, u64 cell, bool is_data) {
    bool is_large = cell > 8192;
    u64 head = sizeof(Span) + (is_large ? 8 : 1024), bytes = is_large ? cell : 65536;
    Span* span = is_large ? nullptr : heap.spare;
    if (span) heap.spare = span->next, heap.spares--, memset(span, 0, head + bytes);
    else if (cell >> 46 || !(span = (Span*)calloc(head + bytes, 1))) fail(MemoryError, "");
    advise(span, head + bytes);
    *span = {sizes.spans, (char*)span + head, cell, bytes, 0, is_data, {}};
    register_span(span, sizes.spans = span);
    heap.taken += bytes;
    return span;
}

APART void find_free_cells(Sizes& sizes, u64 cell, bool is_data) {
    for (; Span* span = sizes.span; sizes.span = span->next, sizes.at = 0) {
        u64 &at = sizes.at, count = span->live + cell > span->bytes ? 0 : span->bytes / cell;
        while (at < count && span->marks[at / 64] >> at % 64 & 1) at++;
        sizes.next = span->start + at * cell;
        while (at < count && !(span->marks[at / 64] >> at % 64 & 1)) at++;
        sizes.end = span->start + at * cell;
        if (u64 bytes = sizes.end - sizes.next) {
            heap.taken += bytes;
            memset(sizes.next, 0, bytes);
            return;
        }
    }
    sizes.next = new_span(sizes, cell, is_data)->start;
    sizes.end = sizes.next + 65536 / cell * cell;
}

// Sizes go up by 8 to 256 bytes, then by a quarter of each power of two.
APART void* allocate_slowly(u64 bytes, bool is_data) {
    if (heap.taken > heap.budget + (8 << 20)) collect();
    if (bytes > 8192) return new_span(heap.sizes[is_data][0], bytes + 8, is_data)->start;
    u64 shift = bytes <= 256 ? 3 : 61 - __builtin_clzll(bytes - 1), steps = bytes ? ((bytes - 1) >> shift) + 1 : 1;
    u64 cell = steps << shift;
    Sizes& sizes = heap.sizes[is_data][bytes <= 256 ? steps : steps + shift * 4 + 4];
    if (sizes.next == sizes.end) find_free_cells(sizes, cell, is_data);
    return (sizes.next += cell) - cell;
}

// Zeroed memory. `is_data` promises that no pointer is stored in it.
HOT void* allocate(u64 bytes, bool is_data = false) {
#ifdef COLLECT_ALWAYS
    collect();
#endif
    if (u64 steps = (bytes + 7) / 8; bytes - 1 < 256) {
        Sizes& sizes = heap.sizes[is_data][steps];
        if (LIKELY(sizes.next != sizes.end)) return (sizes.next += steps * 8) - steps * 8;
    }
    return allocate_slowly(bytes, is_data);
}

// For a size that is not a constant: it keeps the code short.
APART void* allocate_any(u64 bytes, bool is_data = false) { return allocate(bytes, is_data); }

// A zeroed object of a native type that has no attributes, with `extra` bytes after it.
template <class T> HOT T* make(Type& type, u64 extra = 0) {
    T* made = (T*)allocate(sizeof(T) + extra);
    made->type = &type;
    return made;
}

template <class T> HOT T* make_data(Type& type, u64 extra = 0) {
    T* made = (T*)allocate(sizeof(T) + extra, true);
    made->type = &type;
    return made;
}
