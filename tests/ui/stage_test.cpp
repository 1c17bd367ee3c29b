#include "driver/driver.hpp"

#include <QComboBox>

namespace hitmask::app {

class StageTest : public QObject {
    Q_OBJECT

    static int countOf(const QImage& shown, QRgb colour) {
        int count = 0;
        for (int y = 0; y < shown.height(); ++y) {
            for (int x = 0; x < shown.width(); ++x) {
                count += shown.pixel(x, y) == colour ? 1 : 0;
            }
        }
        return count;
    }

    static int countOf(QWidget& widget, QRgb colour) { return countOf(widget.grab().toImage(), colour); }

    static void paintSquare(Driver& driver, QPoint from, QPoint to) {
        driver.key("U");
        driver.canvas().drag(from, to);
    }

private slots:
    void aMaskIsOutlinedOnAnyArtAtAnyZoom_data() {
        QTest::addColumn<QRgb>("art");
        QTest::addColumn<QString>("theme");
        for (const char* theme : {"Dark Theme", "Light Theme"}) {
            for (const QRgb art : {0xffffffffU, 0xff05050aU, 0xff3070e0U}) {
                QTest::addRow("%x, %s", art, theme) << art << theme;
            }
        }
    }

    void aMaskIsOutlinedOnAnyArtAtAnyZoom() {
        QFETCH(QRgb, art);
        QFETCH(QString, theme);
        Driver driver;
        QImage image(256, 128, QImage::Format_ARGB32);
        image.fill(art);
        driver.openImage(image, {128, 128});
        driver.menu({"View", theme});
        driver.choose("Rule", "None (paint by hand)");
        paintSquare(driver, {32, 32}, {95, 95});
        driver.clickRow("Frames", 0);
        const QRgb layer = driver.workspace().layer().colour;
        QVERIFY(countOf(driver.control<QAbstractItemView>("Frames"), layer) > 4 * 20);
        QVERIFY(countOf(driver.preview().view, layer) > 4 * 20);

        PixelView& view = driver.canvas().view;
        for (int steps = 0; steps < 6; ++steps) {
            view.stepZoom(-1);
            const QImage shown = view.grab().toImage();
            QVERIFY(countOf(shown, layer) >= 4 * 60 * view.zoom());
            // Inside, the art keeps its colour. Along the outline there is an edge that is dark on any art.
            const QPoint middle = driver.canvas().at({64, 64});
            QCOMPARE(shown.pixel(middle), art);
            int x = middle.x();
            while (shown.pixel(x, middle.y()) == art || shown.pixel(x, middle.y()) == layer) {
                ++x;
            }
            QVERIFY(qGray(shown.pixel(x, middle.y())) < 70);
        }
    }

    void theToolbarAndAHeldKeyChooseWhatShows() {
        Driver driver;
        driver.open(QStringList(5, "aaaaaaaaa."));
        driver.choose("Rule", "None (paint by hand)");
        paintSquare(driver, {0, 0}, {2, 2});
        const QColor art(colourOf('a'));
        const QColor layer(driver.workspace().layer().colour);
        const auto inside = [&] { return Driver::shown(driver.canvas(), {1, 1}); };
        const auto outside = [&] { return Driver::shown(driver.canvas(), {6, 3}); };
        QVERIFY(inside() == art && outside() != art);
        driver.click("Art");
        QVERIFY(inside() == art && outside() == art);
        QTest::keyPress(&driver.canvas().view, Qt::Key_Q);
        QVERIFY(inside() == layer && outside() != art);
        QTest::keyRelease(&driver.canvas().view, Qt::Key_Q);
        QCOMPARE(inside(), art);
        driver.click("Mask");
        QCOMPARE(inside(), layer);
        driver.key("F4");
        QVERIFY(inside() != layer);
    }

    void aLayerThatCoversAnotherDoesNotHideItUntilItIsSolo() {
        Driver driver;
        driver.open({".....", ".aaa.", ".aaa.", "....."});
        const QRgb first = driver.workspace().layer().colour;
        driver.key("Shift+N, Return");
        paintSquare(driver, {0, 0}, {4, 3});
        QCOMPARE(driver.control<QComboBox>("Current layer").currentText(), "layer");
        QVERIFY(countOf(driver.canvas().view, first) > 100);
        driver.key("Shift+S");
        QCOMPARE(countOf(driver.canvas().view, first), 0);
        QCOMPARE(driver.control<QLabel>("Painting").text(), "Painting solo:");
    }

    void eachSheetRemembersItsViewAndFrame() {
        Driver driver;
        driver.open(QStringList(8, QString(64, 'a') + '.'), {8, 8}, "first.png");
        driver.open({"b."}, {}, "second.png");
        driver.clickItem("Project", "first");
        PixelView& view = driver.canvas().view;
        const double whole = view.zoom();
        driver.clickRow("Frames", 6);
        driver.key("Z");
        const QRect zoomed = view.visibleArea();
        QVERIFY(view.zoom() > whole && zoomed.contains(QRect(48, 0, 8, 8)));

        driver.clickItem("Project", "second");
        driver.clickItem("Project", "first");
        QCOMPARE(view.visibleArea(), zoomed);
        driver.key("Ctrl+A, Ctrl+D");
        QCOMPARE(view.visibleArea(), zoomed);
        QCOMPARE(driver.workspace().selectedFrames(), std::vector{6});
    }

    void theFrameViewPaintsOneFrameOnly() {
        Driver driver;
        driver.open({"a........", ".........", "........."}, {3, 3});
        driver.clickRow("Frames", 1);
        driver.click("Frame View");
        QCOMPARE(driver.control<QLabel>("On the stage").text(), "art 1");
        driver.canvas().drag({4, 1}, {7, 1});
        QCOMPARE(driver.rows()[1], "....##...");
        QVERIFY(driver.hasControl("Timeline") && !driver.hasControl("Preview"));
    }

    void theStageHasAContextMenu() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        driver.key("V");
        driver.canvas(Qt::RightButton).click({4, 0});
        driver.pick("Fill");
        QCOMPARE(driver.rows(), QStringList("#..###"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(stage_test, QApplication, StageTest)
#include "stage_test.moc"
