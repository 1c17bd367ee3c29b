#include "ui/dialogs/collision_layers_dialog.hpp"

#include "model/attaching/attaching.hpp"
#include "model/levels/spare_layers.hpp"
#include "model/masks/map_probe.hpp"
#include "ui/canvas/level_picture.hpp"
#include "ui/canvas/pixel_view.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/choices.hpp"

#include <QEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeWidget>

namespace hitmask::app {

namespace {

constexpr int firstLayerColumn = 2;

/// A click anywhere in a cell ticks it.
class WholeCellTicks : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() != QEvent::MouseButtonRelease || index.column() < firstLayerColumn) {
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() != Qt::Unchecked;
        return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

QString titleOf(const LayerRow& row, bool isPart) {
    if (!isPart) {
        return row.path;
    }
    return row.tag ? row.tag->text()
                   : QString::number(row.values.front().value) + "  " + row.values.front().name;
}

QString kindInWords(const LayerRow& row, bool isNew) {
    QStringList words = {row.kind == MapLayer::Kind::IntGrid   ? QObject::tr("IntGrid")
                         : row.kind == MapLayer::Kind::Objects ? QObject::tr("objects")
                                                               : QObject::tr("tiles")};
    if (!row.isVisible) {
        words.append(QObject::tr("hidden"));
    }
    if (isNew) {
        words.append(QObject::tr("new"));
    }
    return words.join(", ");
}

} // namespace

class CollisionLayersDialog::Picture : public PixelView {
public:
    explicit Picture(const CollisionLayersDialog& dialog) : m_dialog(dialog) {
        described(this, tr("Level picture"), tr("What collides. The wheel zooms, and dragging pans."));
        setFocusPolicy(Qt::NoFocus);
        connect(&m_picture, &LevelPicture::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    QRect sceneRect() const override { return map().content->extent; }

    void paintScene(QPainter& painter, const QRect& area) override {
        const Snapshot& snapshot = m_dialog.m_snapshot;
        m_picture.paint(painter, area, {snapshot, map(), m_dialog.m_baker, snapshot.project.solidLayer().id},
                        palette());
    }

    void pointerPressed(const QMouseEvent& event) override { startPanning(event); }

private:
    const TileMap& map() const { return *m_dialog.m_snapshot.map(m_dialog.m_shown); }

    const CollisionLayersDialog& m_dialog;
    LevelPicture m_picture;
};

CollisionLayersDialog::CollisionLayersDialog(QWidget* parent, const Snapshot& snapshot, SourceLibrary library,
                                             MapId map, Project before)
    : QDialog(parent), m_library(std::move(library)), m_before(std::move(before)),
      m_snapshot(attach(withSpareLayers(snapshot.project), m_library, snapshot)), m_shown(map),
      m_levels(choiceBox(tr("Level"), tr("The level in the picture. The table is for all of them."))),
      m_table(new QTreeWidget), m_picture(new Picture(*this)), m_outcome(elidedLabel("muted")) {
    setWindowTitle(
        tr("Collision Layers of %1").arg(QFileInfo(snapshot.map(map)->source.paths.value(0)).fileName()));
    m_outcome->setAccessibleName(tr("Outcome"));
    m_levels->setMinimumWidth(180);
    QLabel* question = plainLabel(tr(
        "Tick what collides. Tiles do so by their masks, objects by their shapes, and IntGrid cells whole."));
    QHBoxLayout* bottom = rowOf({m_outcome, dialogButtons(*this, tr("Use These"))});
    bottom->setStretch(0, 1);
    QHBoxLayout* top = rowOf({question, m_levels});
    top->setStretch(0, 1);
    QHBoxLayout* middle = rowOf({table(), m_picture}, 8);
    middle->setStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addLayout(middle, 1);
    column->addLayout(bottom);
    fillRows();
    resize(QSize(1180, 660).boundedTo(screen()->availableSize() * 0.92));
    m_table->setFocus();

    connect(m_levels, &QComboBox::activated, this, [this] {
        m_shown = chosenIn<MapId>(m_levels);
        refresh();
        m_picture->fit();
    });
    connect(m_table, &QTreeWidget::itemChanged, this, &CollisionLayersDialog::tick);
    connect(&m_baker, &LevelBaker::changed, this, &CollisionLayersDialog::showOutcome);
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &CollisionLayersDialog::lookForChangedFiles);
    watch->start(500);
    refresh();
}

QWidget* CollisionLayersDialog::table() {
    m_table->setAccessibleName(tr("Map layers"));
    m_table->setItemDelegate(new WholeCellTicks(m_table));
    m_table->setIconSize({14, 14});
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    auto* heading = new QTreeWidgetItem({tr("Map layer"), {}});
    for (int column = firstLayerColumn; const Layer& layer : m_snapshot.project.layers) {
        heading->setText(column, layer.name);
        heading->setIcon(column, swatchIcon(layer.colour));
        heading->setToolTip(column++, plainToolTip(tr("Role: %1").arg(keywordOf(roleKeywords, layer.role))));
    }
    m_table->setHeaderItem(heading);
    m_table->setColumnCount(heading->columnCount());
    return m_table;
}

void CollisionLayersDialog::fillRows() {
    const QSignalBlocker quiet(m_table);
    m_items.clear();
    m_table->clear();
    m_maps = levelsBeside(m_snapshot, m_shown);
    m_rows = layerRowsOf(m_snapshot, m_maps);
    std::vector<Choice> names;
    for (const MapId id : m_maps) {
        names.push_back({m_snapshot.map(id)->name, static_cast<int>(id)});
    }
    showChoices(m_levels, names, static_cast<int>(m_shown));
    m_levels->setVisible(m_maps.size() > 1);
    for (const LayerRow& row : m_rows) {
        addRow(row, nullptr);
    }
    m_table->ensurePolished();
    m_table->expandAll();
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionsMovable(false);
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
    constexpr int widestName = 220;
    constexpr int widest = 640;
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0) + 8, widestName));
    m_table->setFixedWidth(std::min(m_table->header()->length() + 20, widest));
    // The parts of a layer are in view where they differ, or the user may want them to.
    for (const auto& [item, row] : m_items) {
        const auto differs = [&, &whole = *row](const Layer& layer) {
            return tickOf(m_snapshot, m_maps, whole, layer.id) == Tick::Some;
        };
        constexpr std::size_t few = 6;
        item->setExpanded(row->parts.size() <= few ||
                          std::ranges::any_of(m_snapshot.project.layers, differs));
    }
}

void CollisionLayersDialog::lookForChangedFiles() {
    const QStringList files = m_reading.isBusy() ? QStringList() : m_library.outdatedFiles();
    if (files.isEmpty()) {
        return;
    }
    m_reading.start(
        [library = m_library, files](const Progress& progress) mutable {
            library.refresh(files, progress);
            return library;
        },
        [this](const Result<SourceLibrary>& library) {
            if (library) {
                takeArt(*library);
            }
        });
}

void CollisionLayersDialog::takeArt(const SourceLibrary& library) {
    m_library.merge(library);
    const Result<Snapshot> latest = attempt({}, [this] { return withLatestArt(m_snapshot, m_library); });
    if (!latest || latest->map(m_shown) == nullptr) {
        reject();
        return;
    }
    m_snapshot = *latest;
    fillRows();
    refresh();
}

void CollisionLayersDialog::addRow(const LayerRow& row, QTreeWidgetItem* parent) {
    QTreeWidgetItem* item = parent != nullptr ? new QTreeWidgetItem(parent) : new QTreeWidgetItem(m_table);
    item->setText(0, titleOf(row, parent != nullptr));
    item->setToolTip(0, plainToolTip((item->text(0) + '\n' + tagsInWords(row.tags)).trimmed()));
    if (parent == nullptr) {
        const auto isNewIn = [&](MapId id) {
            return m_snapshot.map(id)->undecidedLayers().contains(row.path);
        };
        const bool isNew = std::ranges::any_of(m_maps, isNewIn);
        item->setText(1, kindInWords(row, isNew));
        item->setForeground(1, isNew ? QColor(colours::caution) : palette().color(roles::muted));
    } else if (!row.tag) {
        item->setIcon(0, swatchIcon(row.values.front().colour));
    }
    m_items[item] = &row;
    for (const LayerRow& part : row.parts) {
        addRow(part, item);
    }
}

void CollisionLayersDialog::tick(QTreeWidgetItem* item, int column) {
    const LayerRow& row = *m_items.at(item);
    const LayerId layer = m_snapshot.project.layers.at(column - firstLayerColumn).id;
    const bool collides = tickOf(m_snapshot, m_maps, row, layer) == Tick::None;
    m_snapshot = attach(withTick(m_snapshot, m_maps, row, layer, collides), m_library, m_snapshot);
    refresh();
}

void CollisionLayersDialog::refresh() {
    const QSignalBlocker quiet(m_table);
    for (const auto& [item, row] : m_items) {
        for (int column = firstLayerColumn; const Layer& layer : m_snapshot.project.layers) {
            const Tick ticked = tickOf(m_snapshot, m_maps, *row, layer.id);
            item->setCheckState(column++, ticked == Tick::All    ? Qt::Checked
                                          : ticked == Tick::Some ? Qt::PartiallyChecked
                                                                 : Qt::Unchecked);
        }
    }
    m_baker.bake(m_snapshot, m_shown);
}

void CollisionLayersDialog::showOutcome() {
    m_picture->update();
    const LayerId solid = m_snapshot.project.solidLayer().id;
    const auto isAllSolid =
        attempt({}, [&] { return MapProbe(m_snapshot, solid).isAllButSolid(*m_snapshot.map(m_shown)); });
    const auto isEmpty = [this](const Layer& layer) {
        return toQt(m_baker.collision(layer.id).bounds()).isEmpty();
    };
    m_outcome->setText(
        m_baker.failure() ? m_baker.failure()->text()
        : isAllSolid && *isAllSolid
            ? tr("It is solid all over. Untick its background, or mark its floor tiles afterwards (K).")
        : std::ranges::all_of(m_snapshot.project.layers, isEmpty) ? tr("Nothing collides in this level.")
        : m_maps.size() > 1
            ? tr("The table is for all %1 levels of the file, and for those that are added later.")
                  .arg(m_maps.size())
            : QString());
}

Project CollisionLayersDialog::chosen() const {
    return withoutSpareLayers(withLayersDecided(m_snapshot, m_maps), m_before);
}

} // namespace hitmask::app
