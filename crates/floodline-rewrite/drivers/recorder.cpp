// The part of the recorder that needs the C library, and so is kept out of the program's sight.
#include "recorder.hpp"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace floodline {
namespace {

const Size LONGEST_TEXT = 2000;
const int CUT = -1;

// It needs no constructor, since the program's globals report before `main` begins.
template <class T> struct Stack {
    T* items;
    Size length;
    Size room;

    T* grow(Size count) {
        if (length + count > room) {
            room = 2 * (length + count);
            items = static_cast<T*>(realloc(items, room * sizeof(T)));
        }
        length += count;
        return items + length - count;
    }
};

struct Waiting {
    int hook;
    int count;
    Look look;
    char* path;
    Size path_bytes;
    Array copied;
};

FILE* trace;
Size written;
Size most_bytes;
// The values that have not been reported yet, and where each begins.
Stack<char> bytes;
Stack<Size> starts;
Stack<Waiting> waiting;
// How many of those belong to the callers, and how many calls are open.
Size callers_looks;
Size depth;

void save_and_crash(int number) {
    fflush(trace);
    signal(number, SIG_DFL);
    raise(number);
}

void open_trace() {
    trace = fopen(getenv("FLOODLINE_TRACE"), "wb");
    most_bytes = atol(getenv("FLOODLINE_TRACE_BYTES"));
    if (!trace) _Exit(EXIT_FAILURE);
    const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (const int number : crashes) signal(number, save_and_crash);
}

void save_from(Size start) {
    written += fwrite(bytes.items + start, 1, bytes.length - start, trace);
    bytes.length = start;
}

void save_heading(int hook, int count) {
    const Size start = bytes.length;
    put(hook);
    put(count);
    save_from(start);
}

void save(int hook, int count, Size start) {
    if (!trace) open_trace();
    save_heading(hook, count);
    save_from(start);
    if (written <= most_bytes) return;
    save_heading(CUT, 0);
    fflush(trace);
    _Exit(EXIT_SUCCESS);
}

Size take_values(int count) {
    starts.length -= count;
    return count > 0 ? starts.items[starts.length] : bytes.length;
}

void report(Waiting& it) {
    const Size start = bytes.length;
    memcpy(bytes.grow(it.path_bytes), it.path, it.path_bytes);
    free(it.path);
    if (it.look.write) it.look.write(it.look.copied_bytes ? &it.copied : it.look.place, it.look.detail);
    else put(HIDDEN);
    save(it.hook, it.count + 1, start);
}

// How many entries from `first` on have its bytes.
Size run_length(const char* first, Size most, Size stride) {
    Size length = 1;
    for (Size step = 1; step > 0;) {
        const char* last = first + (length - 1) * stride;
        if (length + step <= most && memcmp(last, last + stride, step * stride) == 0) {
            length += step;
            step *= 2;
        } else {
            step /= 2;
        }
    }
    return length;
}

Size row_bytes(const Array& array) {
    Size size = array.entry_bytes;
    for (int nth = 1; nth < array.rank; ++nth) size *= array.sizes[nth];
    return size;
}

int report_truth(int hook, bool holds) {
    settle();
    push(holds, Detail::NAME);
    emit(hook, 1);
    return holds;
}

}  // namespace

void begin_value() { *starts.grow(1) = bytes.length; }

void put(long long number) {
    unsigned long long rest = static_cast<unsigned long long>(number) << 1 ^ (number < 0 ? ~0ULL : 0);
    for (; rest >= 128; rest >>= 7) *bytes.grow(1) = static_cast<char>(rest | 128);
    *bytes.grow(1) = static_cast<char>(rest);
}

void put_text(Tag tag, const char* text, Size length) {
    const bool is_long = length > LONGEST_TEXT;
    const char* ellipsis = is_long ? "\xe2\x80\xa6" : "";
    const Size kept = is_long ? LONGEST_TEXT : length;
    put(tag);
    put(kept + strlen(ellipsis));
    memcpy(bytes.grow(kept), text, kept);
    memcpy(bytes.grow(strlen(ellipsis)), ellipsis, strlen(ellipsis));
}

void put_word(const char* word) { put_text(WORD, word, strlen(word)); }

void put_real(long double number) {
    char text[40];
    put_text(NUMBER, text, snprintf(text, sizeof text, "%.15g", static_cast<double>(number)));
}

void put_unsigned(unsigned long long number) {
    char text[40];
    put_text(NUMBER, text, snprintf(text, sizeof text, "%llu", number));
}

void put_name(Tag tag, const void* address, const char* type) {
    put(tag);
    put(reinterpret_cast<Size>(address));
    put(type - reinterpret_cast<const char*>(&trace));
}

void put_heading(const void* address, const char* type, Kind kind, const char* name, Size length, Size stride) {
    put_name(WHOLE, address, type);
    put(kind);
    put_word(name);
    put(length);
    put(stride);
}

void put_runs(const void* first, Size length, Size stride, Writer write, Detail detail) {
    for (Size at = 0; at < length;) {
        const char* entry = static_cast<const char*>(first) + at * stride;
        const Size count = run_length(entry, length - at, stride);
        write(entry, detail);
        put(count);
        at += count;
    }
}

void put_array(const Array& array, Detail detail) {
    const char* type = array.type + array.rank;
    if (detail == Detail::NAME) return put_name(KNOWN, array.first, type);
    const Size stride = row_bytes(array);
    const Size length = stride > 0 ? array.sizes[0] : 0;
    const Detail inner = detail == Detail::ENDS ? Detail::ALL : detail;
    put_heading(array.first, type, array.is_fixed ? FIXED : LIST, "", length, stride);
    if (array.rank == 1) return put_runs(array.first, length, stride, array.write, inner);
    Array row = array;
    row.rank -= 1;
    memcpy(row.sizes, array.sizes + 1, row.rank * sizeof(Size));
    for (Size at = 0; at < length;) {
        const char* first = static_cast<const char*>(array.first) + at * stride;
        const Size count = run_length(first, length - at, stride);
        row.first = first;
        put_array(row, inner);
        put(count);
        at += count;
    }
}

void clear(const Array& array) { memset(const_cast<void*>(array.first), 0, array.sizes[0] * row_bytes(array)); }

void emit(int hook, int count) { save(hook, count, take_values(count)); }

void wait_for(int hook, int count, Look look) {
    const Size start = take_values(count);
    const Size length = bytes.length - start;
    Waiting& it = *waiting.grow(1) = {hook, count, look, static_cast<char*>(malloc(length + 1)), length, {}};
    memcpy(it.path, bytes.items + start, length);
    if (look.copied_bytes) memcpy(&it.copied, look.place, look.copied_bytes);
    bytes.length = start;
}

void settle() {
    for (Size nth = callers_looks; nth < waiting.length; ++nth) report(waiting.items[nth]);
    waiting.length = callers_looks;
}

void settle_latest() {
    if (waiting.length > callers_looks) report(waiting.items[--waiting.length]);
}

bool is_outermost() { return depth == 1; }

int line(int hook) {
    settle();
    emit(hook, 0);
    return 0;
}

bool part(int hook, bool holds) { return report_truth(hook, holds); }

bool test(int hook, bool holds) { return report_truth(hook, holds); }

Frame::Frame(int leaving_hook) : hook(leaving_hook), earlier_looks(callers_looks) {
    callers_looks = waiting.length;
    depth += 1;
}

Frame::~Frame() {
    // What is still waited for has gone with the call.
    while (waiting.length > callers_looks) free(waiting.items[--waiting.length].path);
    callers_looks = earlier_looks;
    depth -= 1;
    emit(hook, 0);
}

Guard::~Guard() {
    begin_value();
    look.write(look.place, look.detail);
    emit(hook, 1);
}

}  // namespace floodline
