#include "editing/mask_store.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/masks/stale_frames.hpp"

#include <numeric>

namespace hitmask::app {
namespace {

/// About as many pixels as can be generated and cleaned up between two repaints.
constexpr std::int64_t quickPixels = std::int64_t{1} << 19;

std::int64_t pixelsOf(QSize size) {
    return std::int64_t{size.width()} * size.height();
}

bool isQuick(const Sheet& sheet, const StaleFrames& stale) {
    std::int64_t pixels = stale.all ? pixelsOf(sheet.art->image.size()) : 0;
    for (const int frame : stale.some) {
        pixels += pixelsOf(sheet.frameRect(frame).size());
    }
    return pixels <= quickPixels;
}

} // namespace

MaskStore::MaskStore(const Document& document)
    : m_document(document), m_project(std::make_shared<const Project>()) {
    connect(&document, &Document::changed, this, &MaskStore::follow);
}

const Bitmap& MaskStore::generated(const Sheet& sheet, LayerId layer, int frame) const {
    const auto table = m_tables.find({sheet.id, layer});
    const bool isReady = table != m_tables.end() && std::cmp_less(frame, table->second.generated.size());
    return isReady ? table->second.generated[frame] : m_nothing;
}

Bitmap MaskStore::mask(const Sheet& sheet, LayerId layer, int frame) const {
    const Bitmap& made = generated(sheet, layer, frame);
    const QSize size = sheet.frameRect(frame).size();
    return withHandEdits(sizeOf(made) == size ? made : emptyBitmap(size), sheet, layer, frame);
}

Stencil MaskStore::masksIn(const Sheet& sheet, LayerId layer, const QRect& area) const {
    Stencil masks = Stencil().within(area);
    for (const int frame : sheet.art->framesIn(area)) {
        const QRect rect = sheet.frameRect(frame);
        const QPoint corner = rect.topLeft() - area.topLeft();
        const Bitmap& made = generated(sheet, layer, frame);
        if (const HandEdits* edits = sheet.edits(layer, frame)) {
            const QRect wanted = (area & rect).translated(-rect.topLeft());
            Stencil part{made.cropped(toCore(wanted)), wanted.topLeft()};
            edits->applyTo(part);
            masks.bitmap.draw(part.bitmap, corner.x() + wanted.x(), corner.y() + wanted.y());
        } else {
            masks.bitmap.draw(made, corner.x(), corner.y());
        }
    }
    return masks;
}

void MaskStore::follow() {
    const Snapshot before = std::exchange(m_project, std::make_shared<const Project>(m_document.project()));
    std::erase_if(m_tables, [this](const auto& entry) {
        return m_project->sheet(entry.first.first) == nullptr ||
               m_project->layer(entry.first.second) == nullptr;
    });
    std::vector<Key> slow;
    for (const Sheet& sheet : m_project->sheets) {
        for (const Layer& layer : m_project->layers) {
            if (const Key key(sheet.id, layer.id); !catchUp(key, m_tables[key])) {
                slow.push_back(key);
            }
        }
    }
    generateInBackground(slow);
    announceChangesSince(*before);
}

bool MaskStore::catchUp(const Key& key, Table& table) {
    const Sheet& sheet = *m_project->sheet(key.first);
    const Sheet* old = table.madeFrom ? table.madeFrom->sheet(key.first) : nullptr;
    if (old == nullptr || old->art != sheet.art) {
        table = {};
    }
    const StaleFrames stale = table.madeFrom
                                  ? staleGenerated(*table.madeFrom, *m_project, key.first, key.second)
                                  : StaleFrames{true, {}};
    if (!isQuick(sheet, stale)) {
        return false;
    }
    if (stale.all) {
        Progress unwatched;
        table = std::move(generateTables(m_project, {key}, unwatched).at(key));
    }
    MaskGenerator generator(*m_project, sheet, key.second);
    for (const int frame : stale.some) {
        table.generated[frame] = generator.generated(frame);
    }
    table.madeFrom = m_project;
    return true;
}

MaskStore::Tables MaskStore::generateTables(const Snapshot& project, const std::vector<Key>& keys,
                                            Progress& progress) {
    const std::int64_t total =
        std::accumulate(keys.begin(), keys.end(), std::int64_t{0}, [&](std::int64_t sum, const Key& key) {
            return sum + project->sheet(key.first)->frameCount();
        });
    std::int64_t done = 0;
    Tables tables;
    for (const Key& key : keys) {
        const Sheet& sheet = *project->sheet(key.first);
        MaskGenerator generator(*project, sheet, key.second);
        Table& table = tables[key] = {project, {}};
        table.generated.reserve(sheet.frameCount());
        for (int frame = 0; frame < sheet.frameCount() && progress.advance(done++, total); ++frame) {
            table.generated.push_back(generator.generated(frame));
        }
    }
    return tables;
}

void MaskStore::generateInBackground(const std::vector<Key>& keys) {
    if (keys.empty()) {
        m_job.cancel();
        return;
    }
    // Painting while the masks are being made must not start them over.
    const auto isUnderWay = [this](const Key& key) {
        return std::ranges::count(m_jobKeys, key) > 0 &&
               isQuick(*m_project->sheet(key.first),
                       staleGenerated(*m_jobProject, *m_project, key.first, key.second));
    };
    if (m_job.isBusy() && std::ranges::all_of(keys, isUnderWay)) {
        return;
    }
    m_jobProject = m_project;
    m_jobKeys = keys;
    m_job.start(
        [project = m_project, keys](Progress& progress) { return generateTables(project, keys, progress); },
        [this](Tables tables) {
            tables.merge(m_tables);
            m_tables = std::move(tables);
            follow();
            announceChangesSince({});
        });
}

void MaskStore::announceChangesSince(const Project& before) {
    const Snapshot now = m_project;
    for (const Sheet& sheet : now->sheets) {
        QRect area;
        for (const Layer& layer : now->layers) {
            const StaleFrames stale = staleMasks(before, *now, sheet.id, layer.id);
            area |= stale.all ? sheet.art->image.rect() : QRect();
            for (const int frame : stale.some) {
                area |= sheet.frameRect(frame);
            }
        }
        if (!area.isEmpty()) {
            emit changed(sheet.id, area);
        }
    }
}

} // namespace hitmask::app
