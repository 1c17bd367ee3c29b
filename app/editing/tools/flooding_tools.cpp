#include "editing/tools/flooding_tools.hpp"

#include "editing/tools/stroke.hpp"
#include "model/recipes/pixel_rules.hpp"

namespace hitmask::app {
namespace {

/// `find(area, start)` gives the pixels of `area` to paint, with `start` counted from its corner.
template <typename Find>
std::unique_ptr<Gesture> flood(Editor& editor, const Pointer& pointer, Find find) {
    if (editor.mayPaint()) {
        Stroke stroke(editor, pointer, editor.workspace.toolOptions().ink);
        if (const QRect area = stroke.bounds(); area.contains(pointer.pixel())) {
            stroke.replace({find(area, pointer.pixel() - area.topLeft()), area.topLeft()});
            stroke.commit();
        }
    }
    return nullptr;
}

Bitmap pixelsLike(const Sheet& sheet, const QRect& area, QRgb colour, int tolerance) {
    Bitmap visible = alphaAbove(sheet.art->image, area, 0);
    if (qAlpha(colour) == 0) {
        return inverted(std::move(visible));
    }
    visible.erase(
        PreparedRule(sheet, {.rule = Rule::Key, .keys = {colour}, .tolerance = tolerance}).applyTo(area));
    return visible;
}

} // namespace

std::unique_ptr<Gesture> beginFill(Editor& editor, const Pointer& pointer) {
    if (!editor.mayReadMasks()) {
        return nullptr;
    }
    return flood(editor, pointer, [&](const QRect& area, QPoint start) {
        const Stencil masks =
            editor.masks.masksIn(*editor.workspace.sheet(), editor.workspace.layer().id, area);
        return masks.bitmap.region(start.x(), start.y());
    });
}

std::unique_ptr<Gesture> beginWand(Editor& editor, const Pointer& pointer) {
    return flood(editor, pointer, [&](const QRect& area, QPoint start) {
        const Sheet& sheet = *editor.workspace.sheet();
        const ToolOptions& options = editor.workspace.toolOptions();
        const Bitmap alike =
            pixelsLike(sheet, area, sheet.art->image.pixel(pointer.pixel()), options.wandTolerance);
        return options.wandIsContiguous ? alike.region(start.x(), start.y()) : alike;
    });
}

} // namespace hitmask::app
