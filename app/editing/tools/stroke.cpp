#include "editing/tools/stroke.hpp"

#include "model/masks/painting.hpp"
#include "model/raster/drawing.hpp"

namespace hitmask::app {
namespace {

/// Art is whatever is neither transparent nor the sheet's background key.
Recipe visibleArt(const Recipe& recipe) {
    if (recipe.rule != Rule::Key && recipe.rule != Rule::AlphaAndKey) {
        return {};
    }
    return {.rule = Rule::AlphaAndKey,
            .keys = recipe.keys,
            .cornerIsKey = recipe.cornerIsKey,
            .tolerance = recipe.tolerance,
            .keyTolerances = recipe.keyTolerances};
}

} // namespace

Stencil brushTip(const ToolOptions& options, QPoint pixel) {
    const QSize size(options.brushSize, options.brushSize);
    return {options.brushIsRound ? ellipseBitmap(size) : fullBitmap(size),
            pixel - QPoint(1, 1) * (options.brushSize / 2)};
}

Stroke::Stroke(Editor& editor, const Pointer& start, Ink ink)
    : m_editor(editor), m_options(editor.workspace.toolOptions()), m_sheet(editor.workspace.sheet()->id),
      m_layer(editor.workspace.layer().id), m_ink(start.isSecondary ? Ink::Erase : ink) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    m_bounds = m_options.staysInFrame ? sheet.frameRect(*workspace.frame()) : workspace.stageRect();
    if (workspace.marquee()) {
        m_bounds &= workspace.marquee()->rect;
    }
    if (m_options.staysInArt) {
        m_art.emplace(sheet, visibleArt(sheet.recipe(m_layer)));
    }
}

SheetChange Stroke::painting(const Stencil& covered) {
    return [this, &covered](SheetEdit& edit) {
        const Sheet& sheet = edit.sheet();
        const QRect area = covered.rect() & m_bounds;
        for (const int frame : sheet.art->framesIn(area)) {
            paintMirrored(edit, frame, covered.within(area & sheet.frameRect(frame)));
        }
    };
}

void Stroke::paintMirrored(SheetEdit& edit, int frame, const Stencil& part) {
    const QRect rect = edit.sheet().frameRect(frame);
    std::vector<Stencil> images = {part};
    if (m_options.mirrorsHorizontally) {
        images.push_back({part.bitmap.flipped(Flip::x),
                          {rect.left() + rect.right() - part.rect().right(), part.origin.y()}});
    }
    for (std::size_t each = m_options.mirrorsVertically ? images.size() : 0; each > 0; --each) {
        const Stencil& image = images[each - 1];
        images.push_back({image.bitmap.flipped(Flip::y),
                          {image.origin.x(), rect.top() + rect.bottom() - image.rect().bottom()}});
    }
    for (const Stencil& image : images) {
        Stencil allowed = image.within(image.rect() & m_bounds);
        if (m_art && !allowed.rect().isEmpty()) {
            allowed.bitmap.intersect(m_art->apply({allowed.rect()}));
        }
        allowed.origin -= rect.topLeft();
        paintFrame(edit, m_layer, frame, allowed, m_ink);
    }
}

void Stroke::commit() {
    const QString tool = toolWithId(m_options.tool).name;
    const bool isPlain = m_ink == Ink::Add || m_options.tool == ToolId::Eraser;
    const QString ink = m_ink == Ink::Erase ? QObject::tr("Erase with %1") : QObject::tr("Reset with %1");
    m_editor.commitDraft(isPlain ? tool : ink.arg(tool));
}

} // namespace hitmask::app
