#pragma once

#include "editing/document.hpp"
#include "editing/options.hpp"

namespace hitmask::app {

/// Pixels that were moved or pasted, and can move on without harming what lies under them.
struct FloatingPixels {
    Stencil pixels;
    FrameRecords beneath;
    /// The sheet's frames with the pixels set down. They float only as long as it has exactly these.
    FrameRecords result;
};

/// A rectangle of the sheet's image, to which painting and mask commands are confined.
struct Marquee {
    QRect rect;
    std::optional<FloatingPixels> floating = {};
};

/// Where the user is in the document, and with which options. None of it is saved in the project or undone.
/// It always refers to things that exist.
class Workspace : public QObject, private Document::Follower {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    /// Null when the project has no sheets.
    const Sheet* sheet() const { return m_document.snapshot().sheet(m_sheet); }
    const Layer& layer() const;
    /// Unset when the sheet has no frames.
    std::optional<int> frame() const;
    /// In the order in which they were selected, with the current one among them.
    const std::vector<int>& selectedFrames() const { return m_selected; }
    bool isSelected(int frame) const {
        return std::cmp_less(frame, m_isSelected.size()) && m_isSelected[frame];
    }
    const std::optional<Marquee>& marquee() const { return m_marquee; }
    /// Whether recipe changes go to the selected frames instead of the sheet.
    bool editsFrameRecipes() const { return m_editsFrameRecipes; }
    const ToolOptions& toolOptions() const { return m_toolOptions; }
    const ViewOptions& viewOptions() const { return m_viewOptions; }

    void setSheet(SheetId sheet);
    void setLayer(LayerId layer);
    /// Makes the frame current, and selects it alone unless it is selected already.
    void setFrame(int frame);
    /// The last one becomes current. Nothing happens for none.
    void selectFrames(const std::vector<int>& frames);
    void setMarquee(std::optional<Marquee> marquee);
    void setEditsFrameRecipes(bool edits);
    void setToolOptions(const ToolOptions& options);
    void setViewOptions(const ViewOptions& options);

    template <typename Value>
    void set(Value ToolOptions::*option, Value value) {
        ToolOptions options = m_toolOptions;
        options.*option = value;
        setToolOptions(options);
    }

    template <typename Value>
    void set(Value ViewOptions::*option, Value value) {
        ViewOptions options = m_viewOptions;
        options.*option = value;
        setViewOptions(options);
    }

signals:
    /// Another sheet is current, or the current one has other art.
    void sheetChanged();
    /// The user went to a frame.
    void frameChosen();
    /// Anything here has changed.
    void changed();

private:
    void catchUp(Document::Cause cause) override;
    void announce() override;
    /// Leaves it to `announce` to say so.
    void enterSheet(const Sheet* sheet, int frame);
    void storeSelection(const std::vector<int>& frames);

    const Document& m_document;
    SheetId m_sheet = {};
    /// Null until the workspace has entered the current sheet.
    SharedArt m_art;
    bool m_hasEnteredSheet = false;
    LayerId m_layer = {};
    int m_frame = 0;
    std::vector<int> m_selected;
    std::vector<bool> m_isSelected;
    std::optional<Marquee> m_marquee;
    bool m_editsFrameRecipes = false;
    ToolOptions m_toolOptions;
    ViewOptions m_viewOptions;
};

} // namespace hitmask::app
