#include "driver/driver.hpp"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>

namespace hitmask::app {
namespace {

QWidget* visibleControl(const QWidget& parent, const QString& name, const QMetaObject& kind) {
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->accessibleName() == name && kind.cast(widget) != nullptr) {
            return widget;
        }
    }
    return nullptr;
}

void clickIndex(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {}) {
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

QModelIndex itemWith(const QAbstractItemView& view, const QString& text) {
    const QAbstractItemModel& model = *view.model();
    for (int column = 0; model.index(0, column).isValid(); ++column) {
        if (const QModelIndexList found = model.match(model.index(0, column), Qt::DisplayRole, text, 1,
                                                      Qt::MatchExactly | Qt::MatchRecursive);
            !found.isEmpty()) {
            return found.front();
        }
    }
    qFatal(R"("%s" does not list "%s")", qPrintable(view.accessibleName()), qPrintable(text));
}

QAction* entryOf(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&') == text && action->isEnabled()) {
            return action;
        }
    }
    qFatal("No menu offers \"%s\"", qPrintable(text));
}

} // namespace

void Driver::launch() {
    m_window = std::make_unique<MainWindow>(Surroundings{m_settings, prompts, scratch.path("hitmask")});
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    front();
}

void Driver::restart() {
    m_window->close();
    crash();
}

void Driver::crash() {
    m_window.reset();
    launch();
}

void Driver::whileAway(const std::function<void()>& act) {
    QWidget other;
    other.show();
    other.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&other));
    act();
    front();
    front();
}

QWidget& Driver::front() {
    QCoreApplication::processEvents();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    // With no window manager, nobody else hands the keyboard back after a dialog or a popup.
    QWidget& top =
        QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : *m_window;
    const auto hasKeyboard = [&] { return QGuiApplication::focusWindow() == top.windowHandle(); };
    if (!hasKeyboard()) {
        top.activateWindow();
        if (!QTest::qWaitFor(hasKeyboard)) {
            qFatal("The window does not become active");
        }
    }
    return top;
}

QWidget* Driver::findControl(const QString& name, const QMetaObject& kind) {
    QWidget* found = visibleControl(front(), name, kind);
    if (found == nullptr) {
        qFatal("No %s named \"%s\" is on show", kind.className(), qPrintable(name));
    }
    return found;
}

bool Driver::hasControl(const QString& name) {
    return visibleControl(front(), name, QWidget::staticMetaObject) != nullptr;
}

QStringList Driver::rows() {
    const Sheet& sheet = *workspace().sheet();
    return rowsOf(m_window->parts()
                      .editor.masks.masksIn(sheet, workspace().layer().id, sheet.art->image.rect())
                      .bitmap);
}

QStringList Driver::rows(int frame) {
    return rowsOf(m_window->parts().editor.masks.mask(*workspace().sheet(), workspace().layer().id, frame));
}

void Driver::open(const QStringList& pixels, QSize tile, const QString& name) {
    openImage(picture(pixels), tile, name);
}

void Driver::openImage(const QImage& image, QSize tile, const QString& name) {
    prompts.paths.append({scratch.write(name, image)});
    whenDialog([this, tile] {
        choose("Frames", tile.isEmpty() ? "The whole picture as one" : "A grid of tiles");
        if (!tile.isEmpty()) {
            type("Tile width", QString::number(tile.width()));
            type("Tile height", QString::number(tile.height()));
            type("Margin", "0");
            type("Spacing", "0");
        }
        choose("Rule", "Alpha");
        click("Open");
    });
    key("Ctrl+O");
}

void Driver::openAtlas(const QList<std::pair<QString, QImage>>& frames) {
    prompts.paths.append({writeAtlas(frames)});
    key("Ctrl+O");
}

QString Driver::writeAtlas(const QList<std::pair<QString, QImage>>& frames) const {
    QSize size(0, 0);
    for (const auto& [name, image] : frames) {
        size = {size.width() + image.width(), std::max(size.height(), image.height())};
    }
    QImage sheet(size, QImage::Format_ARGB32);
    sheet.fill(0);
    QString text = "<TextureAtlas imagePath='atlas.png'>";
    int x = 0;
    for (const auto& [name, image] : frames) {
        QPainter(&sheet).drawImage(x, 0, image);
        text += QString("<SubTexture name='%1' x='%2' y='0' width='%3' height='%4'/>")
                    .arg(name)
                    .arg(std::exchange(x, x + image.width()))
                    .arg(image.width())
                    .arg(image.height());
    }
    scratch.write("atlas.png", sheet);
    return scratch.write("atlas.xml", (text + "</TextureAtlas>").toUtf8());
}

void Driver::key(const QString& keys) {
    for (const QString& each : keys.split(", ")) {
        QWidget& top = front();
        const QKeyCombination combination = QKeySequence(each)[0];
        QTest::keyClick(top.focusWidget() != nullptr ? top.focusWidget() : &top, combination.key(),
                        combination.keyboardModifiers());
        QCoreApplication::processEvents();
        QTRY_VERIFY(!m_window || !m_window->parts().saving.isBusy());
    }
}

void Driver::click(const QString& name) {
    QWidget& widget = control(name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void Driver::type(const QString& name, const QString& text) {
    QWidget* field = visibleControl(front(), name, QAbstractSpinBox::staticMetaObject);
    field = field != nullptr ? field : &control(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    field->clearFocus();
}

void Driver::choose(const QString& name, const QString& entry) {
    auto& box = control<QComboBox>(name);
    const int row = box.findText(entry);
    if (row < 0 || !box.isEnabled()) {
        qFatal(R"("%s" does not offer "%s")", qPrintable(name), qPrintable(entry));
    }
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < row; ++step) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void Driver::menu(const QStringList& path) {
    front();
    QAction* action = entryOf(*m_window->menuBar(), path.front());
    for (const QString& text : path.mid(1)) {
        emit action->menu()->aboutToShow();
        action = entryOf(*action->menu(), text);
    }
    action->trigger();
}

void Driver::clickRow(const QString& list, int row, int column, Qt::KeyboardModifiers modifiers) {
    auto& view = control<QAbstractItemView>(list);
    clickIndex(view, view.model()->index(row, column), modifiers);
}

void Driver::clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers) {
    auto& view = control<QAbstractItemView>(list);
    clickIndex(view, itemWith(view, text), modifiers);
}

QStringList Driver::items(const QString& list, int column, int role) {
    const QAbstractItemModel& model = *control<QAbstractItemView>(list).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts.append(model.index(row, column).data(role).toString());
    }
    return texts;
}

void Driver::rightClickItem(const QString& list, const QString& text) {
    auto& view = control<QAbstractItemView>(list);
    const QPoint place = view.visualRect(itemWith(view, text)).center();
    QTest::mouseClick(view.viewport(), Qt::RightButton, {}, place);
    QContextMenuEvent event(QContextMenuEvent::Mouse, place, view.viewport()->mapToGlobal(place));
    QApplication::sendEvent(view.viewport(), &event);
}

void Driver::pick(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(&front());
    if (menu == nullptr) {
        qFatal("No menu is open");
    }
    const QPointer<QMenu> guard = menu;
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entryOf(*menu, entry)).center());
    QVERIFY2(guard, "The menu was deleted while its entry ran.");
}

void Driver::awaitReview() {
    QTRY_VERIFY(!m_window->parts().editor.review.isBusy());
    front();
}

void Driver::whenDialog(std::function<void()> script) {
    auto* poll = new QTimer(m_window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, script = std::move(script)] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // A progress dialog is not the one that was meant.
        if (dialog != nullptr && visibleControl(*dialog, "Progress", QWidget::staticMetaObject) == nullptr) {
            poll->stop();
            script();
            if (dialog != nullptr && dialog->isVisible()) {
                dialog->reject();
            }
        }
    });
    poll->start(1);
}

void Driver::Mouse::press(QPoint pixel) const {
    QTest::mousePress(&view, button, modifiers, at(pixel));
}

void Driver::Mouse::move(QPoint pixel) const {
    QMouseEvent event(QEvent::MouseMove, at(pixel), view.mapToGlobal(at(pixel)), Qt::NoButton, button,
                      modifiers);
    QApplication::sendEvent(&view, &event);
}

void Driver::Mouse::release(QPoint pixel) const {
    QTest::mouseRelease(&view, button, modifiers, at(pixel));
}

void Driver::Mouse::drag(QPoint from, QPoint to) const {
    press(from);
    move(to);
    release(to);
}

QColor Driver::shown(const Mouse& mouse, QPoint pixel) {
    return mouse.view.grab().toImage().pixelColor(mouse.at(pixel));
}

void Driver::chooseSprite(Slot slot, const QString& sheet, int frame) {
    click(slot == Slot::A ? "A: Frame" : "B: Frame");
    choose("Sheet", sheet);
    clickRow("Frames to choose from", frame);
}

void Driver::dragSecondTo(QPoint offset) {
    const PreviewSprite& second = sprite(Slot::B);
    const Rect solid = second.pixels.bounds();
    QPoint inside = second.corner();
    for (int x = solid.x; x < solid.x + solid.width; ++x) {
        inside = second.pixels.get(x, solid.y) ? second.corner() + QPoint(x, solid.y) : inside;
    }
    preview().drag(inside, inside + sprite(Slot::A).position + offset - second.position);
}

} // namespace hitmask::app
