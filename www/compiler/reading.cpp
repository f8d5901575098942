// libc++ reads a number from `cin` many times more slowly than a judge's library. The linker sends those calls here.
#include "prelude.hpp"

#include <cstdio>
#include <iostream>
#include <limits>

#define READER(prefix, type) asm(prefix "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" type)
std::istream& library_read(std::istream&, int&) READER("__real_", "i");
std::istream& library_read(std::istream&, long long&) READER("__real_", "x");
std::istream& quick_read(std::istream&, int&) READER("__wrap_", "i");
std::istream& quick_read(std::istream&, long long&) READER("__wrap_", "x");

namespace {

const std::streambuf* const standard_input = std::cin.rdbuf();

bool is_digit(int letter) { return letter >= '0' && letter <= '9'; }

template <class Whole> std::istream& read_whole(std::istream& in, Whole& number) {
    const auto usual = std::ios::dec | std::ios::skipws;
    const bool is_usual = (in.flags() & (std::ios::basefield | std::ios::skipws)) == usual;
    if (in.rdbuf() != standard_input || !in.good() || !is_usual) return library_read(in, number);
    if (in.tie()) in.tie()->flush();
    // Only the stream knows of a letter that has been put back.
    int letter = in.rdbuf()->sbumpc();
    while (letter == ' ' || (letter >= '\t' && letter <= '\r')) letter = getc_unlocked(stdin);
    if (letter == EOF) {
        in.setstate(std::ios::eofbit | std::ios::failbit);
        return in;
    }
    const bool is_negative = letter == '-';
    if (is_negative || letter == '+') letter = getc_unlocked(stdin);
    const bool has_digits = is_digit(letter);
    bool overflows = false;
    Whole value = 0;
    for (; is_digit(letter); letter = getc_unlocked(stdin)) {
        overflows |= __builtin_mul_overflow(value, 10, &value);
        overflows |= __builtin_add_overflow(value, is_negative ? '0' - letter : letter - '0', &value);
    }
    using Limits = std::numeric_limits<Whole>;
    number = overflows ? is_negative ? Limits::min() : Limits::max() : value;
    if (ungetc(letter, stdin) == EOF) in.setstate(std::ios::eofbit);
    if (overflows || !has_digits) in.setstate(std::ios::failbit);
    return in;
}

}  // namespace

std::istream& quick_read(std::istream& in, int& number) { return read_whole(in, number); }
std::istream& quick_read(std::istream& in, long long& number) { return read_whole(in, number); }
