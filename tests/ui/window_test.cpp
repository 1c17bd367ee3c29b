#include "driver/driver.hpp"

#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QTextBrowser>
#include <QTextDocumentFragment>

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
            const bool isQts = is(widget->parent(), {"QAbstractSpinBox", "QLineEdit"});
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
        QCOMPARE(driver.window().size(), QSize(1280, 720));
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

    void noTwoCommandsShareAnIconOrAName() {
        Driver driver;
        driver.click("Try the Sample");
        QList<QImage> icons;
        QStringList names;
        for (const QAction* action : driver.window().parts().actions.findChildren<QAction*>()) {
            const QImage icon = action->icon().pixmap(24).toImage();
            QVERIFY2(icon.isNull() || !icons.contains(icon), qPrintable(action->text()));
            QVERIFY2(!names.contains(action->iconText()), qPrintable(action->text()));
            icons.append(icon);
            names.append(action->iconText());
        }
    }

    void theCommandSearchFindsEveryActionAndRunsIt() {
        Driver driver;
        driver.open({"a.."});
        driver.whenDialog([&] {
            const QStringList listed = driver.items("Commands");
            for (const QAction* action : driver.window().parts().actions.findChildren<QAction*>()) {
                QVERIFY2(listed.contains(action->iconText()), qPrintable(action->text()));
            }
            driver.write("mask inv");
            driver.key("Return");
        });
        driver.key("Ctrl+K");
        QCOMPARE(driver.rows(), QStringList(".##"));
    }

    void theFirstWindowFitsTheScreen() {
        Scratch scratch;
        QSettings settings(scratch.path("settings.ini"), QSettings::IniFormat);
        ScriptedPrompts prompts;
        const MainWindow window({settings, prompts, scratch.path("data")});
        const QSize room = window.screen()->availableSize();
        QVERIFY(window.width() < room.width() && window.height() + 40 < room.height());
    }

    void panelsAndTheLowerPartComeBackAsTheyWere() {
        Driver driver;
        driver.click("Try the Sample");
        const QRect usual = driver.canvas().view.geometry();
        driver.menu({"View", "Panels", "The Two Sprites"});
        driver.menu({"View", "Panels", "Project"});
        driver.menu({"View", "Panels", "Frames"});
        QVERIFY(driver.canvas().view.width() > usual.width() &&
                driver.canvas().view.height() > usual.height());
        driver.menu({"View", "Panels", "Reset Layout"});
        QCOMPARE(driver.canvas().view.geometry(), usual);
        driver.key("F11, F11, Ctrl+3, Ctrl+1");
        QCOMPARE(driver.canvas().view.geometry(), usual);
    }

    void layoutOptionsAndThemeAreRemembered() {
        Driver driver;
        driver.click("Try the Sample");
        driver.key("+, F6");
        driver.menu({"View", "Light Theme"});
        driver.menu({"View", "Panels", "Layers"});
        QVERIFY(!driver.hasControl("Layers"));
        driver.restart();
        driver.click("Try the Sample");
        QCOMPARE(driver.workspace().toolOptions().brushSize, 2);
        QCOMPARE(driver.workspace().viewOptions().style, ViewOptions::Style::Art);
        QVERIFY(driver.window().palette().window().color().lightness() > 200);
        QVERIFY(!driver.hasControl("Layers"));
        driver.menu({"View", "Panels", "Reset Layout"});
        QVERIFY(driver.hasControl("Layers"));
    }

    void namesFromFilesShowAsPlainText() {
        const QString name = "<h1>R&D<br>";
        Driver driver;
        driver.open({"a.."}, {}, name + ".png");
        driver.key("Shift+P");
        driver.write(name);
        driver.key("Return");
        driver.open({"b.."}, {}, "reskin.png");
        driver.menu({"Sheet", "Use Masks Of", "<h1>RD<br>"});
        QFile::remove(driver.scratch.path(name + ".png"));
        QTRY_VERIFY(driver.hasControl("Problems"));

        QStringList richTexts;
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            richTexts.append(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->textFormat() != Qt::PlainText) {
                richTexts.append(label->text());
            }
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
                richTexts.append(view->model()->index(row, 0).data(Qt::ToolTipRole).toString());
            }
        }
        SystemPrompts prompts;
        driver.whenDialog([&] {
            for (const QLabel* label : QApplication::activeModalWidget()->findChildren<QLabel*>()) {
                richTexts.append(label->text());
            }
        });
        prompts.showError(name, {name, "It is damaged."});

        const QStringList naming = richTexts.filter(QRegularExpression("R&(amp;)?D"));
        QVERIFY(naming.size() >= 5);
        for (const QString& text : naming) {
            QVERIFY2(QTextDocumentFragment::fromHtml(text).toPlainText().contains(name), qPrintable(text));
        }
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
