#pragma once

#include "editing/tools/tools.hpp"
#include "model/masks/prepared_rule.hpp"

namespace hitmask::app {

/// The pixels that the brush covers when it is on `pixel`.
Stencil brushTip(const ToolOptions& options, QPoint pixel);

/// Puts ink on the pixels that a tool covers, as a draft: mirrored, and kept inside the marquee, the frame
/// and the art, as the options say.
class Stroke {
public:
    /// The right button erases, whatever `ink` is.
    Stroke(Editor& editor, const Pointer& start, Ink ink);

    /// Where the stroke may paint, in the sheet's image.
    const QRect& bounds() const { return m_bounds; }

    void add(const Stencil& covered) { m_editor.document.extendDraft(m_sheet, painting(covered)); }
    void replace(const Stencil& covered) { m_editor.document.redraft(m_sheet, painting(covered)); }
    /// The undo step is named after the tool.
    void commit();

private:
    SheetChange painting(const Stencil& covered);
    void paintMirrored(SheetEdit& edit, int frame, const Stencil& part);

    Editor& m_editor;
    ToolOptions m_options;
    SheetId m_sheet;
    LayerId m_layer;
    Ink m_ink;
    QRect m_bounds;
    /// Set when the stroke stays inside the art.
    std::optional<PreparedRule> m_art;
};

} // namespace hitmask::app
