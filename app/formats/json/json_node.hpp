#pragma once

#include <QByteArray>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace hitmask::app {

/// The tree behind a `JsonValue`. Members keep their order and are added in constant time, and a list of
/// whole numbers, such as a map's cells, takes four bytes for each.
struct JsonNode {
    using List = std::vector<JsonNode>;
    using Numbers = std::vector<std::uint32_t>;
    using Members = std::vector<std::pair<std::string, JsonNode>>;

    /// Text is UTF-8.
    std::variant<std::monostate, bool, double, QByteArray, List, Numbers, Members> value = {};

    /// Of members with one name, the last counts. Null if there is none, or this is no object.
    const JsonNode* member(std::string_view name) const;
    /// These make it an object, or a list, if it is not. Each gives the added node.
    JsonNode& add(std::string name, JsonNode node);
    JsonNode& append(JsonNode node);
    void appendNumber(std::uint32_t number);
    /// The member with this name, which is added if there is none.
    JsonNode& ensure(std::string_view name);

    static List unpacked(const Numbers& numbers);
};

} // namespace hitmask::app
