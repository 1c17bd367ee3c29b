#include "model/advice/advice.hpp"

#include "model/advice/footless_tiles.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/masks/stale_frames.hpp"
#include "model/recipes/inheritance.hpp"
#include "model/snapshot/placed_tiles.hpp"
#include "model/snapshot/stranded_tiles.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QString faultInWords(MaskFault fault, std::int64_t count) {
    switch (fault) {
    case MaskFault::NoMask: return QObject::tr("art with no mask");
    case MaskFault::LittleMask: return QObject::tr("covers only %1% of its art").arg(count);
    case MaskFault::FaintPixels: return QObject::tr("%1 faint pixels are solid").arg(count);
    case MaskFault::Specks: return QObject::tr("%1 specks").arg(count);
    default: return QObject::tr("%1 holes").arg(count);
    }
}

/// The sheet's frames that maps use, and only where they do not count for the layer.
std::set<int> sceneryOf(const Snapshot& snapshot, SheetId sheet, LayerId layer) {
    std::set<int> frames = framesInUse(snapshot, sheet);
    for (const TileMap& map : snapshot.maps) {
        for (const MapLayer& mapLayer : map.content->layers) {
            if (!map.collides(mapLayer, layer)) {
                continue;
            }
            forEachKindOfTile(mapLayer, [&](const TileUse& use) {
                if (map.tilesetSheets[use.tileset] == sheet) {
                    frames.erase(use.frame);
                }
            });
        }
    }
    return frames;
}

bool isAccepted(const Advice& advice, const Sheet& sheet) {
    return !sheet.acceptedFaults.empty() && std::ranges::all_of(advice.faults, [&](const auto& entry) {
        return sheet.acceptedFaults.contains(
            {advice.layer, entry.first, sheet.index->fingerprint(advice.frame)});
    });
}

/// This depends on the maps too, so it is not kept with what the masks alone show.
std::vector<Advice> adviceOnFeet(const Snapshot& snapshot, const Sheet& sheet, const Progress& progress) {
    std::vector<Advice> found;
    for (const Layer& layer : snapshot.project.layers) {
        for (const int frame : footlessTiles(snapshot, sheet, layer.id, progress)) {
            found.push_back(
                {sheet.id, layer.id, frame, {{MaskFault::NoMask, 1}}, withOnly({}, Setting::Feet)});
        }
    }
    return found;
}

} // namespace

QString Advice::faultsInWords() const {
    if (!fix.inherited.testFlag(Setting::Feet)) {
        return QObject::tr("no foot, as it touches another object in the tileset");
    }
    QStringList parts;
    for (const auto& [fault, count] : faults) {
        parts.append(faultInWords(fault, count));
    }
    return parts.join(", ");
}

QString Advice::fixInWords() const {
    QStringList parts;
    const auto mention = [&](Setting setting, const QString& words) {
        if (!fix.inherited.testFlag(setting)) {
            parts.append(words);
        }
    };
    mention(Setting::Alpha, QObject::tr("alpha above %1").arg(fix.alpha));
    mention(Setting::Despeckle, QObject::tr("despeckle %1 px").arg(fix.despeckle));
    mention(Setting::FillHoles, QObject::tr("fill holes %1 px").arg(fix.fillHoles));
    mention(Setting::Feet, QObject::tr("feet 0"));
    mention(Setting::Fit, QObject::tr("exact pixels"));
    mention(Setting::Grow, QObject::tr("no shrinking"));
    return parts.join(", ");
}

void applyFix(SheetEdit& edit, const Advice& advice) {
    changeFrameRecipe(edit, advice.layer, advice.frame,
                      [&](Recipe& recipe) { recipe = inheriting(advice.fix, recipe); });
}

void acceptFaults(SheetEdit& edit, const Advice& advice) {
    const std::uint64_t art = edit.sheet().index->fingerprint(advice.frame);
    for (const auto& entry : advice.faults) {
        edit.entry().acceptedFaults.insert({advice.layer, entry.first, art});
    }
}

AdviceFinder::SheetAdvice AdviceFinder::judgeAgain(const Snapshot& snapshot, const Sheet& sheet,
                                                   const Progress& progress) const {
    SheetAdvice found = m_found.value(sheet.id);
    found.removeIf([&](const SheetAdvice::iterator& entry) {
        return !sheet.hasFrame(entry->frame) || snapshot.project.layer(entry->layer) == nullptr;
    });
    for (const Layer& layer : snapshot.project.layers) {
        MaskJudge judge(snapshot, sheet, layer.id, progress);
        const auto judgeFrame = [&](int frame) {
            if (MaskFaults faults = judge.faultsOf(frame); faults.empty()) {
                found.remove({frame, layer.id});
            } else {
                const Recipe mended = judge.mendedRecipe(frame);
                found[{frame, layer.id}] = {
                    sheet.id, layer.id, frame, std::move(faults),
                    withOnly(mended, differences(mended, sheet.recipe(layer.id, frame)))};
            }
        };
        const StaleFrames stale = staleMasks(m_last, snapshot, sheet.id, layer.id);
        for (int frame = 0; stale.all && frame < sheet.frameCount(); ++frame) {
            judgeFrame(frame);
        }
        if (!stale.all) {
            std::ranges::for_each(stale.some, judgeFrame);
        }
    }
    return found;
}

std::vector<Advice> AdviceFinder::find(const Snapshot& snapshot, const Progress& progress) {
    QMap<SheetId, SheetAdvice> found;
    std::vector<Advice> open;
    for (const Sheet& sheet : snapshot.sheets) {
        if (m_last.sheet(sheet.id) == &sheet && m_last.project.layers == snapshot.project.layers) {
            found[sheet.id] = m_found.value(sheet.id);
        } else if (const auto judged = attempt({}, [&] { return judgeAgain(snapshot, sheet, progress); })) {
            // Masks that cannot be made are a problem, and reported as one.
            found[sheet.id] = *judged;
        }
        SheetAdvice all = found.value(sheet.id);
        if (const auto onFeet = attempt({}, [&] { return adviceOnFeet(snapshot, sheet, progress); })) {
            for (const Advice& advice : *onFeet) {
                all[{advice.frame, advice.layer}] = advice;
            }
        }
        progress.stopIfCancelled();
        std::map<LayerId, std::set<int>> scenery;
        for (const Advice& advice : std::as_const(all)) {
            if (!scenery.contains(advice.layer)) {
                scenery[advice.layer] = sceneryOf(snapshot, sheet.id, advice.layer);
            }
            if (!isAccepted(advice, sheet) && !scenery[advice.layer].contains(advice.frame)) {
                open.push_back(advice);
            }
        }
    }
    m_found = found;
    m_last = snapshot;
    return open;
}

} // namespace hitmask::app
