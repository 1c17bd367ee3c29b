#pragma once

#include <QMap>
#include <QString>

#include <optional>
#include <vector>

namespace hitmask::app {

/// What a designer has said about a tile, an object or a layer: its properties as text, beside these two.
using Tags = QMap<QString, QString>;
inline constexpr auto classTag = "class";
inline constexpr auto nameTag = "name";

/// `own` on top of `below`. An empty value of its own takes a tag away.
Tags overlaid(Tags below, const Tags& own);
/// Such as "class=ladder, speed=2".
QString tagsInWords(const Tags& tags);

struct TagTest {
    QString key;
    QString value;

    /// From "key=value"; unset without a key or the sign.
    static std::optional<TagTest> parse(const QString& text);
    QString text() const { return key + '=' + value; }
    /// In any letter case. A class may be one of several, separated by commas.
    bool matches(const Tags& tags) const;

    bool operator==(const TagTest&) const = default;
};

/// Which things collide, by their tags. An empty one lets all.
struct TagFilter {
    /// If there are any, one must match.
    std::vector<TagTest> only = {};
    std::vector<TagTest> except = {};

    bool isEmpty() const { return only.empty() && except.empty(); }
    bool accepts(const Tags& tags) const;
    /// For a tile's shape, where its own tags and the tile's both count.
    bool accepts(const Tags& own, const Tags& ofOwner) const;

    bool operator==(const TagFilter&) const = default;
};

} // namespace hitmask::app
