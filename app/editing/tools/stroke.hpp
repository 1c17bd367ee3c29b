#pragma once

#include "editing/tools/tools.hpp"
#include "model/masks/map_painting.hpp"
#include "model/masks/prepared_rule.hpp"

namespace hitmask::app {

/// The pixels that the brush covers when it is on `pixel`.
Stencil brushTip(const ToolOptions& options, QPoint pixel);

/// Puts ink on the pixels that a tool covers, as a draft: mirrored, and kept inside the marquee, the frame
/// and the art, as the options say. On a level, the ink goes to the tiles that lie there.
class Stroke {
public:
    /// The right button erases, whatever `ink` is.
    Stroke(Editor& editor, const Pointer& start, Ink ink);
    /// One that fills an area. It takes in the neighbours of a frame, where a drawn one may reach over them.
    static Stroke flooding(Editor& editor, const Pointer& start, Ink ink);

    /// Where the stroke may paint, in the sheet's image.
    const QRect& bounds() const { return m_bounds; }

    void add(const Stencil& covered) { paint(covered, false); }
    void replace(const Stencil& covered) { paint(covered, true); }
    /// The undo step is named after the tool.
    void commit();

private:
    void confineTo(const QRect& area);
    TilePixels pixelsUnder(const Stencil& covered);
    void paint(const Stencil& covered, bool startsOver);
    void paintMirrored(SheetEdit& edit, int frame, const Stencil& part);

    Editor& m_editor;
    ToolOptions m_options;
    SheetId m_sheet;
    int m_frame;
    LayerId m_layer;
    Ink m_ink;
    bool m_isOnLevel;
    bool m_hasMetTile = false;
    QRect m_bounds;
    /// All its pixels go to the frame where it began, however far out they lie.
    bool m_staysWithFrame = false;
    /// What reaches out of that frame is on show over its neighbours, and so can be rubbed out there.
    Stencil m_overhang;
    bool m_isCut = false;
    /// For staying inside the art.
    std::map<SheetId, PreparedRule> m_art;
};

} // namespace hitmask::app
