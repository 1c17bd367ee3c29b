#include "formats/import/atlases/aseprite_sheet.hpp"

#include "formats/import/aseprite/tags.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Consecutive frames that came from one sprite, to judge by their names.
struct SpriteRun {
    QString title;
    int first = 0;
    int count = 0;
};

/// By default a frame is called "title (layer) #tag 3.aseprite", with all but the title optional.
std::vector<SpriteRun> spriteRuns(const Art& art) {
    static const QRegularExpression parts(R"(^(.*?)( \(.*\))?( #.*?)?[ _-]?(\d{0,9})(\.[A-Za-z]+)?$)");
    constexpr qsizetype longestName = 256;
    std::vector<SpriteRun> runs;
    int previous = 0;
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        const QRegularExpressionMatch name = parts.match(art.frames[frame].name.right(longestName));
        const int number = name.captured(4).toInt();
        // Each layer and each tag of one sprite counts from the start too.
        const bool startsAgain = std::exchange(previous, number) > number && name.captured(2).isEmpty() &&
                                 name.captured(3).isEmpty();
        if (runs.empty() || runs.back().title != name.captured(1) || startsAgain) {
            runs.push_back({name.captured(1), frame});
        }
        ++runs.back().count;
    }
    return runs;
}

/// Frames may also be named after their tags, or at will, within one sprite. Then the tags show it.
bool areSeveralSprites(const std::vector<SpriteRun>& runs, const std::vector<AsepriteTag>& tags) {
    const int longest = std::ranges::max_element(runs, {}, &SpriteRun::count)->count;
    return runs.size() > 1 && std::ranges::none_of(tags, [&](const AsepriteTag& tag) {
               const auto run = std::ranges::lower_bound(runs, tag.first, {}, &SpriteRun::first);
               const bool namesLaterRun = tag.first > 0 && run != runs.end() && run->first == tag.first &&
                                          run->title.contains(tag.name);
               return tag.last >= longest || namesLaterRun;
           });
}

/// Each sprite's tags count from its own first frame, and only a name such as "title-tag" says whose they
/// are. Gives the names of those that do not say.
QStringList moveTagsToTheirSprites(std::vector<AsepriteTag>& tags, const std::vector<SpriteRun>& runs) {
    QMultiHash<QString, const SpriteRun*> byTitle;
    for (const SpriteRun& run : runs) {
        byTitle.insert(run.title, &run);
    }
    QStringList doubtful;
    for (AsepriteTag& tag : tags) {
        // The longest title that the name starts with, as a whole word.
        QString title = tag.name.left(256);
        while (!title.isEmpty() && (!byTitle.contains(title) ||
                                    (title != tag.name && tag.name[title.size()].isLetterOrNumber()))) {
            title.chop(1);
        }
        const SpriteRun* run = !title.isEmpty() && byTitle.count(title) == 1 ? byTitle.value(title) : nullptr;
        if (run != nullptr && tag.first <= tag.last && tag.last < run->count) {
            tag.first += run->first;
            tag.last += run->first;
        } else {
            doubtful.append(tag.name);
        }
    }
    return doubtful;
}

std::vector<AsepriteTag> tagsOfSheet(const JsonValue& meta) {
    std::vector<AsepriteTag> tags;
    for (const JsonValue& json : meta["frameTags"].elements()) {
        const QString direction =
            json["direction"].oneOf({"forward", "reverse", "pingpong", "pingpong_reverse"});
        const int repeats = json["repeat"].integerOr(0, 0, 65535);
        tags.push_back({json["name"].text(), json["from"].integer(0), json["to"].integer(0),
                        direction.endsWith("reverse"), direction.startsWith("pingpong"), repeats});
    }
    return tags;
}

std::vector<AsepriteSlice> slicesOfSheet(const JsonValue& meta) {
    std::vector<AsepriteSlice> slices;
    for (const JsonValue& json : meta["slices"].elements()) {
        AsepriteSlice slice{json["name"].textOr({})};
        for (const JsonValue& key : json["keys"].elements()) {
            const JsonValue bounds = key["bounds"];
            slice.isNinePatch = slice.isNinePatch || key["center"].isPresent();
            slice.keys[key["frame"].integer(0)] = {
                {pointOf(bounds), QSizeF(bounds["w"].number(), bounds["h"].number())},
                key["pivot"].isPresent() ? std::optional(pointOf(key["pivot"])) : std::nullopt};
        }
        slices.push_back(std::move(slice));
    }
    return slices;
}

} // namespace

QRect withoutInnerPadding(const QRect& padded, QSize kept) {
    const int padding = (padded.width() - kept.width()) / 2;
    const QRect inner = padded - (QMargins() + padding);
    return padding > 0 && !kept.isEmpty() && inner.size() == kept ? inner : padded;
}

bool moveIntoGridCells(std::vector<PackedFrame>& frames, const JsonValue& meta) {
    const QString program = meta["app"].isText() ? meta["app"].word() : QString();
    const auto isInLaterCell = [](const PackedFrame& frame) {
        return !frame.kept().isEmpty() && !frame.size.isEmpty() &&
               !QRect(QPoint(), frame.size).intersects(frame.kept());
    };
    const bool isOtherProgram =
        !program.isEmpty() && !program.contains("aseprite") && !program.contains("libresprite");
    if (isOtherProgram || std::ranges::none_of(frames, isInLaterCell)) {
        return false;
    }
    // The grid need not start at the sprite's corner. A cell that was not trimmed shows where it does.
    const auto isWhole = [](const PackedFrame& frame) { return frame.keptSize() == frame.size; };
    const auto whole = std::ranges::find_if(frames, isWhole);
    const QPoint origin = whole != frames.end() ? whole->offset : QPoint();
    const auto within = [](int place, int side) { return side > 0 ? (place % side + side) % side : 0; };
    for (PackedFrame& frame : frames) {
        const QPoint place = isWhole(frame) ? QPoint() : frame.offset - origin;
        frame.offset = {within(place.x(), frame.size.width()), within(place.y(), frame.size.height())};
    }
    return true;
}

void readAsepriteNotes(Art& art, const JsonValue& meta, bool isSplitByGrid) {
    std::vector<AsepriteTag> tags = tagsOfSheet(meta);
    addSlices(art, slicesOfSheet(meta));
    if (!tags.empty() && isSplitByGrid) {
        art.warnings.push_back(
            {meta.path(),
             QObject::tr(
                 "It is split by its grid, so its tags, which count whole frames, may name the wrong cells."),
             QObject::tr("Open the Aseprite file itself, or export it without tags.")});
    } else if (const std::vector<SpriteRun> runs = tags.empty() ? std::vector<SpriteRun>() : spriteRuns(art);
               !runs.empty() && areSeveralSprites(runs, tags)) {
        if (const QStringList doubtful = moveTagsToTheirSprites(tags, runs); !doubtful.isEmpty()) {
            art.warnings.push_back({meta.path(),
                                    QObject::tr("It holds several sprites, and these tags, which do not say "
                                                "whose they are, count from the first: %1.")
                                        .arg(doubtful.join(", ")),
                                    QObject::tr("Export it with --tagname-format \"{title}-{tag}\", or open "
                                                "the Aseprite files themselves.")});
        }
    }
    addTags(art, tags, meta.path());
}

} // namespace hitmask::app
