#include "model/advice/footless_tiles.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

namespace {

class FootSeeker {
public:
    FootSeeker(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, const Progress& progress)
        : m_sheet(sheet), m_layer(layer), m_progress(progress), m_generator(snapshot, sheet, layer, progress),
          m_columns(sheet.art->grid->tilesIn(sheet.art->image.size()).width()) {}

    void add(const TileMap& map) {
        for (const MapLayer& layer : map.content->layers) {
            const std::optional<TagFilter> filter = map.filterOn(layer, m_layer);
            if (!filter) {
                continue;
            }
            const auto isInDoubt = [&](const TileUse& use) {
                return isOfSheet(map, use) && filter->accepts(tagsOfTile(m_sheet, use)) &&
                       hasLostAll(use.frame);
            };
            for (const TileUse& object : layer.tileObjects) {
                if (isInDoubt(object)) {
                    m_standsSomewhere.emplace(object.frame, false);
                }
            }
            std::vector<bool> doubted;
            std::ranges::transform(layer.uses, std::back_inserter(doubted), isInDoubt);
            if (std::ranges::count(doubted, true) > 0) {
                addCells(map, layer, doubted);
            }
        }
    }

    std::set<int> footless() const {
        std::set<int> frames;
        for (const auto& [frame, stands] : m_standsSomewhere) {
            if (!stands) {
                frames.insert(frame);
            }
        }
        return frames;
    }

private:
    struct Placed {
        QPoint cell;
        int frame = 0;
    };

    bool isOfSheet(const TileMap& map, const TileUse& use) const {
        return map.tilesetSheets[use.tileset] == m_sheet.id && hasTile(&m_sheet, use);
    }

    bool hasMask(int frame) {
        if (!m_hasMask.contains(frame)) {
            m_hasMask[frame] = m_generator.mask(frame).count() > 0;
        }
        return m_hasMask[frame];
    }

    /// To its feet, that is. What the user has erased is meant.
    bool hasLostAll(int frame) {
        const Recipe recipe = m_sheet.recipe(m_layer, frame);
        return recipe.feet > 0 && m_sheet.edits(m_layer, frame) == nullptr && !hasMask(frame) &&
               !m_generator.cleanedUp(frame, recipe).isEmpty();
    }

    void addCells(const TileMap& map, const MapLayer& layer, const std::vector<bool>& doubted) {
        // Enough to meet a whole tree, where others are cut by the map's edge.
        constexpr int mostTries = 16;
        std::map<int, int> tries;
        for (const TileGrid& plane : layer.planes) {
            plane.forEachRow(plane.bounds(), false, [&](std::span<TileGrid::Cell> row) {
                m_progress.stopIfCancelled();
                for (const TileGrid::Cell& cell : row) {
                    const int frame = layer.uses[cell.value - 1].frame;
                    if (doubted[cell.value - 1] && !m_standsSomewhere[frame] && ++tries[frame] <= mostTries) {
                        m_standsSomewhere[frame] = reachesFoot(map, layer.lattice, {cell.place, frame});
                    }
                }
            });
        }
    }

    /// On every layer, since a crown is often drawn above the player and its trunk below.
    std::vector<int> framesAt(const TileMap& map, QPoint cell) const {
        std::vector<int> frames;
        for (const MapLayer& layer : map.content->layers) {
            for (const TileGrid& plane : layer.planes) {
                if (const std::uint32_t value = plane.at(cell);
                    value != 0 && isOfSheet(map, layer.uses[value - 1])) {
                    frames.push_back(layer.uses[value - 1].frame);
                }
            }
        }
        return frames;
    }

    /// A tile may also be mirrored, or repeated to make its object longer.
    bool continues(int from, int to, QPoint step) {
        const QPoint apart(std::abs(to % m_columns - from % m_columns), to / m_columns - from / m_columns);
        if (from != to && apart != QPoint(std::abs(step.x()), step.y())) {
            return false;
        }
        if (!m_artBounds.contains(from)) {
            m_artBounds[from] =
                toQt(m_generator.cleanedUp(from, m_sheet.recipe(m_layer, from)).bitmap.bounds());
        }
        const auto reachesEdge = [&](QPoint way) {
            return !m_artBounds[from].isEmpty() &&
                   !m_sheet.frameArea(from).contains(m_artBounds[from].translated(way));
        };
        return reachesEdge(step) || reachesEdge({-step.x(), step.y()});
    }

    bool reachesFoot(const TileMap& map, const Lattice& lattice, Placed start) {
        // What is larger is a floor or a wall, and no prop.
        constexpr std::size_t mostTiles = 256;
        std::vector<Placed> found = {start};
        std::set<std::tuple<int, int, int>> seen = {{start.cell.x(), start.cell.y(), start.frame}};
        for (std::size_t next = 0; next < found.size(); ++next) {
            const Placed here = found[next];
            const bool goesOffTheMap =
                lattice.exactCorner(here.cell + QPoint(0, 1)).y() > map.content->extent.bottom();
            if (hasMask(here.frame) || goesOffTheMap || found.size() > mostTiles) {
                return true;
            }
            for (const QPoint step : {QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1)}) {
                const QPoint cell = here.cell + step;
                for (const int frame : framesAt(map, cell)) {
                    if (continues(here.frame, frame, step) &&
                        seen.emplace(cell.x(), cell.y(), frame).second) {
                        found.push_back({cell, frame});
                    }
                }
            }
        }
        return false;
    }

    const Sheet& m_sheet;
    LayerId m_layer;
    Progress m_progress;
    MaskGenerator m_generator;
    int m_columns;
    std::map<int, bool> m_hasMask;
    std::map<int, QRect> m_artBounds;
    std::map<int, bool> m_standsSomewhere;
};

} // namespace

std::set<int> footlessTiles(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                            const Progress& progress) {
    bool hasFeet = false;
    sheet.forEachWholeRecipe(
        [&](LayerId each, const Recipe& recipe) { hasFeet |= each == layer && recipe.feet > 0; });
    if (!hasFeet || !sheet.art->grid || sheet.masksFrom) {
        return {};
    }
    FootSeeker seeker(snapshot, sheet, layer, progress);
    for (const TileMap& map : snapshot.maps) {
        seeker.add(map);
    }
    return seeker.footless();
}

} // namespace hitmask::app
