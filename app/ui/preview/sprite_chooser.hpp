#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QFrame>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace hitmask::app {

class FrameGrid;

/// A popup that gives one of the two sprites a frame or an animation: of one sheet, or found by name in all.
/// It deletes itself when it closes.
class SpriteChooser : public QFrame {
    Q_OBJECT

public:
    /// It opens at `button`.
    SpriteChooser(QWidget& button, const Editor& editor, PreviewScene& scene, Slot slot);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        SheetId sheet = {};
        int frame = 0;
        QString animation = {};
    };

    void refresh();
    void addEntry(const Sheet& sheet, const QString& text, const Entry& entry);
    void choose(Entry entry);

    const Editor& m_editor;
    PreviewScene& m_scene;
    Slot m_slot;
    QLineEdit* m_search;
    QComboBox* m_sheets;
    /// The sheet's animations, or all that the search finds.
    QListWidget* m_list;
    std::vector<Entry> m_entries;
    FrameGrid* m_frames;
};

} // namespace hitmask::app
