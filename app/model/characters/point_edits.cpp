#include "model/characters/point_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <algorithm>
#include <numeric>

namespace hitmask::app {

namespace {

QPointF feetPivot(const Sheet& sheet, LayerId layer, int frame) {
    const QRect rect = sheet.frameRect(frame);
    const Stencil art{applyRule(sheet.art->image.copy(rect), visibleArt(sheet.recipe(layer, frame)))};
    const QRect body = art.trimmed().rect();
    if (body.isEmpty()) {
        return {rect.width() / 2.0, static_cast<double>(rect.height())};
    }
    // Enough rows to take in a foot that is lifted, and too few for a sword.
    const int rows = std::max(1, body.height() / 8);
    const QRect feet = art.within(body.adjusted(0, body.height() - rows, 0, 0)).trimmed().rect();
    return QPoint(feet.x() + feet.width() / 2, feet.y() + feet.height());
}

void moveShape(HitShape& shape, QPoint by) {
    shape.rect.moveTo(std::clamp(shape.rect.x() + by.x(), -limits::shapeReach, limits::shapeReach),
                      std::clamp(shape.rect.y() + by.y(), -limits::shapeReach, limits::shapeReach));
}

/// Of two in the middle, the shorter.
int medianMove(std::vector<int> moves) {
    std::ranges::sort(moves);
    return std::clamp(0, moves[(moves.size() - 1) / 2], moves[moves.size() / 2]);
}

/// By what the frames' moves have in common. `moves` says how far each frame's anchor went.
void keepSharedShapesInPlace(LayerShapes& shapes, const std::vector<int>& frames,
                             const std::map<int, QPoint>& moves) {
    if (frames.empty()) {
        return;
    }
    std::vector<int> across;
    std::vector<int> down;
    for (const int frame : frames) {
        const QPoint move = moves.contains(frame) ? moves.at(frame) : QPoint();
        across.push_back(move.x());
        down.push_back(move.y());
    }
    const QPoint common(medianMove(across), medianMove(down));
    for (auto& layer : shapes) {
        for (auto& entry : layer.second) {
            moveShape(entry.second, -common);
        }
    }
}

} // namespace

void setPoint(SheetEdit& edit, int frame, const QString& name, std::optional<QPointF> place) {
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        if (place) {
            notes.points[name] = *place;
        } else {
            notes.points.erase(name);
        }
    });
}

QString renamePoint(SheetEdit& edit, const QString& name, const QString& wanted) {
    UniqueNames names;
    for (const QString& other : pointNames(edit.sheet())) {
        if (other != name) {
            names.take(other);
        }
    }
    QString taken = names.take(tidyName(wanted, name));
    // Also where the frame is absent, so that it comes back with the same point.
    FrameRecords& frames = edit.entry().frames;
    frames.forEach([&](FrameId id, FrameRecord record) {
        if (auto entry = record.notes.points.extract(name)) {
            entry.key() = taken;
            record.notes.points.insert(std::move(entry));
            frames.set(id, std::move(record));
        }
    });
    return taken;
}

QStringList pointNames(const SheetEntry& sheet) {
    std::set<QString> names;
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
        for (const auto& entry : record.notes.points) {
            names.insert(entry.first);
        }
    });
    return {names.begin(), names.end()};
}

QPointF presetPivot(const Sheet& sheet, LayerId layer, int frame, PivotPreset preset) {
    const QSizeF size = sheet.frameRect(frame).size();
    switch (preset) {
    case PivotPreset::Feet: return feetPivot(sheet, layer, frame);
    case PivotPreset::BottomCentre: return {size.width() / 2, size.height()};
    case PivotPreset::Centre: return {size.width() / 2, size.height() / 2};
    case PivotPreset::BottomLeft: return {0, size.height()};
    case PivotPreset::TopCentre: return {size.width() / 2, 0};
    case PivotPreset::TopLeft: break;
    }
    return {};
}

void setPivots(SheetEdit& edit, const std::map<int, std::optional<QPointF>>& pivots) {
    const Sheet& sheet = edit.sheet();
    std::map<int, QPoint> moves;
    for (const auto& entry : pivots) {
        const int frame = entry.first;
        const QPoint before = sheet.anchor(frame);
        edit.changeNotes(frame, [&](FrameNotes& notes) { notes.pivot = entry.second; });
        const QPoint move = moves[frame] = sheet.anchor(frame) - before;
        edit.changeNotes(frame, [&](FrameNotes& notes) {
            for (auto& layer : notes.shapes) {
                for (auto& own : layer.second) {
                    if (own.second) {
                        moveShape(*own.second, -move);
                    }
                }
            }
        });
    }
    if (!sheet.shapes.empty()) {
        std::vector<int> all(sheet.frameCount());
        std::iota(all.begin(), all.end(), 0);
        keepSharedShapesInPlace(edit.entry().shapes, all, moves);
    }
    for (const Animation& animation : sheet.playableAnimations()) {
        if (sheet.animationShapes.contains(animation.name)) {
            keepSharedShapesInPlace(edit.entry().animationShapes[animation.name], animation.frames(), moves);
        }
    }
}

} // namespace hitmask::app
