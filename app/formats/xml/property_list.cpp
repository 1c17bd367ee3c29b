#include "formats/xml/property_list.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/json/json_node.hpp"
#include "formats/xml/xml_document.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

bool isNamed(pugi::xml_node element, const char* name) {
    return qstrcmp(element.name(), name) == 0;
}

JsonNode propertyOf(pugi::xml_node element, const QString& path) {
    if (isNamed(element, "true") || isNamed(element, "false")) {
        return {isNamed(element, "true")};
    }
    if (isNamed(element, "array")) {
        JsonNode list{JsonNode::List()};
        for (const pugi::xml_node child : element) {
            list.append(propertyOf(child, path));
        }
        return list;
    }
    if (!isNamed(element, "dict")) {
        return {QByteArray(element.text().get()).trimmed()};
    }
    JsonNode object{JsonNode::Members()};
    for (pugi::xml_node key = element.first_child(); key; key = key.next_sibling().next_sibling()) {
        const pugi::xml_node value = key.next_sibling();
        if (!isNamed(key, "key") || value.type() != pugi::node_element || isNamed(value, "key")) {
            throw Refusal{
                damagedFile(path, QObject::tr("Its keys and values do not alternate, at \"%1\".")
                                      .arg(QString::fromUtf8(key.text().get()).simplified().left(80)))};
        }
        object.add(QByteArray(key.text().get()).trimmed().toStdString(), propertyOf(value, path));
    }
    return object;
}

} // namespace

JsonValue parsePropertyList(const FileData& file) {
    return {file.path, propertyOf(readXml(file).document_element().first_child(), file.path)};
}

} // namespace hitmask::app
