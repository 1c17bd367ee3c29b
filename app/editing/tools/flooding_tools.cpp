#include "editing/tools/flooding_tools.hpp"

#include "editing/stage_pixels.hpp"
#include "editing/tools/stroke.hpp"
#include "model/recipes/pixel_rules.hpp"

namespace hitmask::app {
namespace {

/// `find(area, start)` gives the pixels of `area` to paint, with `start` counted from its corner.
template <typename Find>
std::unique_ptr<Gesture> flood(Editor& editor, const Pointer& pointer, Find find) {
    if (editor.mayPaint()) {
        Stroke stroke = Stroke::flooding(editor, pointer, editor.workspace.toolOptions().ink);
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
        return masksOnStage(editor, editor.workspace.layer().id, area).bitmap.region(start.x(), start.y());
    });
}

std::unique_ptr<Gesture> beginWand(Editor& editor, const Pointer& pointer) {
    return flood(editor, pointer, [&](const QRect& area, QPoint start) {
        const Sheet& sheet = *editor.workspace.sheet();
        const ToolOptions& options = editor.workspace.toolOptions();
        // Round the one frame of the Frame view there is no art.
        const QRect drawn =
            editor.workspace.showsFrame() ? area & sheet.frameRect(*editor.workspace.frame()) : area;
        if (!drawn.contains(pointer.pixel())) {
            return Bitmap();
        }
        const Bitmap alike =
            Stencil{pixelsLike(sheet, drawn, sheet.art->image.pixel(pointer.pixel()), options.wandTolerance),
                    drawn.topLeft()}
                .within(area)
                .bitmap;
        return options.wandIsContiguous ? alike.region(start.x(), start.y()) : alike;
    });
}

} // namespace hitmask::app
