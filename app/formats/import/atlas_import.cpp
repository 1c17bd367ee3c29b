#include "formats/import/atlas_import.hpp"

#include "formats/import/aseprite/tags.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/image_import.hpp"
#include "formats/import/source_files.hpp"
#include "formats/json/json_outline.hpp"
#include "formats/xml/xml_document.hpp"
#include "formats/xml/xml_input.hpp"
#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

struct PackedFrame {
    QString name;
    Packing::Place place;
    /// Upright and untrimmed.
    QSize size = {};
    /// Where the kept part lies in that.
    QPoint offset = {};
    std::optional<QPointF> pivot = {};
    int duration = 0;

    QSize keptSize() const { return place.isTurned ? place.rect.size().transposed() : place.rect.size(); }
};

/// Packers that scale write fractions.
int pixelCount(const JsonValue& json, int least) {
    const int value = qRound(json.numberOr(0, limits::imageSide));
    if (!json.isPresent() || value < least) {
        json.reject(QObject::tr("a number from %1 to %2").arg(least).arg(limits::imageSide));
    }
    return value;
}

QPointF pointOf(const JsonValue& json, const char* x = "x", const char* y = "y") {
    return {json[x].numberOr(0, limits::imageSide), json[y].numberOr(0, limits::imageSide)};
}

QRect storedRect(const JsonValue& json, const char* width, const char* height) {
    return {pixelCount(json["x"], 0), pixelCount(json["y"], 0), pixelCount(json[width], 0),
            pixelCount(json[height], 0)};
}

PackedFrame jsonFrame(const QString& name, const JsonValue& json) {
    PackedFrame frame{name, {storedRect(json["frame"], "w", "h"), json["rotated"].booleanOr(false)}};
    // Here the size is given upright.
    frame.place.rect.setSize(frame.keptSize());
    frame.size = frame.keptSize();
    if (json["sourceSize"].isPresent()) {
        frame.size = {pixelCount(json["sourceSize"]["w"], 0), pixelCount(json["sourceSize"]["h"], 0)};
        // An untrimmed frame has no offset, whatever some packers write.
        const bool isTrimmed = json["trimmed"].booleanOr(true) || frame.size != frame.keptSize();
        frame.offset = isTrimmed ? pointOf(json["spriteSourceSize"]).toPoint() : QPoint();
    }
    if (const JsonValue pivot = json["pivot"].isPresent() ? json["pivot"] : json["anchor"];
        pivot.isPresent()) {
        frame.pivot =
            QPointF(pointOf(pivot).x() * frame.size.width(), pointOf(pivot).y() * frame.size.height());
    }
    frame.duration = json["duration"].integerOr(0, 0, limits::durationMilliseconds);
    return frame;
}

PackedFrame xmlFrame(const JsonValue& xml) {
    PackedFrame frame{xml["name"].textOr({}),
                      {storedRect(xml, "width", "height"), xml["rotated"].booleanOr(false)}};
    const QPoint size = pointOf(xml, "frameWidth", "frameHeight").toPoint();
    const bool isTrimmed = size.x() > 0 && size.y() > 0;
    frame.size = isTrimmed ? QSize(size.x(), size.y()) : frame.keptSize();
    frame.offset = isTrimmed ? -pointOf(xml, "frameX", "frameY").toPoint() : QPoint();
    if (xml["pivotX"].isPresent() || xml["pivotY"].isPresent()) {
        frame.pivot = pointOf(xml, "pivotX", "pivotY");
    }
    return frame;
}

const PackedFrame* frameOutside(const std::vector<PackedFrame>& frames, const QImage& image) {
    const auto found = std::ranges::find_if(frames, [&](const PackedFrame& frame) {
        return !frame.place.rect.isEmpty() && !image.rect().contains(frame.place.rect);
    });
    return found == frames.end() ? nullptr : &*found;
}

/// Packers often write a name that the image does not have, so one named like the data will do too.
std::pair<QString, QImage> readPackedImage(const QString& path, const QString& reference,
                                           const std::vector<PackedFrame>& frames, SourceFiles& files) {
    QStringList namesakes = QString(imagePatterns).split(' ');
    namesakes.replaceInStrings("*", QFileInfo(path).completeBaseName());
    const FileData named = files.readReferenced(path, reference, namesakes);
    const QImage image = decodePicture(named).image;
    const PackedFrame* outside = frameOutside(frames, image);
    if (outside == nullptr) {
        return {named.path, image};
    }
    if (const QString other = QFileInfo(path).path() + '/' + namesakes.front(); QFileInfo(other).isFile()) {
        if (const QImage second = decodePicture(files.read(other)).image;
            frameOutside(frames, second) == nullptr) {
            return {other, second};
        }
    }
    throw ReadError{{path,
                     QObject::tr(R"(The frame "%1" lies outside the image "%2".)")
                         .arg(outside->name, QFileInfo(named.path).fileName()),
                     QObject::tr("Export the atlas and its image together again.")}};
}

Art unpackAtlas(const QString& path, const QString& reference, const std::vector<PackedFrame>& frames,
                SourceFiles& files) {
    if (frames.empty()) {
        throw ReadError{{path, QObject::tr("The atlas has no frames."),
                         QObject::tr("Export it as JSON (hash or array), or as Sparrow XML.")}};
    }
    std::vector<QSize> sizes;
    std::ranges::transform(frames, std::back_inserter(sizes), &PackedFrame::size);
    Art art;
    art.name = QFileInfo(path).completeBaseName();
    const QSize size = layOutFrames(art, sizes, path);
    const auto [imageFile, packed] = readPackedImage(path, reference, frames, files);
    art.imageFile = imageFile;
    art.packing = {packed.size(), {}, packed.pixel(0, 0)};
    for (int index = 0; index < art.frameCount(); ++index) {
        const PackedFrame& frame = frames[index];
        art.frames[index] = {art.frames[index].rect, frame.name, frame.pivot, frame.duration,
                             QRect(frame.offset, frame.keptSize())};
        art.packing->places.push_back(frame.place);
    }
    art.image = newImage(size, path);
    unpackInto(art.image, art, packed);
    return art;
}

/// One image's frames.
Art readJsonPage(const JsonValue& page, const JsonValue& about, SourceFiles& files) {
    std::vector<std::pair<QString, JsonValue>> entries;
    if (page["frames"].isObject()) {
        entries = page["frames"].members();
    } else {
        for (const JsonValue& json : page["frames"].elements()) {
            entries.emplace_back(json["filename"].textOr({}), json);
        }
    }
    std::vector<PackedFrame> frames;
    bool hasMeshes = false;
    for (const auto& [name, json] : entries) {
        frames.push_back(jsonFrame(name, json));
        hasMeshes = hasMeshes || json["triangles"].isPresent();
    }
    Art art = unpackAtlas(page.path(), about["image"].textOr({}), frames, files);
    if (hasMeshes) {
        art.warnings.push_back(
            {page.path(),
             QObject::tr("It is packed as polygons, so a frame may show parts of its neighbours."),
             QObject::tr("Pack it as rectangles.")});
    }
    const QPoint stated = about["size"].isObject() ? pointOf(about["size"], "w", "h").toPoint() : QPoint();
    if (!stated.isNull() && QSize(stated.x(), stated.y()) != art.packing->size) {
        art.warnings.push_back({page.path(), QObject::tr("Its image does not have the size that it states."),
                                QObject::tr("Export the atlas and its image together again.")});
    }
    return art;
}

void readAsepriteNotes(Art& art, const JsonValue& meta) {
    std::vector<AsepriteTag> tags;
    for (const JsonValue& json : meta["frameTags"].elements()) {
        const QString direction =
            json["direction"].oneOf({"forward", "reverse", "pingpong", "pingpong_reverse"});
        const int repeats = json["repeat"].integerOr(0, 0, 65535);
        tags.push_back({json["name"].text(), json["from"].integer(0), json["to"].integer(0),
                        direction.endsWith("reverse"), direction.startsWith("pingpong"), repeats});
    }
    addTags(art, tags, meta.path());
    std::vector<PivotKeys> slices;
    for (const JsonValue& slice : meta["slices"].elements()) {
        PivotKeys& keys = slices.emplace_back();
        for (const JsonValue& key : slice["keys"].elements()) {
            std::optional<QPointF>& pivot = keys[key["frame"].integer(0)];
            if (key["pivot"].isPresent() && key["bounds"]["w"].number() != 0) {
                pivot = pointOf(key["bounds"]) + pointOf(key["pivot"]);
            }
        }
    }
    addPivots(art, slices);
}

/// TexturePacker lists each animation's frames by name.
void readNamedAnimations(Art& art, const JsonValue& animations) {
    QHash<QString, int> numbers;
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        numbers.insert(art.frames[frame].name, frame);
    }
    for (const auto& [name, list] : animations.members()) {
        Animation animation{name, {}};
        for (const JsonValue& step : list.isArray() ? list.elements() : std::vector<JsonValue>()) {
            if (step.isText() && numbers.contains(step.text())) {
                animation.steps.push_back(stepOf(art, numbers.value(step.text())));
            }
        }
        if (!animation.steps.empty()) {
            art.animations.push_back(std::move(animation));
        }
    }
}

} // namespace

bool isJsonAtlas(const FileData& file) {
    const QSet<QByteArray> names = outermostNames(file);
    return names.contains("frames") || names.contains("textures");
}

Source importJsonAtlas(const FileData& file, SourceFiles& files) {
    checkFrameCount(mostEntriesOf(file, "frames"), file.path);
    const JsonValue root = JsonValue::parse(file);
    const std::vector<JsonValue> pages =
        root["frames"].isPresent() ? std::vector<JsonValue>() : root["textures"].elements();
    if (pages.empty()) {
        Art art = readJsonPage(root, root["meta"], files);
        readAsepriteNotes(art, root["meta"]);
        if (root["animations"].isObject()) {
            readNamedAnimations(art, root["animations"]);
        }
        return {{std::make_shared<const Art>(std::move(art))}};
    }
    Source source;
    UniqueNames names;
    PixelBudget unpacked(file.path);
    PixelBudget packed(file.path);
    for (const JsonValue& page : pages) {
        Art art = readJsonPage(page, page, files);
        unpacked.spend(art.image.size());
        packed.spend(art.packing.value().size);
        art.name = names.take(art.name);
        source.sheets.push_back(std::make_shared<const Art>(std::move(art)));
    }
    return source;
}

bool isXmlAtlas(const FileData& file) {
    return rootElement(file) == "TextureAtlas";
}

Source importXmlAtlas(const FileData& file, SourceFiles& files) {
    static constexpr std::array rules = {
        XmlRule{"TextureAtlas", "SubTexture", XmlRule::Role::Item, "SubTexture"}};
    checkFrameCount(file.bytes.count("<SubTexture"), file.path);
    const JsonValue root = parseXml(file, rules);
    std::vector<PackedFrame> frames;
    std::ranges::transform(root["SubTexture"].elements(), std::back_inserter(frames), xmlFrame);
    return {
        {std::make_shared<const Art>(unpackAtlas(file.path, root["imagePath"].textOr({}), frames, files))}};
}

} // namespace hitmask::app
