#include "driver/driver.hpp"

#include "formats/project/project_file.hpp"
#include "model/attaching/saved_frames.hpp"

#include <QDir>
#include <QMenu>
#include <QPointer>
#include <QThread>
#include <QTimer>
#include <QWindow>

#include <random>

namespace hitmask::app {
namespace {

/// Clicks, drags, types and runs commands at random, in whichever dialog or menu is in front, and changes the
/// art meanwhile.
class RandomUser {
public:
    RandomUser(Driver& driver, unsigned seed) : m_driver(driver), m_random(seed) {
        for (const QFileInfo& file :
             QDir(HITMASK_SOURCE_FOLDER "/resources/sample").entryInfoList(QDir::Files)) {
            m_files.append(driver.scratch.write(file.fileName(), driver.scratch.read(file.filePath())));
        }
    }

    void use(int steps) {
        m_stepsLeft = steps;
        bookStep();
        m_loop.exec();
    }

private:
    /// Where a step begins.
    struct Place {
        int loopLevel = QThread::currentThread()->loopLevel();
        const QWidget* dialog = QApplication::activeModalWidget();
        const QWidget* popup = QApplication::activePopupWidget();
    };

    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    template <typename List>
    auto oneOf(const List& list) {
        return list.at(below(std::ssize(list)));
    }

    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    QWidget& front() {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* dialog = QApplication::activeModalWidget();
        return popup != nullptr ? *popup : dialog != nullptr ? *dialog : m_driver.window();
    }

    void bookStep() {
        QTimer::singleShot(0, &m_loop, [this] { step(); });
    }

    /// No input reaches the program while it deals with the last, unless that has opened something and waits.
    bool takesInput() const {
        if (m_stepsUnderWay.isEmpty()) {
            return true;
        }
        const Place now;
        const Place& before = m_stepsUnderWay.back();
        return now.loopLevel > before.loopLevel && ((now.dialog != nullptr && now.dialog != before.dialog) ||
                                                    (now.popup != nullptr && now.popup != before.popup));
    }

    /// A step that opens a dialog returns only when that closes, so the next is booked first.
    void step() {
        bookStep();
        if (!takesInput()) {
            return;
        }
        m_stepsUnderWay.append(Place());
        if (QWidget& top = front(); m_stepsLeft-- > 0) {
            act(top);
        } else if (&top != &m_driver.window()) {
            top.close();
        } else {
            m_loop.quit();
        }
        m_stepsUnderWay.removeLast();
    }

    void act(QWidget& top) {
        top.show();
        top.activateWindow();
        m_driver.prompts.paths = {{below(3) == 0 ? m_driver.scratch.path("saved.hmproj") : oneOf(m_files)}};
        m_driver.prompts.answers = {0};
        m_driver.prompts.answers.resize(below(4) == 0 ? 0 : 1);
        const int kind = below(100);
        if (kind < 30) {
            useMouse(top, controlIn(top));
        } else if (kind < 60) {
            useMouse(top, stageIn(top));
        } else if (kind < 78) {
            pressKey(top);
        } else if (kind < 99) {
            runCommand(top);
        } else {
            changeArt();
        }
    }

    QWidget& controlIn(QWidget& top) {
        QList<QWidget*> controls = top.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* each) {
            return !each->isVisible() || each->window() != &top || each->size().isEmpty() ||
                   each->layout() != nullptr;
        });
        return controls.isEmpty() ? top : *oneOf(controls);
    }

    QWidget& stageIn(QWidget& top) {
        QList<PixelView*> views = top.findChildren<PixelView*>();
        views.removeIf([&](const QWidget* each) {
            return !each->isVisible() || each->window() != &top || each->size().isEmpty();
        });
        return views.isEmpty() ? controlIn(top) : *oneOf(views);
    }

    /// Through the window, so that Qt picks and grabs widgets as it does for a real mouse. A button may stay
    /// down, so that the next steps fall in the middle of a gesture.
    void useMouse(QWidget& top, const QWidget& target) {
        static constexpr std::array modifiers = {Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                                 Qt::ShiftModifier, Qt::ControlModifier};
        const QPointer<QWindow> window = top.windowHandle();
        const Qt::KeyboardModifiers held = oneOf(modifiers);
        const QPoint from = target.mapTo(&top, pointIn(target));
        const QPoint to = below(2) == 0 ? from : target.mapTo(&top, pointIn(target));
        const bool staysDown = below(6) == 0;
        if (m_button == Qt::NoButton) {
            m_button = below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
            QTest::mousePress(window, m_button, held, from);
        }
        if (window != nullptr) {
            QTest::mouseMove(window, to);
        }
        // Any of those may have closed the window, or opened a dialog that took further steps.
        if (window != nullptr && m_button != Qt::NoButton && !staysDown) {
            QTest::mouseRelease(window, std::exchange(m_button, Qt::NoButton), held, to);
        }
    }

    void pressKey(QWidget& top) {
        static constexpr std::array keys = {Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                            Qt::Key_Delete, Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Right,
                                            Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,   Qt::Key_0,
                                            Qt::Key_3,      Qt::Key_A,      Qt::Key_C,      Qt::Key_D};
        // A path that is typed at random could lead out of the scratch folder.
        const bool isInPath = top.focusWidget() != nullptr && top.focusWidget()->accessibleName() == "File";
        QTest::keyClick(top.windowHandle(), isInPath ? Qt::Key_Tab : oneOf(keys));
    }

    /// A menu's entries are made as it opens, and count only while it is open.
    void runCommand(QWidget& top) {
        QList<QAction*> actions = top.actions();
        if (&top == &m_driver.window()) {
            ActionSet& commands = m_driver.window().parts().actions;
            actions = commands.findChildren<QAction*>();
            for (const QMenu* menu : top.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
                actions.append(menu->menuAction());
            }
        }
        actions.removeIf([](const QAction* each) { return !each->isEnabled() || each->text().isEmpty(); });
        if (actions.isEmpty()) {
            return;
        }
        if (QAction* action = oneOf(actions); action->menu() != nullptr) {
            action->menu()->popup(top.pos());
        } else {
            if (top.windowType() == Qt::Popup) {
                top.close();
            }
            action->trigger();
        }
    }

    /// A picture shrinks, shifts, is cut short or comes back as it was.
    void changeArt() {
        const QString name = QFileInfo(oneOf(m_files.filter(".png"))).fileName();
        const QByteArray bytes = m_driver.scratch.read(HITMASK_SOURCE_FOLDER "/resources/sample/" + name);
        const QImage art = QImage::fromData(bytes);
        const int kind = below(5);
        if (kind < 2) {
            m_driver.scratch.write(name, art.copy(48 * kind, 0, art.width() / (2 - kind), art.height()));
        } else {
            m_driver.scratch.write(name, kind == 2 ? bytes.left(bytes.size() / 2) : bytes);
        }
    }

    Driver& m_driver;
    std::mt19937 m_random;
    QStringList m_files;
    QEventLoop m_loop;
    int m_stepsLeft = 0;
    QList<Place> m_stepsUnderWay;
    Qt::MouseButton m_button = Qt::NoButton;
};

} // namespace

/// Timing takes part, so a seed does not always give the same run. HITMASK_RANDOM_SEEDS=FIRST,COUNT runs
/// others.
class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksAndTheProjectStaysSound_data() {
        QTest::addColumn<int>("seed");
        const QString seeds = qEnvironmentVariable("HITMASK_RANDOM_SEEDS", "0,4");
        for (int index = 0; index < seeds.section(',', 1).toInt(); ++index) {
            const int seed = seeds.section(',', 0, 0).toInt() + index;
            QTest::addRow("%d", seed) << seed;
        }
    }

    void nothingBreaksAndTheProjectStaysSound() {
        QFETCH(int, seed);
        Driver driver;
        qputenv("HOME", QFile::encodeName(driver.scratch.path("")));
        RandomUser user(driver, seed);
        driver.prompts.paths = {{driver.scratch.path(seed % 2 == 0 ? "sample.hmproj" : "level.hmproj")}};
        driver.key("Ctrl+O");
        if (seed % 4 == 2) {
            driver.clickItem("Project", "hero");
            driver.key("Ctrl+2");
        }
        user.use(400);

        for (const Error& error : driver.prompts.errors) {
            QVERIFY2(!error.cause.contains("fault of its own"), qPrintable(error.text()));
        }
        const QString path = driver.scratch.path("last.hmproj");
        const Result<Project> reopened =
            parseProject({path, projectText(projectToSave(driver.snapshot()), path)});
        QVERIFY2(reopened, reopened ? "" : qPrintable(reopened.error().text()));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(random_use_test, QApplication, RandomUseTest)
#include "random_use_test.moc"
