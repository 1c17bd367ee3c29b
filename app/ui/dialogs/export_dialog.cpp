#include "ui/dialogs/export_dialog.hpp"

#include "formats/export/engines.hpp"
#include "formats/export/exporting.hpp"
#include "formats/export/names.hpp"
#include "formats/export/png_export.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"
#include "ui/canvas/art_view.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/dialogs/option_editor.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/row_list.hpp"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace hitmask::app {
namespace {

/// Format, help and file come before the format's own options.
constexpr int fixedExportRows = 3;
constexpr int longestShownMap = 4096;

bool hasOption(const ExportTarget* target, const ExportOption& option) {
    const Exporter* exporter = target != nullptr ? exporterNamed(target->format) : nullptr;
    return exporter != nullptr && exporter->hasOption(option.name);
}

/// Whether the format chooses several sheets or layers by itself, if it is given none.
bool hasDefaultList(const ExportTarget& target, const ExportOption& kind) {
    return std::ranges::any_of(exporterNamed(target.format)->options, [&](const ExportOption& option) {
        return option.kind == kind.kind && *option.whenEmpty != '\0';
    });
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, const Editor& editor, Prompts& prompts, QString stem)
    : QDialog(parent), m_editor(editor), m_prompts(prompts), m_stem(std::move(stem)),
      m_targets(editor.project().exports), m_list(new RowList(tr("Exports"), 2, 0)),
      m_view(new ArtView([this](const QRect& area) { return maskIn(area); },
                         [this](QPainter& painter, const QRect& area) { paintOverArt(painter, area); })),
      m_vertices(plainLabel({}, "muted")),
      m_onSave(described(new QCheckBox(tr("Export whenever the project is saved")), tr("Export on save"),
                         tr("Saving also writes all of these"))),
      m_keepsTiles(
          described(new QCheckBox(tr("Keep tags, and which tile lies where")), tr("Keep tiles"),
                    tr("The game can then ask which tile it hit. Without it, maps take less room."))) {
    setWindowTitle(tr("Export"));

    m_onSave->setChecked(editor.project().exportsOnSave);
    m_keepsTiles->setChecked(editor.project().keepsTiles);
    m_vertices->setAccessibleName(tr("Vertices"));

    QLayout* question = engineControls();
    QWidget* side = holding(targetControls());
    side->setFixedWidth(fontMetrics().averageCharWidth() * 62);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(question, 0, 0, 1, 2);
    grid->addWidget(side, 1, 0);
    grid->addWidget(m_view, 1, 1, 2, 1);
    grid->addWidget(m_keepsTiles, 2, 0);
    grid->addWidget(m_onSave, 3, 0);
    grid->setRowStretch(1, 1);
    grid->addLayout(rowOf({m_vertices, nullptr, dialogButtons(*this, tr("Export"))}), 3, 1);
    m_keepsTiles->setVisible(editor.project().keepsTiles || !editor.project().maps.empty());
    resize(980, 580);

    if (m_targets.empty()) {
        addTarget();
        m_proposed = m_targets;
    } else {
        showTarget(0);
    }
}

QLayout* ExportDialog::engineControls() {
    auto* group = new QButtonGroup(this);
    QList<QToolButton*> buttons;
    for (const Engine& engine : engines()) {
        buttons.append(segmentButton(engine.name, engine.name, engine.advice));
        group->addButton(buttons.back());
        connect(buttons.back(), &QToolButton::clicked, this, [this, &engine] { chooseEngine(engine); });
    }
    m_advice = elidedLabel("muted");
    m_advice->setAccessibleName(tr("Advice"));
    m_advice->setText(m_targets.empty() ? tr("The Hitmask file below serves C, C++, Python and the browser.")
                                        : tr("Choose one to add the exports that it needs."));

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 8);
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
    connect(m_format, &QComboBox::activated, this, &ExportDialog::chooseFormat);
    connect(m_path, &QLineEdit::textEdited, this, [this](const QString& text) {
        current()->path =
            QDir::cleanPath(QFileInfo(m_stem).dir().absoluteFilePath(QDir::fromNativeSeparators(text)));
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

ExportTarget* ExportDialog::current() {
    return m_targets.empty() ? nullptr : &m_targets[m_row];
}

const Sheet* ExportDialog::shownSheet() {
    if (hasOption(current(), sheetOption)) {
        const Snapshot& snapshot = m_editor.snapshot();
        const QString name = sheetOption.namesIn(*current()).value(0);
        const auto tileset =
            std::ranges::find_if(snapshot.sheets, [](const Sheet& sheet) { return sheet.art->isTileset; });
        if (name.isEmpty() && tileset != snapshot.sheets.end() && hasDefaultList(*current(), sheetOption)) {
            return &*tileset;
        }
        if (const auto chosen = chooseSheet(snapshot, name, {})) {
            return *chosen;
        }
    }
    return m_editor.workspace.sheet();
}

LayerId ExportDialog::shownLayer() {
    if (hasOption(current(), layerOption)) {
        if (const auto chosen =
                chooseLayer(m_editor.project(), layerOption.namesIn(*current()).value(0), {})) {
            return (*chosen)->id;
        }
    }
    return m_editor.workspace.layer().id;
}

QString ExportDialog::pathFor(const QString& stem, const Exporter& exporter) const {
    // The art often has the same stem, and so may another export. Aseprite gives its own exports the name of
    // the sprite's file, so those names are left free even while there is no such file yet.
    const QStringList inputs = m_editor.document.library().filesNamedBy(m_editor.snapshot());
    const OutputGuard guard(inputs);
    const bool isAseprites = (inputs.contains(stem + ".ase") || inputs.contains(stem + ".aseprite")) &&
                             QStringList{"json", "png"}.contains(exporter.extension);
    const auto isTaken = [&](const QString& path) {
        const bool isOthers = inputs.contains(path) ||
                              (QFileInfo::exists(path) && !guard.allows(OutputGuard::Output::Unnamed, path));
        return (isOthers && !exporter.amendsFile) ||
               (isAseprites && path == stem + '.' + exporter.extension) ||
               std::ranges::count(m_targets, path, &ExportTarget::path) > 0;
    };
    QString path = stem + '.' + exporter.extension;
    for (int number = 1; isTaken(path); ++number) {
        path = stem + "-mask" + (number > 1 ? QString::number(number) : QString()) + '.' + exporter.extension;
    }
    return path;
}

void ExportDialog::chooseEngine(const Engine& engine) {
    m_advice->setText(engine.advice);
    std::erase_if(m_targets,
                  [&](const ExportTarget& target) { return std::ranges::count(m_proposed, target) > 0; });
    m_proposed.clear();
    std::optional<int> first;
    for (ExportTarget target : engine.propose(m_editor.snapshot(), m_editor.workspace.sheet())) {
        const QString sheet = sheetOption.valueIn(target);
        const auto known = std::ranges::find_if(m_targets, [&](const ExportTarget& other) {
            return other.format == target.format && sheetOption.valueIn(other) == sheet;
        });
        first = first.value_or(static_cast<int>(known - m_targets.begin()));
        if (known == m_targets.end()) {
            const QString words = plainWordsFrom(sheet);
            target.path = pathFor(words.isEmpty() ? m_stem : QFileInfo(m_stem).dir().filePath(words),
                                  *exporterNamed(target.format));
            m_targets.push_back(target);
            m_proposed.push_back(target);
        }
    }
    showTarget(first.value_or(0));
}

void ExportDialog::addTarget() {
    m_targets.push_back({pathFor(m_stem, exporters().front()), exporters().front().format});
    showTarget(static_cast<int>(m_targets.size()) - 1);
}

void ExportDialog::removeTarget() {
    if (current() != nullptr) {
        m_targets.erase(m_targets.begin() + m_row);
        showTarget(std::max(0, m_row - 1));
    }
}

void ExportDialog::chooseFormat() {
    const Exporter& exporter = *exporterNamed(m_format->currentData().toString());
    const QFileInfo old(std::exchange(current()->path, {}));
    static const QRegularExpression addedEnding("-mask\\d*$");
    ExportTarget target{pathFor(old.dir().filePath(old.completeBaseName().remove(addedEnding)), exporter),
                        exporter.format};
    if (exporter.hasOption(sheetOption.name) && shownSheet() != nullptr) {
        target.options[sheetOption.name] = shownSheet()->name;
    }
    if (exporter.hasOption(layerOption.name) && !hasDefaultList(target, layerOption)) {
        target.options[layerOption.name] = m_editor.project().layer(shownLayer())->name;
    }
    *current() = target;
    showTarget(m_row);
}

void ExportDialog::browse() {
    const QString filter =
        tr("%1 (*.%2);;All files (*)").arg(m_format->currentText(), QFileInfo(current()->path).suffix());
    if (const QString path = m_prompts.chooseSavePath(tr("Export To"), current()->path, filter);
        !path.isEmpty()) {
        current()->path = absolutePath(path);
        m_mayReplace.append(current()->path);
        showTarget(m_row);
    }
}

void ExportDialog::setOption(const ExportOption& option, const QString& value) {
    current()->options[option.name] = value;
    refresh();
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
            m_form->addRow(option.label,
                           optionEditor(option, option.valueIn(*target), m_editor.project(),
                                        [this, &option](const QString& value) { setOption(option, value); }));
        }
    }
    refresh();
}

void ExportDialog::refresh() {
    m_list->showRows(static_cast<int>(m_targets.size()), m_row, [this](QTreeWidgetItem& item, int row) {
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item.setText(0, QFileInfo(m_targets[row].path).fileName());
        item.setText(1, m_format->itemText(m_format->findData(m_targets[row].format)));
        item.setForeground(1, palette().brush(roles::muted));
    });
    m_vertices->clear();
    m_job.cancel();
    if (hasOption(current(), mapOption)) {
        showMap();
        return;
    }
    m_view->showImage(shownSheet() != nullptr ? shownSheet()->art->image : QImage());
    if (hasOption(current(), maxErrorOption) && shownSheet() != nullptr) {
        countVertices();
    }
}

void ExportDialog::showMap() {
    m_view->showImage({});
    m_job.start(
        [snapshot = m_editor.snapshot(), name = mapOption.valueIn(*current()),
         layer = shownLayer()](const Progress& progress) {
            const TileMap& entry = *orThrow(chooseMap(snapshot, name, {}));
            const QSize size = entry.content->extent.size();
            const bool isShown = std::max(size.width(), size.height()) <= longestShownMap;
            const Map map = isShown ? orThrow(bakeMap(snapshot, entry, layer, progress)) : Map();
            return imageOf(map.to_bitmap(map.extent()), snapshot.project.layer(layer)->colour);
        },
        [this](const Result<QImage>& picture) { m_view->showImage(picture ? *picture : QImage()); });
}

void ExportDialog::countVertices() {
    m_job.start(
        [snapshot = m_editor.snapshot(), id = shownSheet()->id, layer = shownLayer(),
         error = maxErrorOption.valueIn(*current()).toDouble()](const Progress& progress) {
            MaskGenerator generator(snapshot, *snapshot.sheet(id), layer, progress);
            int total = 0;
            int most = 0;
            for (int frame = 0; frame < snapshot.sheet(id)->frameCount(); ++frame) {
                const int count = vertexCount(shapesOf(generator.whole(frame).bitmap, error));
                total += count;
                most = std::max(most, count);
            }
            return tr("%1 vertices, at most %2 in a frame").arg(total).arg(most);
        },
        [this](const Result<QString>& text) { m_vertices->setText(text ? *text : text.error().cause); });
}

std::optional<ShownMask> ExportDialog::maskIn(const QRect& area) {
    if (hasOption(current(), mapOption)) {
        return std::nullopt;
    }
    return ShownMask{m_editor.masks.masksIn(*shownSheet(), shownLayer(), area),
                     m_editor.project().layer(shownLayer())->colour};
}

void ExportDialog::paintOverArt(QPainter& painter, const QRect& area) {
    if (hasOption(current(), mapOption)) {
        return;
    }
    const Sheet& sheet = *shownSheet();
    paintFrameGrid(painter, *sheet.art, area, withAlpha(palette().color(QPalette::Text), 70));
    if (hasOption(current(), maxErrorOption)) {
        paintSheetShapes(painter, m_editor.masks, sheet, shownLayer(), area,
                         maxErrorOption.valueIn(*current()).toDouble());
    }
}

void ExportDialog::accept() {
    for (const ExportTarget& target : m_targets) {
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
