// What a rewritten C++ program calls. It only reports values: `src/trace.rs` has the format, and `src/mirror` makes
// sense of them.
//
// It includes nothing, since a program may have an array called `map` or `time`. So containers are known by their members.
namespace floodline {

using Size = decltype(sizeof 0);

enum Tag { HIDDEN, INTEGER, NUMBER, TEXT, WORD, LETTER, TUPLE, KNOWN, POINTER, WHOLE, ENDS };
enum Kind { LIST, FIXED, STACK, QUEUE, HEAP, MAP, SET, FIELDS };
// How much of a container is written: where it is, all of it, all of it as a tuple, or its length and its two ends.
enum class Detail { NAME, ALL, COPY, ENDS };

using Writer = void (*)(const void*, Detail);

// An array whose sizes may be known only as the program runs, which no template can take.
struct Array {
    const void* first;
    const char* type;
    Writer write;
    Size entry_bytes;
    bool is_fixed;
    int rank;
    Size sizes[6];
};

// A place that is about to change, and is looked at once it has.
struct Look {
    const void* place;
    Writer write;
    Detail detail;
    // A stand-in such as `vector<bool>::reference` does not last, so it is copied here.
    Size copied_bytes;
};

void begin_value();
void put(long long number);
void put_text(Tag tag, const char* text, Size length);
void put_word(const char* word);
void put_real(long double number);
void put_unsigned(unsigned long long number);
void put_name(Tag tag, const void* address, const char* type);
void put_heading(const void* address, const char* type, Kind kind, const char* name, Size length, Size stride);
void put_runs(const void* first, Size length, Size stride, Writer write, Detail detail);
void put_array(const Array& array, Detail detail);
// Reports the last `count` values.
void emit(int hook, int count);
void wait_for(int hook, int count, Look look);
// Looks at the places that the innermost call is waiting for, or at the latest alone.
void settle();
void settle_latest();
void clear(const Array& array);
bool is_outermost();

int line(int hook);
bool part(int hook, bool holds);
bool test(int hook, bool holds);

struct Frame {
    Frame(int leaving_hook);
    ~Frame();
    int hook;
    Size earlier_looks;
};

template <class T> T& some();
template <int> void get();

#define FLOODLINE_TRAIT(name, ...)                                \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, decltype(void((__VA_ARGS__)))> = true;
FLOODLINE_TRAIT(has_product, some<T>() * 1)
FLOODLINE_TRAIT(has_remainder, some<T>() % 1)
FLOODLINE_TRAIT(has_fields, some<const T>().floodline_fields(Detail::ALL))
FLOODLINE_TRAIT(is_string, some<T>().c_str()[some<T>().size()])
FLOODLINE_TRAIT(is_pair, some<T>().first, some<T>().second)
FLOODLINE_TRAIT(is_adaptor, some<typename T::container_type>(), some<T>().pop())
FLOODLINE_TRAIT(is_heap, some<typename T::value_compare>(), some<T>().top())
FLOODLINE_TRAIT(has_front, some<T>().front())
FLOODLINE_TRAIT(has_back, some<T>().pop_back())
FLOODLINE_TRAIT(is_range, some<typename T::value_type>(), some<const T>().begin(), some<T>().size())
FLOODLINE_TRAIT(is_contiguous, *some<const T>().data())
FLOODLINE_TRAIT(has_capacity, some<T>().capacity())
FLOODLINE_TRAIT(has_unique_keys, some<T>().insert(*some<const T>().begin()).second)
FLOODLINE_TRAIT(is_map, some<typename T::mapped_type>())
FLOODLINE_TRAIT(is_bits, some<T>().test(0), some<T>().flip())
FLOODLINE_TRAIT(is_bit, some<T>().flip(), !some<const T>())
FLOODLINE_TRAIT(has_first_part, get<0>(some<const T>()))
#undef FLOODLINE_TRAIT

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;
template <class T> constexpr bool is_reference = false;
template <class T> constexpr bool is_reference<T&> = true;
template <class T> constexpr int parts_of = 0;
template <template <class...> class Tuple, class... Parts> constexpr int parts_of<Tuple<Parts...>> = sizeof...(Parts);

// An array's type is that of its entries, plus its rank.
template <class T> struct Type {
    static constexpr bool is_array = false;
    static constexpr bool is_pointer = false;
    static const char* name() {
        static char ranks[16];
        return ranks;
    }
};
template <class T> struct Type<T*> : Type<Type<T>> {
    static constexpr bool is_pointer = true;
    using Entry = T;
};
template <class T> struct Type<const T> : Type<T> {};
template <class T, Size N> struct Type<T[N]> {
    static constexpr bool is_array = true;
    static constexpr bool is_pointer = false;
    static const char* name() { return Type<T>::name() + 1; }
};
template <class T, Size N> struct Type<const T[N]> : Type<T[N]> {};

template <class T>
constexpr bool is_container =
    Type<T>::is_array || is_same<T, Array> || is_adaptor<T> || is_bits<T> || (is_range<T> && !is_string<T>);

template <class T> void write(const T& value, Detail detail);
template <class T> void write_at(const void* place, Detail detail) { write(*static_cast<const T*>(place), detail); }

template <class T, class... Sizes> Array array(const T* first, bool is_fixed, Sizes... sizes) {
    return {first, Type<T>::name(), write_at<T>, sizeof(T), is_fixed, sizeof...(Sizes), {sizes...}};
}

template <class T> const typename T::container_type& inside(const T& adaptor) {
    struct Opened : T {
        static auto member() { return &Opened::c; }
    };
    return adaptor.*Opened::member();
}

template <int nth, class T> void write_parts(const T& tuple) {
    if constexpr (nth < parts_of<T>) {
        write(get<nth>(tuple), Detail::COPY);
        write_parts<nth + 1>(tuple);
    }
}

template <class T> void write_range(const T& range, const void* address, const char* type, Kind kind, Detail detail) {
    using Entry = typename T::value_type;
    // Entries that trade places are values, and not objects with a place of their own.
    const Detail inner = kind == HEAP || kind == SET ? Detail::COPY : Detail::ALL;
    if (detail == Detail::NAME) return put_name(KNOWN, address, type);
    if (detail == Detail::COPY) {
        put(TUPLE);
        put(range.size());
        for (const Entry& entry : range) write(entry, detail);
        return;
    }
    if constexpr (has_back<T>) {
        // When a vector grows, its rows move.
        bool may_have_moved = false;
        if constexpr (has_capacity<T> && is_container<Entry>) may_have_moved = range.capacity() + 2 >= 2 * range.size();
        if (detail == Detail::ENDS && kind != HEAP && range.size() > 1 && !may_have_moved) {
            put_name(ENDS, address, type);
            put(range.size());
            write<Entry>(range.front(), inner);
            return write<Entry>(range.back(), inner);
        }
    }
    if constexpr (is_contiguous<T>) {
        put_heading(address, type, kind, "", range.size(), sizeof(Entry));
        put_runs(range.data(), range.size(), sizeof(Entry), write_at<Entry>, inner);
    } else if constexpr (is_same<Entry, bool>) {
        put_heading(address, type, kind, "", range.size(), 0);
        for (auto at = range.begin(); at != range.end();) {
            const bool bit = *at;
            Size count = 0;
            for (; at != range.end() && *at == bit; ++at) ++count;
            write(bit, inner);
            put(count);
        }
    } else {
        put_heading(address, type, kind, "", range.size(), 0);
        for (const Entry& entry : range) {
            if constexpr (is_map<T> && has_unique_keys<T>) {
                write(entry.first, Detail::COPY);
                write(entry.second, inner);
            } else {
                write(entry, inner);
                if (kind == SET) put_word("true");
                else put(1);
            }
        }
    }
}

template <class T> void write(const T& value, Detail detail) {
    if constexpr (is_same<T, Array>) {
        put_array(value, detail);
    } else if constexpr (Type<T>::is_array) {
        put_array(array(value, true, sizeof value / sizeof *value), detail);
    } else if constexpr (Type<T>::is_pointer) {
        using Entry = typename Type<T>::Entry;
        if (!value) put_word("nullptr");
        else if constexpr (!has_product<Entry> && !Type<Entry>::is_pointer && !is_container<Entry> && !has_fields<Entry> && !is_pair<Entry> && !is_string<Entry>) put(HIDDEN);
        else put_name(__is_class(Entry) ? KNOWN : POINTER, value, Type<Entry>::name() + 1);
    } else if constexpr (is_same<T, bool>) {
        put_word(value ? "true" : "false");
    } else if constexpr (is_same<T, char>) {
        put(LETTER);
        put(value);
    } else if constexpr (!__is_class(T) && has_product<T>) {
        if constexpr (!has_remainder<T>) put_real(value);
        else if (static_cast<long long>(value) == value && (value < 0) == (static_cast<long long>(value) < 0)) put(INTEGER), put(value);
        else if (sizeof value <= sizeof 0ULL) put_unsigned(value);
        else put_real(value);
    } else if constexpr (has_fields<T>) {
        value.floodline_fields(detail == Detail::ENDS ? Detail::ALL : detail);
    } else if constexpr (is_string<T>) {
        if constexpr (sizeof *value.c_str() == 1) put_text(TEXT, value.c_str(), value.size());
        else put(HIDDEN);
    } else if constexpr (is_pair<T>) {
        put(TUPLE);
        put(2);
        write(value.first, Detail::COPY);
        write(value.second, Detail::COPY);
    } else if constexpr (is_adaptor<T>) {
        write_range(inside(value), &value, Type<T>::name(), is_heap<T> ? HEAP : has_front<T> ? QUEUE : STACK, detail);
    } else if constexpr (is_range<T>) {
        write_range(value, &value, Type<T>::name(), !has_unique_keys<T> ? LIST : is_map<T> ? MAP : SET, detail);
    } else if constexpr (is_bits<T>) {
        if (detail == Detail::NAME) return put_name(KNOWN, &value, Type<T>::name());
        put_heading(&value, Type<T>::name(), FIXED, "", value.size(), 0);
        for (Size at = 0, end = 0; at < value.size(); at = end) {
            while (end < value.size() && value[end] == value[at]) ++end;
            write<bool>(value[at], detail);
            put(end - at);
        }
    } else if constexpr (is_bit<T>) {
        write<bool>(value, detail);
    } else if constexpr (has_first_part<T> && parts_of<T> > 0) {
        put(TUPLE);
        put(parts_of<T>);
        write_parts<0>(value);
    } else {
        put(HIDDEN);
    }
}

// The rewriter gives each of the program's classes a `floodline_fields`, which calls these two.
template <class T> void fields(const T* object, const char* name, int count) {
    put_heading(object, Type<T>::name(), FIELDS, name, count, 0);
}
template <class T> void field(const char* name, const T& value, Detail detail) {
    put_word(name);
    write(value, detail);
}

template <class T> void push(const T& value, Detail detail) {
    begin_value();
    write(value, detail);
}

template <class T> T copy(T value) { return value; }

template <class T> T root(T&& value) {
    if constexpr (is_string<T>) push(nullptr, Detail::NAME);
    else push(value, Detail::NAME);
    return static_cast<T&&>(value);
}

template <class T> T key(T&& value) {
    push(value, Detail::COPY);
    return static_cast<T&&>(value);
}

template <class T> typename T::key_type key_for(const T&, typename T::key_type value) { return key(value); }

// Reports a value after the `count` that lead to it.
template <class T> T read(int hook, int count, T&& value) {
    push(value, Detail::NAME);
    emit(hook, count + 1);
    return static_cast<T&&>(value);
}

template <class T> T operand(int hook, T&& value) { return read(hook, 0, static_cast<T&&>(value)); }

template <class T> Look look_at(const T& place, Detail detail, bool lasts) {
    const Size copied_bytes = lasts || !(is_bit<T> || is_same<T, Array>) ? 0 : sizeof place;
    return {__builtin_addressof(place), write_at<T>, detail, copied_bytes};
}

// The place is reported once the statement or the condition in hand is done.
template <class T> T hold(int hook, int count, Detail detail, T&& place) {
    const Look look = look_at(place, detail, is_reference<T>);
    wait_for(hook, count, is_reference<T> || look.copied_bytes ? look : Look{});
    return static_cast<T&&>(place);
}

// For what is handed to a function that reports its containers by itself.
template <class T> void lend(int hook, const T& place) {
    if constexpr (!is_container<T> && !Type<T>::is_pointer) hold(hook, 0, Detail::NAME, place);
}

template <class T> T done(T&& value) {
    settle_latest();
    return static_cast<T&&>(value);
}

inline bool settled(bool holds) {
    settle();
    return holds;
}

template <class T> void own(const T& value) { push(value, Detail::ALL); }

// What a reference names has been reported before, unless it is a temporary or an argument from the judge.
template <class T> void referred(const T& value) {
    bool is_small = false;
    if constexpr (is_range<T>) is_small = value.size() <= 16 && !is_container<typename T::value_type>;
    push(value, is_small || is_outermost() ? Detail::ALL : Detail::NAME);
}

// A variable that the program has given no value. Its bytes are cleared, so that no leftovers are reported.
inline void blank(const Array& array) {
    clear(array);
    own(array);
}
template <class T> void blank_one(T& value, int hook) {
    if constexpr (is_container<T>) {
        clear(array(&value, true, Size{1}));
        own(value);
    }
    emit(hook, is_container<T>);
}
template <class T> constexpr bool is_left_blank(const T*) { return __is_trivially_constructible(T); }

template <class T> T result(int hook, T value) {
    settle();
    push(value, Detail::COPY);
    emit(hook, 1);
    return static_cast<T&&>(value);
}

// Looks at a variable once more as its block ends.
struct Guard {
    template <class T> Guard(int own_hook, const T& place) : hook(own_hook), look(look_at(place, Detail::ALL, true)) {
        if constexpr (is_same<T, Array>) {
            copied = place;
            look.place = &copied;
        }
    }
    ~Guard();
    int hook;
    Look look;
    Array copied;
};

}  // namespace floodline
