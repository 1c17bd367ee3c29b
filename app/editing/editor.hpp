#pragma once

#include "editing/derived/level_check.hpp"
#include "editing/derived/mask_review.hpp"
#include "editing/derived/mask_store.hpp"
#include "editing/workspace.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// What every tool, command and panel works on. The masks and the workspace follow the document, and are in
/// step with it whenever any of the three signals.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Document document;
    MaskStore masks{document};
    Workspace workspace{document};
    MaskReview review{document};
    LevelCheck levelCheck{document};

    const Snapshot& snapshot() const { return document.snapshot(); }
    const Project& project() const { return snapshot().project; }
    /// Those of the committed project and of its masks, the gravest first.
    std::vector<Problem> problems() const;

    /// Such as "Fill: solid, frame 14", for a step that changes these frames on the current layer.
    QString stepName(const QString& action, const std::vector<int>& frames) const;
    /// The same for the frames that the draft changes.
    void commitDraft(const QString& action);
    /// One undo step on the current sheet, if there is one.
    void editSheet(const QString& name, const SheetChange& change, const QString& mergeKey = {});
    /// Undoes the step whose masks are being generated. If they are for no step, they stay unmade.
    void cancelGenerating();

    /// Whether the layer is unlocked. If not, it says so in a `notice`.
    bool mayChange(const Layer& layer);
    /// The same for the current layer, and there are frames too.
    bool mayChangeLayer();
    /// The same, and the layer is visible too, since nobody should paint what they cannot see.
    bool mayPaint();
    /// Whether `masks` is up to date, as it must be for an edit that is worked out from it.
    bool mayReadMasks();

    /// Says in a `notice` that something reaches further than the current sheet's masks may.
    void tellOfCut();

signals:
    /// A short message for the status bar.
    void notice(const QString& text);

private:
    mutable ProblemFinder m_problems;
    /// Takes the fingerprints of the current sheet, before a first stroke has to wait for them.
    Job m_indexing;
};

} // namespace hitmask::app
