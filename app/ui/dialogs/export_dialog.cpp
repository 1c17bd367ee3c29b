#include "ui/dialogs/export_dialog.hpp"

#include "formats/export/exporting.hpp"
#include "formats/export/godot/godot_scene.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/dialogs/export_preview.hpp"
#include "ui/dialogs/option_editor.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/row_list.hpp"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

namespace hitmask::app {
namespace {

/// Format, help and file come before the format's own options.
constexpr int fixedExportRows = 3;

} // namespace

ExportDialog::ExportDialog(QWidget* parent, const Editor& editor, Prompts& prompts, QString stem)
    : QDialog(parent), m_editor(editor), m_prompts(prompts), m_exports(editor, std::move(stem)),
      m_list(new RowList(tr("Exports"), 2, 0)), m_preview(new ExportPreview(editor)),
      m_onSave(described(new QCheckBox(tr("Export whenever the project is saved")), tr("Export on save"),
                         tr("Saving also writes all of these"))),
      m_keepsTiles(
          described(new QCheckBox(tr("Keep tags, and which tile lies where")), tr("Keep tiles"),
                    tr("The game can then ask which tile it hit. Without it, maps take less room."))) {
    setWindowTitle(tr("Export"));

    m_onSave->setChecked(editor.project().exportsOnSave);
    m_keepsTiles->setChecked(editor.project().keepsTiles);
    QLabel* vertices = elidedLabel("muted");
    vertices->setAccessibleName(tr("Vertices"));

    QLayout* question = engineControls();
    QWidget* side = holding(targetControls());
    side->setFixedWidth(fontMetrics().averageCharWidth() * 62);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(question, 0, 0, 1, 2);
    grid->addWidget(side, 1, 0);
    grid->addWidget(m_preview, 1, 1, 2, 1);
    grid->addWidget(m_keepsTiles, 2, 0);
    grid->addWidget(m_onSave, 3, 0);
    grid->setRowStretch(1, 1);
    QHBoxLayout* lastRow = rowOf({vertices, dialogButtons(*this, tr("Export"))});
    lastRow->setStretch(0, 1);
    grid->addLayout(lastRow, 3, 1);
    resize(980, 580);

    connect(m_preview, &ExportPreview::counted, vertices, &QLabel::setText);
    showTarget(0);
    // The first engine's button would get the focus, and with it look chosen.
    m_list->setFocus();
}

QLayout* ExportDialog::engineControls() {
    auto* group = new QButtonGroup(this);
    QList<QToolButton*> buttons;
    for (const Engine& engine : engines()) {
        buttons.append(segmentButton(engine.name, engine.name, engine.advice));
        group->addButton(buttons.back());
        connect(buttons.back(), &QToolButton::clicked, this, [this, &engine] {
            m_advice->setText(engine.advice);
            showTarget(m_exports.proposeFor(engine));
        });
    }
    m_advice = plainLabel({}, "muted");
    m_advice->setWordWrap(true);
    m_advice->setAccessibleName(tr("Advice"));
    m_advice->setText(m_editor.project().exports.empty()
                          ? tr("The Hitmask file below serves C, C++, Python and JavaScript.")
                          : tr("Choose one to add the exports that it needs."));

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(10);
    column->addLayout(rowOf({plainLabel(tr("Which engine?"), "heading"), segmentsOf(buttons), nullptr}, 12));
    column->addWidget(m_advice);
    return column;
}

QLayout* ExportDialog::targetControls() {
    QToolButton* add = iconButton("add", tr("Add export"), tr("Add another file to write"));
    QToolButton* remove =
        iconButton("remove", tr("Remove export"), tr("Stop writing this file. The file itself stays."));
    QToolButton* choose = iconButton("open", tr("Browse"), tr("Choose the file"));
    m_format = choiceBox(tr("Format"), tr("What kind of file to write"));
    for (const Exporter& exporter : exporters()) {
        m_format->addItem(exporter.label, exporter.format);
    }
    m_help = plainLabel({}, "muted");
    m_help->setWordWrap(true);
    m_path = described(new QLineEdit, tr("File"),
                       tr("Where to write. A relative path counts from the project's folder."));
    m_details = new QWidget;
    m_form = new QFormLayout(m_details);
    m_form->setContentsMargins(0, 8, 0, 0);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("Format"), m_format);
    m_form->addRow(QString(), m_help);
    m_form->addRow(tr("File"), holding(rowOf({m_path, choose})));
    m_list->setFixedHeight(130);

    connect(add, &QToolButton::clicked, this, &ExportDialog::addTarget);
    connect(remove, &QToolButton::clicked, this, &ExportDialog::removeTarget);
    connect(m_list, &RowList::deletePressed, this, &ExportDialog::removeTarget);
    connect(choose, &QToolButton::clicked, this, &ExportDialog::browse);
    connect(m_list, &RowList::rowChosen, this, &ExportDialog::showTarget);
    connect(m_format, &QComboBox::activated, this, [this] {
        m_exports.setFormat(m_row, *exporterNamed(m_format->currentData().toString()));
        showTarget(m_row);
    });
    connect(m_path, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_exports.setPath(m_row, QDir::fromNativeSeparators(text));
        refresh();
    });

    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->addLayout(
        rowOf({plainLabel(tr("The project writes these on each export"), "heading"), nullptr, add, remove}));
    column->addWidget(m_list);
    column->addWidget(m_details);
    column->addStretch();
    return column;
}

bool ExportDialog::exportsOnSave() const {
    return m_onSave->isChecked();
}

bool ExportDialog::keepsTiles() const {
    return m_keepsTiles->isChecked();
}

const ExportTarget* ExportDialog::current() const {
    return targets().empty() ? nullptr : &targets()[m_row];
}

void ExportDialog::addTarget() {
    m_exports.add();
    showTarget(static_cast<int>(targets().size()) - 1);
}

void ExportDialog::removeTarget() {
    if (current() != nullptr) {
        m_exports.remove(m_row);
        showTarget(std::max(0, m_row - 1));
    }
}

void ExportDialog::browse() {
    const QString filter =
        tr("%1 (*.%2);;All files (*)").arg(m_format->currentText(), QFileInfo(current()->path).suffix());
    if (const QString path = m_prompts.chooseSavePath(tr("Export To"), current()->path, filter);
        !path.isEmpty()) {
        m_exports.setPath(m_row, absolutePath(path));
        m_mayReplace.append(current()->path);
        showTarget(m_row);
    }
}

void ExportDialog::showTarget(int row) {
    m_row = row;
    while (m_form->rowCount() > fixedExportRows) {
        m_form->removeRow(fixedExportRows);
    }
    m_details->setVisible(current() != nullptr);
    if (const ExportTarget* target = current()) {
        const Exporter* exporter = exporterNamed(target->format);
        m_format->setCurrentIndex(m_format->findData(target->format));
        m_help->setText(exporter != nullptr ? exporter->help : "");
        m_path->setText(QDir::toNativeSeparators(target->path));
        for (const ExportOption& option :
             exporter != nullptr ? exporter->options : std::span<const ExportOption>()) {
            const auto take = [this, &option](const QString& value) {
                m_exports.setOption(m_row, option, value);
                refresh();
                if (option.kind == ExportOption::Kind::Sheet && takesOption(*current(), animationsOption)) {
                    // The rows are made anew for its animations, once this control has finished its signal.
                    QTimer::singleShot(0, this, [this] { showTarget(m_row); });
                }
            };
            m_form->addRow(option.label, optionEditor(option, *target, m_editor.snapshot(), take));
        }
    }
    refresh();
}

void ExportDialog::refresh() {
    m_list->showRows(static_cast<int>(targets().size()), m_row, [this](QTreeWidgetItem& item, int row) {
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item.setText(0, QFileInfo(targets()[row].path).fileName());
        item.setText(1, m_format->itemText(m_format->findData(targets()[row].format)));
        item.setForeground(1, palette().brush(roles::muted));
    });
    const bool canKeepTiles = std::ranges::any_of(targets(), [](const ExportTarget& target) {
        const Exporter* exporter = exporterNamed(target.format);
        return exporter != nullptr && exporter->canKeepTiles;
    });
    m_keepsTiles->setVisible(canKeepTiles &&
                             (m_editor.project().keepsTiles || !m_editor.project().maps.empty()));
    m_preview->showTarget(current() != nullptr ? *current() : ExportTarget());
}

void ExportDialog::accept() {
    for (const ExportTarget& target : targets()) {
        const bool isKnown = std::ranges::any_of(m_editor.project().exports, [&](const ExportTarget& known) {
            return known.path == target.path && known.format == target.format;
        });
        if (!isKnown && replacesFile(target) && !m_mayReplace.contains(target.path) &&
            !m_prompts.ask(tr("Replace %1?").arg(QFileInfo(target.path).fileName()),
                           tr("This file exists, and each export will write over it."), {tr("Replace")})) {
            return;
        }
    }
    QDialog::accept();
}

} // namespace hitmask::app
