// What a LeetCode class in C++ expects round it, and the reading and printing of its arguments and result.
#include <bits/stdc++.h>

namespace floodline {

inline std::string next_line() {
    std::string line;
    for (int letter = std::getchar(); letter != EOF && letter != '\n'; letter = std::getchar()) {
        line += static_cast<char>(letter);
    }
    return line;
}

inline bool has_more() { return std::ungetc(std::getchar(), stdin) != EOF; }

inline int number() { return std::stoi(next_line()); }

// Rows of whole numbers, none negative. A `char` is the digit that `zero` is added to.
template <typename Cell> std::vector<std::vector<Cell>> rows(Cell zero) {
    std::vector<std::vector<Cell>> rows;
    const std::string line = next_line();
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at] == '[') {
            rows.emplace_back();
        } else if (line[at] >= '0' && line[at] <= '9') {
            long long value = 0;
            for (; line[at] >= '0' && line[at] <= '9'; ++at) value = 10 * value + (line[at] - '0');
            rows.back().push_back(static_cast<Cell>(zero + value));
        }
    }
    // A copy has no spare room, in which a read past the end of a row would go unseen.
    return std::vector<std::vector<Cell>>(rows);
}

inline std::string json(long long value) { return std::to_string(value); }

inline std::string json(const std::vector<int>& values) {
    std::string text;
    for (const int value : values) text += (text.empty() ? "" : ",") + json(value);
    return "[" + text + "]";
}

// What the class has printed comes before the record separator, and is not judged.
inline void answer(const std::string& lines) {
    std::cout.flush();
    std::printf("\x1e%s", lines.c_str());
}

}  // namespace floodline

using namespace std;
