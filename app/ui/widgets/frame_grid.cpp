#include "ui/widgets/frame_grid.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/item_text.hpp"

#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace hitmask::app {
namespace {

constexpr int thumbnailSide = 50;
constexpr int rowThumbnailSide = 34;
constexpr int cellPadding = 3;

} // namespace

class FrameGrid::Model : public QAbstractListModel {
public:
    Model(const Editor& editor, QObject* parent) : QAbstractListModel(parent), editor(editor) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(frames.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const Sheet* shown = sheetWith(index);
        if (shown == nullptr || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const int frame = frames[index.row()];
        const QSize size = shown->frameRect(frame).size();
        const QString facts = tr("Frame %1, %2 x %3 px").arg(frame).arg(size.width()).arg(size.height());
        return role == Qt::DisplayRole
                   ? shortFrameName(*shown->art, frame)
                   : plainToolTip((shown->art->frames[frame].name + '\n' + facts).trimmed());
    }

    /// Null in the moment between a change of the art and the list's refresh.
    const Sheet* sheetWith(const QModelIndex& index) const {
        const Sheet* shown = editor.snapshot().sheet(sheet);
        return shown != nullptr && index.isValid() && shown->hasFrame(frames[index.row()]) ? shown : nullptr;
    }

    void replace(SheetId newSheet, std::vector<int> newFrames) {
        beginResetModel();
        sheet = newSheet;
        frames = std::move(newFrames);
        endResetModel();
    }

    const Editor& editor;
    SheetId sheet = {};
    std::vector<int> frames;
};

class FrameGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(FrameGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Sheet* sheet = m_grid.m_model->sheetWith(index);
        if (sheet == nullptr) {
            return;
        }
        const Editor& editor = m_grid.m_model->editor;
        const int frame = m_grid.frameAt(index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isRow = m_grid.m_hasRows;
        const int side = isRow ? rowThumbnailSide : thumbnailSide;
        const QRect box(isRow ? option.rect.left() + cellPadding : option.rect.center().x() + 1 - side / 2,
                        option.rect.top() + cellPadding, side, side);
        if (isSelected) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.palette.highlight());
            painter->drawRoundedRect(option.rect, 4, 4);
            painter->restore();
        }
        const LayerId layer = editor.workspace.layer().id;
        paintThumbnail(*painter, box, editor, *sheet, frame, layer, option.palette);
        painter->setPen(option.palette.color(isSelected || isRow ? QPalette::Text : roles::muted));
        if (isRow) {
            paintWrapped(*painter, option.rect.adjusted(side + 3 * cellPadding, 0, 0, 0),
                         index.data().toString());
        } else {
            painter->drawText(option.rect.adjusted(0, cellPadding + side, 0, 0), Qt::AlignCenter,
                              index.data().toString());
        }

        QRect badge(box.topRight() - QPoint(11, 0), QSize(12, 12));
        const auto paintBadge = [&](bool applies, const char* icon, const QColor& colour) {
            if (applies) {
                painter->fillRect(badge, colour);
                lineIcon(icon, Qt::black).paint(painter, badge.adjusted(1, 1, -1, -1));
                badge.translate(0, badge.height());
            }
        };
        paintBadge(sheet->hasChangedArt(frame), "warning", colours::caution);
        paintBadge(sheet->edits(layer, frame) != nullptr, "edited", colours::clear);
        paintBadge(sheet->hasOwnRecipe(layer, frame), "sliders", Qt::lightGray);
    }

private:
    FrameGrid& m_grid;
};

FrameGrid::FrameGrid(const Editor& editor) : m_model(new Model(editor, this)) {
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    connect(&editor.document, &Document::settled, viewport(), qOverload<>(&QWidget::update));
    connect(&editor.workspace, &Workspace::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&editor.masks, &MaskStore::changed, this, [this](SheetId sheet, const QRect& area) {
        constexpr std::size_t few = 64;
        if (sheet != m_model->sheet) {
            return;
        }
        const std::vector<int> changed = m_model->editor.snapshot().sheet(sheet)->art->framesIn(area);
        if (changed.size() > few) {
            viewport()->update();
            return;
        }
        for (const int frame : changed) {
            update(indexOf(frame));
        }
    });
}

void FrameGrid::layOutCells() {
    // The columns share out the width, so that no ragged strip is left at the right.
    const int width = viewport()->width() - 1;
    const int columns = std::max(1, width / (thumbnailSide + 2 * cellPadding));
    setGridSize(m_hasRows ? QSize(width, rowThumbnailSide + 2 * cellPadding)
                          : QSize(width / columns, thumbnailSide + fontMetrics().height() + 2 * cellPadding));
}

void FrameGrid::resizeEvent(QResizeEvent* event) {
    layOutCells();
    QListView::resizeEvent(event);
}

void FrameGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    paintEmptyNote(*this, m_emptyNote);
}

void FrameGrid::showFrames(SheetId sheet, std::vector<int> frames) {
    const Sheet* shown = m_model->editor.snapshot().sheet(sheet);
    const bool hasRows =
        shown != nullptr && !frames.empty() && !shown->art->frames[frames.front()].name.isEmpty();
    if (sheet != m_model->sheet || frames != m_model->frames || hasRows != m_hasRows) {
        m_hasRows = hasRows;
        layOutCells();
        m_model->replace(sheet, std::move(frames));
    }
}

const std::vector<int>& FrameGrid::frames() const {
    return m_model->frames;
}

QModelIndex FrameGrid::indexOf(int frame) const {
    const auto found = std::ranges::lower_bound(frames(), frame);
    return found != frames().end() && *found == frame
               ? m_model->index(static_cast<int>(found - frames().begin()))
               : QModelIndex();
}

QString shortFrameName(const Art& art, int frame) {
    static const QRegularExpression extension(R"(\.(png|gif|jpe?g|bmp|tga|webp|ase|aseprite)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return art.frameName(frame).remove(extension);
}

QString frameTitle(const Sheet& sheet, int frame) {
    return (sheet.art->frames[frame].name.isEmpty() ? sheet.name + ' ' : QString()) +
           shortFrameName(*sheet.art, frame);
}

std::vector<int> allFrames(const Sheet& sheet) {
    std::vector<int> frames(sheet.frameCount());
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

} // namespace hitmask::app
