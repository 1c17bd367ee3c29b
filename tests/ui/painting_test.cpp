#include "driver/driver.hpp"

#include <QWheelEvent>

namespace hitmask::app {

class PaintingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    /// Two empty frames of 5 x 5, on a layer that generates nothing.
    Driver& blank() {
        m_driver->open(QStringList(5, "aaabb.bbba"), {5, 5});
        m_driver->choose("Rule", "None (paint by hand)");
        return *m_driver;
    }

private slots:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void aFastStrokeHasNoGapsAndIsOneStep() {
        Driver& driver = blank();
        const int steps = driver.history().count();
        driver.canvas().press({0, 0});
        driver.canvas().move({4, 4});
        driver.canvas().move({9, 4});
        const QStringList stroke = {"#.........", ".#........", "..#.......", "...#......", "....######"};
        QCOMPARE(driver.rows(), stroke);
        QCOMPARE(driver.history().count(), steps);
        driver.canvas().release({9, 4});
        QCOMPARE(driver.history().count(), steps + 1);
        QCOMPARE(driver.history().undoText(), "Brush: solid, 2 frames");
        driver.key("Ctrl+Z");
        QCOMPARE(driver.rows(), QStringList(5, ".........."));
        driver.key("Ctrl+Y");
        QCOMPARE(driver.rows(), stroke);
    }

    void escapeAndUndoAbandonAStroke() {
        Driver& driver = blank();
        for (const char* keys : {"Esc", "Ctrl+Z"}) {
            driver.canvas().press({0, 0});
            driver.key(keys);
            driver.canvas().move({3, 0});
            driver.canvas().release({3, 0});
            QCOMPARE(driver.rows(), QStringList(5, ".........."));
            QCOMPARE(driver.history().undoText(), "Change Rule: solid, art");
        }
    }

    void brushesHaveSizesAndShapes() {
        Driver& driver = blank();
        driver.key("+, +");
        driver.canvas().click({2, 2});
        driver.click("Square Brush");
        driver.canvas().click({7, 2});
        driver.key("-, -");
        driver.canvas(Qt::RightButton).click({2, 2});
        driver.key("E");
        driver.canvas().click({6, 1});
        driver.canvas(Qt::LeftButton, Qt::ShiftModifier).click({8, 3});
        QCOMPARE(driver.rows(),
                 QStringList({"..........", "..#....##.", ".#.#..#.#.", "..#...##..", ".........."}));
    }

    void shapesFollowTheMouseUntilItLetsGo() {
        Driver& driver = blank();
        driver.key("L");
        driver.canvas().press({0, 0});
        driver.canvas().move({0, 4});
        driver.canvas().move({3, 0});
        driver.canvas().release({3, 0});
        driver.key("U");
        driver.canvas().drag({3, 4}, {1, 2});
        driver.key("Shift+U");
        driver.click("Draw Filled");
        driver.canvas().drag({5, 0}, {9, 4});
        QCOMPARE(driver.rows(),
                 QStringList({"####..###.", ".....#...#", ".###.#...#", ".###.#...#", ".###..###."}));
    }

    void aPolygonTakesClicksUntilEnter() {
        Driver& driver = blank();
        driver.key("Shift+D");
        for (const QPoint corner : {QPoint(0, 0), QPoint(4, 4), QPoint(0, 4)}) {
            driver.canvas().click(corner);
        }
        driver.canvas(Qt::NoButton).move({9, 0});
        driver.key("Return");
        QCOMPARE(driver.rows(),
                 QStringList({"#.........", "##........", "###.......", "####......", "#####....."}));
        QCOMPARE(driver.history().undoText(), "Polygon: solid, frame 0");
    }

    void fillStopsAtTheMaskAndTheWandAtTheArt() {
        Driver& driver = blank();
        driver.canvas().drag({6, 0}, {6, 4});
        driver.key("G");
        driver.canvas().click({2, 2});
        QCOMPARE(driver.rows(), QStringList(5, "#######..."));
        driver.key("W");
        driver.canvas(Qt::RightButton).click({3, 0});
        QCOMPARE(driver.rows(), QStringList(5, "###..##..."));
        driver.click("Contiguous");
        driver.canvas().click({0, 0});
        QCOMPARE(driver.rows(), QStringList(5, "###..##..#"));
    }

    void strokesCanBeConfinedAndMirrored() {
        Driver& driver = blank();
        driver.click("Stay Inside the Art");
        driver.canvas().drag({0, 0}, {9, 0});
        driver.click("Stay Inside the Frame");
        driver.canvas().drag({3, 2}, {9, 2});
        driver.click("Mirror Left and Right");
        driver.click("Mirror Top and Bottom");
        driver.canvas().click({6, 1});
        QCOMPARE(driver.rows(),
                 QStringList({"#####.####", "......#.#.", "...##.....", "......#.#.", ".........."}));
    }

    void handEditsOutlastTheRuleUntilTheyAreReset() {
        Driver& driver = blank();
        driver.canvas().click({5, 0});
        driver.canvas(Qt::RightButton).drag({0, 0}, {1, 0});
        driver.choose("Rule", "Alpha");
        QCOMPARE(driver.rows()[0], "..########");
        driver.click("Ink: Back to Generated");
        driver.canvas().drag({1, 0}, {5, 0});
        QCOMPARE(driver.rows()[0], ".####.####");
    }

    void zoomingKeepsThePixelUnderTheMouseAndPanningPaintsNothing() {
        Driver& driver = blank();
        PixelView& view = driver.canvas().view;
        const QPoint mouse = driver.canvas().at({7, 1});
        const double before = view.zoom();
        QWheelEvent turn(mouse, view.mapToGlobal(mouse), {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase,
                         false);
        QApplication::sendEvent(&view, &turn);
        QVERIFY(view.zoom() > before);
        QCOMPARE(pixelAt(view.toScene(mouse)), QPoint(7, 1));

        view.setFocus();
        QTest::keyPress(&view, Qt::Key_Space);
        driver.canvas().drag({7, 1}, {5, 1});
        QTest::keyRelease(&view, Qt::Key_Space);
        QCOMPARE(pixelAt(view.toScene(mouse)), QPoint(9, 1));
        QCOMPARE(driver.rows(), QStringList(5, ".........."));
        driver.key("3");
        QCOMPARE(view.zoom(), 4);
        driver.key("Ctrl+0");
        QCOMPARE(view.zoom(), before);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(painting_test, QApplication, PaintingTest)
#include "painting_test.moc"
