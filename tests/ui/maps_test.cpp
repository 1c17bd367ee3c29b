#include "driver/driver.hpp"
#include "support/tiled_level.hpp"

#include <QTreeWidget>

namespace hitmask::app {

class MapsTest : public QObject {
    Q_OBJECT

    /// Tile 1 of the tileset is solid in its lower half. The map is 8 x 2 tiles, with one on each layer.
    static QString writeMap(const Scratch& scratch) {
        return scratch.write(
            "level.tmx",
            QByteArray(R"(<map orientation="orthogonal" width="8" height="2" tilewidth="4" tileheight="4">
<tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4"><image source="tiles.png" width="8" height="4"/></tileset>
<layer name="Plants" width="8" height="2"><data encoding="csv">2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
<layer name="Ground" width="8" height="2"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2</data></layer></map>)"));
    }

    static QImage tiles() { return picture({"b.......", "........", "....aaaa", "....aaaa"}); }

    static void moveSecondTo(Driver& driver, QPoint position) {
        driver.dragSecondTo(position - driver.sprite(Slot::A).position);
    }

private slots:
    void aMapOpensWithTheChosenLayersAndFollowsItsTiles() {
        Driver driver;
        driver.scratch.write("tiles.png", tiles());
        driver.prompts.paths = {{writeMap(driver.scratch)}};
        driver.whenDialog([&] { driver.click("Use These"); });
        driver.key("Ctrl+O, Ctrl+4");
        const PreviewMap& map = driver.window().parts().preview.map();
        QTRY_VERIFY(map.collision().get(28, 6));
        QVERIFY(!map.collision().get(0, 2));

        driver.chooseSprite(Slot::A, "tiles", 0);
        driver.chooseSprite(Slot::B, "tiles", 0);
        driver.window().parts().preview.place(Slot::A, {12, -4});
        moveSecondTo(driver, {24, 1});
        driver.preview().click({31, 7});
        QCOMPARE(driver.workspace().frame(), 1);

        moveSecondTo(driver, {29, 5});
        QVERIFY(driver.verdict().startsWith("APART"));
        driver.canvas().click({5, 1});
        QTRY_VERIFY(driver.verdict().startsWith("HIT MAP: 1 px, first (29, 5)"));
    }

    void aPavedMapStartsWithItsCommonestTileAsTheFloor() {
        Driver driver;
        driver.scratch.write("tiles.png", picture(QStringList(4, "ssssaaaabbbb")));
        driver.prompts.paths = {{TiledLevel().layer("Ground", {"1123"}).write(driver.scratch)}};
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+O");
        QCOMPARE(driver.rows(), QStringList(4, "....########"));
        driver.key("K");
        driver.canvas().click({13, 1});
        QCOMPARE(driver.rows(), QStringList(4, "....####...."));

        driver.clickItem("Project", "level");
        driver.open({"a."}, {}, "hero.png");
        driver.click("Remove from Project");
        QVERIFY(driver.project().sheets.size() == 1 && driver.project().maps.size() == 1);
    }

    void aMissingImageCanBeLocated() {
        Driver driver;
        driver.prompts.paths = {{writeMap(driver.scratch)},
                                {driver.scratch.write("elsewhere/found.png", tiles())}};
        driver.prompts.answers = {0};
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+O");
        QCOMPARE(driver.prompts.questions, QStringList("level.tmx cannot be opened."));
        QCOMPARE(driver.rows()[3], "....####");
    }

    void aScratchMapIsStampedWalkedOnAndSpawnedIn() {
        Driver driver;
        driver.openImage(tiles(), {4, 4});
        driver.chooseSprite(Slot::B, "art", 0);
        driver.clickRow("Frames", 1);
        driver.key("Ctrl+3");
        driver.preview().drag({1, 9}, {5, 9});
        driver.preview(Qt::RightButton).click({1, 9});
        const PreviewScene& scene = driver.window().parts().preview;
        QCOMPARE(scene.map().collision().bounds(), Rect({4, 10, 4, 2}));

        moveSecondTo(driver, {5, 6});
        driver.key("S, Shift+Down");
        QCOMPARE(driver.sprite(Slot::B).position, QPoint(5, 9));

        driver.type("Spawn margin", "3");
        const Stencil free = scene.spawnArea(scene.map().extent());
        // The sprite's pixel lies 2 up and left of its pivot.
        QVERIFY(free.contains(QPoint(5, 6) + QPoint(2, 2)) && !free.contains(QPoint(5, 7) + QPoint(2, 2)));
        driver.click("Scatter");
        QCOMPARE(scene.scattered().size(), 10);
        for (const QPoint corner : scene.scattered()) {
            QVERIFY(free.contains(corner + QPoint(2, 2)));
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(maps_test, QApplication, MapsTest)
#include "maps_test.moc"
