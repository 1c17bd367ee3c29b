#include "driver/driver.hpp"
#include "support/tiled_level.hpp"
#include "ui/canvas/pixel_painting.hpp"

#include <QSignalSpy>

namespace hitmask::app {

class LevelsTest : public QObject {
    Q_OBJECT

    static void open(Driver& driver, const TiledLevel& level, const std::function<void()>& inTable = {}) {
        driver.prompts.paths = {{level.write(driver.scratch)}};
        driver.whenDialog([&] {
            if (inTable) {
                inTable();
            }
            driver.click("Use These");
        });
        driver.key("Ctrl+O");
    }

    /// As the stage has it, once it has caught up.
    static MapView collision(Driver& driver, int layer = 0) {
        const LevelBaker& baked = driver.window().parts().level.baked();
        QTest::qVerify(QTest::qWaitFor([&] { return !baked.isBusy(); }), "a bake", "", __FILE__, __LINE__);
        return baked.collision(driver.project().layers.at(layer).id);
    }

    static QStringList rowsIn(Driver& driver, const QRect& area, int layer = 0) {
        return rowsOf(collision(driver, layer).to_bitmap(toCore(area)));
    }

    static void playFrom(Driver& driver, QPoint pixel) {
        collision(driver);
        driver.canvas(Qt::NoButton).move(pixel);
        driver.canvas().view.setFocus();
        driver.key("Return");
    }

    /// In steps of the game, so that it does not depend on the clock.
    static void hold(Driver& driver, Qt::Key key, int steps) {
        QTest::keyPress(&driver.canvas().view, key);
        for (int step = 0; step < steps; ++step) {
            driver.window().parts().play.advance();
        }
        QTest::keyRelease(&driver.canvas().view, key);
    }

    static QString status(Driver& driver) { return driver.window().parts().play.status(); }

private slots:
    void theTableChangesTheProposalAndUndoTakesThatBack() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}).layer("Decoration", {".2."}), [&] {
            QCOMPARE(driver.items("Map layers"), QStringList({"Decoration", "Terrain"}));
        });
        QCOMPARE(rowsIn(driver, {0, 3, 12, 1}), QStringList("####........"));
        driver.whenDialog([&] {
            driver.clickRow("Map layers", 0, 3);
            driver.click("Use These");
        });
        driver.key("Ctrl+L");
        QCOMPARE(driver.project().layers.at(1).role, Role::one_way);
        QCOMPARE(rowsIn(driver, {0, 3, 12, 1}, 1), QStringList("....####...."));
        driver.key("Ctrl+Z");
        QCOMPARE(driver.project().layers.size(), 1U);
    }

    void paintGoesToTheTileWhereverItLiesAndHoweverItIsFlipped() {
        Driver driver;
        open(driver, TiledLevel()
                         .layer("Terrain", {"2.2"})
                         .raw("<layer name='Walls'><data encoding='csv'>0,2147483650,0</data></layer>"));
        driver.key("B");
        driver.canvas().click({4, 0});
        QCOMPARE(rowsIn(driver, {0, 0, 12, 1}), QStringList("...##......#"));
        driver.key("Ctrl+Z");
        driver.canvas(Qt::RightButton).drag({2, 3}, {4, 3});
        QCOMPARE(rowsIn(driver, {0, 3, 12, 1}), QStringList("##....####.."));
    }

    void tilesAreSelectedOnTheLevelAndGivenARoleAndATag() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"13.3"}));
        driver.canvas(Qt::LeftButton, Qt::ControlModifier).click({4, 1});
        QCOMPARE(driver.workspace().frame(), 2);
        driver.menu({"Map", "Give Role", "ladder"});
        QCOMPARE(rowsIn(driver, {0, 0, 16, 1}), QStringList("####............"));
        QCOMPARE(rowsIn(driver, {0, 0, 16, 1}, 1), QStringList("....#..#....#..#"));

        driver.key("Ctrl+T");
        driver.write("speed=2");
        driver.key("Return");
        QVERIFY(!driver.control("New tag").hasFocus());
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+E");
        QTRY_VERIFY(driver.scratch.masks("level.hitmask"));
        const File file = *driver.scratch.masks("level.hitmask");
        QVERIFY(file.layer_role(1) == Role::ladder && file.property_at(0, 1, 12, 0, "speed") == "2");
    }

    void aSideThatWrapsTakesTheOppositeOneAlong() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        driver.choose("Left side", "Wraps");
        driver.choose("Bottom side", "Solid");
        QVERIFY(collision(driver).get(13, 1) && collision(driver).get(6, 5) && !collision(driver).get(6, -1));
    }

    void theHeroRunsSaysWhatItTouchesAndLeavesAMarkWhereItSnags() {
        Driver driver;
        // Its second tile is a lip of one pixel.
        driver.scratch.write("tiles.png", picture({"aaaa....c..cdddd", "aaaa....c..c....", "aaaa....c..c....",
                                                   "aaaabbbbc..c...."}));
        open(driver, TiledLevel("<tile id='2' type='spikes'/>")
                         .layer("Terrain", {"........", "........", "...32...", "11111111"}));
        driver.choose("Hero", "A box");
        driver.type("Step", "0");
        playFrom(driver, {2, 2});
        hold(driver, Qt::Key_Right, 90);
        QVERIFY2(status(driver).contains("Stands on solid: tile 0 of tiles") &&
                     status(driver).contains("Touches hazard: tile 2 of tiles (class=spikes)"),
                 qPrintable(status(driver)));
        driver.click("Snags");
        QVERIFY(!driver.window().parts().play.isPlaying());
        QCOMPARE(driver.workspace().frame(), 1);
        driver.menu({"Mask", "Clear"});
        QTRY_VERIFY(!driver.hasControl("Snags"));
    }

    void aSnagGoesAwayWithItsLayer() {
        Driver driver;
        driver.scratch.write("tiles.png", picture({"aaaa....c..cdddd", "aaaa....c..c....", "aaaa....c..c....",
                                                   "aaaabbbbc..c...."}));
        open(driver, TiledLevel("<tile id='2' type='spikes'/>")
                         .layer("Terrain", {"........", "........", "...32...", "11111111"}));
        driver.choose("Hero", "A box");
        driver.type("Step", "0");
        playFrom(driver, {2, 2});
        hold(driver, Qt::Key_Right, 90);
        QVERIFY(driver.hasControl("Snags"));
        driver.menu({"Layer", "Delete Layer"});
        QVERIFY(!driver.hasControl("Snags"));
    }

    void aHeroThatKeepsLeavingTheMapKeepsStartingAgain() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"....", "....", "1..."}));
        driver.type("Speed", "600");
        PlayTest& play = driver.window().parts().play;
        const QSignalSpy drops(&play, &PlayTest::dropped);
        playFrom(driver, {1, 4});
        QTest::qWait(400);
        QTest::keyPress(&driver.canvas().view, Qt::Key_Left);
        QTRY_VERIFY(drops.size() > 2);
        QVERIFY(driver.notice().contains("left the map"));
    }

    void playsSettingsComeBackWithTheProject() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        collision(driver);
        driver.choose("Hero", "A box");
        driver.type("Speed", "77");
        driver.restart();
        driver.clickRow("Recent files", 0);
        const PlayChoices& choices = driver.window().parts().play.choices();
        QVERIFY(choices.hero == Hero() && choices.speed == 77 && !choices.jumpHeight);
    }

    void aDragFromTheBackdropSelectsWhatCollides() {
        Driver driver;
        open(driver, TiledLevel().layer("Background", {"1111"}).layer("Terrain", {".24."}));
        driver.key("V");
        driver.canvas().drag({1, 1}, {14, 3});
        QCOMPARE(driver.workspace().selectedFrames(), std::vector({1, 3}));
    }

    void aNewMapLayerIsAProblemUntilItIsDecided() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        TiledLevel().layer("Terrain", {"1.."}).layer("Props", {".2."}).write(driver.scratch);
        driver.menu({"Sheet", "Reload Art"});
        QTRY_VERIFY(driver.hasControl("Problems"));
        driver.clickRow("Problems", 0);
        driver.whenDialog([&] { driver.key("Return"); });
        driver.click("Collision Layers…");
        QVERIFY(driver.window().parts().editor.problems().empty());
        QCOMPARE(rowsIn(driver, {0, 3, 12, 1}), QStringList("####........"));
    }

    void theTableFollowsTheMapsFile() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        driver.whenDialog([&] {
            TiledLevel().layer("Terrain", {"1.."}).layer("Props", {".2."}).write(driver.scratch);
            QTRY_COMPARE(driver.items("Map layers"), QStringList({"Props", "Terrain"}));
            driver.clickRow("Map layers", 0, 2);
            driver.click("Use These");
        });
        driver.key("Ctrl+L");
        QTRY_COMPARE(rowsIn(driver, {0, 3, 12, 1}), QStringList("########...."));
    }

    void aRemovedTilesetIsBroughtBack() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        driver.clickItem("Project", "tiles");
        driver.menu({"Sheet", "Remove from Project"});
        QVERIFY(driver.project().sheets.empty());
        driver.clickRow("Problems", 0);
        driver.click("Bring Back");
        QTRY_COMPARE(rowsIn(driver, {0, 3, 12, 1}), QStringList("####........"));
    }

    void theInspectorNamesOnlyWhatCollides() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        driver.window().parts().editor.document.edit("Add",
                                                     [](Project& project) { addLayer(project, "hurt"); });
        QCOMPARE(driver.control<QLabel>("Made of").text(), "solid: Terrain");
    }

    void theTagFilterStaysFromFrameToFrame() {
        Driver driver;
        driver.open({"a.b."}, {2, 1});
        driver.key("Ctrl+T");
        driver.write("ladder");
        driver.key("Return");
        driver.key("V");
        driver.canvas().click({2, 0});
        QVERIFY(driver.workspace().frame() == 1 && driver.hasControl("Tag filter"));
    }

    void theHeroIsWhatLooksMostLikeOne() {
        Driver driver;
        open(driver, TiledLevel().layer("Terrain", {"1.."}));
        const PlayTest& play = driver.window().parts().play;
        driver.open({"##", "##"}, {}, "black.png");
        QVERIFY(play.hero() == Hero());
        driver.openAtlas({{"slime", picture({"a.", "aa"})}, {"player", picture({".b", "bb"})}});
        driver.open({"c.", "cc"}, {}, "rock.png");
        QCOMPARE(driver.snapshot().sheet(play.hero().sheet.value())->art->frameName(play.hero().frame),
                 "player");
    }

    void tilesMeetAtEveryZoom() {
        const Snapshot snapshot = snapshotOf(picture(QStringList(16, QString(16, 'a'))));
        for (int step = 20; step < 240; ++step) {
            QImage screen(600, 1, QImage::Format_ARGB32_Premultiplied);
            screen.fill(Qt::transparent);
            QPainter painter(&screen);
            painter.translate(-0.5 * (step % 3), 0);
            painter.scale(step / 120.0, step / 120.0);
            paintTiles(painter, snapshot, [&](const auto& visit) {
                for (int column = 0; column < 240; ++column) {
                    visit({snapshot.sheets[0].id, 0, QTransform::fromTranslate(column * 16, 0)});
                }
            });
            painter.end();
            for (int x = 0; x < screen.width(); ++x) {
                QVERIFY2(qAlpha(screen.pixel(x, 0)) == 255, qPrintable(QString("%1 at %2").arg(x).arg(step)));
            }
        }
    }

    void theSampleLevelCanBePlayedAtOnce() {
        Driver driver;
        driver.click("Play the Sample Level");
        QCOMPARE(driver.project().layers.size(), 4U);
        playFrom(driver, {60, 150});
        hold(driver, Qt::Key_Down, 60);
        QVERIFY2(status(driver).startsWith("Stands on solid"), qPrintable(status(driver)));
        QCOMPARE(driver.window().parts().play.walker()->bounds().bottom(), 175);
        QVERIFY(driver.window().parts().editor.problems().empty());
        driver.key("Escape");
        QVERIFY(!driver.window().parts().play.isPlaying());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(levels_test, QApplication, LevelsTest)
#include "levels_test.moc"
