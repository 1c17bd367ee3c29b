#pragma once

#include "formats/import/source_files.hpp"
#include "formats/json/json_input.hpp"
#include "model/art/art.hpp"

/// What every kind of atlas says, and the sheet that is made of it. These functions throw `Refusal`.
namespace hitmask::app {

struct PackedFrame {
    QString name;
    Packing::Place place;
    /// Upright and untrimmed.
    QSize size = {};
    /// Where the kept part lies in that.
    QPoint offset = {};
    std::optional<QPointF> pivot = {};
    int duration = 0;

    QSize keptSize() const {
        return place.turns % 2 != 0 ? place.rect.size().transposed() : place.rect.size();
    }
    QRect kept() const { return {offset, keptSize()}; }
};

/// The place of a frame whose rectangle is given with its upright size, as most formats do.
Packing::Place placeOfUpright(const QRect& upright, int turns);

/// One packed image and its frames.
struct PackedPage {
    /// The file that describes it.
    QString path;
    /// As that file names it.
    QString image;
    std::vector<PackedFrame> frames = {};
    /// Null if none is stated.
    QSize statedSize = {0, 0};
    /// How many pixels of the image make one of the original art.
    double scale = 1;
    bool hasMeshes = false;
};

/// One sheet with the frames of all the pages, named after the first one's file. There must be a page.
Art unpackAtlas(const std::vector<PackedPage>& pages, SourceFiles& files);

Error tooManyPages(const QString& file);

/// A length or a place that must be there. Packers that scale write fractions, which are rounded.
int pixelCount(const JsonValue& json);
/// The members `x` and `y`, and the two that are named.
QRect packedRect(const JsonValue& json, const char* width, const char* height);
/// A member that is missing counts as 0.
QPointF pointOf(const JsonValue& json, const char* x = "x", const char* y = "y");

} // namespace hitmask::app
