#include "driver/driver.hpp"

namespace hitmask::app {

class SelectionTest : public QObject {
    Q_OBJECT

    static int listed(Driver& driver) {
        return driver.control<QAbstractItemView>("Frames").model()->rowCount();
    }

private slots:
    void movedPixelsFloatOverWhatTheyCross() {
        Driver driver;
        driver.open({"aa..a...", "a...a..."});
        driver.key("M");
        driver.canvas().drag({0, 0}, {1, 1});
        driver.canvas().drag({0, 0}, {3, 0});
        QCOMPARE(driver.rows(), QStringList({"...##...", "...##..."}));
        driver.key("Right, Right, Right, Shift+H");
        QCOMPARE(driver.rows(), QStringList({"....#.##", "....#..#"}));
        driver.canvas(Qt::LeftButton, Qt::ControlModifier).drag({6, 0}, {0, 0});
        QCOMPARE(driver.rows(), QStringList({"##..#.##", ".#..#..#"}));
    }

    void theMarqueeConfinesCommandsAndStrokes() {
        Driver driver;
        driver.open({"a.a.a.", "......"});
        driver.key("M");
        driver.canvas().drag({1, 0}, {3, 1});
        driver.key("Ctrl+I");
        QCOMPARE(driver.rows(), QStringList({"##.##.", ".###.."}));
        driver.key("Del, B");
        driver.canvas().drag({0, 1}, {5, 1});
        QCOMPARE(driver.rows(), QStringList({"#...#.", ".###.."}));
        driver.key("Ctrl+X, Ctrl+D, Ctrl+V, Up");
        QCOMPARE(driver.rows(), QStringList({"#####.", "......"}));
    }

    void oneShapeGoesOnAHundredTilesInOneStep() {
        Driver driver;
        QStringList pixels(32, QString(32, '.'));
        pixels[0][0] = 'a';
        driver.open(pixels, {2, 2});
        driver.key("Ctrl+C, V");
        driver.canvas().drag({2, 2}, {21, 21});
        const int steps = driver.history().count();
        driver.key("Ctrl+V");
        QCOMPARE(driver.rows().join("").count('#'), 101);
        QCOMPARE(driver.history().count(), steps + 1);
        QCOMPARE(driver.history().undoText(), "Paste: solid, 100 frames");
        driver.key("Ctrl+A, F");
        QCOMPARE(driver.rows(), QStringList(32, QString(32, '#')));
        driver.key("R");
        QCOMPARE(driver.rows().join("").count('#'), 1);
    }

    void framesAreSelectedInTheListToo() {
        Driver driver;
        driver.open({"a.a.a.a."}, {2, 1});
        driver.clickRow("Frames", 0);
        driver.clickRow("Frames", 2, 0, Qt::ControlModifier);
        driver.key("Ctrl+I");
        QCOMPARE(driver.rows(), QStringList(".##..##."));
        driver.clickRow("Frames", 3);
        driver.key("Shift+H");
        QCOMPARE(driver.rows(), QStringList(".##..#.#"));
    }

    void eachOfSeveralCutFramesKeepsItsOwnMask() {
        Driver driver;
        driver.open({"a...a...a........."}, {3, 1});
        driver.clickRow("Frames", 2);
        driver.clickRow("Frames", 0, 0, Qt::ControlModifier);
        driver.key("Ctrl+X");
        QCOMPARE(driver.rows(), QStringList("....#............."));
        driver.key("Ctrl+V");
        QCOMPARE(driver.rows(), QStringList("#...#...#........."));
        driver.clickRow("Frames", 3);
        driver.key("Ctrl+V");
        QCOMPARE(driver.rows(), QStringList("#...#...##.......#"));
        driver.key("Ctrl+A, Ctrl+V");
        QVERIFY(driver.notice().contains("masks of 2 frames"));
    }

    void aMaskIsPastedOntoFramesOfAnySizePivotOnPivot() {
        Driver driver;
        driver.openAtlas({{"small", picture({"...", ".a.", "..."})},
                          {"wide", picture({"b......", ".......", "......."})},
                          {"tall", picture({"c", ".", ".", ".", "."})}});
        driver.clickRow("Frames", 0);
        driver.key("Ctrl+C, Ctrl+A, Ctrl+V");
        QCOMPARE(driver.rows(1), QStringList({".......", "...#...", "......."}));
        QCOMPARE(driver.rows(2), QStringList({".", ".", "#", ".", "."}));
    }

    void aFilterDoesNotOutlastItsProject() {
        Driver driver;
        driver.open({"a.a."}, {2, 1});
        driver.type("Find frames", "ship");
        driver.choose("Frame filter", "Edited");
        driver.prompts.answers = {1};
        driver.key("Ctrl+N");
        driver.open({"a.a.a."}, {2, 1}, "next.png");
        QCOMPARE(listed(driver), 3);
    }

    void filtersShowWhichTilesAreDone() {
        Driver driver;
        driver.open({"a...a......a"}, {1, 1});
        driver.canvas().click({2, 0});
        driver.choose("Frame filter", "Empty");
        QCOMPARE(listed(driver), 8);
        driver.key("Right");
        QCOMPARE(*driver.workspace().frame(), 3);
        driver.key("Right");
        QCOMPARE(*driver.workspace().frame(), 5);
        driver.choose("Frame filter", "Edited");
        QCOMPARE(listed(driver), 1);
        driver.choose("Frame filter", "All");
        driver.type("Find frames", "1");
        QCOMPARE(listed(driver), 3);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(selection_test, QApplication, SelectionTest)
#include "selection_test.moc"
