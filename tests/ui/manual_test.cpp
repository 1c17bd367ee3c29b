#include "driver/driver.hpp"

#include "ui/commands/project_commands.hpp"
#include "ui/timeline/timeline_view.hpp"

#include <QDir>

namespace hitmask::app {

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

private slots:
    void initTestCase() {
        QDir output(HITMASK_MANUAL_OUTPUT);
        QVERIFY(output.removeRecursively() && output.mkpath("."));
    }

    void theSampleShowsTheHitOfTheReadme() {
        Driver driver;
        driver.window().resize(1280, 800);
        driver.click("Try the Sample");
        driver.dragSecondTo({14, 12});
        QVERIFY(driver.verdict().startsWith("HIT"));
        takePicture(driver.window(), "editor.png");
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
