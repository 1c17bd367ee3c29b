#include "formats/json/json_output.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

void appendJson(std::string& text, const Json& json, std::size_t depth) {
    if (!json.is_structured() || json.empty()) {
        text += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    const bool isInline =
        json.is_array() && json.front().is_number() &&
        std::all_of(json.begin(), json.end(), [](const Json& each) { return each.is_primitive(); });
    const auto lineBreak = [](std::size_t level) { return '\n' + std::string(2 * level, ' '); };
    text += json.is_array() ? '[' : '{';
    for (auto each = json.begin(); each != json.end(); ++each) {
        if (each != json.begin()) {
            text += isInline ? ", " : ",";
        }
        text += isInline ? "" : lineBreak(depth + 1);
        if (json.is_object()) {
            appendJson(text, each.key(), 0);
            text += ": ";
        }
        appendJson(text, *each, depth + 1);
    }
    text += isInline ? "" : lineBreak(depth);
    text += json.is_array() ? ']' : '}';
}

} // namespace

QByteArray jsonText(const Json& json) {
    std::string text;
    appendJson(text, json, 0);
    return QByteArray::fromStdString(text + '\n');
}

} // namespace hitmask::app
