#include "driver/driver.hpp"

namespace hitmask::app {

class ProjectTreeTest : public QObject {
    Q_OBJECT

    static void openHeroAndTiles(Driver& driver) {
        driver.open({"a.b.c."}, {2, 1}, "hero.png");
        driver.clickRow("Frames", 1);
        driver.clickRow("Frames", 2, 0, Qt::ControlModifier);
        driver.key("Alt+N");
        driver.write("jump");
        driver.key("Return");
        driver.open({"dd"}, {}, "tiles.png");
    }

private slots:
    void aSearchLeadsToAnAnimationByKeysAlone() {
        Driver driver;
        openHeroAndTiles(driver);
        driver.key("Ctrl+F");
        driver.write("JUM");
        QCOMPARE(driver.items("Project"), QStringList("hero"));
        driver.key("Return, Esc, F");
        QCOMPARE(driver.rows(), QStringList("#.####"));
        QVERIFY(driver.hasControl("Frame duration"));
    }

    void theContextMenuRenamesAndRemoves() {
        Driver driver;
        openHeroAndTiles(driver);
        driver.rightClickItem("Project", "hero");
        driver.pick("Rename");
        driver.write("knight");
        driver.key("Return");
        driver.rightClickItem("Project", "tiles");
        driver.pick("Remove from Project");
        QCOMPARE(driver.items("Project"), QStringList("knight"));
        driver.key("Ctrl+Z");
        QCOMPARE(driver.items("Project"), QStringList({"knight", "tiles"}));
    }

    void longNamesGetTheRoomToBeReadWhole() {
        Driver driver;
        driver.open({"a"}, {}, "a.png");
        driver.open({"a"}, {}, "the_second_boss_of_the_crystal_caves_in_its_enraged_form_version_2.png");
        const auto& tree = driver.control<QAbstractItemView>("Project");
        QVERIFY(tree.visualRect(tree.model()->index(1, 0)).height() >= 3 * tree.fontMetrics().height());

        driver.openAtlas(
            {{"playerShip1_blue.png", picture({"a"})}, {"playerShip1_green.png", picture({"b"})}});
        const auto& frames = driver.control<QAbstractItemView>("Frames");
        QCOMPARE(driver.items("Frames")[1], "playerShip1_green");
        QVERIFY(frames.visualRect(frames.model()->index(1, 0)).width() >
                frames.fontMetrics().horizontalAdvance("playerShip1_green") + 43);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(project_tree_test, QApplication, ProjectTreeTest)
#include "project_tree_test.moc"
