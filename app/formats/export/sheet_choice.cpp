#include "formats/export/sheet_choice.hpp"

#include "model/raster/pixels.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

bool hasVisiblePixel(const Art& art, int frame) {
    const QRect rect = art.frames[frame].rect;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        if (std::ranges::any_of(std::span(pixelRow(art.image, y) + rect.x(), rect.width()),
                                [](QRgb pixel) { return qAlpha(pixel) > 0; })) {
            return true;
        }
    }
    return false;
}

bool hasAnyTile(const Sheet& sheet) {
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        if (!isBlankFrame(sheet, frame) || sheet.notes(frame) != nullptr) {
            return true;
        }
    }
    return sheet.art->shapes && !sheet.art->shapes->empty();
}

} // namespace

bool isCharacterSheet(const Sheet& sheet) {
    return !sheet.art->isTileset && !sheet.playableAnimations().empty();
}

bool isBlankFrame(const Sheet& sheet, int frame) {
    return !hasVisiblePixel(*sheet.art, frame) && sheet.tags(frame).isEmpty();
}

const Sheet& chosenCharacter(const Snapshot& snapshot, const ExportTarget& target) {
    const auto found = std::ranges::find_if(snapshot.sheets, isCharacterSheet);
    return found != snapshot.sheets.end() && sheetOption.valueIn(target).isEmpty()
               ? *found
               : chosenSheet(snapshot, target);
}

std::vector<const Sheet*> usualTilesets(const Snapshot& snapshot, const QString& file) {
    std::vector<const Sheet*> sheets;
    for (const Sheet& sheet : snapshot.sheets) {
        if (sheet.art->isTileset && hasAnyTile(sheet)) {
            sheets.push_back(&sheet);
        }
    }
    return sheets.empty() ? std::vector{orThrow(chooseSheet(snapshot, {}, file))} : sheets;
}

const Sheet* likelyTileset(const Snapshot& snapshot, const Sheet* shown) {
    const auto rank = [&](const Sheet& sheet) {
        return std::tuple(sheet.art->isTileset, !isCharacterSheet(sheet), &sheet == shown);
    };
    const auto best = std::ranges::max_element(snapshot.sheets, {}, rank);
    return best == snapshot.sheets.end() || isCharacterSheet(*best) ? nullptr : &*best;
}

} // namespace hitmask::app
