#include "driver/driver.hpp"

#include <QMenuBar>
#include <QTextBrowser>

namespace hitmask::app {

class WindowTest : public QObject {
    Q_OBJECT

    /// The class of each control that lacks a name, a tooltip or a place in the tab order.
    static QStringList uselessToScreenReaders(const QWidget& parent) {
        QStringList found;
        for (const QWidget* widget : parent.findChildren<QWidget*>()) {
            const auto is = [](const QObject* object, const QStringList& kinds) {
                return std::ranges::any_of(
                    kinds, [&](const QString& kind) { return object->inherits(qPrintable(kind)); });
            };
            const bool isControl =
                is(widget, {"QAbstractButton", "QSlider", "QAbstractSpinBox", "QComboBox", "QLineEdit"});
            const bool isQts = is(widget->parent(), {"QAbstractSpinBox", "QDockWidget", "QTabBar"});
            if (isControl && !isQts && widget->isVisible() &&
                (widget->accessibleName().isEmpty() || widget->toolTip().isEmpty() ||
                 (widget->focusPolicy() & Qt::TabFocus) == 0)) {
                found.append(widget->metaObject()->className() + widget->accessibleName() +
                             widget->toolTip());
            }
        }
        return found;
    }

private slots:
    void everyControlIsNamedExplainedAndReachable() {
        Driver driver;
        QCOMPARE(uselessToScreenReaders(driver.window()), QStringList());
        driver.click("Try the Sample");
        driver.choose("Rule", "Floor tiles");
        driver.key("U");
        QCOMPARE(uselessToScreenReaders(driver.window()), QStringList());
        for (const char* keys : {"Ctrl+G", "Ctrl+E"}) {
            driver.whenDialog(
                [] { QCOMPARE(uselessToScreenReaders(*QApplication::activeModalWidget()), QStringList()); });
            driver.key(keys);
        }
        QVERIFY(driver.window().minimumSizeHint().boundedTo({1280, 690}) ==
                driver.window().minimumSizeHint());
    }

    void noTwoCommandsShareAKey() {
        Driver driver;
        QStringList keys;
        for (const QAction* action : driver.window().parts().actions.findChildren<QAction*>() +
                                         driver.window().menuBar()->actions()) {
            for (const QKeySequence& key : action->menu() != nullptr
                                               ? QList{QKeySequence::mnemonic(action->text())}
                                               : action->shortcuts()) {
                QVERIFY2(!key.toString().isEmpty() && !keys.contains(key.toString()),
                         qPrintable(action->text()));
                keys.append(key.toString());
            }
        }
    }

    void layoutOptionsAndThemeAreRemembered() {
        Driver driver;
        driver.click("Try the Sample");
        driver.key("+, F7");
        driver.menu({"View", "Light Theme"});
        driver.menu({"View", "Panels", "Layers"});
        QVERIFY(!driver.hasControl("Layers"));
        driver.restart();
        driver.click("Try the Sample");
        QCOMPARE(driver.workspace().toolOptions().brushSize, 2);
        QCOMPARE(driver.workspace().viewOptions().style, ViewOptions::Style::Outline);
        QVERIFY(driver.window().palette().window().color().lightness() > 200);
        QVERIFY(!driver.hasControl("Layers"));
        driver.menu({"View", "Panels", "Reset Layout"});
        QVERIFY(driver.hasControl("Layers"));
    }

    void theManualIsBuiltIn() {
        Driver driver;
        driver.key("F1");
        QVERIFY(driver.window().findChild<QTextBrowser*>()->toPlainText().contains("Shift+U"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(window_test, QApplication, WindowTest)
#include "window_test.moc"
