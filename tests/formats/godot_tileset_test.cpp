#include "formats/export/godot/godot_document.hpp"
#include "support/exporting.hpp"
#include "support/named_project.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QDir>
#include <QRegularExpression>

namespace hitmask::app {

/// `tests/engines/godot` has Godot itself judge these files. This needs no Godot, and pins their text.
class GodotTilesetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    static QImage slopeBlockAndLedge() {
        return picture({"...#########", "..######....", ".#######....", "########...."});
    }

    /// The three tiles with these `<tile>` elements, as a source.
    void writeTags(const QByteArray& tiles) const {
        m_scratch->write("tiles.tsx", R"(<tileset name="cave" tilewidth="4" tileheight="4" columns="3">)"
                                      R"(<image source="tiles.png"/>)" +
                                          tiles + "</tileset>");
    }

    static QByteArray tileWith(int id, const QByteArray& name, const QByteArray& value) {
        return "<tile id=\"" + QByteArray::number(id) + "\"><properties><property name=\"" + name +
               "\" value=\"" + value + "\"/></properties></tile>";
    }

    static QByteArray tileLayer(const QByteArray& name, const QByteArray& cells) {
        return "<layer name='" + name + "'><data encoding='csv'>" + cells + ",0,0,0</data></layer>";
    }

    void writeLevel(const QByteArray& layers) const {
        m_scratch->write("level.tmx", R"(<map width="3" height="2" tilewidth="4" tileheight="4">)"
                                      R"(<tileset firstgid="1" source="tiles.tsx"/>)" +
                                          layers + "</map>");
    }

    static QStringList polygonKeysOf(const QString& text) {
        return text.split('\n').filter("/points").replaceInStrings(QRegularExpression("/polygon.*"), "");
    }

    QString textOf(const QString& name = "out.tres") const { return m_scratch->read(name); }

    /// Gives the file's text, after an export that had nothing to say.
    QString exported(const char* line = "export tiles.tsx -o out.tres") const {
        const Outcome outcome = m_scratch->run(line);
        return outcome.status == 0 && outcome.errors.isEmpty() ? textOf() : outcome.errors;
    }

    void editInGodot(const QString& before, const QString& after) const {
        QVERIFY2(textOf().contains(before), qPrintable(before));
        m_scratch->write("out.tres", textOf().replace(before, after).toUtf8());
    }

    static QStringList linesOf(QString text) {
        static const QRegularExpression record(R"(metadata/hitmask = \{\n(.*\n)*?\}\n)");
        return text.remove(record).split('\n');
    }

    static QByteArray livedIn() {
        return readFile(HITMASK_SOURCE_FOLDER "/tests/fuzz/seeds/godot-export/lived-in.tres")->bytes;
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("project.godot", QByteArray("config_version=5\n"));
        m_scratch->write("tiles.png", slopeBlockAndLedge());
        writeTags({});
    }

    void aNewTileSetHasLayersFlagsAndTags() {
        writeTags(R"(<tile id="0" type="slope"/>)" + tileWith(1, "grip", "0.5") +
                  tileWith(2, "one_way", "true"));
        m_scratch->write("cave.tmx", QByteArray(R"(<map width="3" height="2" tilewidth="4" tileheight="4">
            <tileset firstgid="1" source="tiles.tsx"/>
            <layer name="Terrain"><data encoding="csv">0,0,3,1,2,2</data></layer></map>)"));
        QCOMPARE(linesOf(exported("export cave.tmx --propose -o out.tres")),
                 linesOf(textOf(HITMASK_SOURCE_FOLDER "/tests/formats/cases/godot-expected/cave.tres")));
        const QString solidOnly = exported("export cave.tmx --propose -o out.tres --layer solid");
        QVERIFY(!solidOnly.contains("physics_layer_1/polygon") &&
                solidOnly.contains("physics_layer_1/collision_layer"));
    }

    void aTileCollidesAsTheMapsUseIt() {
        writeLevel(tileLayer("Background", "1,0,0") + tileLayer("Terrain", "0,2,0") +
                   tileLayer("Platforms", "0,0,3"));
        QCOMPARE(polygonKeysOf(exported("export level.tmx --propose -o out.tres")),
                 QStringList({"1:0/0/physics_layer_0", "2:0/0/physics_layer_1"}));
        QVERIFY(textOf().contains("0:0/0 = 0"));

        QCOMPARE(m_scratch->run("export level.tmx --propose -o out.tsx --layer solid --layer one-way").errors,
                 QString());
        static const QRegularExpression tileOrRole("<tile id=.[0-9]|value=.(solid|one-way)");
        QStringList found;
        for (const QRegularExpressionMatch& match : tileOrRole.globalMatch(textOf("out.tsx"))) {
            found.append(match.captured().section('"', 1));
        }
        QCOMPARE(found, QStringList({"1", "solid", "2", "one-way"}));
    }

    void aTileThatNoMapUsesKeepsItsMask() {
        writeLevel(tileLayer("Background", "1,0,0") + tileLayer("Terrain", "0,2,0"));
        QCOMPARE(polygonKeysOf(exported("export level.tmx --propose -o out.tres")),
                 QStringList({"1:0/0/physics_layer_0", "2:0/0/physics_layer_0"}));
    }

    void oneSolidLayerOfATiledTilesetHasEveryMaskAsInVersion1() {
        writeLevel(tileLayer("Background", "1,0,0") + tileLayer("Terrain", "0,2,0"));
        QCOMPARE(m_scratch->run("export level.tmx --map-layer Terrain -o out.tsx").errors, QString());
        QCOMPARE(textOf("out.tsx").count("<tile "), 3);
    }

    void whatATileSetCannotHoldIsSaid() {
        writeLevel(tileLayer("Background", "2,0,0") + tileLayer("Terrain", "0,2,0"));
        QVERIFY(exported("export level.tmx --propose -o out.tres")
                    .contains("Tiles of \"Background\" will collide"));

        writeLevel(tileLayer("Ground", "1,2,0") +
                   R"(<objectgroup name="Collisions"><object id="1" width="4" height="4"/></objectgroup>)");
        QCOMPARE(m_scratch->run("new level.tmx --propose -o game.hmproj").status, 0);
        const QString doubts = exported("export game.hmproj -o out.tres");
        QVERIFY2(doubts.contains("objects that collide in \"Collisions\"") && doubts.contains("--map") &&
                     doubts.contains("no map uses"),
                 qPrintable(doubts));
        QCOMPARE(polygonKeysOf(textOf()), QStringList{"2:0/0/physics_layer_0"});
        QVERIFY(m_scratch->run("export game.hmproj -o out.tsx").errors.contains("objects that collide"));

        QCOMPARE(m_scratch->run("export game.hmproj -o level.tscn --map level --remember").errors, QString());
        QVERIFY(!exported("export game.hmproj -o out.tres").contains("objects that collide"));

        const QString world = HITMASK_SOURCE_FOLDER "/tests/released/1/art/world.ldtk";
        const Outcome caves = m_scratch->run({"export", world, "--propose", "-o", "caves.tres"});
        QVERIFY2(caves.errors.contains("IntGrid cells"), qPrintable(caves.errors));
    }

    void objectsAreMissedOnALayerThatIsNotWritten() {
        writeLevel(tileLayer("Ground", "1,2,0") +
                   R"(<objectgroup name="Spikes"><object id="1" width="4" height="4"/></objectgroup>)");
        QCOMPARE(m_scratch->run("new level.tmx --propose -o game.hmproj").status, 0);
        for (const QString file : {"out.tres", "out.tsx"}) {
            const QString doubts =
                m_scratch->run({"export", "game.hmproj", "-o", file, "--layer", "solid"}).errors;
            QVERIFY2(doubts.contains("objects that collide in \"Spikes\""), qPrintable(doubts));
        }
    }

    void emptyLayersAndTilesetsAreLeftOut() {
        const QString sample = HITMASK_SOURCE_FOLDER "/resources/sample/sample.hmproj";
        QCOMPARE(m_scratch->run({"export", sample, "-o", "fox.tres", "--sheet", "terrain"}).status, 0);
        QCOMPARE(textOf("fox.tres").count("/collision_layer"), 2);

        writeLevel(
            R"(<tileset firstgid="9" name="bare" tilewidth="4" tileheight="4"><image source="bare.png"/></tileset>)" +
            tileLayer("Terrain", "1,2,3"));
        m_scratch->write("bare.png", picture(QStringList(4, "....")));
        QCOMPARE(exported("export level.tmx -o out.tres").count("sources/"), 1);
    }

    void theFirstGodotLayerMovesAllButTheWorldsBit() {
        QVERIFY(exported().contains("collision_layer = 3\n"));
        QVERIFY(exported("export tiles.tsx -o out.tres --first-godot-layer 32")
                    .contains("collision_layer = 2147483649\n"));
        QVERIFY(exported("export tiles.tsx -o out.tres --first-godot-layer 2.5")
                    .contains("a whole number from 2 to 32"));
        writeLevel(tileLayer("Terrain", "1,2,0") + tileLayer("Platforms", "0,0,3"));
        QVERIFY(exported("export level.tmx --propose -o out.tres --first-godot-layer 32")
                    .contains("would be number 33"));
    }

    void aCollectionsTilesStandInTheCellsBottomLeftCorner() {
        m_scratch->write("post.png", picture(QStringList(9, "###")));
        m_scratch->write("stone.png", picture({"#"}));
        m_scratch->write("tiles.tsx",
                         QByteArray(R"(<tileset name="props" tilewidth="3" tileheight="9" columns="0">
            <tile id="0"><image source="post.png"/></tile><tile id="1"><image source="stone.png"/></tile></tileset>)"));
        writeLevel(tileLayer("Terrain", "1,2,0"));
        // The cell reaches from -2 to 2.
        const auto points = [&] {
            return linesOf(exported("export level.tmx -o out.tres --max-error 0"))
                .filter("/points")
                .replaceInStrings(QRegularExpression(".*Array"), "");
        };
        QCOMPARE(points(), QStringList({"(-2, -7, 1, -7, 1, 2, -2, 2)", "(-2, 1, -1, 1, -1, 2, -2, 2)"}));
        m_scratch->write("post.png", picture(QStringList(12, "#####")));
        QCOMPARE(points(), QStringList({"(-2, -10, 3, -10, 3, 2, -2, 2)", "(-2, 1, -1, 1, -1, 2, -2, 2)"}));
        editInGodot("0:0/0/texture_origin = Vector2i(-1, 4)", "0:0/0/texture_origin = Vector2i(-1, 5)");
        QCOMPARE(points().front(), "(-2, -11, 3, -11, 3, 1, -2, 1)");
    }

    void aTileSetThatExistsOnlyGainsLines() {
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const QByteArray before = livedIn().replace("\n", lineEnd);
            m_scratch->write("out.tres", before);
            const QString after = exported();
            QCOMPARE(after.count("\r\n"), lineEnd[1] == '\0' ? 0 : after.count('\n'));
            QStringList added;
            QStringList theirs = QString(livedIn()).split('\n');
            for (const QString& line : linesOf(QString(after).remove('\r'))) {
                if (line == theirs.value(0)) {
                    theirs.removeFirst();
                } else {
                    added.append(line);
                }
            }
            QCOMPARE(theirs, QStringList());
            QCOMPARE(added,
                     QStringList(
                         {"0:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(2, -2, 2, 2, -2, 2)",
                          "0:0/1/physics_layer_1/polygon_0/points = PackedVector2Array(2, 2, -2, 2, -2, -2)",
                          "0:0/2/physics_layer_1/polygon_0/points = PackedVector2Array(-2, -5, 2, -5, 2, -1)",
                          "1:0/0/physics_layer_1/polygon_0/points = " +
                              QString("PackedVector2Array(-4, -2, 4, -2, 4, -1, 0, -1, 0, 2, -4, 2)"),
                          "physics_layer_1/collision_layer = 3"}));
            QCOMPARE(exported(), after);
        }
    }

    void onlyWhatWasWrittenIsReplaced() {
        writeTags(tileWith(0, "damage", "2") + tileWith(1, "damage", "3"));
        exported();
        const QString adjusted =
            "1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-2, -1.5, 2, -2, 2, 2, -2, 2)";
        editInGodot("(-2, -2, 2, -2, 2, 2, -2, 2)", "(-2, -1.5, 2, -2, 2, 2, -2, 2)");
        editInGodot("1:0/0/custom_data_0 = 3", "1:0/0/custom_data_0 = 30");
        editInGodot("collision_layer = 3", "collision_layer = 64");

        m_scratch->write("tiles.png",
                         picture({"........####", "........####", "........####", "........####"}));
        writeTags({});
        const QStringList lines = linesOf(exported());
        QCOMPARE(
            lines.filter("polygon"),
            QStringList(
                {adjusted,
                 "2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-2, -2, 2, -2, 2, 2, -2, 2)"}));
        QCOMPARE(lines.filter("/custom_data_"), QStringList{"1:0/0/custom_data_0 = 30"});
        QCOMPARE(lines.filter("collision_layer"), QStringList{"physics_layer_0/collision_layer = 64"});
    }

    void aLayerIsFollowedThroughReorderingRenamingAndANewRole() {
        QCOMPARE(m_scratch->run("new tiles.tsx -o game.hmproj").status, 0);
        exported("export game.hmproj -o out.tres");
        editInGodot("physics_layer_0", "physics_layer_1");
        editInGodot("physics_layer_1/collision_layer",
                    "physics_layer_0/collision_layer = 1\nphysics_layer_1/collision_layer");
        m_scratch->write("game.hmproj", m_scratch->read("game.hmproj")
                                            .replace(R"("version": 1)", R"("version": 2)")
                                            .replace("\"solid\"", "\"ledges\"")
                                            .replace(R"("color")", R"("role": "one-way", "color")"));
        const QStringList lines = linesOf(exported("export game.hmproj -o out.tres --max-error 0"));
        QCOMPARE(lines.filter("/points").size(), 3);
        QCOMPARE(lines.filter("physics_layer_1/polygon_0/one_way = true").size(), 3);
        QCOMPARE(lines.filter("collision_layer").size(), 2);
    }

    void tagsTakeTheNarrowestTypeThatKeepsTheirText() {
        const auto valuesFor = [&](const QByteArray& first, const QByteArray& second) {
            writeTags(tileWith(0, "n", first) + tileWith(1, "n", second));
            return linesOf(exported())
                .filter(QRegularExpression("custom_data_0|/type"))
                .replaceInStrings(QRegularExpression(".* = "), "");
        };
        QCOMPARE(valuesFor("2", "-7"), QStringList({"2", "-7", "2"}));
        QCOMPARE(valuesFor("3", "0.25"), QStringList({"3.0", "0.25", "3"}));
        QCOMPARE(valuesFor("2", "007"), QStringList({"\"2\"", "\"007\"", "4"}));

        m_scratch->write("out.tres", livedIn().replace("\"notes\"", "\"n\"\ncustom_data_layer_0/type = 2"));
        QVERIFY(exported().contains("\"n\" cannot hold"));
    }

    void tilesThatTheArtGainsAreAddedWhereThereIsRoom() {
        m_scratch->write("tiles.png", picture(QStringList(4, "####........")));
        QVERIFY(!exported().contains("1:0/0"));
        editInGodot("0:0/0 = 0",
                    "0:0/animation_frame_0/duration = 1.0\n0:0/animation_frame_1/duration = 1.0\n0:0/0 = 0");
        m_scratch->write("tiles.png", slopeBlockAndLedge());
        QCOMPARE(linesOf(exported()).filter("/0 = 0"), QStringList({"0:0/0 = 0", "2:0/0 = 0"}));
    }

    void artThatGodotCannotDrawGetsACopy() {
        m_scratch->write("game/project.godot", QByteArray("config_version=5\n"));
        QVERIFY(QDir(m_scratch->path()).mkpath("game/maps"));
        QCOMPARE(m_scratch->run("export tiles.tsx -o game/maps/set.tres").status, 0);
        QVERIFY(textOf("game/maps/set.tres").contains("res://maps/set-cave.png"));

        const QImage newer = slopeBlockAndLedge().mirrored();
        m_scratch->write("tiles.png", newer);
        QCOMPARE(m_scratch->run("export tiles.tsx -o game/maps/set.tres").errors, QString());
        QCOMPARE(QImage(m_scratch->path("game/maps/set-cave.png")).pixel(0, 0), newer.pixel(0, 0));

        m_scratch->write("tiles.tsx",
                         m_scratch->read("tiles.tsx").replace("<image", R"(<image trans="000000")"));
        QVERIFY(exported().contains("None of its tiles has a mask"));
        QVERIFY(textOf().contains("res://out-cave.png"));
        QCOMPARE(qAlpha(QImage(m_scratch->path("out-cave.png")).pixel(5, 1)), 0);
    }

    void framesWithoutAGridKeepTheirCellsAsMoreArrive() {
        for (const char* count : {"1", "2", "3", "4", "5"}) {
            m_scratch->write(QString("walk/%1.png").arg(count), picture({"#."}));
            if (*count >= '4') {
                exported("export walk -o out.tres");
            }
        }
        QCOMPARE(linesOf(textOf()).filter("/0 = 0"),
                 QStringList({"0:0/0 = 0", "1:0/0 = 0", "0:1/0 = 0", "1:1/0 = 0", "0:2/0 = 0"}));
        QCOMPARE(QImage(m_scratch->path("out-walk.png")).size(), QSize(4, 3));
    }

    void anAtlasOnACopyOfThePictureIsFound() {
        m_scratch->write("copy.png", slopeBlockAndLedge());
        m_scratch->write("out.tres", livedIn().replace("tiles.png", "copy.png"));
        QCOMPARE(exported().count("[sub_resource type=\"TileSetAtlasSource\""), 1);
        m_scratch->write("tiles.png", slopeBlockAndLedge().mirrored());
        QVERIFY(exported().contains("copy.png\" is missing, or differs"));
    }

    void anotherSheetGetsAnAtlasAndSaysSo() {
        const QStringList first = linesOf(exported()).filter("polygon");
        m_scratch->write("more.png", picture(QStringList(4, "##..")));
        QVERIFY(exported("export more.png -o out.tres").contains("None of its atlases showed \"more\""));
        QCOMPARE(linesOf(textOf()).filter("polygon").mid(0, 3), first);
        QCOMPARE(linesOf(textOf()).filter(QRegularExpression("^(sources|physics)")).size(), 3);
        QCOMPARE(linesOf(exported()).filter("polygon").size(), 4);
    }

    void severalSheetsShareIt() {
        const QString sample = HITMASK_SOURCE_FOLDER "/resources/sample/sample.hmproj";
        const Outcome outcome =
            m_scratch->run({"export", sample, "-o", "out.tres", "--sheet", "terrain", "--sheet", "hero"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(linesOf(textOf()).filter("sources/").size(), 2);
    }

    void polygonsReachPastTheirTileAndLeaveTheNextAlone() {
        m_scratch->write("blocks.png", picture({"####", "####"}));
        const QStringList polygons =
            linesOf(exported("export blocks.png --grid 2x2 --grow 1 --overhang --max-error 0 -o out.tres"))
                .filter("/points");
        QCOMPARE(polygons.size(), 2);
        for (const QString& polygon : polygons) {
            QCOMPARE(polygon.section('(', 1),
                     "-1, -2, 1, -2, 1, -1, 2, -1, 2, 1, 1, 1, 1, 2, -1, 2, -1, 1, -2, 1, -2, -1, -1, -1)");
        }
    }

    void namesStayText() {
        const ExportTarget target = {m_scratch->path("out.tres"), "godot", {{"layer", awkwardNames()[4]}}};
        const Snapshot snapshot = awkwardlyNamedSnapshot();
        QVERIFY(writeExports(snapshot, {target}, {}));
        const QString first = textOf();
        QVERIFY(first.contains("\\\"quoted\\\" & <b>") && first.contains("C:\\\\dir") &&
                first.contains("line\\u000abreak"));
        GodotDocument tileset(*readFile(target.path));
        QCOMPARE((*tileset.find("sub_resource"))["resource_name"].word, snapshot.sheets[0].name);
        QVERIFY(writeExports(snapshot, {target}, {}));
        QCOMPARE(textOf(), first);
    }

    void whatCannotBeAmendedIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("notes") << QByteArray("my notes") << "not one of Godot's text files";
        QTest::newRow("a theme") << livedIn().replace("\"TileSet\"", "\"Theme\"") << "not a TileSet";
        QTest::newRow("Godot 3") << livedIn().replace("format=3", "format=2") << "Godot 3";
        QTest::newRow("newer") << livedIn().replace("format=3", "format=5") << "format 5";
        QTest::newRow("cut in a value") << livedIn().chopped(9) << "ends too early";
        QTest::newRow("cut between lines") << livedIn().left(livedIn().indexOf("0:0/0 = 0")) << "[resource]";
        QTest::newRow("damaged") << livedIn().replace("friction =", "friction") << "line 6";
        QTest::newRow("merging") << livedIn().replace("friction", "<<<<<<< HEAD\nfriction")
                                 << "merge conflict at line 6";
        QTest::newRow("merged badly") << livedIn().replace("0:0/2 = 2", "0:0/1 = 1") << "a second time";
        QTest::newRow("Latin-1") << livedIn().replace("é", "\xe9") << "not UTF-8";
        QTest::newRow("deep") << livedIn().replace("0.05", QByteArray(9999, '[')) << "nests deeper";
        QTest::newRow("no size") << livedIn().replace("Vector2i(4, 4)", "Vector2i(0, 4)")
                                 << "texture_region_size";
        QTest::newRow("other tiles") << livedIn().replace("Vector2i(4, 4)", "Vector2i(2, 2)")
                                     << "Its tiles are 2 × 2";
    }

    void whatCannotBeAmendedIsLeftAlone() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        m_scratch->write("out.tres", text);
        const Outcome outcome = m_scratch->run("export tiles.tsx -o out.tres");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("out.tres") && outcome.errors.contains(cause),
                 qPrintable(outcome.errors));
        QCOMPARE(m_scratch->read("out.tres"), text);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(godot_tileset_test, QCoreApplication, GodotTilesetTest)
#include "godot_tileset_test.moc"
