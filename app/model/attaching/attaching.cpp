#include "model/attaching/attaching.hpp"

#include "model/attaching/following_maps.hpp"
#include "model/attaching/joining_tilesets.hpp"

namespace hitmask::app {
namespace {

bool haveSameRecipes(const SheetEntry& first, const SheetEntry& second) {
    bool areSame = first.recipes == second.recipes;
    first.frames.forEachDifference(second.frames, [&](FrameId id) {
        const auto recipesIn = [id](const SheetEntry& sheet) {
            const FrameRecord* record = sheet.frames.find(id);
            return record != nullptr ? record->notes.recipes : Recipes();
        };
        areSame = areSame && recipesIn(first) == recipesIn(second);
    });
    return areSame;
}

void slice(Sheet& sheet) {
    sheet.art = std::make_shared<const Art>();
    sheet.index = nullptr;
    sheet.slicingFailure.reset();
    if (!sheet.original.art) {
        return;
    }
    const QString file = sheet.source.paths.value(0);
    const Result<SharedArt> art =
        attempt(file, [&] { return sliced(sheet.original.art, sheet.slicing, file); });
    sheet.slicingFailure = art.failure();
    if (art) {
        sheet.art = *art;
        sheet.index = std::make_shared<const FrameIndex>(*art);
    }
}

class Attacher {
public:
    Attacher(ArtSupply& supply, const Snapshot& before, bool artMayHaveChanged)
        : m_supply(supply), m_before(before), m_artMayHaveChanged(artMayHaveChanged) {}

    Snapshot attach(Project project) const {
        Snapshot snapshot{std::move(project), {}, m_before.maps, m_before.formerSheets};
        if (m_artMayHaveChanged || !hasSameMapsAndSources(snapshot.project)) {
            followMaps(snapshot.project, m_supply);
            giveTilesetsSheets(snapshot.project, m_supply, m_before);
            snapshot.maps = {};
            for (const MapEntry& map : snapshot.project.maps) {
                snapshot.maps.append(attachMap(snapshot.project, map));
            }
        }
        const Recipes layerRecipes = snapshot.project.layerRecipes();
        for (std::size_t index = 0; index < snapshot.project.sheets.size(); ++index) {
            snapshot.sheets.append(attachSheet(snapshot.project.sheets[index], index, layerRecipes));
        }
        keepFormerSheets(snapshot);
        return snapshot;
    }

private:
    static bool isSameCut(const SheetEntry& first, const SheetEntry& second) {
        return first.source.isSamePart(second.source) && first.slicing == second.slicing;
    }

    void keepFormerSheets(Snapshot& snapshot) const {
        // Each holds on to a picture.
        constexpr qsizetype mostKept = 16;
        for (std::size_t index = 0; index < m_before.sheets.size(); ++index) {
            const Sheet& old = m_before.sheets[index];
            const bool isInPlace = index < snapshot.sheets.size() && snapshot.sheets[index].id == old.id;
            const Sheet* now = isInPlace ? &snapshot.sheets[index] : snapshot.sheet(old.id);
            if ((now == nullptr || now->slicing != old.slicing) && old.table.hasFollowedFrames()) {
                snapshot.formerSheets.removeIf([&](const auto& other) { return isSameCut(*other, old); });
                snapshot.formerSheets.prepend(m_before.sheets.shared(index));
                snapshot.formerSheets.resize(std::min(snapshot.formerSheets.size(), mostKept));
            }
        }
    }

    bool hasSameMapsAndSources(const Project& project) const {
        return project.maps == m_before.project.maps &&
               std::ranges::equal(project.sheets, m_before.project.sheets,
                                  [](const SheetEntry& now, const SheetEntry& old) {
                                      return &now == &old || (now.id == old.id && now.source == old.source);
                                  });
    }

    TileMap attachMap(const Project& project, const MapEntry& entry) const {
        TileMap map{entry, m_supply.mapOf(entry.source), {}};
        for (const MapTileset& tileset : map.content->tilesets) {
            const SheetEntry* sheet = sheetOfTileset(project, entry, tileset);
            if (sheet != nullptr && !sheet->source.isSamePart(tileset.source) &&
                !saysTheSame(artOfTileset(m_supply, entry, tileset), m_supply.artOf(sheet->source).art)) {
                map.strayedTilesets.append(tileset.name);
            }
            map.tilesetSheets.push_back(sheet != nullptr ? std::optional(sheet->id) : std::nullopt);
        }
        return map;
    }

    SharedList<Sheet>::Shared attachSheet(const SheetEntry& entry, std::size_t index,
                                          const Recipes& layerRecipes) const {
        const SharedList<SheetEntry>& entries = m_before.project.sheets;
        const bool isInPlace = index < entries.size() && entries[index].id == entry.id;
        const int place = isInPlace ? static_cast<int>(index) : entries.indexOf(entry.id);
        if (place >= 0 && &entries[place] == &entry && !m_artMayHaveChanged &&
            m_before.sheets[place].layerRecipes == layerRecipes) {
            return m_before.sheets.shared(place);
        }
        // Under another slicing, the frames that were followed so far are no longer there.
        const Sheet* old =
            place >= 0 && entries[place].slicing == entry.slicing ? &m_before.sheets[place] : nullptr;
        Sheet sheet{entry, old != nullptr ? SheetArt(*old) : SheetArt(), layerRecipes};
        for (const SharedList<Sheet>::Shared& former : m_before.formerSheets) {
            if (old == nullptr && isSameCut(*former, entry)) {
                sheet.table = former->table;
            }
        }
        const bool asks = m_artMayHaveChanged || old == nullptr;
        if (asks || old->source != entry.source) {
            sheet.original = m_supply.artOf(entry.source);
        }
        if (old == nullptr || old->original.art != sheet.original.art) {
            slice(sheet);
        }
        if (asks || !haveSameRecipes(*old, entry)) {
            sheet.maskImages.clear();
            entry.forEachRecipe([&](LayerId, const Recipe& recipe) {
                if (!recipe.maskImage.isEmpty() && !sheet.maskImages.contains(recipe.maskImage)) {
                    sheet.maskImages[recipe.maskImage] = m_supply.artOf({{recipe.maskImage}});
                }
            });
        }
        sheet.table.follow(entry.frames, sheet.index);
        return std::make_shared<const Sheet>(std::move(sheet));
    }

    ArtSupply& m_supply;
    const Snapshot& m_before;
    bool m_artMayHaveChanged;
};

} // namespace

Snapshot attach(Project project, ArtSupply& supply, const Snapshot& before) {
    return Attacher(supply, before, false).attach(std::move(project));
}

Snapshot withLatestArt(const Snapshot& before, ArtSupply& supply) {
    return Attacher(supply, before, true).attach(before.project);
}

} // namespace hitmask::app
