#include "driver/driver.hpp"

namespace hitmask::app {

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void anAnimationIsDefinedPlayedAndExported() {
        Driver driver;
        driver.open({"a...a...a...", "..........a."}, {3, 2});
        driver.clickRow("Frames", 2);
        driver.clickRow("Frames", 0, 0, Qt::ControlModifier);
        driver.click("New Animation");
        driver.write("walk");
        driver.key("Return");
        driver.type("Frame duration", "20");
        driver.click("Loop");

        driver.key("P");
        driver.canvas().click({1, 1});
        QList<int> played;
        connect(&driver.workspace(), &Workspace::frameChosen, &driver.window(),
                [&] { played.append(*driver.workspace().frame()); });
        driver.key("Return");
        QTRY_COMPARE(played, QList({2, 0}));

        driver.whenDialog([&] { driver.click("Export"); });
        driver.key("Ctrl+E");
        const std::optional<File> file = driver.scratch.masks("art.hitmask");
        const hitmask::Animation walk = file->animation(0, 0);
        QVERIFY(walk.name == "walk" && !walk.loops && walk.steps.size() == 2);
        QVERIFY(walk.steps[0].frame == 2 && walk.steps[1].frame == 0 && walk.steps[1].duration == 20);
        QVERIFY(file->frame_pivot(0, 2) == Vector({1, 1}) && file->frame_pivot(0, 1) == Vector({1.5, 1}));
    }

    void deleteInTheListTakesTheAnimationAndNoMask() {
        Driver driver;
        driver.open({"a.a."}, {2, 1});
        driver.click("New Animation");
        driver.key("Return");
        driver.clickItem("Project", driver.workspace().sheet()->animations.at(0).name);
        driver.key("Del");
        QVERIFY(driver.workspace().sheet()->animations.empty());
        QCOMPARE(driver.rows(), QStringList("#.#."));
    }

    void theOnionSkinShowsTheNeighbours() {
        Driver driver;
        driver.open({".....a...", ".........", "........."}, {3, 3});
        const QColor plain = Driver::shown(driver.canvas(), {2, 0});
        driver.key("F3");
        QVERIFY(Driver::shown(driver.canvas(), {2, 0}) != plain);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(animation_test, QApplication, AnimationTest)
#include "animation_test.moc"
