#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/base/colour.hpp"
#include "model/base/keywords.hpp"

#include <QObject>

/// Small steps of reading and writing a project's JSON. Those that read throw `Refusal`.
namespace hitmask::app {

/// A member that nothing reads would be lost at the next save, and is most likely a slip of the hand.
inline void allowOnly(const JsonValue& json, std::initializer_list<const char*> known) {
    for (const auto& [name, value] : json.members()) {
        if (std::ranges::find(known, name) == known.end()) {
            value.reject(QObject::tr("left out, since there is no such member"));
        }
    }
}

inline QPoint readPair(const JsonValue& json, int least, int most) {
    const std::vector<JsonValue> pair = json.elements();
    if (pair.size() != 2) {
        json.reject(QObject::tr("a pair of numbers"));
    }
    return {pair[0].integer(least, most), pair[1].integer(least, most)};
}

inline QRgb readColour(const JsonValue& json) {
    const std::optional<QRgb> colour = parseColour(json.text());
    if (!colour) {
        json.reject(QObject::tr("a colour such as #ff00ff"));
    }
    return *colour;
}

inline std::uint64_t readFingerprint(const JsonValue& json) {
    bool isHexadecimal = false;
    const std::uint64_t fingerprint = json.utf8().toULongLong(&isHexadecimal, 16);
    if (!isHexadecimal) {
        json.reject(QObject::tr("16 hexadecimal digits"));
    }
    return fingerprint;
}

inline std::string artText(std::uint64_t fingerprint) {
    return QByteArray::number(static_cast<qulonglong>(fingerprint), 16).rightJustified(16, '0').toStdString();
}

template <typename Value, std::size_t count>
Value readKeyword(const JsonValue& json, const std::array<Keyword<Value>, count>& keywords) {
    const std::optional<Value> value = findKeyword(keywords, json.text());
    if (!value) {
        json.reject(QObject::tr("one of %1").arg(listKeywords(keywords)));
    }
    return *value;
}

/// Defaults are left out, so that the file says only what the user chose.
template <typename Value>
void putUnless(Json& object, const char* name, const Value& value, const Value& usual) {
    if (value != usual) {
        object[name] = value;
    }
}

inline void putUnlessEmpty(Json& object, const char* name, Json value) {
    if (!value.empty()) {
        object[name] = std::move(value);
    }
}

} // namespace hitmask::app
