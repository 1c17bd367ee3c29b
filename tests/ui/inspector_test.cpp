#include "driver/driver.hpp"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QWheelEvent>

namespace hitmask::app {

class InspectorTest : public QObject {
    Q_OBJECT

    static void openThree(Driver& driver) {
        for (const char* name : {"bats.png", "cats.png", "dogs.png"}) {
            driver.open({"..a....a.."}, {5, 1}, name);
        }
    }

    static QStringList allMasks(Driver& driver) {
        return maskRows(driver.snapshot(), 0) + maskRows(driver.snapshot(), 1) +
               maskRows(driver.snapshot(), 2);
    }

private slots:
    void aRecipeIsSetOnceAndOverriddenBySheetOrFrame() {
        Driver driver;
        openThree(driver);
        driver.click("Recipe of the project");
        driver.type("Grow", "1");
        QCOMPARE(allMasks(driver), QStringList(3, ".###..###."));

        driver.clickItem("Project", "cats");
        driver.click("Recipe of the sheets");
        driver.type("Grow", "2");
        driver.clickRow("Frames", 1);
        driver.click("Recipe of the frames");
        driver.type("Grow", "0");
        QCOMPARE(allMasks(driver), QStringList({".###..###.", "#####..#..", ".###..###."}));

        driver.click("Inherit Grow");
        QCOMPARE(driver.rows(), QStringList("##########"));
        driver.click("Recipe of the project");
        driver.click("Reset to the Project's");
        QCOMPARE(allMasks(driver), QStringList(3, ".###..###."));

        driver.open({"..b.."}, {}, "later.png");
        QCOMPARE(driver.rows(), QStringList(".###."));
    }

    void severalSheetsShowWhatDiffersAsMixedAndChangeTogether() {
        Driver driver;
        openThree(driver);
        driver.type("Grow", "2");
        driver.clickItem("Project", "cats", Qt::ControlModifier);
        QCOMPARE(driver.control<QSpinBox>("Grow").text(), "");
        QCOMPARE(driver.control<QSpinBox>("Despeckle").text(), "0 px");
        const int steps = driver.history().count();
        driver.type("Grow", "1");
        QCOMPARE(allMasks(driver), QStringList({"..#....#..", ".###..###.", ".###..###."}));
        QCOMPARE(driver.history().count(), steps + 1);

        driver.choose("Rule", "The whole frame");
        driver.key("Ctrl+Shift+A");
        QCOMPARE(driver.control<QComboBox>("Rule").currentIndex(), -1);
    }

    void theWheelAndATypedUnitChangeNothingElse() {
        Driver driver;
        driver.open({"..a.."});
        QWheelEvent turn({4, 4}, {4, 4}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.control("Rule"), &turn);
        driver.type("Grow", "1 px");
        QCOMPARE(driver.rows(), QStringList(".###."));
        QVERIFY(driver.workspace().toolOptions().tool == ToolId::Brush);
        QCOMPARE(driver.control<QComboBox>("Rule").currentText(), "Alpha");
    }

    void onlyTheSettingsThatApplyAreShown() {
        Driver driver;
        driver.open({"a.."});
        QVERIFY(driver.hasControl("Despeckle") && !driver.hasControl("Alpha above") &&
                !driver.hasControl("Keep tiles meeting"));
        driver.type("Grow", "-1");
        QVERIFY(driver.hasControl("Keep tiles meeting"));
        driver.choose("Rule", "None (paint by hand)");
        QVERIFY(!driver.hasControl("Despeckle") && !driver.hasControl("Grow"));
    }

    void softArtGetsAThresholdAndAHistogram() {
        Driver driver;
        QImage glow = picture({"aaaaaaaa"});
        glow.setPixel(0, 0, qRgba(9, 9, 9, 20));
        glow.setPixel(7, 0, qRgba(9, 9, 9, 60));
        driver.openImage(glow, {});
        QCOMPARE(driver.rows(), QStringList(".######."));
        driver.type("Alpha above", "0");
        QTRY_VERIFY(driver.hasControl("Use the proposed threshold"));

        // Above its groove, the slider has nothing but the bars and the mark of the proposal.
        const QImage slider = driver.control<QSlider>("Alpha above").grab().toImage();
        int marked = 0;
        for (int x = 0; x < slider.width(); ++x) {
            marked +=
                slider.pixel(x, slider.height() - 13) != slider.pixel(slider.width() * 3 / 4, 2) ? 1 : 0;
        }
        QVERIFY(marked >= 5 && marked < slider.width() / 4);
        driver.click("Use the proposed threshold");
        QCOMPARE(driver.rows(), QStringList(".######."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(inspector_test, QApplication, InspectorTest)
#include "inspector_test.moc"
