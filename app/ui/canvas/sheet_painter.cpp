#include "ui/canvas/sheet_painter.hpp"

#include "editing/recipe_summary.hpp"
#include "editing/stage_pixels.hpp"
#include "formats/export/exporters.hpp"
#include "ui/canvas/character_marks.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

class SheetPainter {
public:
    SheetPainter(QPainter& painter, const QRect& area, const Editor& editor, const QPalette& palette)
        : m_painter(painter), m_editor(editor), m_palette(palette), m_sheet(*editor.workspace.sheet()),
          m_layer(editor.workspace.layer()), m_options(editor.workspace.viewOptions()),
          m_zoom(zoomOf(painter)), m_area(withRoomForLines(painter, area) & editor.workspace.stageRect()) {}

    void paint() {
        if (!m_area.isEmpty()) {
            paintChecker(m_painter, m_area, m_palette);
            paintLayers();
            paintFrameMarks(m_sheet.art->framesIn(m_area));
        }
        if (m_options.showsShapes && m_layer.isVisible) {
            paintSheetShapes(m_painter, m_editor.masks, m_sheet, m_layer.id, m_sheet.art->framesIn(m_area),
                             shownMaxError(m_editor.project()));
        }
        paintSelection();
        if (m_editor.workspace.frame()) {
            paintCharacter(*m_editor.workspace.frame());
        }
    }

private:
    /// What reaches out of the current frame, which lies at `rect`.
    void paintOverhang(const QRect& rect) {
        const auto outsideOf = [&](LayerId layer) {
            Stencil outside = wholeMaskOnStage(m_editor, layer);
            outside.subtract(Stencil::filled(rect));
            return outside.trimmed();
        };
        const ShownMasks masks = shownMasks(m_editor.project().layers, m_layer.id, m_options, outsideOf);
        for (const ShownMask& other : masks.others) {
            paintRegion(m_painter, other.pixels, other.colour, 0);
        }
        if (masks.current) {
            paintRegion(m_painter, masks.current->pixels, masks.current->colour,
                        m_options.showsArt() ? 110 : 255);
        }
    }

    /// Of the current frame alone, since it lies over the neighbours.
    void paintCharacter(int frame) {
        const QRect rect = m_sheet.frameRect(frame);
        if (m_sheet.overhangs) {
            paintOverhang(rect);
        }
        paintCutPixels(m_painter, m_editor, {});
        paintEditableShapes(m_painter, m_editor, {});
        if (const ToolOptions& tool = m_editor.workspace.toolOptions(); tool.tool == ToolId::Point) {
            paintPoints(m_painter, m_sheet.points(frame), QTransform::fromTranslate(rect.x(), rect.y()),
                        tool.pointName);
        }
    }

    void paintGrids() {
        paintPixelGrid(m_painter, m_area, m_options);
        if (m_options.showsFrameGrid) {
            paintFrameGrid(m_painter, *m_sheet.art, m_area, withAlpha(m_palette.color(QPalette::Text), 48));
        }
    }

    void paintLayers() {
        const ShownMasks masks =
            shownMasks(m_editor.project().layers, m_layer.id, m_options,
                       [this](LayerId layer) { return m_editor.masks.masksIn(m_sheet, layer, m_area); });
        const auto paintArt = [this] {
            if (const std::optional<int> frame = m_editor.workspace.frame()) {
                m_painter.save();
                m_painter.setClipRect(m_sheet.frameRect(*frame), Qt::IntersectClip);
                paintOnionSkin(m_painter, m_editor, {});
                m_painter.restore();
            }
            if (m_options.showsArt()) {
                paintImage(m_painter, m_area.topLeft(), m_sheet.art->image, m_area);
            }
            paintGrids();
        };
        paintMasked(m_painter, m_area, paintArt, masks, lookOf(m_options, m_palette));
    }

    void paintFrameMarks(const std::vector<int>& frames) {
        const Workspace& workspace = m_editor.workspace;
        const Recipe recipe = shownRecipe(m_editor);
        for (const int frame : frames) {
            if (m_options.marksHandEdits && m_layer.isVisible) {
                paintHandEdits(m_painter, m_sheet, m_layer.id, frame, m_area & m_sheet.frameRect(frame), {});
            }
        }
        // Asking each of very many frames takes longer than asking the problems.
        constexpr std::size_t many = 10000;
        if (frames.size() < many ||
            std::ranges::count(m_editor.problems(), Problem::Kind::ChangedFrame, &Problem::kind) > 0) {
            markFrames(frames, colours::caution, "warning",
                       [&](int frame) { return m_sheet.hasChangedArt(frame); });
        }
        if (recipe.rule == Rule::Floor) {
            markFrames(frames, colours::clear, "floor",
                       [&](int frame) { return m_sheet.isFloor(recipe, frame); });
        }
        if (workspace.selectedFrames().size() > 1) {
            markFrames(frames, m_palette.color(QPalette::Text).rgb(), nullptr,
                       [&](int frame) { return workspace.isSelected(frame); });
        }
    }

    /// With a box, and a badge if there is an icon.
    template <typename IsMarked>
    void markFrames(const std::vector<int>& frames, QRgb colour, const char* icon, IsMarked isMarked) {
        // Frames too small for a box of their own share one with their neighbours. There may be a million.
        constexpr int narrowestBox = 6;
        QRect box;
        const auto flush = [&] {
            if (box.isEmpty()) {
                return;
            }
            paintBox(m_painter, box, colour, 2);
            if (icon != nullptr) {
                paintBadge(box, icon, colour);
            }
        };
        for (int previous = -1; const int frame : frames) {
            if (!isMarked(frame)) {
                continue;
            }
            const QRect rect = m_sheet.frameRect(frame);
            if (std::exchange(previous, frame) == frame - 1 && rect.top() == box.top() &&
                rect.width() * m_zoom < narrowestBox) {
                box |= rect;
            } else {
                flush();
                box = rect;
            }
        }
        flush();
    }

    void paintBadge(const QRect& frame, const char* icon, QRgb colour) {
        const Unzoomed toWidget(m_painter);
        if (const QRect shown = toWidget(frame).toRect(); std::min(shown.width(), shown.height()) >= 24) {
            const QRect badge(shown.topLeft(), QSize(18, 18));
            m_painter.fillRect(badge, QColor(colour));
            lineIcon(icon, Qt::black).paint(&m_painter, badge.adjusted(1, 1, -1, -1));
        }
    }

    void paintSelection() {
        const Workspace& workspace = m_editor.workspace;
        if (const std::optional<int> frame = workspace.frame()) {
            const QRect rect = m_sheet.frameRect(*frame);
            if (m_sheet.frameCount() > 1) {
                paintBox(m_painter, rect, m_palette.color(roles::backdrop), 4);
                paintBox(m_painter, rect, m_palette.color(QPalette::Text), 2);
            }
            if (workspace.toolOptions().tool == ToolId::Pivot) {
                for (const int each : m_sheet.art->framesIn(m_area)) {
                    if (workspace.isSelected(each)) {
                        paintPivot(m_painter, m_sheet.frameRect(each).topLeft() + m_sheet.pivot(each));
                    }
                }
            }
        }
        if (workspace.marquee()) {
            paintDashedBox(m_painter, workspace.marquee()->rect, Qt::white, Qt::black);
        }
    }

    QPainter& m_painter;
    const Editor& m_editor;
    const QPalette& m_palette;
    const Sheet& m_sheet;
    const Layer& m_layer;
    const ViewOptions& m_options;
    double m_zoom;
    QRect m_area;
};

} // namespace

void paintSheetView(QPainter& painter, const QRect& area, const Editor& editor, const QPalette& palette) {
    if (editor.workspace.sheet() != nullptr) {
        SheetPainter(painter, area, editor, palette).paint();
    }
}

void paintSheetShapes(QPainter& painter, const MaskStore& masks, const Sheet& sheet, LayerId layer,
                      const std::vector<int>& frames, double maxError) {
    constexpr int smallestShown = 12;
    for (const int frame : frames) {
        if (const QRect rect = sheet.frameRect(frame); rect.width() * zoomOf(painter) >= smallestShown) {
            const Stencil whole = masks.whole(sheet, layer, frame);
            paintShapes(painter, shapesOf(whole.bitmap, maxError), rect.topLeft() + whole.origin);
        }
    }
}

double shownMaxError(const Project& project) {
    const auto writesShapes = [](const ExportTarget& target) {
        const Exporter* exporter = exporterNamed(target.format);
        return exporter != nullptr && exporter->writesShapes();
    };
    const auto found = std::ranges::find_if(project.exports, writesShapes);
    return maxErrorOption.valueIn(found == project.exports.end() ? ExportTarget() : *found).toDouble();
}

} // namespace hitmask::app
