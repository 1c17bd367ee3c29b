#pragma once

#include "driver/scripted_prompts.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "ui/canvas/pixel_view.hpp"
#include "ui/window/main_window.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>

namespace hitmask::app {

/// Works the real window with mouse and keys. It finds controls by their accessible names, as a screen reader
/// does, and speaks of the canvas in the art's pixels.
class Driver {
public:
    Driver() { launch(); }

    /// Closes the window as a user would, and opens a new one with the same settings.
    void restart();
    /// The same, but the window gets no chance to close.
    void crash();
    /// Goes to another program's window, does something there, and comes back.
    void whileAway(const std::function<void()>& act);

    MainWindow& window() { return *m_window; }
    const Project& project() { return m_window->parts().editor.project(); }
    const Snapshot& snapshot() { return m_window->parts().editor.snapshot(); }
    const Workspace& workspace() { return m_window->parts().editor.workspace; }
    QUndoStack& history() { return m_window->parts().editor.document.history(); }
    /// The masks that the canvas shows.
    QStringList rows();
    QStringList rows(int frame);

    /// Writes a picture and opens it through the dialog, under the alpha rule. An empty tile means one frame.
    void open(const QStringList& pixels, QSize tile = {}, const QString& name = "art.png");
    void openImage(const QImage& image, QSize tile, const QString& name = "art.png");
    /// Named frames side by side, as atlas.png and atlas.xml.
    QString writeAtlas(const QList<std::pair<QString, QImage>>& frames) const;
    void openAtlas(const QList<std::pair<QString, QImage>>& frames);

    /// A visible control in the dialog or popup that is open, or else in the window.
    template <typename Widget = QWidget>
    Widget& control(const QString& name) {
        return *static_cast<Widget*>(findControl(name, Widget::staticMetaObject));
    }
    bool hasControl(const QString& name);

    /// Such as "Ctrl+Z", or several: "B, F". It waits for a save that they start.
    void key(const QString& keys);
    void click(const QString& name);
    /// Types wherever the keyboard is.
    void write(const QString& text) { QTest::keyClicks(front().focusWidget(), text); }
    /// Replaces a field's text by typing.
    void type(const QString& name, const QString& text);
    /// Picks an entry of a choice box from its popup.
    void choose(const QString& name, const QString& entry);
    /// Such as {"Sheet", "Rename"}.
    void menu(const QStringList& path);
    void clickRow(const QString& list, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
    /// At any depth of a tree.
    void clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {});
    void rightClickItem(const QString& list, const QString& text);
    /// Clicks an entry of the context menu that is open.
    void pick(const QString& entry);
    /// The list's rows, without their children.
    QStringList items(const QString& list, int column = 0, int role = Qt::DisplayRole);
    void awaitReview();
    /// Runs `script` inside the next dialog that opens. The dialog is cancelled if the script leaves it open.
    void whenDialog(std::function<void()> script);

    /// The mouse, in a view's pixels.
    struct Mouse {
        PixelView& view;
        Qt::MouseButton button = Qt::LeftButton;
        Qt::KeyboardModifiers modifiers = {};

        void press(QPoint pixel) const;
        void move(QPoint pixel) const;
        void release(QPoint pixel) const;
        void click(QPoint pixel) const { drag(pixel, pixel); }
        /// One jump, as a very fast hand would make.
        void drag(QPoint from, QPoint to) const;
        QPoint at(QPoint pixel) const { return view.toWidget(pixel + QPointF(0.45, 0.45)).toPoint(); }
    };
    Mouse canvas(Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        return {control<PixelView>("Canvas"), button, modifiers};
    }
    Mouse preview(Qt::MouseButton button = Qt::LeftButton) { return {control<PixelView>("Preview"), button}; }
    /// The colour on screen in the middle of a pixel.
    static QColor shown(const Mouse& mouse, QPoint pixel);

    /// What the status bar says, if anything.
    QString notice() { return hasControl("Notice") ? control<QLabel>("Notice").text() : QString(); }
    QString verdict() { return control("Verdict").accessibleDescription(); }
    const PreviewSprite& sprite(Slot slot) { return m_window->parts().preview.sprite(slot); }
    void chooseSprite(Slot slot, const QString& sheet, int frame);
    /// Drags B until it lies at this offset from A.
    void dragSecondTo(QPoint offset);

    Scratch scratch;
    ScriptedPrompts prompts;

private:
    void launch();
    QWidget& front();
    QWidget* findControl(const QString& name, const QMetaObject& kind);

    QSettings m_settings{scratch.path("settings.ini"), QSettings::IniFormat};
    std::unique_ptr<MainWindow> m_window;
};

} // namespace hitmask::app
