#include "editing/level/hero.hpp"

#include <QFileInfo>
#include <QRegularExpression>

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

bool namesTheHero(const QString& name) {
    static const QRegularExpression hero("hero|(?<!multi)player|protagonist",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression belonging("bullet|shot|icon|portrait|shadow|weapon|health",
                                              QRegularExpression::CaseInsensitiveOption);
    return name.contains(hero) && !name.contains(belonging);
}

/// An atlas may hold several characters.
std::optional<int> frameNamedAsHero(const Sheet& sheet, const std::vector<Animation>& animations) {
    if (const auto named = std::ranges::find_if(animations, namesTheHero, &Animation::name);
        named != animations.end()) {
        return named->steps.front().frame;
    }
    // Atlases are small beside the grids that have no names to look through.
    constexpr int mostTried = 4096;
    for (int frame = 0; frame < std::min(sheet.frameCount(), mostTried); ++frame) {
        if (const QString& name = sheet.art->frames[frame].name; !name.isEmpty() && namesTheHero(name)) {
            return frame;
        }
    }
    return std::nullopt;
}

/// What speaks for a sheet, the weightiest first. With none of it, a plain box is the better hero.
struct HeroSigns {
    bool isNamed = false;
    bool walks = false;
    bool isAnimated = false;
    bool hasOutline = false;

    auto ranked() const { return std::tuple(isNamed, walks, isAnimated, hasOutline); }
};

HeroSigns signsOfHero(const Editor& editor, const Sheet& sheet) {
    static const QRegularExpression gait("walk|run|jump", QRegularExpression::CaseInsensitiveOption);
    const std::vector<Animation> animations = sheet.playableAnimations();
    const QString folder = QFileInfo(QFileInfo(sheet.source.paths.value(0)).path()).fileName();
    const int frame = heroFrom(editor, sheet).frame;
    const Layer* layer = layerOfBody(editor, sheet, frame);
    const QSize size = sheet.frameRect(frame).size();
    return {namesTheHero(sheet.name) || namesTheHero(folder + '/' + sheet.name) ||
                frameNamedAsHero(sheet, animations),
            std::ranges::any_of(animations, [](const Animation& each) { return each.name.contains(gait); }),
            !animations.empty(),
            layer != nullptr && !sheet.name.contains("tile", Qt::CaseInsensitive) &&
                editor.masks.mask(sheet, layer->id, frame).count() <
                    std::int64_t{size.width()} * size.height()};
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
    if (const std::optional<int> named = frameNamedAsHero(sheet, sheet.playableAnimations());
        named && layerOfBody(editor, sheet, *named) != nullptr) {
        return {sheet.id, *named};
    }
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
    const Sheet* best = nullptr;
    HeroSigns bestSigns;
    for (const Sheet* each : spriteSheets(editor.snapshot())) {
        if (const HeroSigns signs = signsOfHero(editor, *each); signs.ranked() > bestSigns.ranked()) {
            best = each;
            bestSigns = signs;
        }
    }
    return best != nullptr ? heroFrom(editor, *best) : Hero();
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
