#include "driver/driver.hpp"

#include <QComboBox>

namespace hitmask::app {

class LayersTest : public QObject {
    Q_OBJECT

    static QStringList names(Driver& driver) {
        QStringList found;
        std::ranges::transform(driver.project().layers, std::back_inserter(found), &Layer::name);
        return found;
    }

private slots:
    void layersAreAddedNamedOrderedColouredAndDeleted() {
        Driver driver;
        driver.open({"a.."});
        driver.click("New Layer");
        driver.pick("Empty Layer");
        driver.write("<b>hazard");
        driver.key("Return");
        driver.canvas().click({2, 0});
        driver.rightClickItem("Layers", "<b>hazard");
        driver.pick("Move Layer Up");
        QCOMPARE(names(driver), QStringList({"<b>hazard", "solid"}));
        QCOMPARE(maskRows(driver.snapshot(), 0, 0), QStringList("..#"));
        QCOMPARE(maskRows(driver.snapshot(), 0, 1), QStringList("#.."));

        driver.prompts.colour = Qt::red;
        driver.clickRow("Layers", 0, 2);
        QCOMPARE(driver.project().layers[0].colour, qRgb(255, 0, 0));

        driver.click("Delete Layer");
        QCOMPARE(names(driver), QStringList("solid"));
        QVERIFY(!driver.control("Delete Layer").isEnabled());
        driver.key("Ctrl+Z");
        QCOMPARE(maskRows(driver.snapshot(), 0, 0), QStringList("..#"));
    }

    void hiddenAndLockedLayersAreLeftAloneAndSayWhy() {
        Driver driver;
        driver.open({"aa."});
        for (const int column : {0, 1}) {
            driver.clickRow("Layers", 0, column);
            QCOMPARE(driver.control<QLabel>("Painting").text(), column == 0 ? "Hidden:" : "Locked:");
            driver.canvas().click({2, 0});
            driver.key("Del");
            QCOMPARE(driver.rows(), QStringList("##."));
            QVERIFY(driver.notice().contains(column == 0 ? "hidden" : "locked"));
            driver.key("Ctrl+Z");
        }
    }

    void theArrowKeysStopAtTheFirstAndLastLayer() {
        Driver driver;
        driver.open({"a.."});
        driver.key("Shift+N, Return");
        driver.canvas().view.setFocus();
        driver.key("Up, Up");
        QCOMPARE(driver.control<QComboBox>("Current layer").currentText(), "solid");
        driver.key("Down, Down");
        QCOMPARE(driver.control<QComboBox>("Current layer").currentText(), "layer");
    }

    void theHistoryNamesTheLayerAndTheFrame() {
        Driver driver;
        driver.open({"a..a.."}, {3, 1});
        driver.clickRow("Frames", 1);
        driver.key("F");
        QCOMPARE(driver.history().undoText(), "Fill: solid, frame 1");
    }

    void aContextMenuOutlivesAnEntryThatWaitsForWork() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        for (const int frame : {0, 1}) {
            driver.rightClickItem("Frames", QString::number(frame));
            driver.pick("Fill");
            QCOMPARE(driver.rows(frame), QStringList("###"));
        }
    }

    void tilesMoveOrAreCopiedToAnotherLayerInOneStep() {
        Driver driver;
        driver.open({"a..b..c.."}, {3, 1});
        driver.canvas().click({5, 0});
        driver.rightClickItem("Frames", "1");
        driver.pick("Move to Layer");
        QTRY_VERIFY(QApplication::activePopupWidget()->actions().size() < 4);
        driver.pick("New Layer");
        QCOMPARE(names(driver), QStringList({"solid", "layer"}));
        QCOMPARE(maskRows(driver.snapshot(), 0, 0), QStringList("#.....#.."));
        QCOMPARE(maskRows(driver.snapshot(), 0, 1), QStringList("...#.#..."));

        driver.clickItem("Layers", "solid");
        driver.clickRow("Frames", 2);
        driver.menu({"Mask", "Copy to Layer", "layer"});
        QCOMPARE(maskRows(driver.snapshot(), 0, 0), QStringList("#.....#.."));
        QCOMPARE(maskRows(driver.snapshot(), 0, 1), QStringList("...#.##.."));
        driver.key("Ctrl+Z");
        QCOMPARE(maskRows(driver.snapshot(), 0, 1), QStringList("...#.#..."));

        driver.canvas().click({4, 0});
        driver.key("Ctrl+A");
        for (int times = 0; times < 2; ++times) {
            driver.whenDialog([&] {
                driver.write("move layer");
                QVERIFY(!driver.items("Commands").contains("Undo"));
            });
            driver.key("Ctrl+K");
            driver.menu({"Mask", "Move to Layer", "layer"});
            QCOMPARE(maskRows(driver.snapshot(), 0, 1), QStringList("#..####.."));
        }
    }

    void theHistoryGoesBackAtAClick() {
        Driver driver;
        driver.open({"a.."});
        driver.canvas().click({1, 0});
        driver.canvas(Qt::RightButton).click({0, 0});
        driver.key("Ctrl+H");
        QCOMPARE(driver.control<QAbstractItemView>("History").model()->index(3, 0).data(),
                 "Erase with Brush: solid, frame 0");
        driver.rightClickItem("History", "Start");
        QCOMPARE(driver.history().index(), 3);
        driver.clickRow("History", 1);
        QCOMPARE(driver.rows(), QStringList("#.."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(layers_test, QApplication, LayersTest)
#include "layers_test.moc"
