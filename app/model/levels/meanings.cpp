#include "model/levels/meanings.hpp"

#include <QRegularExpression>

namespace hitmask::app {
namespace {

/// "isOneWay2" and "one_way" both have "one way", with a space at each end.
QString spacedWords(QString name) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression gaps(R"(\P{L}+)");
    return ' ' + name.replace(hump, " ").replace(gaps, " ").toLower() + ' ';
}

struct Convention {
    Meaning meaning;
    /// Whole words, each with or without a plural's ending.
    const char* words;
};

constexpr auto collisionWords =
    "coll?is+i?on|collide|collider|collidable|colliding|kollision|colis[aã]o|colisi[oó]n|solid|obstacle|"
    "obstruction|blocked|blocker|blocking|barrier|impassable|unwalkable|hitbox|physics?";

/// The first that fits counts: "Wall shadows" is scenery, and "Ladder collision" a ladder.
constexpr auto conventions = std::to_array<Convention>({
    {Meaning::OneWay, "one ?way|jump ?(through|thru)|pass ?(through|thru)|drop ?(through|thru)|semi ?solid"},
    {Meaning::Scenery, "(no|non|not) ?(coll?i\\w+|solid|block\\w*)"},
    {Meaning::Collision, "(no|non|not) ?(walk\\w*|pass\\w*)"},
    {Meaning::Scenery, "back ?ground|backdrop|bg|bgd|bkg|parallax|shadow"},
    // What is there for the game's logic, or stops others than the player.
    {Meaning::Scenery, "camera|enemy|enemies|npc|bullet|trigger|spawn|event"},
    {Meaning::Decoration, "decor\\w*|deco"},
    {Meaning::Ladder, "ladder|climb|climbable|climbing|vine|rope"},
    {Meaning::Hazard, "spike|hazard|lava|danger|dangerous|damage|deadly|death|kill|lethal|trap|hurt|acid"},
    {Meaning::Collision, collisionWords},
    {Meaning::Water, "water"},
    {Meaning::Scenery, "fore ?ground|fg|fgd|back|front|behind|sky|cloud|over|overlay|overhead|above|"
                       "fringe|roof|canopy|light|lighting|fog|effect|scenery"},
    {Meaning::Decoration, "detail|plant|foliage|flower"},
    {Meaning::Platform, "platform"},
    {Meaning::Terrain,
     "terrain|wall|block|brick|cliff|fence|building|main|level|world|boundary|boundaries|bound"},
    {Meaning::Standing, "tree|house|rock|boulder|furniture"},
    {Meaning::Ground, "ground|floor|land|dirt"},
});

bool isYes(const QString& value) {
    return QStringList{"true", "1", "yes"}.contains(value.trimmed(), Qt::CaseInsensitive);
}

bool isNo(const QString& value) {
    return QStringList{"false", "0", "no"}.contains(value.trimmed(), Qt::CaseInsensitive);
}

enum class TileSide { None, Top, Bottom, LeftOrRight };

/// The side that a key such as "collideUp" or "solid_top" speaks of.
TileSide sideOfKey(const QString& key) {
    if (meaningOfName(key) != Meaning::Collision) {
        return TileSide::None;
    }
    const QString words = spacedWords(key);
    if (words.contains(" up ") || words.contains(" top ")) {
        return TileSide::Top;
    }
    if (words.contains(" down ") || words.contains(" bottom ")) {
        return TileSide::Bottom;
    }
    return words.contains(" left ") || words.contains(" right ") ? TileSide::LeftOrRight : TileSide::None;
}

/// The last word says what a thing is: a "floor_spike" is a spike, and a "trap_door" no trap.
Meaning meaningOfKind(const QString& kind) {
    static const QRegularExpression parts(
        "( (top|bottom|left|right|up|down|mid|middle|cent(er|re)|corner|edge|end|half|small|big|large|"
        "tile|block|area|zone|box|pit|surface|\\w))* $");
    const Meaning whole = meaningOfName(kind);
    const QString head = spacedWords(kind).remove(parts).section(' ', -1);
    const bool isOutright = whole == Meaning::OneWay || whole == Meaning::Collision || isScenery(whole);
    return isOutright || head.isEmpty() || meaningOfName(head) != Meaning::Unknown ? whole : Meaning::Unknown;
}

Meaning meaningOfTag(const QString& key, const QString& value) {
    const Meaning ofKey = meaningOfName(key);
    const QString word = spacedWords(key).remove(" is ").trimmed();
    if (word == "walkable" || word == "passable") {
        return isNo(value) ? Meaning::Collision : Meaning::Unknown;
    }
    if (isNo(value)) {
        // Only of the whole tile: "collide_down=false" leaves the other sides.
        return ofKey == Meaning::Collision && !word.contains(' ') ? Meaning::Scenery : Meaning::Unknown;
    }
    if (isYes(value) || (word == "damage" && value.toDouble() > 0)) {
        // A word that only sounds solid must be the whole key: "wall=true", but not "level_unlock=1".
        return ofKey == Meaning::Collision || isSpecial(ofKey) || !word.contains(' ') ? ofKey
                                                                                      : Meaning::Unknown;
    }
    const bool namesKind = QStringList{classTag, nameTag, "type", "kind", "tag", roleTag}.contains(word);
    return namesKind || ofKey == Meaning::Collision ? meaningOfKind(value) : Meaning::Unknown;
}

} // namespace

Meaning meaningOfName(const QString& name) {
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        compiled.reserve(conventions.size());
        for (const Convention& each : conventions) {
            compiled.emplace_back(QString(" (%1)(s|es)? ").arg(each.words));
        }
        return compiled;
    }();
    const QString words = spacedWords(name);
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        if (words.contains(patterns[index])) {
            return conventions.at(index).meaning;
        }
    }
    return Meaning::Unknown;
}

bool isForeground(const QString& name) {
    static const QRegularExpression words(" (fore ?ground|fg|fgd|front) ");
    return spacedWords(name).contains(words);
}

bool isFringe(const QString& name) {
    return spacedWords(name).contains(" fringe ");
}

bool isSpecial(Meaning meaning) {
    return meaning == Meaning::OneWay || meaning == Meaning::Ladder || meaning == Meaning::Hazard ||
           meaning == Meaning::Water;
}

bool isScenery(Meaning meaning) {
    return meaning == Meaning::Scenery || meaning == Meaning::Decoration;
}

TagMeaning meaningOfTags(const Tags& tags) {
    const auto weightOf = [](Meaning meaning) {
        return isSpecial(meaning)              ? 4
               : meaning == Meaning::Collision ? 3
               : isScenery(meaning)            ? 2
               : meaning != Meaning::Unknown   ? 1
                                               : 0;
    };
    TagMeaning best;
    for (const TagTest& test : testsOf(tags)) {
        if (const Meaning meaning = meaningOfTag(test.key, test.value);
            weightOf(meaning) > weightOf(best.meaning)) {
            best = {meaning, test};
        }
    }
    return best;
}

std::optional<TagFilter> oneWayBySides(const Tags& tags) {
    std::optional<TagTest> top;
    std::optional<TagTest> bottom;
    for (const TagTest& tag : testsOf(tags)) {
        const TileSide side = sideOfKey(tag.key);
        if (side == TileSide::Top && isYes(tag.value)) {
            top = tag;
        } else if (side == TileSide::Bottom && isNo(tag.value)) {
            bottom = tag;
        } else if (side != TileSide::None && isYes(tag.value)) {
            return std::nullopt;
        }
    }
    if (!top || !bottom) {
        return std::nullopt;
    }
    // A tile that collides nowhere has no bottom either.
    return TagFilter{.only = {*bottom}, .except = {{top->key, bottom->value}}};
}

Meaning meaningOfLayer(const MapLayer& layer) {
    for (auto tag = layer.tags.begin(); tag != layer.tags.end(); ++tag) {
        const bool moves =
            tag.key().contains("parallax", Qt::CaseInsensitive) && tag->toDouble() != 1 && !isNo(*tag);
        const bool isSwitchedOff = isNo(*tag) && meaningOfName(tag.key()) == Meaning::Collision &&
                                   sideOfKey(tag.key()) == TileSide::None;
        if (moves || isSwitchedOff) {
            return Meaning::Scenery;
        }
    }
    const Meaning byName = meaningOfName(layer.name);
    const Meaning byTags = oneWayBySides(layer.tags) ? Meaning::OneWay : meaningOfTags(layer.tags).meaning;
    Meaning meaning = isSpecial(byName) ? byName : byTags;
    if (meaning == Meaning::Unknown) {
        meaning = layer.hasParallax ? Meaning::Scenery : byName;
    }
    // What a group says outright holds for its layers, however solid their own names sound.
    for (qsizetype depth = layer.groups.size(); depth > 0; --depth) {
        const Meaning around = meaningOfName(layer.groups[depth - 1]);
        const bool isOutright = isScenery(around) || around == Meaning::Collision || isSpecial(around);
        if (isOutright && meaning != Meaning::Collision && !isScenery(meaning) &&
            (!isSpecial(meaning) || isScenery(around))) {
            return around;
        }
    }
    return meaning;
}

} // namespace hitmask::app
