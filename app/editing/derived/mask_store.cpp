#include "editing/derived/mask_store.hpp"

#include "model/characters/frame_shapes.hpp"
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

std::int64_t pixelsOf(const Sheet& sheet, const StaleFrames& stale) {
    std::int64_t pixels = stale.all ? pixelsOf(sheet.art->image.size()) : 0;
    for (const int frame : stale.some) {
        pixels += pixelsOf(sheet.frameRect(frame).size());
    }
    return pixels;
}

QRect areaOf(const Sheet& sheet, const StaleFrames& stale) {
    QRect area = stale.all ? sheet.art->image.rect() : QRect();
    for (const int frame : stale.some) {
        area |= sheet.frameRect(frame);
    }
    return area;
}

} // namespace

MaskStore::MaskStore(Document& document) : m_document(document) {
    document.addFollower(*this);
}

const Stencil& MaskStore::generated(const Sheet& sheet, LayerId layer, int frame) const {
    const auto table = m_tables.find({sheet.id, layer});
    const bool isReady = table != m_tables.end() && std::cmp_less(frame, table->second.generated.size());
    return isReady ? table->second.generated[frame] : m_nothing;
}

Stencil MaskStore::whole(const Sheet& sheet, LayerId layer, int frame) const {
    return finishWhole(generated(sheet, layer, frame), sheet, layer, frame);
}

Bitmap MaskStore::mask(const Sheet& sheet, LayerId layer, int frame) const {
    return finishInside(generated(sheet, layer, frame), sheet, layer, frame);
}

Stencil MaskStore::masksIn(const Sheet& sheet, LayerId layer, const QRect& area) const {
    Stencil masks = Stencil().within(area);
    for (const int frame : sheet.art->framesIn(area)) {
        const QRect rect = sheet.frameRect(frame);
        const QPoint corner = rect.topLeft() - area.topLeft();
        const Stencil& made = generated(sheet, layer, frame);
        const HandEdits* edits = sheet.edits(layer, frame);
        const bool hasShapes = mayHaveShapes(sheet, layer, frame);
        if (!hasShapes && edits != nullptr && !edits->hasPixels()) {
            masks.bitmap.fill(toCore(QRect(corner, rect.size())), edits->ground() == HandEdits::Ground::Full);
        } else if (!hasShapes && edits == nullptr && made.rect() == sheet.frameArea(frame)) {
            masks.bitmap.draw(made.bitmap, corner.x(), corner.y());
        } else {
            Stencil part = made.within((area & rect).translated(-rect.topLeft()));
            finishPart(part, sheet, layer, frame);
            masks.bitmap.draw(part.bitmap, corner.x() + part.origin.x(), corner.y() + part.origin.y());
        }
    }
    return masks;
}

std::map<SheetId, Error> MaskStore::failures() const {
    std::map<SheetId, Error> found;
    for (const auto& [key, table] : m_tables) {
        if (table.failure) {
            found.emplace(key.first, *table.failure);
        }
    }
    return found;
}

void MaskStore::catchUp(Document::Cause cause) {
    m_cause = cause;
    m_quickPixelsLeft = 2 * quickPixels;
    const SharedSnapshot before =
        std::exchange(m_snapshot, std::make_shared<const Snapshot>(m_document.snapshot()));
    const std::vector<Layer>& layers = m_snapshot->project.layers;
    if (!std::ranges::equal(before->sheets, m_snapshot->sheets, {}, &Sheet::id, &Sheet::id) ||
        before->project.layers != layers) {
        const auto isGone = [this](const Key& key) {
            return m_snapshot->sheet(key.first) == nullptr ||
                   m_snapshot->project.layer(key.second) == nullptr;
        };
        std::erase_if(m_tables, [&](const auto& entry) { return isGone(entry.first); });
        std::erase_if(m_slow, isGone);
    }
    std::set<Key> doubtful = std::exchange(m_slow, {});
    for (std::size_t index = 0; index < m_snapshot->sheets.size(); ++index) {
        // A stroke leaves the other sheets the very same objects.
        const Sheet& sheet = m_snapshot->sheets[index];
        if (index < before->sheets.size() && &before->sheets[index] == &sheet && !sheet.masksFrom &&
            before->project.layers == layers) {
            continue;
        }
        for (const Layer& layer : layers) {
            doubtful.emplace(sheet.id, layer.id);
            m_unannounced[sheet.id] |= areaOf(sheet, staleMasks(*before, *m_snapshot, sheet.id, layer.id));
        }
    }
    for (const Key& key : doubtful) {
        refresh(key);
    }
}

void MaskStore::announce() {
    generateInBackground();
    for (const auto& [sheet, area] : std::exchange(m_unannounced, {})) {
        if (!area.isEmpty() && m_snapshot->sheet(sheet) != nullptr) {
            emit changed(sheet, area);
        }
    }
}

void MaskStore::refresh(const Key& key) {
    Table& table = m_tables[key];
    const Sheet& sheet = *m_snapshot->sheet(key.first);
    const Sheet* old = table.madeFrom ? table.madeFrom->sheet(key.first) : nullptr;
    const bool isSameArt = old != nullptr && old->art == sheet.art;
    StaleFrames stale = isSameArt ? staleGenerated(*table.madeFrom, *m_snapshot, key.first, key.second)
                                  : StaleFrames{true, {}};
    if (!isSameArt || (table.failure && !stale.isEmpty())) {
        table = {};
        stale = {true, {}};
        m_unannounced[sheet.id] = sheet.art->image.rect();
    }
    const std::int64_t pixels = pixelsOf(sheet, stale);
    if (pixels > std::min(quickPixels, m_quickPixelsLeft)) {
        m_slow.insert(key);
        return;
    }
    m_quickPixelsLeft -= pixels;
    const Result<> made = attempt(sheet.source.paths.value(0), [&] {
        if (stale.all) {
            table = std::move(generateTables(m_snapshot, {key}, {}).at(key));
        }
        MaskGenerator generator(*m_snapshot, sheet, key.second);
        for (const int frame : stale.some) {
            table.generated[frame] = generator.generated(frame);
        }
    });
    if (!made) {
        table = {.madeFrom = {}, .failure = made.error()};
        m_unannounced[sheet.id] = sheet.art->image.rect();
    }
    table.madeFrom = m_snapshot;
}

MaskStore::Tables MaskStore::generateTables(const SharedSnapshot& snapshot, const std::set<Key>& keys,
                                            const Progress& progress) {
    const std::int64_t total =
        std::accumulate(keys.begin(), keys.end(), std::int64_t{0}, [&](std::int64_t sum, const Key& key) {
            return sum + snapshot->sheet(key.first)->frameCount();
        });
    std::int64_t done = 0;
    Tables tables;
    for (const Key& key : keys) {
        const Sheet& sheet = *snapshot->sheet(key.first);
        // One sheet that fails must not cost the others their masks.
        Result<std::vector<Stencil>> masks = attempt(sheet.source.paths.value(0), [&] {
            MaskGenerator generator(*snapshot, sheet, key.second, progress);
            std::vector<Stencil> made;
            made.reserve(sheet.frameCount());
            for (int frame = 0; frame < sheet.frameCount(); ++frame) {
                progress.advance(done++, total);
                made.push_back(generator.generated(frame));
            }
            return made;
        });
        tables[key] = {snapshot, masks ? std::move(*masks) : std::vector<Stencil>(), masks.failure()};
    }
    return tables;
}

void MaskStore::generateInBackground() {
    m_isForLatestStep = m_isForLatestStep && m_cause == Document::Cause::Draft;
    if (m_slow.empty()) {
        m_jobSnapshot = nullptr;
        m_job.cancel();
        return;
    }
    // Painting while the masks are being made must not start them over.
    const auto isUnderWay = [this](const Key& key) {
        return m_jobKeys.contains(key) &&
               pixelsOf(*m_snapshot->sheet(key.first),
                        staleGenerated(*m_jobSnapshot, *m_snapshot, key.first, key.second)) <= quickPixels;
    };
    if (m_job.isBusy() && std::ranges::all_of(m_slow, isUnderWay)) {
        return;
    }
    m_jobSnapshot = m_snapshot;
    m_jobKeys = m_slow;
    m_isForLatestStep = m_cause == Document::Cause::NewStep;
    m_job.start([snapshot = m_snapshot, keys = m_slow](
                    const Progress& progress) { return generateTables(snapshot, keys, progress); },
                [this](Result<Tables> tables) {
                    if (tables) {
                        take(std::move(*tables));
                    } else {
                        failSlowTables(tables.error());
                    }
                });
}

void MaskStore::take(Tables tables) {
    m_cause = Document::Cause::Other;
    m_quickPixelsLeft = quickPixels;
    for (const Key& key : std::exchange(m_slow, {})) {
        m_tables[key] = std::move(tables[key]);
        m_unannounced[key.first] = m_snapshot->sheet(key.first)->art->image.rect();
        refresh(key);
    }
    announce();
}

void MaskStore::failSlowTables(const Error& error) {
    Tables tables;
    for (const Key& key : m_slow) {
        tables[key] = {.madeFrom = m_snapshot, .failure = error};
        tables[key].failure->file = m_snapshot->sheet(key.first)->source.paths.value(0);
    }
    take(std::move(tables));
}

void MaskStore::stop() {
    failSlowTables(
        {{}, tr("Generating its masks was cancelled, so they are not shown."), tr("Generate them again.")});
}

void MaskStore::retry() {
    for (auto& [key, table] : m_tables) {
        if (table.failure) {
            table = {};
            m_slow.insert(key);
        }
    }
    m_cause = Document::Cause::Other;
    generateInBackground();
}

} // namespace hitmask::app
