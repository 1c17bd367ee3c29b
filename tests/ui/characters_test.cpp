#include "driver/fighter.hpp"

namespace hitmask::app {

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void aPunchStaysWholeWithItsFrameInEitherView() {
        for (const char* view : {"Ctrl+1", "Ctrl+2"}) {
            FighterDriver driver;
            driver.key(QString(view) + ", Shift+N, Return, Esc, U");
            driver.drag({5, 3}, {11, 4});
            QCOMPARE(driver.bounds(0), QRect(5, 3, 7, 2));
            QCOMPARE(driver.bounds(1), QRect());
            const File file = driver.exported();
            QVERIFY(file.whole_mask(0, 0, 1).shape.count() == 14 && file.mask(0, 0, 1).count() == 6);
        }
    }

    void theSceneIsUpToDateWhenASelectionStopsThePlaying() {
        FighterDriver driver;
        driver.key("Alt+N, Return, Esc, Return");
        QVERIFY(driver.window().parts().player.isPlaying());
        QCOMPARE(driver.scene().timeline().steps.size(), 1);
        QList<std::size_t> lengths;
        QObject listener;
        connect(&driver.scene(), &FrameScene::changed, &listener,
                [&] { lengths.append(driver.scene().timeline().steps.size()); });
        driver.key("Ctrl+A");
        QVERIFY(!driver.window().parts().player.isPlaying());
        QCOMPARE(lengths.value(0), 4);
    }

    void whatIsCutIsShownAndSaid() {
        FighterDriver driver;
        driver.click("Masks may leave their frames");
        const QImage before = driver.control("Canvas").grab().toImage();
        driver.key("C");
        driver.drag({5, 0}, {9, 1});
        QCOMPARE(driver.bounds(0), QRect(2, 0, 6, 8));
        QVERIFY(driver.notice().contains("is cut"));
        driver.key("V");
        const QRect outside(driver.canvas().at(driver.at({8, 0})), driver.canvas().at(driver.at({9, 1})));
        QVERIFY(driver.control("Canvas").grab().toImage().copy(outside) != before.copy(outside));
        driver.click("Masks may leave their frames");
        QCOMPARE(driver.bounds(0), QRect(2, 0, 8, 8));
    }

    void tilesAndOldProjectsKeepTheirMasksInside() {
        Driver driver;
        driver.open({"ab..", "abcc"}, {2, 2});
        QVERIFY(!driver.workspace().sheet()->overhangs);
        driver.open({"....", ".a.b", "...."}, {2, 3}, "sprites.png");
        QVERIFY(driver.workspace().sheet()->overhangs);
        driver.prompts.paths = {{driver.scratch.write(
            "old.hmproj", QByteArray("{'format': 'hitmask-project', 'version': 1, 'layers': [{'name': "
                                     "'solid', 'color': '#56b4e9'}], "
                                     "'sheets': [{'name': 'old', 'source': 'sprites.png'}]}")
                              .replace('\'', '"'))}};
        driver.history().setClean();
        driver.key("Ctrl+O");
        QVERIFY(driver.workspace().sheet()->name == "old" && !driver.workspace().sheet()->overhangs);
    }

    void aShapeIsDrawnMovedResizedAndTyped() {
        FighterDriver driver;
        driver.addLayer("Attack");
        driver.drag({4, 2}, {7, 5});
        QCOMPARE(driver.bounds(0), QRect(4, 2, 4, 4));
        driver.drag({5, 3}, {6, 2});
        QCOMPARE(driver.bounds(0), QRect(5, 1, 4, 4));
        PixelView& canvas = driver.canvas().view;
        const QPoint handle = canvas.toWidget(driver.at({9, 3})).toPoint();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, handle);
        driver.canvas().move(driver.at({11, 3}));
        driver.canvas().release(driver.at({11, 3}));
        QCOMPARE(driver.bounds(0), QRect(5, 1, 6, 4));
        QCOMPARE(driver.control<QSpinBox>("Shape x").value(), 1);
        driver.type("Shape y", "-6");
        driver.choose("Shape kind", "Capsule");
        driver.type("Shape name", "fist & <b>");
        QVERIFY(driver.exported().shapes(0, 0, 1) ==
                std::vector<NamedShape>({{"fist & <b>", ShapeKind::capsule, {5, -2, 6, 4}}}));
        driver.key("Esc, Del");
        QCOMPARE(driver.bounds(0), QRect());
        driver.key("Ctrl+Z");
        QCOMPARE(driver.bounds(0), QRect(5, -2, 6, 4));
    }

    void aFixedBoxIsSharedUntilAFrameDiffers() {
        FighterDriver driver;
        driver.addLayer("Fixed Box");
        driver.type("Shape width", "3");
        QCOMPARE(driver.bounds(3), QRect(2, 2, 3, 6));
        driver.key("Esc, Right");
        driver.click("Differs on this frame");
        driver.type("Shape height", "2");
        QVERIFY(driver.bounds(1) == QRect(2, 2, 3, 2) && driver.bounds(2) == QRect(2, 2, 3, 6));
        driver.click("Differs on this frame");
        QCOMPARE(driver.bounds(1), QRect(2, 2, 3, 6));
        driver.choose("Applies to", "This frame");
        QVERIFY(!driver.bounds(1).isEmpty() && driver.bounds(0).isEmpty());
    }

    void anEnemyJoinsTheLayersThatFollowTheArt() {
        FighterDriver driver;
        driver.addLayer("Follows the Art");
        driver.addLayer("Attack");
        driver.drag({4, 2}, {7, 5});
        driver.open({"...", ".a.", "..."}, {}, "bat.png");
        const File file = driver.exported();
        QVERIFY(file.layer_name(1) == "hurt" && file.layer_role(1) == Role::sensor);
        QVERIFY(file.mask(1, 0, 0).count() == 1 && file.mask(1, 0, 1).count() == 1 &&
                file.mask(1, 0, 2).count() == 0);
    }

    void aSpritesSlicesArriveAsBoxesWithTheirKeys() {
        Driver driver;
        driver.scratch.write("hero.png", picture({"........", ".a...b..", "........"}));
        driver.prompts.paths = {{driver.scratch.write(
            "hero.json",
            R"({"frames": [)"
            R"({"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 3}}, {"filename": "b", "frame": {"x": 4, "y": 0, "w": 4, "h": 3}}],)"
            R"("meta": {"image": "hero.png", "slices": [{"name": "fist", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}},)"
            R"({"frame": 1, "bounds": {"x": 2, "y": 1, "w": 2, "h": 2}}]}]}})")}};
        driver.key("Ctrl+O, Down, C");
        QCOMPARE(driver.workspace().layer().name, "fist");
        QCOMPARE(driver.rows(1), QStringList({"....", "..##", "..##"}));
        const QPoint corner = driver.workspace().sheet()->frameRect(1).topLeft();
        driver.canvas().drag(corner + QPoint(3, 2), corner + QPoint(2, 2));
        QCOMPARE(driver.rows(1), QStringList({"....", ".##.", ".##."}));
        QCOMPARE(driver.rows(0), QStringList({"#...", "....", "...."}));
        driver.click("Differs on this frame");
        QCOMPARE(driver.rows(1), QStringList({"....", "..##", "..##"}));
    }

    void aPointIsPlacedNamedAndMirrored() {
        FighterDriver driver;
        driver.key("D");
        driver.canvas().click(driver.at({9, 3}));
        driver.type("Point name", "muzzle");
        driver.type("Point y", "-1.5");
        driver.key("Esc, Right, Y");
        // Mirrored, that is to the right of the art's middle.
        driver.canvas().click(driver.at({1, 4}));
        driver.click("Another Point");
        driver.write("hand");
        driver.key("Return");
        driver.canvas().click(driver.at({7, 7}));
        driver.canvas(Qt::RightButton).click(driver.at({7, 7}));
        const File file = driver.exported();
        QVERIFY(file.points(0, 0) == std::vector<NamedPoint>({{"muzzle", {9, 2.5}}}));
        QVERIFY(file.points(0, 1) == std::vector<NamedPoint>({{"muzzle", {7, 4}}}));
    }

    void aPresetIsWorkedOutForEachFrame() {
        Driver driver;
        driver.openAtlas(
            {{"small", picture({"..a", "..a"})}, {"tall", picture({"b...", "b...", "bb..", "...."})}});
        driver.key("P");
        const auto pivots = [&] {
            return QList({driver.workspace().sheet()->pivot(0), driver.workspace().sheet()->pivot(1)});
        };
        driver.click("Pivot Presets");
        driver.pick("Bottom Centre");
        QCOMPARE(pivots(), QList<QPointF>({{1.5, 2}, {2, 4}}));
        driver.menu({"Sheet", "Pivot Presets", "Under the Art's Feet"});
        QCOMPARE(pivots(), QList<QPointF>({{2, 2}, {1, 3}}));
        driver.key("Ctrl+A");
        driver.type("Pivot x", "0.5");
        QCOMPARE(pivots(), QList<QPointF>({{0.5, 2}, {0.5, 3}}));
    }

    void theOtherLayersShowBesideAnEmptyOne() {
        FighterDriver driver;
        driver.addLayer("Attack");
        const QImage all = driver.control("Canvas").grab().toImage();
        driver.key("Shift+S");
        QVERIFY(driver.control("Canvas").grab().toImage() != all);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(characters_test, QApplication, CharactersTest)
#include "characters_test.moc"
