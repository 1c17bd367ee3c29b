#pragma once

#include <nlohmann/json.hpp>

#include <QByteArray>
#include <QPoint>
#include <QString>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
};

template <>
struct nlohmann::adl_serializer<QPoint> {
    static void to_json(ordered_json& json, QPoint point) { json = {point.x(), point.y()}; }
};

template <>
struct nlohmann::adl_serializer<QPointF> {
    static void to_json(ordered_json& json, QPointF point) {
        json = point == point.toPoint() ? ordered_json(point.toPoint()) : ordered_json{point.x(), point.y()};
    }
};

namespace hitmask::app {

/// JSON whose members stay in the order in which they were added.
using Json = nlohmann::ordered_json;

template <typename Items, typename Write>
Json listOf(const Items& items, Write write) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(write(item));
    }
    return list;
}

/// Indented for reading in a diff: a line for each member, but a flat list that starts with a number on one
/// line.
QByteArray jsonText(const Json& json);

} // namespace hitmask::app
