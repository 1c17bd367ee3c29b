#include "ui/dialogs/open_table.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/dialogs/slicing_form.hpp"
#include "ui/dialogs/slicing_view.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/choices.hpp"

#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QMenu>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace hitmask::app {
namespace {

enum TableColumn { fileColumn, framesColumn, ruleColumn };
constexpr QSize tablePictureSize(64, 40);

/// A path that is too long loses its first folders, and not the file's name.
class PathDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

/// The deepest folder that holds them all.
QDir folderAround(const std::vector<OfferedSource>& sources) {
    QString folder = QFileInfo(sources.front().candidate.paths.front()).path();
    for (const OfferedSource& each : sources) {
        while (!each.candidate.paths.front().startsWith(folder + '/') && !QDir(folder).isRoot()) {
            folder = QFileInfo(folder).path();
        }
    }
    return {folder};
}

std::optional<Error> failureOf(const OfferedSource& source) {
    return source.picture ? source.picture->cut().failure() : source.candidate.failure;
}

QString contentInWords(const OfferedSource& offered) {
    const Source& source = offered.candidate.source;
    if (const std::optional<Error> failure = failureOf(offered)) {
        return failure->cause;
    }
    if (!source.maps.empty()) {
        return source.maps.size() == 1 ? QObject::tr("A map")
                                       : QObject::tr("%1 maps").arg(source.maps.size());
    }
    if (!offered.picture) {
        return QObject::tr("%1 sheets").arg(source.sheets.size());
    }
    const Art& art = **offered.picture->cut();
    return art.frameCount() > 1 && art.grid
               ? QObject::tr("%1 of %2")
                     .arg(art.frameCount())
                     .arg(gridInWords(offered.picture->art().isSliceable ? *art.grid : Grid{art.grid->tile}))
               : frameCountInWords(art);
}

} // namespace

OfferedSource::OfferedSource(Candidate read, const Layer& layer) : candidate(std::move(read)) {
    if (candidate.source.sheets.size() == 1) {
        picture.emplace(candidate.source.sheets.front(), candidate.paths.front(), candidate.proposal);
        picture->joinLayer(layer);
    }
}

OpenTable::OpenTable(QWidget* parent, std::vector<OfferedSource> sources, std::optional<bool> asOneSheet)
    : QDialog(parent), m_sources(std::move(sources)), m_table(new QTreeWidget),
      m_oneSheet(described(new QCheckBox(tr("They are the frames of one sheet")), tr("Frames of one sheet"),
                           tr("Each picture becomes one frame, in the order of their names"))),
      m_heading(elidedLabel("heading")), m_total(elidedLabel("muted")), m_view(new SlicingView(true)),
      m_form(new SlicingForm(true)) {
    setWindowTitle(tr("Open %1 Files").arg(m_sources.size()));
    QDialogButtonBox* buttons = dialogButtons(*this, tr("Open"));
    m_open = buttons->buttons().front();
    m_total->setAccessibleName(tr("Total"));
    fillTable();
    layOut(buttons);
    m_oneSheet->setVisible(asOneSheet.has_value());
    m_oneSheet->setChecked(asOneSheet.value_or(false));

    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &OpenTable::takeSelection);
    connect(m_table, &QTreeWidget::itemChanged, this, &OpenTable::refresh);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        QMenu* menu = transientMenu(*m_table);
        menu->addAction(tr("Open These"), [this] { tickSelected(true); });
        menu->addAction(tr("Leave These Out"), [this] { tickSelected(false); });
        menu->addAction(tr("Select All"), m_table, &QTreeWidget::selectAll);
        menu->popup(m_table->viewport()->mapToGlobal(position));
    });
    connect(m_oneSheet, &QCheckBox::toggled, this, &OpenTable::takeSelection);
    connect(m_form, &SlicingForm::changed, this, &OpenTable::refresh);
    connect(m_view, &ArtView::pixelClicked, m_form, &SlicingForm::pickKey);
    takeSelection();
    m_table->setFocus();
}

void OpenTable::fillTable() {
    m_table->setAccessibleName(tr("Files"));
    m_table->setHeaderLabels({tr("File"), tr("Frames"), tr("Rule")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setIconSize(tablePictureSize);
    m_table->setWordWrap(false);
    m_table->setItemDelegateForColumn(fileColumn, new PathDelegate(m_table));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(fileColumn, QHeaderView::Stretch);
    m_table->setColumnWidth(framesColumn, fontMetrics().averageCharWidth() * 44);
    m_table->setColumnWidth(ruleColumn, fontMetrics().averageCharWidth() * 15);

    const QDir folder = folderAround(m_sources);
    for (const OfferedSource& offered : m_sources) {
        const Candidate& candidate = offered.candidate;
        const QString name = QDir::toNativeSeparators(folder.relativeFilePath(candidate.paths.front()));
        const auto paint = [&](QPainter& painter, const QRect& box) {
            if (candidate.source.sheets.empty()) {
                lineIcon(candidate.failure ? "warning" : "map").paint(&painter, box.adjusted(8, 8, -8, -8));
            } else {
                paintPictureThumbnail(painter, box, candidate.source.sheets.front()->image, palette());
            }
        };
        const bool isWanted = !candidate.failure && candidate.broughtBy.isEmpty();
        auto* item = new QTreeWidgetItem(m_table, {name});
        item->setSizeHint(fileColumn, tablePictureSize + QSize(0, 2));
        item->setToolTip(fileColumn, plainToolTip(name));
        item->setIcon(fileColumn, pictureOf(tablePictureSize, devicePixelRatio(), paint));
        item->setCheckState(fileColumn, isWanted ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !candidate.failure));
        if (isWanted && m_table->currentItem() == nullptr) {
            m_table->setCurrentItem(item);
        }
        item->setSelected(isWanted);
    }
}

void OpenTable::layOut(QWidget* buttons) {
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_table, 0, 0, 3, 1);
    grid->addWidget(m_heading, 0, 1);
    grid->addWidget(m_view, 1, 1);
    grid->addWidget(m_form, 2, 1);
    QHBoxLayout* footer = rowOf({m_oneSheet, m_total}, 12);
    footer->setStretch(1, 1);
    grid->addLayout(footer, 3, 0);
    grid->addWidget(buttons, 3, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(1, 1);
    resize(QSize(1180, 700).boundedTo(screen()->availableSize() - QSize(40, 80)));
}

std::vector<const OfferedSource*> OpenTable::chosen() const {
    std::vector<const OfferedSource*> ticked;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (m_table->topLevelItem(row)->checkState(fileColumn) == Qt::Checked) {
            ticked.push_back(&m_sources[row]);
        }
    }
    return ticked;
}

bool OpenTable::wantsOneSheet() const {
    return m_oneSheet->isChecked();
}

void OpenTable::tickSelected(bool isTicked) {
    {
        const QSignalBlocker quiet(m_table);
        for (QTreeWidgetItem* item : m_table->selectedItems()) {
            if (item->flags().testFlag(Qt::ItemIsUserCheckable)) {
                item->setCheckState(fileColumn, isTicked ? Qt::Checked : Qt::Unchecked);
            }
        }
    }
    refresh();
}

void OpenTable::takeSelection() {
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    m_selected.clear();
    for (const QModelIndex& index : rows) {
        if (std::optional<SlicedPicture>& picture = m_sources[index.row()].picture) {
            const bool isCurrent = index.row() == m_table->currentIndex().row();
            m_selected.insert(isCurrent ? m_selected.begin() : m_selected.end(), &*picture);
        }
    }
    const QString shown = m_selected.empty() ? QString() : QFileInfo(m_selected.front()->file()).fileName();
    m_heading->setText(m_selected.empty()       ? tr("Nothing to set")
                       : m_selected.size() == 1 ? shown
                                                : tr("%1 and %2 more").arg(shown).arg(m_selected.size() - 1));
    m_form->edit(wantsOneSheet() ? std::vector<SlicedPicture*>() : m_selected);
    refresh();
}

void OpenTable::refresh() {
    const QSignalBlocker quiet(m_table);
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        const OfferedSource& offered = m_sources[row];
        QTreeWidgetItem& item = *m_table->topLevelItem(row);
        const bool isTicked = item.checkState(fileColumn) == Qt::Checked;
        const QString& bringer = offered.candidate.broughtBy;
        const QString content = !isTicked && !bringer.isEmpty()
                                    ? tr("Comes with %1").arg(QFileInfo(bringer).fileName())
                                : wantsOneSheet() ? tr("1 frame")
                                                  : contentInWords(offered);
        item.setText(framesColumn, content);
        item.setToolTip(framesColumn, plainToolTip(content));
        item.setText(ruleColumn, isTicked && !wantsOneSheet() && offered.picture
                                     ? ruleChoice(offered.settings().recipe.rule).text
                                     : QString());
        item.setForeground(fileColumn, palette().brush(isTicked ? QPalette::Text : roles::muted));
        item.setForeground(framesColumn, failureOf(offered) && !wantsOneSheet()
                                             ? QColor(colours::caution)
                                             : item.foreground(fileColumn));
    }
    const std::vector<const OfferedSource*> ticked = chosen();
    const auto failing = std::ranges::find_if(
        ticked, [this](const OfferedSource* each) { return !wantsOneSheet() && failureOf(*each); });
    m_total->setText(
        failing != ticked.end()
            ? tr("%1 cannot be cut like that.").arg(QFileInfo((*failing)->candidate.paths.front()).fileName())
            : tr("%1 of %2 files will be opened.").arg(ticked.size()).arg(m_sources.size()));
    m_open->setEnabled(!ticked.empty() && failing == ticked.end());
    m_view->showPicture(m_selected.empty() ? nullptr : m_selected.front());
}

} // namespace hitmask::app
