// Is linked with every program that the page compiles, and passes on what clang's checks find.
#include "prelude.hpp"

#define FROM_PAGE(name) extern "C" __attribute__((import_module("floodline"), import_name(name)))
FROM_PAGE("badArrayIndex") void bad_array_index(const char* file, int line, long long index, const char* type);
FROM_PAGE("divisionByZero") void division_by_zero(const char* file, int line);
FROM_PAGE("onFreshStack") void on_fresh_stack(int function);

namespace {

// As UndefinedBehaviorSanitizer lays them out.
struct Place {
    const char* file;
    int line;
    int column;
};

struct Type {
    unsigned short kind;
    // Whether it is signed, and above that the logarithm of its bits.
    unsigned short info;
    char name[1];
};

struct BadIndex {
    Place place;
    const Type* array;
    const Type* index;
};

long long value_of(const Type& type, unsigned long handle) {
    const int bits = 1 << (type.info >> 1);
    if (bits > 32) return *reinterpret_cast<const long long*>(handle);
    const int spare = 32 - bits;
    return type.info & 1 ? static_cast<long long>(static_cast<int>(handle << spare) >> spare) : handle;
}

}  // namespace

extern "C" void __ubsan_handle_out_of_bounds(const BadIndex* it, unsigned long index) {
    bad_array_index(it->place.file, it->place.line, value_of(*it->index, index), it->array->name);
}

extern "C" void __ubsan_handle_divrem_overflow(const Place* place, unsigned long, unsigned long) {
    division_by_zero(place->file, place->line);
}

// Keeps the import in the program, for the copy that can recurse deeply.
extern "C" __attribute__((export_name("on_fresh_stack"))) void __floodline_fresh(int function) { on_fresh_stack(function); }
