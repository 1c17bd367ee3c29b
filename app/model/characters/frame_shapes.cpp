#include "model/characters/frame_shapes.hpp"

#include <algorithm>

namespace hitmask::app {

namespace {

using ShapesByName = std::map<QString, FrameShape>;

const NamedShapes& shapesOfLayer(const LayerShapes& shapes, LayerId layer) {
    static const NamedShapes none;
    const auto found = shapes.find(layer);
    return found != shapes.end() ? found->second : none;
}

void addSliceShapes(ShapesByName& shapes, const Sheet& sheet, LayerId layer, int frame) {
    const auto wanted = sheet.slices.find(layer);
    if (wanted == sheet.slices.end()) {
        return;
    }
    for (const ArtSlice& slice : sheet.art->slices) {
        if (const QRect box = slice.boxOn(frame); wanted->second.contains(slice.name) && !box.isEmpty()) {
            shapes[slice.name] = {
                slice.name, {ShapeKind::box, box.translated(-sheet.anchor(frame))}, ShapeScope::Slice};
        }
    }
}

ShapesByName sharedShapesByName(const Sheet& sheet, LayerId layer, int frame) {
    ShapesByName shapes;
    const auto add = [&](const LayerShapes& all, ShapeScope scope, const QString& animation) {
        for (const auto& [name, shape] : shapesOfLayer(all, layer)) {
            shapes[name] = {name, shape, scope, animation};
        }
    };
    addSliceShapes(shapes, sheet, layer, frame);
    add(sheet.shapes, ShapeScope::Sheet, {});
    for (const auto& [animation, all] : sheet.animationShapes) {
        if (all.contains(layer) && sheet.animationShows(animation, frame)) {
            add(all, ShapeScope::Animation, animation);
        }
    }
    return shapes;
}

std::vector<FrameShape> inOrder(const ShapesByName& shapes) {
    std::vector<FrameShape> list;
    list.reserve(shapes.size());
    for (const auto& entry : shapes) {
        list.push_back(entry.second);
    }
    return list;
}

} // namespace

std::vector<FrameShape> sharedShapesOn(const Sheet& sheet, LayerId layer, int frame) {
    return inOrder(sharedShapesByName(sheet, layer, frame));
}

std::vector<FrameShape> shapesOn(const Sheet& sheet, LayerId layer, int frame) {
    ShapesByName shapes = sharedShapesByName(sheet, layer, frame);
    const FrameNotes* notes = sheet.notes(frame);
    if (notes == nullptr || !notes->shapes.contains(layer)) {
        return inOrder(shapes);
    }
    for (const auto& [name, own] : notes->shapes.at(layer)) {
        if (!own) {
            shapes.erase(name);
            continue;
        }
        const auto [entry, isNew] = shapes.try_emplace(name, FrameShape{name, *own});
        entry->second.shape = *own;
        entry->second.isOverride = !isNew;
    }
    return inOrder(shapes);
}

std::optional<FrameShape> shapeNamed(const Sheet& sheet, LayerId layer, int frame, const QString& name) {
    const std::vector<FrameShape> shapes = shapesOn(sheet, layer, frame);
    const auto found = std::ranges::find(shapes, name, &FrameShape::name);
    return found != shapes.end() ? std::optional(*found) : std::nullopt;
}

bool mayHaveShapes(const Sheet& sheet, LayerId layer, int frame) {
    const FrameNotes* notes = sheet.notes(frame);
    return (notes != nullptr && notes->shapes.contains(layer)) || sheet.hasSharedShapes(layer);
}

Stencil shapePixels(const Sheet& sheet, LayerId layer, int frame, const QRect& area) {
    Stencil pixels;
    for (const FrameShape& each : shapesOn(sheet, layer, frame)) {
        pixels.unite(each.shape.moved(sheet.anchor(frame)).pixelsIn(area));
    }
    return pixels;
}

} // namespace hitmask::app
