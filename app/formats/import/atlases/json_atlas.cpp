#include "formats/import/atlases/aseprite_sheet.hpp"
#include "formats/import/atlases/atlas_import.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/json/json_outline.hpp"
#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QSize jsonSize(const JsonValue& json) {
    const QPoint size = pointOf(json, "w", "h").toPoint();
    return {size.x(), size.y()};
}

PackedFrame jsonFrame(const QString& name, const JsonValue& json) {
    const JsonValue source = json["sourceSize"];
    const JsonValue kept = json["spriteSourceSize"];
    QRect upright = packedRect(json["frame"], "w", "h");
    if (source.isPresent()) {
        upright = withoutInnerPadding(upright, jsonSize(kept));
    }
    PackedFrame frame{name, placeOfUpright(upright, json["rotated"].booleanOr(false) ? 1 : 0),
                      upright.size()};
    if (source.isPresent()) {
        frame.size = {pixelCount(source["w"]), pixelCount(source["h"])};
        // An untrimmed frame has no offset, whatever some packers write.
        const bool isTrimmed = json["trimmed"].booleanOr(true) || frame.size != frame.keptSize();
        frame.offset = isTrimmed ? pointOf(kept).toPoint() : QPoint();
    }
    if (const JsonValue pivot = json["pivot"].isPresent() ? json["pivot"] : json["anchor"];
        pivot.isPresent()) {
        frame.pivot =
            QPointF(pointOf(pivot).x() * frame.size.width(), pointOf(pivot).y() * frame.size.height());
    }
    frame.duration = json["duration"].integerOr(0, 0, limits::durationMilliseconds);
    return frame;
}

/// `owner` has the frames, and `about` the image.
PackedPage jsonPage(const JsonValue& owner, const JsonValue& about) {
    PackedPage page{owner.path(), about["image"].textOr({})};
    const auto add = [&](const QString& name, const JsonValue& json) {
        page.frames.push_back(jsonFrame(name, json));
        page.hasMeshes = page.hasMeshes || json["triangles"].isPresent();
    };
    if (owner["frames"].isObject()) {
        for (const auto& [name, json] : owner["frames"].members()) {
            add(name, json);
        }
    } else {
        for (const JsonValue& json : owner["frames"].elements()) {
            add(json["filename"].textOr({}), json);
        }
    }
    if (about["size"].isObject()) {
        page.statedSize = jsonSize(about["size"]);
    }
    // It plays no part in the masks, so no spelling of it is an error.
    const JsonValue scale = about["scale"];
    page.scale = scale.isText() ? scale.utf8().toDouble() : scale.isNumber() ? scale.number() : 1;
    return page;
}

/// TexturePacker lists each animation's frames by name.
void readNamedAnimations(Art& art, const std::vector<JsonValue>& roots) {
    QHash<QString, int> numbers;
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        numbers.insert(art.frames[frame].name, frame);
    }
    QSet<QString> known;
    QStringList incomplete;
    for (const JsonValue& root : roots) {
        if (!root["animations"].isObject()) {
            continue;
        }
        for (const auto& [name, list] : root["animations"].members()) {
            // Each linked page may repeat them.
            if (!list.isArray() || known.contains(name)) {
                continue;
            }
            known.insert(name);
            Animation animation{name, {}};
            const std::vector<JsonValue> steps = list.elements();
            for (const JsonValue& step : steps) {
                if (step.isText() && numbers.contains(step.text())) {
                    animation.steps.push_back(stepOf(art, numbers.value(step.text())));
                }
            }
            if (animation.steps.size() < steps.size()) {
                incomplete.append(name);
            }
            if (!animation.steps.empty()) {
                art.animations.push_back(std::move(animation));
            }
        }
    }
    if (!incomplete.isEmpty()) {
        art.warnings.push_back(
            {roots.front().path(),
             QObject::tr("These animations lose steps, for frames that it does not have: %1.")
                 .arg(incomplete.join(", ")),
             QObject::tr("Export the atlas again with all its frames.")});
    }
}

JsonValue parseJsonAtlas(const FileData& file) {
    checkFrameCount(mostEntriesOf(file, "frames"), file.path);
    return JsonValue::parse(file);
}

/// PixiJS has a file for each page, and its animations run across them.
Art readLinkedPages(const JsonValue& first, SourceFiles& files) {
    std::vector<JsonValue> roots = {first};
    std::vector<PackedPage> pages;
    QSet<QString> seen = {realPath(first.path())};
    QSet<QString> references;
    std::int64_t frameCount = 0;
    while (pages.size() < roots.size()) {
        const JsonValue root = roots[pages.size()];
        frameCount += std::ssize(pages.emplace_back(jsonPage(root, root["meta"])).frames);
        checkFrameCount(frameCount, first.path());
        for (const JsonValue& link : root["meta"]["related_multi_packs"].elements()) {
            // Every page names all the others.
            if (references.contains(link.text())) {
                continue;
            }
            references.insert(link.text());
            if (references.size() > limits::atlasPages) {
                throw Refusal{tooManyPages(first.path())};
            }
            const FileData file = files.readReferenced(root.path(), link.text());
            if (!seen.contains(realPath(file.path))) {
                seen.insert(realPath(file.path));
                roots.push_back(parseJsonAtlas(file));
            }
        }
    }
    const bool isSplitByGrid = moveIntoGridCells(pages.front().frames, first["meta"]);
    Art art = unpackAtlas(pages, files);
    readAsepriteNotes(art, first["meta"], isSplitByGrid);
    readNamedAnimations(art, roots);
    return art;
}

} // namespace

bool isJsonAtlas(const FileData& file) {
    const QSet<QByteArray> names = outermostNames(file);
    return names.contains("frames") || names.contains("textures");
}

Source importJsonAtlas(const FileData& file, SourceFiles& files) {
    const JsonValue root = parseJsonAtlas(file);
    const std::vector<JsonValue> pages =
        root["frames"].isPresent() ? std::vector<JsonValue>() : root["textures"].elements();
    if (pages.empty()) {
        return {{std::make_shared<const Art>(readLinkedPages(root, files))}};
    }
    Source source;
    UniqueNames names;
    PixelBudget unpacked(file.path);
    PixelBudget packed(file.path);
    for (const JsonValue& page : pages) {
        Art art = unpackAtlas({jsonPage(page, page)}, files);
        unpacked.spend(art.image.size());
        packed.spend(art.packing.value().size);
        art.name = names.take(art.name);
        source.sheets.push_back(std::make_shared<const Art>(std::move(art)));
    }
    return source;
}

} // namespace hitmask::app
