#include "editing/tools/stroke.hpp"

#include "editing/stage_pixels.hpp"
#include "model/masks/painting.hpp"
#include "model/raster/drawing.hpp"

namespace hitmask::app {

Stencil brushTip(const ToolOptions& options, QPoint pixel) {
    const QSize size(options.brushSize, options.brushSize);
    return {options.brushIsRound ? ellipseBitmap(size) : fullBitmap(size),
            pixel - QPoint(1, 1) * (options.brushSize / 2)};
}

Stroke::Stroke(Editor& editor, const Pointer& start, Ink ink)
    : m_editor(editor), m_options(editor.workspace.toolOptions()), m_sheet(editor.workspace.sheet()->id),
      m_frame(*editor.workspace.frame()), m_layer(editor.workspace.layer().id),
      m_ink(start.isSecondary ? Ink::Erase : ink), m_isOnLevel(start.isOnLevel) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    m_staysWithFrame =
        workspace.showsFrame() || (sheet.overhangs && m_ink == Ink::Add && !workspace.showsLevel() &&
                                   sheet.frameRect(m_frame).contains(start.pixel()));
    if (sheet.overhangs && !m_staysWithFrame && m_ink != Ink::Add) {
        m_overhang = wholeMaskOnStage(editor, m_layer);
    }
    confineTo(m_staysWithFrame || sheet.overhangs
                  ? workspace.stageRect() | sheet.reach(m_frame).translated(workspace.frameCorner())
                  : workspace.stageRect());
}

Stroke Stroke::flooding(Editor& editor, const Pointer& start, Ink ink) {
    Stroke stroke(editor, start, ink);
    stroke.m_staysWithFrame = editor.workspace.showsFrame();
    stroke.confineTo(stroke.m_staysWithFrame ? wholeMaskOnStage(editor, stroke.m_layer).rect()
                                             : editor.workspace.stageRect());
    return stroke;
}

void Stroke::confineTo(const QRect& area) {
    const Workspace& workspace = m_editor.workspace;
    m_bounds =
        m_options.staysInFrame || workspace.showsLevel() ? workspace.sheet()->frameRect(m_frame) : area;
    if (workspace.marquee()) {
        m_bounds &= workspace.marquee()->rect;
    }
}

TilePixels Stroke::pixelsUnder(const Stencil& covered) {
    TilePixels under;
    if (m_isOnLevel) {
        under = tilePixelsUnder(m_editor.snapshot(), *m_editor.workspace.map(), m_layer, covered,
                                m_ink == Ink::Add ? Reach::TopTile : Reach::EveryTile);
        m_hasMetTile = m_hasMetTile || !under.empty();
        return m_options.staysInFrame ? TilePixels{{m_sheet, {{m_frame, under[m_sheet][m_frame]}}}} : under;
    }
    const Sheet& sheet = *m_editor.snapshot().sheet(m_sheet);
    const QRect area = covered.rect() & m_bounds;
    if (m_staysWithFrame) {
        m_isCut = m_isCut || (m_ink == Ink::Add && !sheet.art->isTileset && !m_options.staysInFrame &&
                              !m_editor.workspace.stageRect().contains(covered.rect()) &&
                              m_editor.workspace.showsFrame());
        under[m_sheet][m_frame] = covered.within(area);
        return under;
    }
    for (const int frame : sheet.art->framesIn(area)) {
        under[m_sheet][frame] = covered.within(area & sheet.frameRect(frame));
    }
    if (!m_overhang.rect().isEmpty()) {
        Stencil shown = m_overhang;
        shown.intersect(covered.within(area));
        under[m_sheet][m_frame].unite(shown.trimmed());
    }
    return under;
}

void Stroke::paint(const Stencil& covered, bool startsOver) {
    TilePixels under = pixelsUnder(covered);
    // An empty stroke still has to take the one before it away.
    under.try_emplace(m_sheet);
    for (const auto& entry : under) {
        const SheetChange change = [&](SheetEdit& edit) {
            for (const auto& [frame, part] : entry.second) {
                paintMirrored(edit, frame, part);
            }
        };
        if (std::exchange(startsOver, false)) {
            m_editor.document.redraft(entry.first, change);
        } else {
            m_editor.document.extendDraft(entry.first, change);
        }
    }
}

void Stroke::paintMirrored(SheetEdit& edit, int frame, const Stencil& part) {
    const Sheet& sheet = edit.sheet();
    const QRect rect = sheet.frameRect(frame);
    std::vector<Stencil> images = {part};
    if (m_options.mirrorsHorizontally) {
        images.push_back(part.mirroredIn(rect, Flip::x));
    }
    for (std::size_t each = m_options.mirrorsVertically ? images.size() : 0; each > 0; --each) {
        images.push_back(images[each - 1].mirroredIn(rect, Flip::y));
    }
    for (const Stencil& image : images) {
        Stencil allowed = image.within(image.rect() & (m_isOnLevel            ? rect
                                                       : m_options.staysInArt ? rect & m_bounds
                                                                              : m_bounds));
        if (m_options.staysInArt && !allowed.rect().isEmpty()) {
            PreparedRule& art =
                m_art.try_emplace(sheet.id, sheet, visibleArt(sheet.recipe(m_layer))).first->second;
            allowed.bitmap.intersect(art.applyTo(allowed.rect()));
        }
        // The ground under a wall gets no edits from rubbing out the wall.
        if (m_isOnLevel && m_ink == Ink::Erase) {
            allowed.intersect({m_editor.masks.mask(sheet, m_layer, frame), rect.topLeft()});
        }
        if (allowed.isEmpty()) {
            continue;
        }
        allowed.origin -= rect.topLeft();
        paintFrame(edit, m_layer, frame, allowed, m_ink);
    }
}

void Stroke::commit() {
    const QString tool = toolWithId(m_options.tool).name;
    const bool isPlain = m_ink == Ink::Add || m_options.tool == ToolId::Eraser;
    const QString ink = m_ink == Ink::Erase ? QObject::tr("Erase with %1") : QObject::tr("Reset with %1");
    if (m_isOnLevel && !m_hasMetTile) {
        const bool hasCells = !m_editor.workspace.map()->choice(m_layer).intGrids.empty();
        const QString remedy =
            hasCells ? QObject::tr("Its IntGrid cells are changed in LDtk.")
                     : QObject::tr("Give it that role, or tick its layer under Collision Layers.");
        emit m_editor.notice(
            QObject::tr("No tile there counts for \"%1\". %2").arg(m_editor.workspace.layer().name, remedy));
    }
    m_editor.commitDraft(isPlain ? tool : ink.arg(tool));
    if (m_isCut) {
        m_editor.tellOfCut();
    }
}

} // namespace hitmask::app
