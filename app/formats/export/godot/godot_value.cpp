#include "formats/export/godot/godot_value.hpp"

#include <QCryptographicHash>
#include <QLocale>
#include <QtEndian>

#include <cmath>

namespace hitmask::app {
namespace {

QString quotedForGodot(const QString& text) {
    QString quoted = "\"";
    for (const QChar character : text) {
        if (character == '"' || character == '\\') {
            quoted += '\\';
        }
        // Godot's strings cannot hold a NUL.
        if (character.unicode() >= ' ') {
            quoted += character;
        } else if (!character.isNull()) {
            quoted += QString("\\u%1").arg(static_cast<int>(character.unicode()), 4, 16, QChar('0'));
        }
    }
    return quoted + '"';
}

QString spelledOut(const GodotValue& value, bool isCanonical) {
    using Kind = GodotValue::Kind;
    QStringList parts;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const QString part = spelledOut(value.items[index], isCanonical);
        if (value.kind == Kind::Table && index % 2 == 1) {
            parts.back() += ": " + part;
        } else {
            parts.append(part);
        }
    }
    switch (value.kind) {
    case Kind::Word: {
        const std::optional<double> number = isCanonical ? value.toNumber() : std::nullopt;
        return number ? GodotValue::number(*number).word : value.word;
    }
    case Kind::Text: return quotedForGodot(value.word);
    case Kind::Name: return (isCanonical ? "" : "&") + quotedForGodot(value.word);
    case Kind::Call: return value.word + '(' + parts.join(", ") + ')';
    case Kind::List: return '[' + parts.join(", ") + ']';
    case Kind::Table: break;
    }
    if (isCanonical) {
        parts.sort();
    }
    return parts.isEmpty() ? "{}" : "{\n" + parts.join(",\n") + "\n}";
}

} // namespace

GodotValue GodotValue::number(double value) {
    return {Kind::Word, QString::number(value == 0 ? 0 : value, 'f', QLocale::FloatingPointShortest)};
}

GodotValue GodotValue::measure(double value) {
    return number(std::round(value * 1000) / 1000);
}

GodotValue GodotValue::call(const QString& name, const std::vector<double>& numbers) {
    GodotValue value{Kind::Call, name};
    std::ranges::transform(numbers, std::back_inserter(value.items), measure);
    return value;
}

GodotValue GodotValue::points(const QPolygonF& polygon) {
    std::vector<double> numbers;
    for (const QPointF point : polygon) {
        numbers.insert(numbers.end(), {point.x(), point.y()});
    }
    return call("PackedVector2Array", numbers);
}

std::optional<double> GodotValue::toNumber() const {
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    return kind == Kind::Word && isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<qint64> GodotValue::toInteger() const {
    const std::optional<double> value = toNumber();
    if (!value || *value != std::floor(*value) || *value < INT_MIN || *value > UINT_MAX) {
        return std::nullopt;
    }
    return static_cast<qint64>(*value);
}

QString GodotValue::idIn(const QString& call) const {
    return kind == Kind::Call && word == call && items.size() == 1 ? items[0].word : QString();
}

const GodotValue& GodotValue::operator[](const QString& key) const {
    for (std::size_t index = 0; kind == Kind::Table && index + 1 < items.size(); index += 2) {
        if (items[index].isText() && items[index].word == key) {
            return items[index + 1];
        }
    }
    static const GodotValue nothing;
    return nothing;
}

void GodotValue::add(const GodotValue& key, GodotValue value) {
    items.push_back(key);
    items.push_back(std::move(value));
}

QString GodotValue::spelling() const {
    return spelledOut(*this, false);
}

QString GodotValue::meaning() const {
    return spelledOut(*this, true);
}

int fingerprintOf(const QStringList& parts) {
    const QByteArray hash = QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha1);
    return static_cast<int>(qFromBigEndian<quint32>(hash.constData()) >> 1);
}

} // namespace hitmask::app
