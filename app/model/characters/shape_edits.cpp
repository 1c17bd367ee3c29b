#include "model/characters/shape_edits.hpp"

#include "model/base/unique_names.hpp"
#include "model/characters/animation_edits.hpp"
#include "model/characters/timeline.hpp"

#include <algorithm>

namespace hitmask::app {

namespace {

FrameShape shapeAt(const SheetEdit& edit, const ShapePlace& place) {
    return shapeNamed(edit.sheet(), place.layer, place.frame, place.name).value();
}

void setOwnShape(SheetEdit& edit, const ShapePlace& place, const std::optional<HitShape>& shape) {
    edit.changeNotes(place.frame, [&](FrameNotes& notes) { notes.shapes[place.layer][place.name] = shape; });
}

void dropOwnShape(SheetEdit& edit, const ShapePlace& place) {
    edit.changeNotes(place.frame, [&](FrameNotes& notes) { notes.shapes[place.layer].erase(place.name); });
}

NamedShapes& sharedShapesOf(SheetEdit& edit, LayerId layer, ShapeScope scope, const QString& animation) {
    SheetEntry& sheet = edit.entry();
    return (scope == ShapeScope::Sheet ? sheet.shapes : sheet.animationShapes[animation])[layer];
}

QString freeShapeName(const SheetEntry& sheet, LayerId layer, const QString& wanted) {
    std::set<QString> used = sheet.slices.contains(layer) ? sheet.slices.at(layer) : std::set<QString>();
    const auto note = [&](const auto& byLayer) {
        if (const auto found = byLayer.find(layer); found != byLayer.end()) {
            for (const auto& entry : found->second) {
                used.insert(entry.first);
            }
        }
    };
    note(sheet.shapes);
    for (const auto& entry : sheet.animationShapes) {
        note(entry.second);
    }
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) { note(record.notes.shapes); });
    UniqueNames names;
    for (const QString& name : used) {
        names.take(name);
    }
    return names.take(wanted);
}

/// The frames of a scope that say something of their own about the shape.
std::vector<int> framesWithOwnSay(const Sheet& sheet, const ShapePlace& place, ShapeScope scope,
                                  const QString& animation) {
    const auto isInScope = [&](int frame) {
        switch (scope) {
        case ShapeScope::Frame: return frame == place.frame;
        case ShapeScope::Animation: return sheet.animationShows(animation, frame);
        default: return true;
        }
    };
    std::vector<int> frames;
    sheet.frames.forEach([&](FrameId id, const FrameRecord& record) {
        const FrameMatch match = sheet.table.matchOf(id);
        const auto own = record.notes.shapes.find(place.layer);
        if (match.isFound() && own != record.notes.shapes.end() && own->second.contains(place.name) &&
            isInScope(match.frame)) {
            frames.push_back(match.frame);
        }
    });
    return frames;
}

void removeFromScope(SheetEdit& edit, const ShapePlace& place, ShapeScope scope, const QString& animation) {
    for (const int frame : framesWithOwnSay(edit.sheet(), place, scope, animation)) {
        dropOwnShape(edit, {place.layer, frame, place.name});
    }
    if (scope == ShapeScope::Slice) {
        edit.entry().slices[place.layer].erase(place.name);
    } else if (scope != ShapeScope::Frame) {
        sharedShapesOf(edit, place.layer, scope, animation).erase(place.name);
    }
}

} // namespace

QString addShape(SheetEdit& edit, LayerId layer, int frame, const HitShape& shape) {
    QString name = freeShapeName(edit.sheet(), layer, keywordOf(shapeKindKeywords, shape.kind));
    setOwnShape(edit, {layer, frame, name}, shape);
    return name;
}

void setShape(SheetEdit& edit, const ShapePlace& place, const HitShape& shape) {
    const FrameShape present = shapeAt(edit, place);
    if (present.isShared() && present.scope != ShapeScope::Slice) {
        sharedShapesOf(edit, place.layer, present.scope, present.animation)[place.name] = shape;
    } else if (shape != present.shape) {
        setOwnShape(edit, place, shape);
    }
}

QString renameShape(SheetEdit& edit, const ShapePlace& place, const QString& wanted) {
    const FrameShape present = shapeAt(edit, place);
    if (present.scope == ShapeScope::Slice || tidyName(wanted, place.name) == place.name) {
        return place.name;
    }
    QString name = freeShapeName(edit.sheet(), place.layer, tidyName(wanted, place.name));
    const auto rename = [&](auto& shapes) {
        auto entry = shapes.extract(place.name);
        entry.key() = name;
        shapes.insert(std::move(entry));
    };
    // Copies on other frames are the same shape to the user.
    const ShapeScope reach = present.scope == ShapeScope::Frame ? ShapeScope::Sheet : present.scope;
    for (const int frame : framesWithOwnSay(edit.sheet(), place, reach, present.animation)) {
        edit.changeNotes(frame, [&](FrameNotes& notes) { rename(notes.shapes[place.layer]); });
    }
    if (present.scope != ShapeScope::Frame) {
        rename(sharedShapesOf(edit, place.layer, present.scope, present.animation));
    }
    return name;
}

void removeShape(SheetEdit& edit, const ShapePlace& place) {
    if (const FrameShape present = shapeAt(edit, place); present.isOverride) {
        setOwnShape(edit, place, std::nullopt);
    } else {
        removeFromScope(edit, place, present.scope, present.animation);
    }
}

void setShapeScope(SheetEdit& edit, const ShapePlace& place, ShapeScope scope, const QString& animation) {
    assert(scope != ShapeScope::Slice);
    const FrameShape present = shapeAt(edit, place);
    if (scope == ShapeScope::Animation && !hasAnimation(edit.sheet(), animation)) {
        ownAnimation(edit, animation);
    }
    // A frame whose shape was fitted to it goes on differing.
    std::map<int, HitShape> fitted;
    for (const int frame : framesWithOwnSay(edit.sheet(), place, scope, animation)) {
        if (const auto own = shapeNamed(edit.sheet(), place.layer, frame, place.name);
            own && own->shape != present.shape) {
            fitted[frame] = own->shape;
        }
    }
    removeFromScope(edit, place, present.scope, present.animation);
    removeFromScope(edit, place, scope, animation);
    for (const auto& [frame, shape] : fitted) {
        setOwnShape(edit, {place.layer, frame, place.name}, shape);
    }
    if (scope == ShapeScope::Frame) {
        setOwnShape(edit, place, present.shape);
    } else {
        sharedShapesOf(edit, place.layer, scope, animation)[place.name] = present.shape;
    }
}

void setShapeOverridden(SheetEdit& edit, const ShapePlace& place, bool isOverridden) {
    if (const FrameShape present = shapeAt(edit, place); isOverridden) {
        setOwnShape(edit, place, present.shape);
    } else if (present.isOverride) {
        dropOwnShape(edit, place);
    }
}

void setShapesOn(SheetEdit& edit, LayerId layer, int frame, const std::vector<FrameShape>& shapes) {
    FrameShapes own;
    for (const FrameShape& each : shapes) {
        own[each.name] = each.shape;
    }
    for (const FrameShape& shared : sharedShapesOn(edit.sheet(), layer, frame)) {
        // A name that is new here leaves the shared shape out.
        if (own[shared.name] == shared.shape) {
            own.erase(shared.name);
        }
    }
    edit.changeNotes(frame, [&](FrameNotes& notes) { notes.shapes[layer] = own; });
}

void showSharedShapes(SheetEdit& edit, LayerId layer, int frame) {
    edit.changeNotes(frame, [&](FrameNotes& notes) {
        std::erase_if(notes.shapes[layer], [](const auto& entry) { return !entry.second; });
    });
}

} // namespace hitmask::app
