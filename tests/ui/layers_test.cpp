#include "driver/driver.hpp"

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
        QTest::keyClicks(QApplication::focusWidget(), "<b>hazard");
        driver.key("Return");
        driver.canvas().click({2, 0});
        driver.click("Move Layer Up");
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
            QCOMPARE(Driver::shown(driver.canvas(), {1, 0}) == colourOf('a'), column == 0);
            driver.canvas().click({2, 0});
            driver.key("Del");
            QCOMPARE(driver.rows(), QStringList("##."));
            QVERIFY(driver.notice().contains(column == 0 ? "hidden" : "locked"));
            driver.key("Ctrl+Z");
        }
    }

    void theHistoryGoesBackAtAClick() {
        Driver driver;
        driver.open({"a.."});
        driver.canvas().click({1, 0});
        driver.canvas(Qt::RightButton).click({0, 0});
        driver.showTab("History");
        QCOMPARE(driver.control<QAbstractItemView>("History").model()->index(3, 0).data(),
                 "Erase with Brush");
        driver.clickRow("History", 1);
        QCOMPARE(driver.rows(), QStringList("#.."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(layers_test, QApplication, LayersTest)
#include "layers_test.moc"
