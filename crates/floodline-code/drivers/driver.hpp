// Calls a C++ function with the arguments on stdin, a JSON value a line, and prints what it returns.
// The function's own types say how each is read.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace floodline {

inline bool has_more() { return std::ungetc(std::getchar(), stdin) != EOF; }

inline bool takes(char wanted) {
    const int letter = std::getchar();
    if (letter != wanted) std::ungetc(letter, stdin);
    return letter == wanted;
}

inline void require(bool fits) {
    if (fits) return;
    std::fputs("error: the arguments do not fit the function's parameters\n", stderr);
    std::exit(EXIT_FAILURE);
}

inline void parse(std::string& word) {
    const bool is_quoted = takes('"');
    int letter = std::getchar();
    for (; is_quoted ? letter != '"' : letter != ',' && letter != ']' && letter != '\n'; letter = std::getchar()) {
        require(letter != EOF && (is_quoted || letter != '['));
        if (letter == '\\') {
            letter = std::getchar();
            letter = letter == 'n' ? '\n' : letter == 't' ? '\t' : letter;
        }
        word += static_cast<char>(letter);
    }
    if (!is_quoted) std::ungetc(letter, stdin);
}

inline std::string next_word() {
    std::string word;
    parse(word);
    return word;
}

inline void parse(char& letter) { letter = next_word()[0]; }
inline void parse(bool& truth) { truth = next_word() == "true"; }
inline void parse(double& number) { number = std::atof(next_word().c_str()); }
template <class Whole> void parse(Whole& number) { number = static_cast<Whole>(std::atoll(next_word().c_str())); }

template <class Entry> void parse(std::vector<Entry>& entries) {
    require(takes('['));
    while (!takes(']')) {
        Entry entry;
        parse(entry);
        entries.push_back(static_cast<Entry&&>(entry));
        takes(',');
    }
    // With no spare room, a read past the end does not go unseen.
    entries.shrink_to_fit();
}

template <class T> struct Argument {
    Argument() {
        parse(floodline_value);
        require(takes('\n'));
    }
    T floodline_value;
};
template <class T> struct Argument<T&> : Argument<T> {};
template <class T> struct Argument<const T> : Argument<T> {};

inline std::string json(const std::string& word) {
    std::string text = "\"";
    for (const char letter : word) {
        if (letter == '"' || letter == '\\' || letter == '\n') text += '\\';
        text += letter == '\n' ? 'n' : letter;
    }
    return text + '"';
}

inline std::string json(char letter) { return json(std::string(1, letter)); }
inline std::string json(bool truth) { return truth ? "true" : "false"; }
template <class Number> std::string json(Number number) { return std::to_string(number); }

template <class Entry> std::string json(const std::vector<Entry>& entries) {
    std::string text;
    for (const Entry& entry : entries) (text += text.empty() ? "" : ",") += json(entry);
    return "[" + text + "]";
}

// What the function has printed comes before the record separator, and is not judged.
inline void answer(const std::string& lines) {
    std::cout.flush();
    std::printf("\x1e%s", lines.c_str());
}

}  // namespace floodline
