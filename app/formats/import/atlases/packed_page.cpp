#include "formats/import/atlases/packed_page.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/images/image_import.hpp"
#include "model/base/limits.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

QString adviceToExportAgain() {
    return QObject::tr("Export the atlas and its image together again.");
}

const PackedFrame* frameOutside(const PackedPage& page, const QImage& image) {
    const auto found = std::ranges::find_if(page.frames, [&](const PackedFrame& frame) {
        return !frame.place.rect.isEmpty() && !image.rect().contains(frame.place.rect);
    });
    return found == page.frames.end() ? nullptr : &*found;
}

/// Packers often write a name that the image does not have, so with `takesNamesake` one that is named like
/// the data will do too.
std::pair<QString, QImage> readPackedImage(const PackedPage& page, bool takesNamesake, SourceFiles& files) {
    const QFileInfo data(page.path);
    QStringList namesakes = takesNamesake ? QString(imagePatterns).split(' ') : QStringList();
    namesakes.replaceInStrings("*", data.completeBaseName());
    const FileData named = files.readReferenced(page.path, page.image, namesakes);
    const QImage image = decodePicture(named).image;
    const PackedFrame* outside = frameOutside(page, image);
    if (outside == nullptr) {
        return {named.path, image};
    }
    if (const QString other = data.path() + '/' + namesakes.value(0); QFileInfo(other).isFile()) {
        if (const QImage second = decodePicture(files.read(other)).image;
            frameOutside(page, second) == nullptr) {
            return {other, second};
        }
    }
    throw Refusal{{page.path,
                   QObject::tr(R"(The frame "%1" lies outside the image "%2".)")
                       .arg(outside->name, QFileInfo(named.path).fileName()),
                   adviceToExportAgain()}};
}

/// Each kind is given once, for the first page that has it.
void warnOfPages(Art& art, const std::vector<PackedPage>& pages) {
    if (const auto page = std::ranges::find_if(pages, &PackedPage::hasMeshes); page != pages.end()) {
        art.warnings.push_back(
            {page->path,
             QObject::tr("It is packed as polygons, so a frame may show parts of its neighbours."),
             QObject::tr("Pack it as rectangles.")});
    }
    const auto isScaled = [](const PackedPage& page) { return page.scale != 1 && page.scale > 0; };
    if (const auto page = std::ranges::find_if(pages, isScaled); page != pages.end()) {
        art.warnings.push_back(
            {page->path,
             QObject::tr(
                 "It is packed at scale %1, which an engine may undo; the masks count in the image's pixels.")
                 .arg(page->scale),
             QObject::tr("Scale the game's positions to match, or use an atlas at scale 1.")});
    }
    const auto sticksOut = [](const PackedFrame& frame) {
        return !frame.kept().isEmpty() && !QRect(QPoint(), frame.size).contains(frame.kept());
    };
    for (const PackedPage& page : pages) {
        if (const auto frame = std::ranges::find_if(page.frames, sticksOut); frame != page.frames.end()) {
            art.warnings.push_back(
                {page.path,
                 QObject::tr("Art that sticks out of its frame's stated size is cut off, first in \"%1\".")
                     .arg(frame->name),
                 QObject::tr("Export the atlas again without trimming.")});
            break;
        }
    }
}

/// Draws a page's frames, which start at `first` among the art's. Gives where they came from.
Packing unpackPage(Art& art, int first, const PackedPage& page, const QImage& packed) {
    Art part;
    Packing packing{packed.size(), {}, packed.pixel(0, 0)};
    for (const PackedFrame& frame : page.frames) {
        Frame& unpacked = art.frames[first++];
        unpacked = {unpacked.rect, frame.name, frame.pivot, frame.duration, frame.kept()};
        part.frames.push_back(unpacked);
        packing.places.push_back(frame.place);
    }
    part.packing = packing;
    unpackInto(art.image, part, packed);
    if (!page.statedSize.isNull() && page.statedSize != packed.size()) {
        art.warnings.push_back({page.path, QObject::tr("Its image does not have the size that it states."),
                                adviceToExportAgain()});
    }
    return packing;
}

} // namespace

Packing::Place placeOfUpright(const QRect& upright, int turns) {
    return {{upright.topLeft(), turns % 2 != 0 ? upright.size().transposed() : upright.size()}, turns};
}

Art unpackAtlas(const std::vector<PackedPage>& pages, SourceFiles& files) {
    const QString path = pages.front().path;
    std::vector<QSize> sizes;
    QHash<QString, int> pagesInFile;
    for (const PackedPage& page : pages) {
        std::ranges::transform(page.frames, std::back_inserter(sizes), &PackedFrame::size);
        ++pagesInFile[page.path];
    }
    if (sizes.empty()) {
        throw Refusal{{path, QObject::tr("The atlas has no frames."),
                       QObject::tr("Add sprites to it, and export it again.")}};
    }
    Art art;
    art.name = QFileInfo(path).completeBaseName();
    const QSize size = layOutFrames(art, sizes, path);
    warnOfPages(art, pages);
    PixelBudget budget(path);
    int first = 0;
    for (const PackedPage& page : pages) {
        // Among several pages, the data's namesake is the first page, and no stand-in for another.
        const auto [imageFile, packed] = readPackedImage(page, pagesInFile[page.path] == 1, files);
        budget.spend(packed.size());
        if (art.image.isNull()) {
            art.image = newImage(size, path);
        }
        Packing packing = unpackPage(art, first, page, packed);
        first += static_cast<int>(page.frames.size());
        if (pages.size() == 1) {
            art.imageFile = imageFile;
            art.packing = std::move(packing);
        }
    }
    return art;
}

Error tooManyPages(const QString& file) {
    return {file, QObject::tr("It has more than %1 pages.").arg(limits::atlasPages),
            QObject::tr("Split it into smaller atlases.")};
}

int pixelCount(const JsonValue& json) {
    const int value = qRound(json.numberOr(0, limits::imageSide));
    if (!json.isPresent() || value < 0) {
        json.reject(QObject::tr("a number from 0 to %1").arg(limits::imageSide));
    }
    return value;
}

QRect packedRect(const JsonValue& json, const char* width, const char* height) {
    return {QPoint{pixelCount(json["x"]), pixelCount(json["y"])},
            QSize{pixelCount(json[width]), pixelCount(json[height])}};
}

QPointF pointOf(const JsonValue& json, const char* x, const char* y) {
    return {json[x].numberOr(0, limits::imageSide), json[y].numberOr(0, limits::imageSide)};
}

} // namespace hitmask::app
