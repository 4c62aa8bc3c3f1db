// functools.cache and functools.lru_cache. The order of the dict is the order of use.

struct Cache {
    Value function;
    Dict* results;
    Value maxsize;
    i64 hits, misses;
    bool is_typed;
};

// A lone int or str is its own key, so `f(1)` and `f(1.0)` are two entries. No argument can be REQUIRED.
APART Value cache_key(Arguments given, bool is_typed) {
    if (!given.named && !is_typed) {
        bool is_lone = given.size == 1 && (is_small(given[0]) || is(given[0], StrType) || is(given[0], IntType));
        return is_lone ? given[0] : tuple_of({given.items, given.size});
    }
    List* parts = list_of({given.items, given.size + 2 * given.named});
    for (i64 i = 0, size = parts->size; is_typed && i < size; i++) push(parts, type_of(given[i]));
    push(parts, given.named), push(parts, REQUIRED);
    return tuple_of_list(parts);
}

APART Value call_cached_slowly(Cache* cache, Arguments given) {
    if (cache->maxsize.is(0)) return cache->misses++, call(cache->function, given);
    Dict* results = cache->results;
    Value key = cache_key(given, cache->is_typed);
    i64 code = lazy_hash(key);
    if (u32* slot = find_slot(results, key, code)) {
        Entry entry = entry_of(results, slot);
        if (!cache->maxsize.is(None)) add_entry(results, entry.key, code, remove_entry(results, slot));
        return cache->hits++, entry.value;
    }
    cache->misses++;
    Value result = call(cache->function, given);
    if (cache->maxsize.is(None)) put_hashed(results, key, code, result);
    else if (!find_slot(results, key, code)) {
        if (cache->maxsize.is(results->size)) remove_entry(results, slot_of(results, results->first));
        add_entry(results, key, code, result);
    }
    return result;
}

// A hit with up to three small integers in a cache without a limit.
Value call_cached(Function* wrapper, Arguments given) {
    Cache* cache = (Cache*)wrapper->outer;
    Value key = given.size == 1 && is_small(given[0]) ? given[0] : packed({given.items, given.size});
    if (is_set(key) && !given.named && cache->maxsize.is(None) && !cache->results->hashes)
        if (u32* slot = find_word(cache->results, key)) return cache->hits++, entry_of(cache->results, slot).value;
    return call_cached_slowly(cache, given);
}

COLD Value cached(Value callee, Value maxsize, bool is_typed) {
    if (!callable(callee)) fail(TypeError, "the first argument must be callable");
    Cache* cache = new (allocate(sizeof(Cache))) Cache{callee, dict({}), maxsize, 0, 0, is_typed};
    const char* name = is(callee, FunctionType) ? as<Function>(callee)->signature : "cached";
    Function* wrapper = function(name, AS_GIVEN, METHOD, call_cached, cache);
    copy_attributes(callee, wrapper, None);
    set_attribute_slowly(wrapper, N___wrapped__, callee);
    return wrapper;
}

// functools.cache(user_function, /)
Value functools_cache(Value callee) { return cached(callee, None, false); }

// functools.lru_cache(maxsize=128, typed=False)
COLD Value lru_cache(Value maxsize, bool typed) {
    if (is_int(maxsize)) maxsize = greater(0, to_index(maxsize));
    else if (!maxsize.is(None)) return cached(maxsize, 128, typed);
    auto decorate = [](Function* self, Arguments given) {
        Value* settings = ((List*)self->outer)->items;
        return cached(given[0], settings[0], settings[1].is(true));
    };
    return function("decorating_function user_function", 1, METHOD, decorate, list({maxsize, typed}));
}

// An attribute that only a wrapper has, also if that is bound to an object.
COLD Value cache_method(Value self, Name name, Value (*code)(Function*, Arguments)) {
    Value wrapper = is(self, BoundMethodType) ? as<BoundMethod>(self)->function : self;
    if (!is(wrapper, FunctionType) || as<Function>(wrapper)->code != call_cached) no_attribute(self, name);
    return function(to_utf8(name_text(name)), 0, PLAIN, code, as<Function>(wrapper)->outer);
}

// function|method.cache_clear
Value cache_clear(Value self) {
    return cache_method(self, N_cache_clear, [](Function* method, Arguments) {
        Cache* cache = (Cache*)method->outer;
        dict_clear(cache->results);
        return cache->hits = cache->misses = 0, None;
    });
}

// function|method.cache_parameters
Value cache_parameters(Value self) {
    return cache_method(self, N_cache_parameters, [](Function* method, Arguments) -> Value {
        Cache* cache = (Cache*)method->outer;
        return dict({S("maxsize"), cache->maxsize, S("typed"), cache->is_typed});
    });
}

Type CacheInfoType{"CacheInfo", &TupleType};

// function|method.cache_info
Value cache_info(Value self) {
    return cache_method(self, N_cache_info, [](Function* method, Arguments) {
        Cache* cache = (Cache*)method->outer;
        return tuple_new(&CacheInfoType, list({cache->hits, cache->misses, cache->maxsize, cache->results->size}));
    });
}

// CacheInfo.hits
Value cache_hits(Tuple* self) { return self->items[0]; }

// CacheInfo.misses
Value cache_misses(Tuple* self) { return self->items[1]; }

// CacheInfo.maxsize
Value cache_maxsize(Tuple* self) { return self->items[2]; }

// CacheInfo.currsize
Value cache_size(Tuple* self) { return self->items[3]; }

// CacheInfo.__repr__(self, /)
COLD Str* cache_info_repr(Tuple* self) {
    auto field = [&](int i) { return to_utf8(to_repr(self->items[i])); };
    return formatted("CacheInfo(hits=%s, misses=%s, maxsize=%s, currsize=%s)", field(0), field(1), field(2), field(3));
}
