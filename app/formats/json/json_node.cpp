#include "formats/json/json_node.hpp"

#include <algorithm>
#include <utility>

namespace hitmask::app {

const JsonNode* JsonNode::member(std::string_view name) const {
    const Members* members = std::get_if<Members>(&value);
    if (members == nullptr) {
        return nullptr;
    }
    const auto found = std::find_if(members->rbegin(), members->rend(),
                                    [name](const auto& each) { return each.first == name; });
    return found == members->rend() ? nullptr : &found->second;
}

JsonNode& JsonNode::add(std::string name, JsonNode node) {
    if (!std::holds_alternative<Members>(value)) {
        value.emplace<Members>();
    }
    return std::get<Members>(value).emplace_back(std::move(name), std::move(node)).second;
}

JsonNode& JsonNode::ensure(std::string_view name) {
    const JsonNode* found = member(name);
    return found != nullptr ? const_cast<JsonNode&>(*found) : add(std::string(name), {});
}

JsonNode& JsonNode::append(JsonNode node) {
    if (!std::holds_alternative<List>(value)) {
        const Numbers* numbers = std::get_if<Numbers>(&value);
        value = numbers != nullptr ? unpacked(*numbers) : List();
    }
    return std::get<List>(value).emplace_back(std::move(node));
}

void JsonNode::appendNumber(std::uint32_t number) {
    if (const List* list = std::get_if<List>(&value); list != nullptr && !list->empty()) {
        append({static_cast<double>(number)});
        return;
    }
    if (!std::holds_alternative<Numbers>(value)) {
        value.emplace<Numbers>();
    }
    std::get<Numbers>(value).push_back(number);
}

JsonNode::List JsonNode::unpacked(const Numbers& numbers) {
    List list(numbers.size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        list[index].value = static_cast<double>(numbers[index]);
    }
    return list;
}

} // namespace hitmask::app
