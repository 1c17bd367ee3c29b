#pragma once

#include "editing/commands/export_list.hpp"
#include "ui/dialogs/prompts.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace hitmask::app {

class ExportPreview;
class RowList;

/// Edits the list of exports that the project repeats, starting from those that suit an engine. The rows for
/// a format's options come from its table.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `stem` is the path, without an extension, that new exports start from.
    ExportDialog(QWidget* parent, const Editor& editor, Prompts& prompts, QString stem);

    const std::vector<ExportTarget>& targets() const { return m_exports.targets(); }
    bool exportsOnSave() const;
    bool keepsTiles() const;
    void accept() override;

private:
    QLayout* engineControls();
    QLayout* targetControls();
    /// Null when the list is empty.
    const ExportTarget* current() const;

    void addTarget();
    void removeTarget();
    void browse();
    void showTarget(int row);
    void refresh();

    const Editor& m_editor;
    Prompts& m_prompts;
    ExportList m_exports;
    int m_row = 0;
    /// Files that the user has agreed to replace.
    QStringList m_mayReplace;

    RowList* m_list;
    QLabel* m_advice = nullptr;
    QWidget* m_details = nullptr;
    QFormLayout* m_form = nullptr;
    QComboBox* m_format = nullptr;
    QLabel* m_help = nullptr;
    QLineEdit* m_path = nullptr;
    ExportPreview* m_preview;
    QCheckBox* m_onSave;
    QCheckBox* m_keepsTiles;
};

} // namespace hitmask::app
