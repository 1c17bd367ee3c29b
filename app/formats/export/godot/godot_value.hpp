#pragma once

#include <QPolygonF>
#include <QStringList>

#include <optional>
#include <vector>

namespace hitmask::app {

/// A value as Godot's text files spell it. Asking it for what it is not gives nothing, and never fails.
struct GodotValue {
    enum class Kind {
        /// A number, `true`, `false`, `null` and the like.
        Word,
        Text,
        /// Text that Godot interns: `&"walk"`.
        Name,
        /// Such as `Vector2i(1, 2)`.
        Call,
        List,
        /// Its items are keys and values by turns.
        Table,
    };

    Kind kind = Kind::Word;
    /// The word, the text, or what is called.
    QString word = "null";
    std::vector<GodotValue> items = {};

    static GodotValue number(double value);
    /// To a thousandth, as are the numbers in a call.
    static GodotValue measure(double value);
    static GodotValue flag(bool value) { return {Kind::Word, value ? "true" : "false"}; }
    static GodotValue text(const QString& text) { return {Kind::Text, text}; }
    static GodotValue name(const QString& text) { return {Kind::Name, text}; }
    static GodotValue call(const QString& name, const std::vector<double>& numbers);
    /// Such as `SubResource("shape")`.
    static GodotValue reference(const QString& name, const QString& id) {
        return {Kind::Call, name, {text(id)}};
    }
    static GodotValue list(std::vector<GodotValue> items) { return {Kind::List, {}, std::move(items)}; }
    static GodotValue table() { return {Kind::Table, {}}; }
    static GodotValue vector(QPointF point) { return call("Vector2", {point.x(), point.y()}); }
    static GodotValue wholeVector(int x, int y) { return call("Vector2i", {1.0 * x, 1.0 * y}); }
    static GodotValue points(const QPolygonF& polygon);

    bool isNull() const { return kind == Kind::Word && word == "null"; }
    bool isTrue() const { return kind == Kind::Word && word == "true"; }
    bool isText() const { return kind == Kind::Text || kind == Kind::Name; }
    std::optional<double> toNumber() const;
    /// Only what fits into 32 bits, with a sign or without.
    std::optional<qint64> toInteger() const;
    /// The id that a call of this name refers to; empty for anything else.
    QString idIn(const QString& call) const;

    /// Of a table; null if it has none.
    const GodotValue& operator[](const QString& key) const;
    void add(const GodotValue& key, GodotValue value);
    void add(const QString& key, GodotValue value) { add(text(key), std::move(value)); }

    QString spelling() const;
    /// The same for values that mean the same, however Godot spells their numbers and orders their tables.
    QString meaning() const;

    bool operator==(const GodotValue&) const = default;
};

/// The same on every computer, and small enough for a `PackedInt32Array`.
int fingerprintOf(const QStringList& parts);

} // namespace hitmask::app
