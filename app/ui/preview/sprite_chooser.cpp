#include "ui/preview/sprite_chooser.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace hitmask::app {
namespace {

constexpr std::size_t mostFound = 200;
constexpr int pictureSide = 28;

} // namespace

SpriteChooser::SpriteChooser(QWidget& button, const Editor& editor, PreviewScene& scene, Slot slot)
    : QFrame(&button, Qt::Popup), m_editor(editor), m_scene(scene), m_slot(slot),
      m_search(searchField(tr("Search frames and animations"),
                           tr("Find a frame or an animation of any sheet by its name"))),
      m_sheets(choiceBox(tr("Sheet"), tr("The sheet to choose from"))), m_list(new QListWidget),
      m_frames(new FrameGrid(editor)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    m_list->setAccessibleName(tr("Sprites to choose from"));
    m_list->setIconSize({pictureSide, pictureSide});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frames->setAccessibleName(tr("Frames to choose from"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_search);
    column->addWidget(m_sheets);
    column->addWidget(m_list, 2);
    column->addWidget(m_frames, 3);

    const auto chooseFrame = [this](const QModelIndex& index) {
        choose({chosenIn<SheetId>(m_sheets), m_frames->frameAt(index)});
    };
    const auto chooseEntry = [this](const QModelIndex& index) {
        if (std::cmp_less(index.row(), m_entries.size())) {
            choose(m_entries[index.row()]);
        }
    };
    connect(m_search, &QLineEdit::textChanged, this, &SpriteChooser::refresh);
    connect(m_sheets, &QComboBox::activated, this, &SpriteChooser::refresh);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(m_frames, signal, this, chooseFrame);
        connect(m_list, signal, this, chooseEntry);
    }
    // Its rows name frames by their numbers.
    connect(&editor.document, &Document::settled, this, &QWidget::close);

    const SpriteSetup& shown = scene.sprite(slot).setup;
    showChoices(m_sheets, sheetChoices(editor.project()), static_cast<int>(shown.sheet));
    refresh();
    QRect place(button.mapToGlobal(button.rect().bottomLeft()), QSize(356, 420));
    if (place.bottom() > screen()->availableGeometry().bottom()) {
        place.moveBottom(button.mapToGlobal(QPoint()).y() - 1);
        place.setTop(std::max(place.top(), screen()->availableGeometry().top()));
    }
    setGeometry(place);
    m_frames->setCurrentIndex(m_frames->indexOf(shown.frame));
    m_search->setFocus();
}

void SpriteChooser::addEntry(const Sheet& sheet, const QString& text, const Entry& entry) {
    const auto paint = [&](QPainter& painter, const QRect& box) {
        paintThumbnail(painter, box, m_editor, sheet, entry.frame, m_scene.sprite(m_slot).setup.layer,
                       palette());
    };
    if (m_entries.size() < mostFound) {
        m_list->addItem(
            new QListWidgetItem(pictureOf({pictureSide, pictureSide}, devicePixelRatio(), paint), text));
        m_entries.push_back(entry);
    }
}

void SpriteChooser::refresh() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_list->clear();
    m_entries.clear();
    for (const Sheet& sheet : m_editor.snapshot().sheets) {
        if (words.isEmpty() && sheet.id != chosenIn<SheetId>(m_sheets)) {
            continue;
        }
        for (const Animation& animation : offeredAnimations(sheet)) {
            if (const QString text = sheet.name + " › " + animation.name; matches(text)) {
                addEntry(sheet, text, {sheet.id, animation.steps.front().frame, animation.name});
            }
        }
        if (words.isEmpty()) {
            m_frames->showFrames(sheet.id, allFrames(sheet));
        }
        for (int frame = 0; !words.isEmpty() && frame < sheet.frameCount() && m_entries.size() < mostFound;
             ++frame) {
            if (matches(sheet.name + ' ' + sheet.art->frameName(frame))) {
                addEntry(sheet, frameTitle(sheet, frame), {sheet.id, frame});
            }
        }
    }
    if (!words.isEmpty() && m_entries.empty()) {
        m_list->addItem(tr("No frame or animation has that in its name."));
        m_list->item(0)->setFlags({});
    }
    m_list->setCurrentRow(words.isEmpty() ? -1 : 0);
    m_list->setVisible(m_list->count() > 0);
    m_sheets->setVisible(words.isEmpty());
    m_frames->setVisible(words.isEmpty());
}

void SpriteChooser::keyPressEvent(QKeyEvent* event) {
    const int row = m_list->currentRow();
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        m_list->setCurrentRow(
            std::clamp(row + (event->key() == Qt::Key_Down ? 1 : -1), 0, std::max(0, m_list->count() - 1)));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_search->hasFocus() &&
               row >= 0 && !m_entries.empty()) {
        choose(m_entries[row]);
    } else {
        QFrame::keyPressEvent(event);
    }
}

void SpriteChooser::choose(Entry entry) {
    SpriteSetup setup = m_scene.sprite(m_slot).setup;
    setup.sheet = entry.sheet;
    setup.frame = entry.frame;
    setup.animation = std::move(entry.animation);
    m_scene.choose(m_slot, setup);
    m_scene.setPlaying(m_slot, !setup.animation.isEmpty());
    close();
}

} // namespace hitmask::app
