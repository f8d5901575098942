// Comes before every program that the page compiles: what only GCC's library has, and an index that knows its line.
#pragma once

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}  // namespace std

extern "C" __attribute__((import_module("floodline"), import_name("badIndex"), cold)) void __floodline_bad_index(
    const char* file, int line, long long index, unsigned length, bool is_unallocated);

// The containers' `operator[]` take this. A default argument is worked out where the call is written.
struct __floodline_index {
    long long __value;
    const char* __file;
    int __line;

    template <class T, class = decltype(static_cast<long long>(*static_cast<const T*>(nullptr)))>
    constexpr __floodline_index(const T& value, const char* file = __builtin_FILE(), int line = __builtin_LINE())
        : __value(static_cast<long long>(value)), __file(file), __line(line) {}

    constexpr unsigned long __within(unsigned long length, unsigned long allocated) const {
        const unsigned long long index = __value;
        if (index >= length) __floodline_bad_index(__file, __line, __value, length, index >= allocated);
        return index;
    }
};
