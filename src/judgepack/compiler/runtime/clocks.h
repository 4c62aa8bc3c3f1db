// The module `time`.

#include <ctime>  // for: clock_gettime clock
#include <sys/time.h>  // for: gettimeofday
#include <unistd.h>  // for: usleep

// time.time_ns()
APART i64 wall_nanoseconds() {
    timeval now;
    gettimeofday(&now, nullptr);
    return now.tv_sec * 1000000000LL + now.tv_usec * 1000;
}

// MinGW has `clock_gettime` only with its library of threads.
// time.perf_counter_ns()
// time.monotonic_ns()
APART i64 steady_nanoseconds() {
#ifdef _WIN32
    static i64 start = wall_nanoseconds();
    return wall_nanoseconds() - start + 1000000000;
#else
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
#endif
}

// time.process_time_ns()
i64 processor_nanoseconds() { return clock() * (1000000000LL / CLOCKS_PER_SEC); }

// time.time()
double wall_seconds() { return wall_nanoseconds() / 1e9; }

// time.perf_counter()
// time.monotonic()
double steady_seconds() { return steady_nanoseconds() / 1e9; }

// time.process_time()
// time.thread_time()
double processor_seconds() { return processor_nanoseconds() / 1e9; }

// time.CLOCK_BOOTTIME
i64 boot_clock() { return 7; }

// time.clock_gettime(clk_id, /)
COLD double clock_seconds(i64 number) {
#ifdef __linux__
    timespec now;
    if (clock_gettime(number, &now)) fail(OSError, "[Errno 22] Invalid argument");
    return now.tv_sec + now.tv_nsec * 1e-9;
#endif
    fail(AttributeError, "module 'time' has no attribute 'clock_gettime'");
}

// time.sleep(seconds, /)
COLD void time_sleep(Value length) {
    double seconds = as_double(is_float(length) ? length : to_index(length));
    if (__builtin_fabs(seconds) > 9223372036.) fail(OverflowError, "timestamp out of range for platform time_t");
    if (!(seconds >= 0)) fail(ValueError, "sleep length must be non-negative");
    for (; seconds > 0; seconds -= .5) usleep(seconds < .5 ? seconds * 1e6 + 1 : 500000);
}
