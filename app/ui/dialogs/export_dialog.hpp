#pragma once

#include "editing/editor.hpp"
#include "formats/export/exporters.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/dialogs/prompts.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace hitmask::app {

class ArtView;
struct Engine;
class RowList;

/// Edits the list of exports that the project repeats, starting from those that suit an engine. The rows for
/// a format's options come from its table.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `stem` is the path, without an extension, that new exports start from.
    ExportDialog(QWidget* parent, const Editor& editor, Prompts& prompts, QString stem);

    const std::vector<ExportTarget>& targets() const { return m_targets; }
    bool exportsOnSave() const;
    bool keepsTiles() const;
    void accept() override;

private:
    QLayout* engineControls();
    QLayout* targetControls();
    /// Null when the list is empty.
    ExportTarget* current();
    const Sheet* shownSheet();
    LayerId shownLayer();
    QString pathFor(const QString& stem, const Exporter& exporter) const;

    void chooseEngine(const Engine& engine);
    void addTarget();
    void removeTarget();
    void chooseFormat();
    void browse();
    void setOption(const ExportOption& option, const QString& value);
    void showTarget(int row);
    void refresh();
    void showMap();
    void countVertices();
    std::optional<ShownMask> maskIn(const QRect& area);
    void paintOverArt(QPainter& painter, const QRect& area);

    const Editor& m_editor;
    Prompts& m_prompts;
    QString m_stem;
    std::vector<ExportTarget> m_targets;
    /// Those that came with the choice of an engine. Another choice takes them back, unless they were
    /// changed.
    std::vector<ExportTarget> m_proposed;
    int m_row = 0;
    /// Files that the user has agreed to replace.
    QStringList m_mayReplace;
    Job m_job;

    RowList* m_list;
    QLabel* m_advice = nullptr;
    QWidget* m_details = nullptr;
    QFormLayout* m_form = nullptr;
    QComboBox* m_format = nullptr;
    QLabel* m_help = nullptr;
    QLineEdit* m_path = nullptr;
    ArtView* m_view;
    QLabel* m_vertices;
    QCheckBox* m_onSave;
    QCheckBox* m_keepsTiles;
};

} // namespace hitmask::app
