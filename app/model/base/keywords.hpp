#pragma once

#include <QString>

#include <array>
#include <optional>

namespace hitmask::app {

/// The word that project files and the command line use for a value.
template <typename Value>
struct Keyword {
    Value value;
    const char* word;
};

template <typename Value, std::size_t count>
QString keywordOf(const std::array<Keyword<Value>, count>& keywords, Value value) {
    for (const auto& keyword : keywords) {
        if (keyword.value == value) {
            return keyword.word;
        }
    }
    return {};
}

template <typename Value, std::size_t count>
QString listKeywords(const std::array<Keyword<Value>, count>& keywords) {
    QString list;
    for (const auto& keyword : keywords) {
        list += (list.isEmpty() ? "" : ", ") + QString(keyword.word);
    }
    return list;
}

template <typename Value, std::size_t count>
std::optional<Value> findKeyword(const std::array<Keyword<Value>, count>& keywords, const QString& word) {
    for (const auto& keyword : keywords) {
        if (word.trimmed().compare(keyword.word, Qt::CaseInsensitive) == 0) {
            return keyword.value;
        }
    }
    return std::nullopt;
}

} // namespace hitmask::app
