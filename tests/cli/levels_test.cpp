#include "support/pictures.hpp"
#include "support/test_main.hpp"
#include "support/tiled_level.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitmask::app {

/// What designers say in their maps decides what collides, also after they change them.
class LevelOptionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    Outcome run(const char* line) const { return m_scratch->run(line); }

    /// Of a project, or of a new one from some sources.
    File exported(const QString& arguments) const {
        const bool isProject = arguments.endsWith(".hmproj");
        if (!isProject) {
            m_scratch->run(("new --force -o other.hmproj " + arguments).split(' '));
        }
        const Outcome outcome =
            m_scratch->run({"export", isProject ? arguments : "other.hmproj", "-o", "out.hitmask"});
        QFile::remove(m_scratch->path("other.hmproj"));
        QTest::qVerify(outcome.status == 0, qPrintable(outcome.errors), "", __FILE__, __LINE__);
        return m_scratch->masks("out.hitmask").value();
    }

    static Bitmap pixelsOf(const File& file, int map = 0, int layer = 0) {
        return file.map(map, layer).to_bitmap(file.map(map, layer).extent());
    }

    int solidIn(const QString& arguments, int map = 0) const {
        const File file = exported(arguments);
        return static_cast<int>(pixelsOf(file, map).count());
    }

    /// One level for each name, whose IntGrid has a wall, a ladder and an empty cell.
    void writeLdtk(const QStringList& names) const {
        QStringList levels;
        for (const QString& name : names) {
            levels.append(QString("{'identifier': '%1', 'worldX': %2, 'worldY': -4, 'pxWid': 6, 'pxHei': 2, "
                                  "'layerInstances': [{'__identifier': 'Collisions', '__type': 'IntGrid', "
                                  "'__gridSize': 2, '__cWid': 3, '__cHei': 1, 'layerDefUid': 5, "
                                  "'intGridCsv': [1, 2, 0]}]}")
                              .arg(name)
                              .arg(levels.size() * 6));
        }
        const QString text = "{'worldLayout': 'Free', 'defs': {'tilesets': [], 'layers': [{'uid': 5, "
                             "'intGridValues': [{'value': 1, 'identifier': 'wall'}, "
                             "{'value': 2, 'identifier': 'ladder'}]}]}, 'levels': [%1]}";
        m_scratch->write("game.ldtk", text.arg(levels.join(',')).toUtf8().replace('\'', '"'));
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void anAllSolidMapIsWarnedOfAndItsCollisionLayerProposed() {
        TiledLevel()
            .layer("Ground", {"111", "111"})
            .objects("Collisions", "<object x='4' y='0' width='4' height='4'/>")
            .write(*m_scratch);
        const Outcome plain = run("export level.tmx -o out.hitmask");
        QCOMPARE(plain.status, 0);
        QVERIFY(plain.errors.contains("solid all over") && plain.errors.contains("\"Collisions\""));
        QCOMPARE(solidIn("level.tmx"), 96);
        QCOMPARE(solidIn("level.tmx --propose"), 16);
        QCOMPARE(run("export level.tmx --propose -o out.hitmask").errors, QString());
        QCOMPARE(solidIn("level.tmx --propose --map-layer Ground"), 96);
    }

    void theChoiceOutlastsHidingAndRenamingAndANewLayerIsAProblem() {
        TiledLevel().layer("Terrain", {"1.."}).write(*m_scratch);
        QCOMPARE(run("new level.tmx --propose -o game.hmproj").status, 0);

        TiledLevel().layer("Earth", {"1.."}, "visible='0'").write(*m_scratch);
        QCOMPARE(solidIn("game.hmproj"), 16);
        QCOMPARE(run("check game.hmproj").status, 0);

        TiledLevel().layer("Earth", {"1.."}).layer("Props", {".1."}).write(*m_scratch);
        QCOMPARE(solidIn("game.hmproj"), 16);
        const Outcome checked = run("check game.hmproj");
        QVERIFY(checked.status == 1 && checked.errors.contains("\"Props\" is new"));
    }

    void aNewLdtkLevelJoinsAndInherits() {
        writeLdtk({"Cave"});
        QCOMPARE(run("new game.ldtk --propose -o game.hmproj").status, 0);
        writeLdtk({"Cave", "Peak"});
        const File file = exported("game.hmproj");
        QCOMPARE(file.map_count(), 2U);
        QCOMPARE(rowsOf(pixelsOf(file, 1)), QStringList(2, "##...."));
        QCOMPARE(rowsOf(pixelsOf(file, 1, 1)), QStringList(2, "..##.."));
        QVERIFY(file.layer_role(1) == Role::ladder && file.property_at(1, 1, 2, 0, "class") == "ladder");
        QCOMPARE(file.map_place(1), Point({6, -4}));
    }

    void aLevelThatTakesAnothersPlaceHasItsOwnName() {
        writeLdtk({"Cave"});
        QCOMPARE(run("new game.ldtk --propose -o game.hmproj").status, 0);
        writeLdtk({"Peak"});
        const File file = exported("game.hmproj");
        QVERIFY(file.map_count() == 1 && file.map_name(0) == "Peak");
    }

    void aClassThatIsGoneAndALevelWithNothingSolidAreNamed() {
        TiledLevel("<tile id='2' type='ladder'/>").layer("Terrain", {"13."}).write(*m_scratch);
        QCOMPARE(run("new level.tmx --propose -o game.hmproj").status, 0);
        TiledLevel("<tile id='2' type='stairs'/>").layer("Terrain", {"13."}).write(*m_scratch);
        const Outcome checked = run("check game.hmproj");
        QVERIFY(checked.status == 1 && checked.errors.contains("class=ladder, and none has that"));

        TiledLevel().layer("Background", {"1."}).write(*m_scratch);
        QVERIFY(run("export level.tmx --propose -o out.hitmask").errors.contains("Nothing in the map"));
    }

    void theMapsOfAWorldMayNameTheirLayersDifferently() {
        TiledLevel().layer("Terrain", {"1."}).layer("Collisions", {".2"}).write(*m_scratch, "a.tmx");
        TiledLevel().layer("Terrain", {"1."}).write(*m_scratch, "b.tmx");
        m_scratch->write("all.world",
                         QByteArray(R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}]})"));
        QCOMPARE(solidIn("all.world --propose", 0), 8);
        QCOMPARE(solidIn("all.world --propose", 1), 16);
    }

    void aTileThatMovesBeforeItsMapIsNamed() {
        TiledLevel().layer("Terrain", {"2."}).write(*m_scratch);
        QCOMPARE(run("new level.tmx --propose -o game.hmproj").status, 0);
        m_scratch->write("mask.png", picture({"####....#..#####", "####....#..#....", "####....#..#....",
                                              "#########..#...."}));
        QCOMPARE(run("import-mask game.hmproj mask.png").status, 0);
        m_scratch->write("tiles.png", picture({"aaaaddddc..c....", "aaaa....c..c....", "aaaa....c..cbbbb",
                                               "aaaa....c..cbbbb"}));
        const Outcome checked = run("check game.hmproj");
        QCOMPARE(checked.status, 1);
        QVERIFY2(checked.errors.contains(R"(Tile 1 of "tiles" has moved to 3)") &&
                     checked.errors.contains("the map \"level\""),
                 qPrintable(checked.errors));
        TiledLevel().layer("Terrain", {"4."}).write(*m_scratch);
        QCOMPARE(run("check game.hmproj").status, 0);
        QCOMPARE(solidIn("game.hmproj"), 4);
    }

    void mapsThatEmbedOnePictureShareASheet() {
        TiledLevel().layer("Terrain", {"1."}).write(*m_scratch, "west.tmx");
        TiledLevel().layer("Terrain", {".1"}).write(*m_scratch, "east.tmx");
        QCOMPARE(exported("west.tmx east.tmx").sheet_count(), 2U);
        QCOMPARE(run("new west.tmx east.tmx --propose -o game.hmproj").status, 0);
        m_scratch->write("mask.png", picture(QStringList(4, "#...............")));
        QCOMPARE(run("import-mask game.hmproj mask.png").status, 0);
        QCOMPARE(exported("game.hmproj").sheet_count(), 1U);
        QCOMPARE(solidIn("game.hmproj", 0), 4);
        QCOMPARE(solidIn("game.hmproj", 1), 4);
    }

    void eachMapUsesTheLayerNamesThatItHas() {
        TiledLevel().layer("Sky", {"11"}).layer("Collisions", {"1."}).write(*m_scratch, "one.tmx");
        TiledLevel().layer("Sky", {"11"}).layer("Collision", {"2."}).write(*m_scratch, "two.tmx");
        const QString both = "one.tmx two.tmx --map-layer Collisions --map-layer Collision";
        QCOMPARE(solidIn(both, 0), 16);
        QCOMPARE(solidIn(both, 1), 8);
        const Outcome refused = run("new one.tmx two.tmx --map-layer Walls -o game.hmproj");
        QVERIFY(refused.status == 1 && refused.errors.contains("Walls"));
        QVERIFY(run("new one.tmx two.tmx --map-layer Collision -o game.hmproj")
                    .errors.contains("\"one\" has none of the named layers"));
    }

    void tagsChooseTilesObjectsAndShapes() {
        TiledLevel("<tile id='0'><objectgroup><object type='solid' x='0' y='3' width='4' height='1'/>"
                   "<object type='sensor' x='0' y='0' width='4' height='2'/></objectgroup></tile>"
                   "<tile id='1'>" +
                   TiledLevel::property("collides", "true") + "</tile>")
            .layer("ground", {"12.."})
            .objects("things", "<object type='wall' x='8' y='0' width='3' height='1'/>"
                               "<object type='door' name='exit' x='12' y='0' width='1' height='2'/>")
            .write(*m_scratch);
        QCOMPARE(solidIn("level.tmx --where collides=true"), 8);
        QCOMPARE(solidIn("level.tmx --map-layer things --where class=wall"), 3);
        QCOMPARE(solidIn("level.tmx --map-layer things --where class=wall --where name=exit"), 5);
        QCOMPARE(solidIn("level.tmx --rule shapes --where class=solid"), 4);
        QVERIFY(run("export level.tmx --where class=wal -o out.hitmask").errors.contains("has class=wal."));
        QCOMPARE(run("export level.tmx --where wall -o out.hitmask").status, 2);
        QVERIFY(run("info level.tmx").output.contains("class=door, class=wall, name=exit"));
    }

    void infoNamesOnlyTheLayersThatAMapLayerFeeds() {
        TiledLevel("<tile id='2' type='ladder'/>")
            .layer("Terrain", {"1.."})
            .layer("Things", {".23"})
            .write(*m_scratch);
        const QString proposed = run("info level.tmx --propose").output;
        QVERIFY2(proposed.contains("Terrain: tiles, collides on solid\n") &&
                     proposed.contains("Things: tiles, collides on ladder\n"),
                 qPrintable(proposed));
        QVERIFY(run("info level.tmx --where class=ladder").output.contains("Terrain: tiles\n"));
    }

    void noSweepCrossesAnOpenLine() {
        TiledLevel()
            .layer("Sky", QStringList(4, "........"))
            .objects("floor", "<object x='0' y='14'><polyline points='0,0 9,0 20,-11 32,-4'/></object>")
            .write(*m_scratch);
        const File file = exported("level.tmx --map-layer floor");
        // What can be reached from the top, also diagonally, must not include the bottom.
        Bitmap open = pixelsOf(file);
        QVERIFY(open.count() < 64);
        std::vector<QPoint> waiting = {{0, 0}};
        while (!waiting.empty()) {
            const QPoint pixel = waiting.back();
            waiting.pop_back();
            for (int step = 0; step < 9; ++step) {
                const QPoint next = pixel + QPoint(step % 3 - 1, step / 3 - 1);
                if (QRect(0, 0, 32, 16).contains(next) && !open.get(next.x(), next.y())) {
                    QVERIFY(next.y() < 15);
                    open.set(next.x(), next.y());
                    waiting.push_back(next);
                }
            }
        }
    }

    void aTiledWorldGivesItsMapsWithTheirPlaces() {
        TiledLevel().layer("Terrain", {"1."}).write(*m_scratch, "west.tmx");
        TiledLevel().layer("Terrain", {"2."}).write(*m_scratch, "map-2-1.tmx");
        m_scratch->write("all.world",
                         QByteArray(R"({"type": "world", "maps": [{"fileName": "west.tmx", "x": -8, "y": 3}],
            "patterns": [{"regexp": "map-(\\d+)-(\\d+)\\.tmx", "multiplierX": 8, "multiplierY": 4, "offsetX": 1}]})"));
        const File file = exported("all.world");
        QCOMPARE(file.map_count(), 2U);
        QCOMPARE(file.map_place(0), Point({-8, 3}));
        QCOMPARE(file.map_place(1), Point({17, 4}));
        QCOMPARE(pixelsOf(file, 1).count(), 8);

        QFile::remove(m_scratch->path("west.tmx"));
        const Outcome missing = run("export all.world -o out.hitmask");
        QVERIFY(missing.status == 1 && missing.errors.contains("west.tmx"));
    }

    void anImageLayerCannotBeChosen() {
        TiledLevel()
            .raw("<imagelayer name='sky'><image source='tiles.png'/></imagelayer>")
            .layer("Terrain", {"1."})
            .write(*m_scratch);
        QVERIFY(run("info level.tmx").output.contains("map layer sky: image"));
        QVERIFY(!run("export level.tmx --map-layer nothing -o out.hitmask").errors.contains("sky"));
    }

    void feetAreTheLowestRowsOfObjectsThatSpanTiles() {
        m_scratch->write("tree.png", picture({".aaa..", ".aaa.b", "..a..b", "..a...", "..a...", ".aa..."}));
        const File file = exported("tree.png --grid 3x3 --feet 2");
        const auto rowsIn = [&](int frame) { return rowsOf(file.mask(0, frame).to_bitmap()); };
        QCOMPARE(rowsIn(0), QStringList(3, "..."));
        QCOMPARE(rowsIn(1), QStringList({"...", "..#", "..#"}));
        QCOMPARE(rowsIn(2), QStringList({"...", "..#", ".##"}));
    }

    void aPropBesideGroundKeepsItsFootAndARoofDoesNotGetOne() {
        const QStringList art = {".r.......", "rrr......", "rrrrrr...", "gggggg...", "ggggggp..",
                                 "ggggggpp.", "gggggg...", "gggggg...", "gggggg..."};
        m_scratch->write("set.png", picture(art));
        const File file = exported("set.png --grid 3x3 --feet 1");
        const auto rowsIn = [&](int frame) { return rowsOf(file.mask(0, frame).to_bitmap()); };
        QCOMPARE(rowsIn(0), QStringList(3, "..."));
        QCOMPARE(rowsIn(5), QStringList({"...", "...", "##."}));
        QCOMPARE(rowsIn(6), QStringList({"...", "...", "###"}));
    }

    void aWarningAdvisesNothingThatIsAlreadyDone() {
        TiledLevel().layer("Collisions", {"11"}).write(*m_scratch);
        const QString proposed = run("info level.tmx --propose").output;
        QVERIFY(proposed.contains("solid all over") && !proposed.contains("--propose"));
        // Its one tile is taken for the floor.
        TiledLevel().layer("A", {"11"}).write(*m_scratch);
        QVERIFY(run("info level.tmx --propose").output.contains("Nothing in the map"));

        writeLdtk({"One"});
        m_scratch->write("game.ldtk", m_scratch->read("game.ldtk").replace("[1, 2, 0]", "[1, 1, 1]"));
        const QString whole = run("info game.ldtk --int-grid Collisions").output;
        QVERIFY2(whole.contains("which of its values") && !whole.contains("looks like"), qPrintable(whole));
    }

    void rolesAndTilesReachTheJsonExports() {
        TiledLevel("<tile id='2' type='ladder'>" + TiledLevel::property("note", "&lt;b&gt;&quot;") +
                   "</tile>")
            .layer("Terrain", {"13."})
            .write(*m_scratch);
        for (const QString format : {"json", "shapes"}) {
            QCOMPARE(
                m_scratch->run({"export", "level.tmx", "--propose", "--format", format, "-o", format}).errors,
                QString());
            const QJsonDocument json = QJsonDocument::fromJson(m_scratch->read(format));
            QCOMPARE(json["layers"][1]["role"].toString(), "ladder");
            QCOMPARE(json["sheets"][0]["frames"][2]["properties"]["note"].toString(), "<b>\"");
            const QJsonValue ladders = json["maps"][0]["layers"][1];
            QCOMPARE(ladders["stacks"][ladders["tiles"][0][0].toInt(-1)][0]["frame"].toInt(), 2);
        }
        QVERIFY(!exported("level.tmx").frame_property(0, 2, "class"));
        QVERIFY(exported("level.tmx --keep-tiles").frame_property(0, 2, "class") == "ladder");
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(levels_test, QCoreApplication, LevelOptionsTest)
#include "levels_test.moc"
