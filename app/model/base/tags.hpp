#pragma once

#include <QMap>
#include <QString>

#include <hitmask/hitmask.hpp>
#include <optional>
#include <tuple>
#include <vector>

namespace hitmask::app {

/// What a designer has said about a tile, an object or a layer: its properties as text, beside these two.
using Tags = QMap<QString, QString>;
inline constexpr auto classTag = "class";
inline constexpr auto nameTag = "name";
/// The collision layer that the user has given a tile to.
inline constexpr auto roleTag = "role";

/// `own` on top of `below`. An empty value of its own takes a tag away.
Tags overlaid(Tags below, const Tags& own);
/// Such as "class=ladder, speed=2".
QString tagsInWords(const Tags& tags);

/// As a mask file holds them.
std::vector<Property> propertiesOf(const Tags& tags);

struct TagTest {
    QString key;
    QString value;

    /// From "key=value"; unset without a key or the sign.
    static std::optional<TagTest> parse(const QString& text);
    QString text() const { return key + '=' + value; }
    /// In any letter case. A class may be one of several, separated by commas.
    bool matches(const Tags& tags) const;
    /// Whether it matches one of the tags that are listed.
    bool matchesAny(const std::vector<TagTest>& known) const;

    bool operator==(const TagTest&) const = default;
    bool operator<(const TagTest& other) const {
        return std::tie(key, value) < std::tie(other.key, other.value);
    }
};

/// A class that lists several is one test for each.
std::vector<TagTest> testsOf(const Tags& tags);
/// Adds those that are not there yet.
void addTests(std::vector<TagTest>& tests, const std::vector<TagTest>& more);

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
