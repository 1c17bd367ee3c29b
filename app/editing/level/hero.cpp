#include "editing/level/hero.hpp"

namespace hitmask::app {

namespace {

const Layer* layerOfBody(const Editor& editor, const Sheet& sheet, int frame) {
    for (const bool wantsSolid : {true, false}) {
        for (const Layer& layer : editor.project().layers) {
            if ((layer.role == Role::solid) == wantsSolid &&
                editor.masks.mask(sheet, layer.id, frame).count() > 0) {
                return &layer;
            }
        }
    }
    return nullptr;
}

} // namespace

std::vector<const Sheet*> spriteSheets(const Snapshot& snapshot) {
    std::set<std::optional<SheetId>> tilesets;
    for (const TileMap& map : snapshot.maps) {
        tilesets.insert(map.tilesetSheets.begin(), map.tilesetSheets.end());
    }
    std::vector<const Sheet*> sheets;
    for (const Sheet& sheet : snapshot.sheets) {
        if (!tilesets.contains(sheet.id) && !sheet.art->isTileset && sheet.frameCount() > 0) {
            sheets.push_back(&sheet);
        }
    }
    return sheets;
}

Hero heroFrom(const Editor& editor, const Sheet& sheet) {
    constexpr int mostTried = 256;
    for (int frame = 0; frame < std::min(sheet.frameCount(), mostTried); ++frame) {
        if (layerOfBody(editor, sheet, frame) != nullptr) {
            return {sheet.id, frame};
        }
    }
    return {sheet.id};
}

Hero usableHero(const Editor& editor, const std::optional<Hero>& chosen) {
    const Sheet* sheet = chosen && chosen->sheet ? editor.snapshot().sheet(*chosen->sheet) : nullptr;
    if (chosen && (!chosen->sheet || (sheet != nullptr && sheet->hasFrame(chosen->frame)))) {
        return *chosen;
    }
    const std::vector<const Sheet*> sheets = spriteSheets(editor.snapshot());
    const auto isNamedSo = [](const Sheet* each) {
        return each->name.contains("hero", Qt::CaseInsensitive) ||
               each->name.contains("player", Qt::CaseInsensitive);
    };
    const auto named = std::ranges::find_if(sheets, isNamedSo);
    return sheets.empty() ? Hero() : heroFrom(editor, named != sheets.end() ? **named : *sheets.back());
}

HeroBody HeroBody::of(const Editor& editor, const Hero& hero, QSize cell) {
    const Sheet* sheet = hero.sheet ? editor.snapshot().sheet(*hero.sheet) : nullptr;
    if (sheet == nullptr) {
        // It fits through a gap of one cell.
        const int side = std::clamp(std::min(cell.width(), cell.height()), 4, 256);
        return {.mask = fullBitmap({side * 5 / 8, side * 7 / 8})};
    }
    const Layer* layer = layerOfBody(editor, *sheet, hero.frame);
    if (layer == nullptr) {
        return {};
    }
    return {editor.masks.mask(*sheet, layer->id, hero.frame),
            sheet->art->image.copy(sheet->frameRect(hero.frame)),
            sheet->recipe(layer->id, hero.frame).feet > 0};
}

} // namespace hitmask::app
