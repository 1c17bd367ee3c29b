#include "driver/driver.hpp"

#include <QPushButton>
#include <QSlider>

#include <QSpinBox>

namespace hitmask::app {

/// Keeps a job from hearing that its work is done, so it stays busy for as long as a test needs.
class ResultSwallower : public QObject {
public:
    bool eventFilter(QObject* /*job*/, QEvent* event) override { return event->type() == QEvent::MetaCall; }
};

class GeneratingTest : public QObject {
    Q_OBJECT

private slots:
    void aSliderActsAtOnceAndIsOneStep() {
        Driver driver;
        QImage glow = picture({"aaaa."});
        for (const int x : {0, 1, 2}) {
            glow.setPixel(x, 0, qRgba(9, 9, 9, std::array{1, 127, 128}.at(x)));
        }
        driver.openImage(glow, {});
        const int steps = driver.history().count();
        driver.control<QSlider>("Alpha above").setFocus();
        driver.key("Home, Right");
        QCOMPARE(driver.rows(), QStringList(".###."));
        driver.key("End");
        QCOMPARE(driver.rows(), QStringList("...#."));
        QCOMPARE(driver.history().count(), steps + 1);
        driver.type("Alpha above", "127");
        QCOMPARE(driver.rows(), QStringList("..##."));
    }

    void aNumberFieldLeavesTheWindowItsKeys() {
        Driver driver;
        driver.open({".a..."});
        driver.control<QSpinBox>("Grow").setFocus();
        driver.key("Ctrl+A, 2");
        QCOMPARE(driver.rows(), QStringList("####."));
        driver.key("Ctrl+Z, E");
        QCOMPARE(driver.rows(), QStringList(".#..."));
        QCOMPARE(driver.history().redoText(), "Change Grow: solid, art");
        QVERIFY(driver.workspace().toolOptions().tool == ToolId::Eraser);

        driver.key("Return");
        driver.whileAway([] {});
        driver.key("B");
        QVERIFY(driver.workspace().toolOptions().tool == ToolId::Brush);
    }

    void cancelUndoesOnlyWhatIsBeingGenerated() {
        Driver driver;
        std::mt19937 random(1);
        driver.openImage(randomPicture(random, {1024, 640}), {16, 16});
        const Job& job = driver.window().parts().editor.masks.job();
        QTRY_VERIFY(!job.isBusy());
        const Project before = driver.project();
        ResultSwallower swallower;
        const_cast<Job&>(job).installEventFilter(&swallower);

        driver.type("Alpha above", "9");
        QTRY_VERIFY(driver.hasControl("Cancel generating"));
        driver.key("Ctrl+X");
        QVERIFY(driver.notice().contains("still being generated"));
        driver.click("Cancel generating");
        QVERIFY(driver.project() == before && !job.isBusy());

        driver.type("Grow", "1");
        QTRY_VERIFY(driver.hasControl("Cancel generating"));
        driver.canvas().click({500, 300});
        const Project painted = driver.project();
        driver.click("Cancel generating");
        QVERIFY(driver.project() == painted && driver.hasControl("Generate Again"));
    }

    void keysArePickedFromTheArtForEachSheet() {
        Driver driver;
        QImage image = picture({"mmabm"});
        image.setPixel(4, 0, colourOf('m') + 3);
        driver.openImage(image, {}, "first.png");
        driver.canvas(Qt::LeftButton, Qt::AltModifier).click({0, 0});
        QCOMPARE(driver.rows(), QStringList("..###"));
        driver.type("Tolerance of key 1", "3");
        driver.key("I");
        driver.canvas().click({2, 0});
        QCOMPARE(driver.rows(), QStringList("...#."));
        driver.click("Remove key " + QColor(colourOf('a')).name());
        QCOMPARE(driver.rows(), QStringList("..##."));

        driver.open({"#m"}, {}, "second.png");
        driver.canvas().click({0, 0});
        QCOMPARE(driver.rows(), QStringList(".#"));
        QCOMPARE(maskRows(driver.snapshot(), 0), QStringList("..##."));
    }

    void eachKeyHasAToleranceOfItsOwn() {
        Driver driver;
        QImage image = picture({"mmaa"});
        image.setPixel(1, 0, colourOf('m') ^ 4);
        image.setPixel(3, 0, colourOf('a') ^ 4);
        driver.openImage(image, {});
        driver.key("I");
        driver.canvas().click({0, 0});
        driver.canvas().click({2, 0});
        QCOMPARE(driver.rows(), QStringList(".#.#"));
        driver.type("Tolerance of key 2", "4");
        QCOMPARE(driver.rows(), QStringList(".#.."));
    }

    void clickedFloorTilesBecomeEmptyEverywhere() {
        Driver driver;
        driver.open({"sstsrrrdddddsxss", "tsssrsrddddddsss", "sststrrdddddssss", "ssssrrrsdddddsss"}, {4, 4});
        driver.choose("Rule", "Floor tiles");
        driver.canvas().click({0, 0});
        driver.canvas().click({9, 0});
        QCOMPARE(driver.rows(), QStringList({"....###.........", "....###.........", ".....##.........",
                                             "....###........."}));
        driver.type("Despeckle", "0");
        QCOMPARE(driver.rows()[0], "....###......#..");
    }

    void anOpaqueTilesetOpensReadyForFloorClicks() {
        Driver driver;
        std::mt19937 random(1);
        QImage tileset(4 * 17 + 1, 3 * 17 + 1, QImage::Format_ARGB32);
        for (int y = 0; y < tileset.height(); ++y) {
            for (int x = 0; x < tileset.width(); ++x) {
                const char colour =
                    x % 17 == 0 || y % 17 == 0 ? '#' : "stuvwxyz"[x / 17 * 2 + between(random, 0, 1)];
                tileset.setPixel(x, y, colourOf(colour));
            }
        }
        driver.prompts.paths = {{driver.scratch.write("ground.png", tileset)}};
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+O");
        driver.canvas().click({5, 5});
        QCOMPARE(driver.rows().join("").count('#'), 9 * 16 * 16);
    }

    void selectedFramesCanHaveTheirOwnRecipe() {
        Driver driver;
        driver.open({"a.aa.a"}, {3, 1});
        driver.clickRow("Frames", 1);
        driver.click("Recipe of the frames");
        driver.choose("Fit", "Bounding box");
        QCOMPARE(driver.rows(), QStringList("#.####"));
        driver.click("Use the Sheet's");
        QCOMPARE(driver.rows(), QStringList("#.##.#"));
    }

    void aChangeToFramesWithDifferentRecipesChangesOnlyThatSetting() {
        Driver driver;
        driver.open({".a...a..a...a."}, {7, 1});
        driver.clickRow("Frames", 1);
        driver.click("Recipe of the frames");
        driver.choose("Fit", "Bounding box");
        driver.clickRow("Frames", 0, 0, Qt::ControlModifier);
        driver.type("Grow", "1");
        QCOMPARE(driver.rows(), QStringList("###.##########"));
    }

    void pickingOrMarkingFloorLeavesAHandPaintedLayerAsItIs() {
        Driver driver;
        driver.open({"aabb"}, {2, 1});
        driver.key("Shift+N, Return");
        driver.canvas().click({0, 0});
        const Project before = driver.project();
        driver.canvas(Qt::LeftButton, Qt::AltModifier).click({2, 0});
        for (const char* tool : {"I", "K"}) {
            driver.key(tool);
            driver.canvas().click({2, 0});
            QVERIFY(driver.notice().contains("under Rule first"));
        }
        QVERIFY(driver.project() == before);
    }

    void aHurtboxFollowsTheBodyAsItIsPainted() {
        Driver driver;
        driver.open(QStringList(3, "aaaa."));
        driver.key("Shift+N, Return");
        driver.choose("Rule", "Another layer");
        driver.type("Grow", "-1");
        QCOMPARE(driver.rows()[1], ".##..");
        driver.clickRow("Layers", 0, 3);
        driver.canvas().click({4, 1});
        driver.clickRow("Layers", 1, 3);
        QCOMPARE(driver.rows()[1], ".###.");
    }

    void aCollisionImageMustFitTheArt() {
        Driver driver;
        driver.open({"aaa"});
        driver.prompts.paths = {{driver.scratch.write("small.png", picture({"a"}))},
                                {driver.scratch.write("hits.png", picture({".a."}))}};
        driver.choose("Read from", "A collision image…");
        QCOMPARE(driver.prompts.errors.value(0).file, driver.scratch.path("small.png"));
        QCOMPARE(driver.rows(), QStringList("###"));
        driver.choose("Read from", "A collision image…");
        QCOMPARE(driver.rows(), QStringList(".#."));
    }

    void aReskinUsesTheFirstSheetsMasks() {
        Driver driver;
        driver.open({"a..a"}, {2, 1}, "summer.png");
        driver.open({"bbbb"}, {2, 1}, "winter.png");
        driver.menu({"Sheet", "Use Masks Of", "summer"});
        QCOMPARE(driver.rows(), QStringList("#..#"));
        driver.click("Use Its Own");
        QCOMPARE(driver.rows(), QStringList("####"));
    }

    void anotherGridKeepsTheEdits() {
        Driver driver;
        driver.open({"a....."}, {3, 1});
        driver.canvas().click({4, 0});
        driver.whenDialog([&] {
            driver.type("Tile width", "9");
            QVERIFY(!driver.control("Slice").isEnabled());
            driver.type("Tile width", "2");
            driver.click("Slice");
        });
        driver.key("Ctrl+G");
        QCOMPARE(driver.workspace().sheet()->frameCount(), 3);
        QCOMPARE(driver.rows(), QStringList("#...#."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(generating_test, QApplication, GeneratingTest)
#include "generating_test.moc"
