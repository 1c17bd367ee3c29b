#pragma once

#include "editing/mask_store.hpp"
#include "editing/workspace.hpp"

namespace hitmask::app {

/// What every tool, command and panel works on. The members hear of a change in this order, and before anyone
/// who is made later, so the masks and the workspace are always in step with the document.
class Editor : public QObject {
    Q_OBJECT

public:
    Document document;
    MaskStore masks{document};
    Workspace workspace{document};

    const Project& project() const { return document.project(); }

    /// One undo step on the current sheet, if there is one.
    void editSheet(const QString& name, const std::function<void(Sheet&)>& change,
                   const QString& mergeKey = {});
    /// Wraps a change to the current sheet, which exists, as one to the project.
    Document::Change onSheet(std::function<void(Sheet&)> change) const;

    /// Whether there are frames and the current layer is unlocked. If not, it says why in a `notice`.
    bool mayChangeLayer();
    /// The same, and the layer is visible too, since nobody should paint what they cannot see.
    bool mayPaint();
    /// Whether `masks` is up to date, as it must be for an edit that is worked out from it.
    bool mayReadMasks();

signals:
    /// A short message for the status bar.
    void notice(const QString& text);
};

} // namespace hitmask::app
