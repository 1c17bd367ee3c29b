#include "driver/driver.hpp"

#include "ui/commands/project_commands.hpp"
#include "ui/dialogs/manual_window.hpp"
#include "ui/preview/preview_panel.hpp"
#include "ui/timeline/timeline_view.hpp"

#include <QDir>
#include <QListWidget>
#include <QPainter>

namespace hitmask::app {

/// The frames of the README's animation: the middle of the window, twenty times a second.
class Film {
public:
    static constexpr int stepsInFrame = Walker::stepsInSecond / 20;

    /// It runs no timers, so a level that is being played stands still meanwhile.
    void shoot(Driver& driver, const std::optional<QPoint>& pointerInPreview = {}) {
        QCoreApplication::sendPostedEvents();
        QWidget* column = &driver.control("Canvas");
        while (column->findChild<PreviewPanel*>() == nullptr) {
            column = column->parentWidget();
        }
        // All frames are as large as the first, or its edge would stay in sight round the others.
        const QImage shown = column->grab().toImage();
        m_size = m_count == 0 ? shown.size() : m_size;
        QImage picture(m_size, QImage::Format_RGB32);
        picture.fill(shown.pixel(0, 0));
        QPainter painter(&picture);
        painter.translate(picture.rect().center() - shown.rect().center());
        painter.drawImage(0, 0, shown);
        if (pointerInPreview) {
            painter.translate(driver.preview().view.mapTo(column, driver.preview().at(*pointerInPreview)));
            painter.setPen(Qt::black);
            painter.setBrush(Qt::white);
            painter.drawPolygon(QPolygon({{0, 0}, {0, 21}, {5, 16}, {9, 24}, {12, 23}, {9, 15}, {15, 15}}));
        }
        QVERIFY(picture.save(QString(HITMASK_MANUAL_OUTPUT "/film/%1.png").arg(m_count++, 3, 10, QChar('0')),
                             nullptr, quickCompression));
    }

private:
    static constexpr int quickCompression = 85;
    QSize m_size;
    int m_count = 0;
};

/// Does what the manual shows. It leaves the pictures for `resources/scripts/screenshots`, and the tutorial's
/// files for the test that runs the rest of that page.
class ManualTest : public QObject {
    Q_OBJECT

    static void takePicture(QWidget& widget, const QString& name) {
        QTest::qWait(50);
        QVERIFY(widget.grab().save(QDir(HITMASK_MANUAL_OUTPUT).filePath(name)));
    }

    static QString copyOfSampleArt(const Scratch& scratch, const QString& name) {
        return scratch.write(name, scratch.read(HITMASK_SOURCE_FOLDER "/resources/sample/" + name));
    }

    static void giveTheFoxASword(Driver& driver) {
        driver.clickItem("Project", "hero");
        driver.click("New Layer");
        driver.pick("Fixed Box");
        driver.clickRow("Frames", 6);
        driver.clickRow("Frames", 7, 0, Qt::ControlModifier);
        driver.clickRow("Frames", 0, 0, Qt::ControlModifier);
        driver.key("Alt+N");
        driver.write("attack");
        driver.key("Return");
        driver.click("New Layer");
        driver.pick("Attack");
        auto& timeline = driver.control<TimelineView>("Timeline");
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {},
                          timeline.cells().cellRect(TimelineLayout::stepRow, 1).center());
        const QPoint corner = driver.workspace().frameCorner();
        driver.canvas().drag(corner + QPoint(15, 15), corner + QPoint(29, 20));
        driver.key("D");
        driver.canvas().click(corner + QPoint(24, 18));
        const QPoint grip = driver.window().parts().frame.opponent()->body.center();
        driver.canvas().drag(grip, grip - QPoint(8, 0));
        QCOMPARE(driver.control<QLabel>("Hits").text(), "attack hits on frame 7");
        takePicture(driver.control("Timeline panel"), "tutorial-attack.png");
    }

    static void filmTheDrag(Film& film) {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Try the Sample");
        driver.key("F11");
        driver.dragSecondTo({50, 14});
        QStringList verdicts;
        QPoint hand = driver.sprite(Slot::B).corner() + QPoint(11, 12);
        driver.preview().press(hand);
        const QList<std::pair<QPoint, int>> moves = {{{0, 0}, 4}, {{-2, 0}, 8}, {{-2, -1}, 5}, {{-1, 0}, 4},
                                                     {{0, 0}, 8}, {{-1, 0}, 8}, {{0, 1}, 6},   {{0, 0}, 14}};
        for (const auto& [by, frames] : moves) {
            for (int frame = 0; frame < frames; ++frame) {
                driver.preview().move(hand += by);
                film.shoot(driver, hand);
                verdicts.append(driver.verdict().left(3));
            }
        }
        driver.preview().release(hand);
        verdicts.removeDuplicates();
        QCOMPARE(verdicts, QStringList({"APA", "NEA", "HIT"}));
    }

    static void filmTheRunToTheFlag(Film& film) {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Play the Sample Level");
        PlayTest& play = driver.window().parts().play;
        play.start({488, 160});
        QTRY_VERIFY(play.walker());
        play.start({416, 175});
        int steps = 0;
        const auto holdUntil = [&](const WalkKeys& keys, const std::function<bool(QRect)>& isThere) {
            constexpr int mostSteps = 400;
            play.setKeys(keys);
            for (; steps < mostSteps && !isThere(play.walker()->bounds()); ++steps) {
                play.advance();
                if (steps % Film::stepsInFrame == 0) {
                    film.shoot(driver);
                }
            }
        };
        const auto standsAt = [&](int height) {
            return [&play, height](QRect body) {
                return body.bottom() + 1 == height && play.status().startsWith("Stands");
            };
        };
        holdUntil({{1, 0}}, [](QRect body) { return body.center().x() >= 485; });
        holdUntil({{0, -1}}, [](QRect body) { return body.bottom() < 112; });
        holdUntil({{1, 0}}, [](QRect body) { return body.center().x() >= 570; });
        holdUntil({{0, 0}, true}, standsAt(80));
        holdUntil({{1, 0}}, [](QRect body) { return body.center().x() >= 580; });
        holdUntil({{1, 0}, true}, standsAt(48));
        holdUntil({}, [&, end = steps + 30](QRect) { return steps == end; });
        QVERIFY2(standsAt(48)(play.walker()->bounds()), qPrintable(play.status()));
    }

private slots:
    void initTestCase() {
        QDir output(HITMASK_MANUAL_OUTPUT);
        QVERIFY(output.removeRecursively() && output.mkpath("film"));
    }

    void theSampleShowsTheHitOfTheReadme() {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Try the Sample");
        driver.dragSecondTo({14, 12});
        QVERIFY(driver.verdict().startsWith("HIT"));
        takePicture(driver.window(), "editor.png");
    }

    void theFoxIsDraggedIntoTheMoonAndRunsToTheFlag() {
        Film film;
        filmTheDrag(film);
        filmTheRunToTheFlag(film);
    }

    void theHelpMenuHasEveryPageForUsers() {
        Driver driver;
        driver.key("F1");
        const auto* contents = driver.window().findChild<ManualWindow*>()->findChild<QListWidget*>();
        const QFileInfoList pages = QDir(HITMASK_SOURCE_FOLDER "/resources/docs").entryInfoList({"*.md"});
        for (const QFileInfo& page : pages) {
            const QString title =
                driver.scratch.read(page.filePath()).split('\n').front().mid(2).replace('`', "");
            QVERIFY2(!contents->findItems(title, Qt::MatchEndsWith).isEmpty(), qPrintable(title));
        }
        QVERIFY(contents->findItems("Architecture", Qt::MatchEndsWith).isEmpty());
    }

    void theFoxClimbsTheSampleLevelsLadder() {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Play the Sample Level");
        PlayTest& play = driver.window().parts().play;
        play.start({488, 160});
        play.setKeys({{0, -1}});
        QTRY_VERIFY(play.status().startsWith("Climbs"));
        play.setKeys({});
        takePicture(driver.window(), "level.png");
    }

    void theSamplesThrustHitsAnotherFox() {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Try the Sample");
        driver.clickItem("Project", "hero");
        driver.key("Ctrl+2");
        driver.choose("Animation", "attack");
        driver.choose("Current layer", "sword");
        driver.key("Esc, Right, Right, C");
        driver.type("B: x", "26");
        driver.canvas().click(driver.workspace().frameCorner() + QPoint(20, 18));
        QCOMPARE(driver.control<QLabel>("Hits").text(), "sword hits on frame 7");
        takePicture(driver.window(), "character.png");
    }

    void theTutorialLeadsToAnExport() {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.whenDialog([&] {
            QCOMPARE(driver.control<QLabel>("Summary").text(), "48 frames, 8 by 6");
            takePicture(*QApplication::activeModalWidget(), "tutorial-open.png");
            driver.key("Return");
        });
        startWith(driver.window().parts(), {copyOfSampleArt(driver.scratch, "terrain.png")}, false);

        driver.key("V");
        driver.canvas().click({24, 8});
        driver.key("Del, B, +, +");
        driver.canvas().drag({82, 88}, {93, 88});
        driver.key("F4");
        takePicture(driver.window(), "tutorial-paint.png");
        driver.key("F4");

        driver.prompts.paths = {{copyOfSampleArt(driver.scratch, "hero.png")}};
        driver.whenDialog([&] {
            QCOMPARE(driver.control<QLabel>("Summary").text(), "8 frames, 8 by 1");
            driver.key("Return");
        });
        driver.key("Ctrl+O, Shift+B");
        driver.clickItem("Project", "terrain");
        driver.clickRow("Frames", 0);
        driver.dragSecondTo({-20, -8});
        QVERIFY(driver.verdict().startsWith("NEAR MISS"));
        driver.dragSecondTo({12, -4});
        QVERIFY(driver.verdict().startsWith("HIT"));
        takePicture(driver.control("Preview panel"), "tutorial-hit.png");

        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+S, Ctrl+E, Ctrl+S");
        QVERIFY(driver.window().close() && driver.prompts.questions.isEmpty());
        for (const char* name : {"game.hmproj", "game.hitmask"}) {
            QVERIFY(QFile::copy(driver.scratch.path(name), QDir(HITMASK_MANUAL_OUTPUT).filePath(name)));
        }
        driver.restart();
        driver.window().resize(1280, 800);
        startWith(driver.window().parts(), {driver.scratch.path("game.hmproj")}, false);
        giveTheFoxASword(driver);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(manual_test, QApplication, ManualTest)
#include "manual_test.moc"
