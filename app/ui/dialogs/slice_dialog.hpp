#pragma once

#include "formats/sources/proposal.hpp"
#include "model/raster/stencil.hpp"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace hitmask::app {

class ArtView;

/// Cuts a plain picture into frames, with the grid drawn live over the art.
class SliceDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose {
        /// It also offers the rule, and shows the mask that it gives.
        Open,
        Reslice,
    };

    SliceDialog(QWidget* parent, Purpose purpose, SharedArt art, QString file, SourceProposal proposal);

    const SourceSettings& settings() const { return m_settings; }

private:
    /// A margin or a spacing: a box for each axis, side by side.
    struct GutterRow {
        QSpinBox* x = nullptr;
        QSpinBox* y = nullptr;
        QWidget* field = nullptr;

        Gutter value() const;
        void show(Gutter gutter) const;
    };

    GutterRow addGutterRow(const QString& name, const QString& tipForX, const QString& tipForY);
    void addGridRows();
    void addRuleRows();
    void showGrid(const Grid& grid);
    void takeSlicing();
    void takeRule();
    void pickKey(QPoint pixel);
    void paintOverArt(QPainter& painter, const QRect& area) const;

    Purpose m_purpose;
    SharedArt m_art;
    QString m_file;
    std::vector<Grid> m_guesses;
    SourceSettings m_settings;
    /// Null while the slicing is impossible.
    SharedArt m_sliced;
    Stencil m_mask;

    ArtView* m_view;
    QFormLayout* m_form;
    QComboBox* m_kind = nullptr;
    QComboBox* m_guess = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    GutterRow m_margin;
    GutterRow m_spacing;
    QComboBox* m_rule = nullptr;
    QLabel* m_ruleNote = nullptr;
    QLabel* m_summary;
    QDialogButtonBox* m_buttons;
};

} // namespace hitmask::app
