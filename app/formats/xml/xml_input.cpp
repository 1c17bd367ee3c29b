#include "formats/xml/xml_input.hpp"

#include "formats/json/json_node.hpp"
#include "formats/xml/xml_document.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

void readXmlInto(JsonNode& object, pugi::xml_node element, std::span<const XmlRule> rules);

void readXmlObject(JsonNode& object, pugi::xml_node element, std::span<const XmlRule> rules) {
    object.add("element", {QByteArray(element.name())});
    readXmlInto(object, element, rules);
}

/// What is no number stays text, for the reader of the list to refuse.
void appendXmlNumber(JsonNode& list, const char* text) {
    bool isNumber = false;
    const std::uint32_t number = QByteArrayView(text).toUInt(&isNumber);
    if (isNumber || *text == '\0') {
        list.appendNumber(number);
    } else {
        list.append({QByteArray(text)});
    }
}

void readXmlInto(JsonNode& object, pugi::xml_node element, std::span<const XmlRule> rules) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        object.add(attribute.name(), {QByteArray(attribute.value())});
    }
    QByteArray text;
    for (const pugi::xml_node child : element) {
        text += child.value();
        const auto rule = std::ranges::find_if(rules, [&](const XmlRule& each) {
            return qstrcmp(child.name(), each.element) == 0 && qstrcmp(element.name(), each.parent) == 0;
        });
        if (rule == rules.end()) {
            continue;
        }
        switch (rule->role) {
        case XmlRule::Role::Member: readXmlObject(object.add(rule->member, {}), child, rules); break;
        case XmlRule::Role::Item: readXmlObject(object.ensure(rule->member).append({}), child, rules); break;
        case XmlRule::Role::Merged: readXmlInto(object, child, rules); break;
        case XmlRule::Role::Number:
            appendXmlNumber(object.ensure("data"), child.attribute(rule->member).value());
            break;
        }
    }
    if (!text.isEmpty()) {
        object.add("data", {text});
    }
}

} // namespace

JsonValue parseXml(const FileData& file, std::span<const XmlRule> rules) {
    JsonNode root;
    readXmlObject(root, readXml(file).document_element(), rules);
    return {file.path, std::move(root)};
}

} // namespace hitmask::app
