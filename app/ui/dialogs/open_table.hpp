#pragma once

#include "formats/sources/candidates.hpp"
#include "ui/dialogs/sliced_picture.hpp"

#include <QDialog>

class QAbstractButton;
class QCheckBox;
class QLabel;
class QTreeWidget;

namespace hitmask::app {

class SlicingForm;
class SlicingView;

/// One row of the table. Any thread may make it.
struct OfferedSource {
    OfferedSource(Candidate read, const Layer& layer);

    Candidate candidate;
    /// For a source that is one sheet.
    std::optional<SlicedPicture> picture;

    const SourceSettings& settings() const {
        return picture ? picture->settings() : candidate.proposal.settings;
    }
};

/// Many files at once: which of them join the project, and how each is cut.
class OpenTable : public QDialog {
    Q_OBJECT

public:
    /// `asOneSheet` is how the choice to make them the frames of one sheet starts. Unset, there is none.
    OpenTable(QWidget* parent, std::vector<OfferedSource> sources, std::optional<bool> asOneSheet);

    /// Those with a tick.
    std::vector<const OfferedSource*> chosen() const;
    bool wantsOneSheet() const;

private:
    void fillTable();
    void layOut(QWidget* buttons);
    void tickSelected(bool isTicked);
    void takeSelection();
    void refresh();

    std::vector<OfferedSource> m_sources;
    /// Of the selected rows, the current one first.
    std::vector<SlicedPicture*> m_selected;

    QTreeWidget* m_table;
    QCheckBox* m_oneSheet;
    QLabel* m_heading;
    QLabel* m_total;
    SlicingView* m_view;
    SlicingForm* m_form;
    QAbstractButton* m_open;
};

} // namespace hitmask::app
