#include "formats/export/godot/godot_document.hpp"
#include "model/characters/shape_edits.hpp"
#include "support/exporting.hpp"
#include "support/named_project.hpp"
#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/scratch.hpp"
#include "support/studio.hpp"
#include "support/test_main.hpp"

#include <QLineF>
#include <QRegularExpression>

namespace hitmask::app {

/// `tests/engines/godot` has Godot itself play such scenes. This needs no Godot.
class GodotSceneTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    static QByteArray caseFile(const QString& name) {
        return readFile(HITMASK_SOURCE_FOLDER "/tests/formats/cases/godot-expected/" + name)->bytes;
    }

    Outcome exportKnight() const {
        return m_scratch->run("export knight.hmproj -o knight.tscn --max-error 0.25");
    }

    void change(const QString& name, const QByteArray& before, const QByteArray& after) const {
        QVERIFY2(m_scratch->read(name).contains(before), before);
        m_scratch->write(name, m_scratch->read(name).replace(before, after));
    }

    QStringList nodesOf(const QString& name) const {
        QStringList nodes;
        const GodotDocument scene(*readFile(m_scratch->path(name)));
        for (const GodotSection& section : scene.sections()) {
            if (section.tag() == "node") {
                nodes.append(section.attribute("parent").word + '/' + section.attribute("name").word);
            }
        }
        return nodes.mid(1);
    }

    static QPolygonF polygonOf(const GodotSection& node) {
        const std::vector<GodotValue>& numbers = node["polygon"].items;
        QPolygonF polygon;
        for (std::size_t at = 0; at < numbers.size(); at += 2) {
            polygon.append(QPointF(numbers[at].word.toDouble(), numbers[at + 1].word.toDouble()));
        }
        return polygon;
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("knight.png", picture({".#...#..", ".#...###", "##..##..", "##..##.."}));
        m_scratch->write("knight.hmproj", caseFile("knight.hmproj"));
    }

    void aSceneHasAreasPointsAndAnimations() {
        QCOMPARE(exportKnight().errors, QString());
        QCOMPARE(m_scratch->read("knight.tscn").split('\n'), caseFile("knight.tscn").split('\n'));
    }

    void onlyTheChosenAnimationsAreWritten() {
        QCOMPARE(m_scratch->run("export knight.hmproj -o idle.tscn --animation idle").errors, QString());
        QVERIFY(m_scratch->read("idle.tscn").contains("&\"idle\": ") &&
                !m_scratch->read("idle.tscn").contains("strike"));
        QVERIFY(!nodesOf("idle.tscn").contains("./attack") && !nodesOf("idle.tscn").contains("./tip"));
        QVERIFY(m_scratch->run("export knight.hmproj -o idle.tscn --animation idle --animation run")
                    .errors.contains("no animation named \"run\". Choose among: idle, strike."));
    }

    void aLevelHasTheMapsPixelsOnEachLayer() {
        const QString project = HITMASK_SOURCE_FOLDER "/resources/sample/level.hmproj";
        QCOMPARE(m_scratch
                     ->run({"export", project, "-o", "level.tscn", "--map", "level", "--max-error", "0",
                            "--first-godot-layer", "3"})
                     .errors,
                 QString());
        QCOMPARE(m_scratch->run({"export", project, "-o", "level.hitmask"}).status, 0);
        const GodotDocument scene(*readFile(m_scratch->path("level.tscn")));
        QStringList bodies;
        std::map<QString, std::vector<QPolygonF>> polygons;
        for (const GodotSection& node : scene.sections()) {
            const QString parent = node.attribute("parent").word;
            if (parent == ".") {
                bodies.append(node.attribute("type").word + ' ' + node["collision_layer"].word);
            } else if (node.has("polygon")) {
                QCOMPARE(node["one_way_collision"].isTrue(), parent == "one-way");
                // A little aside, since cuts between polygons may run through a pixel's centre.
                polygons[parent].push_back(polygonOf(node).translated(0.0003, 0.00001));
            }
        }
        QCOMPARE(bodies, QStringList({"StaticBody2D 5", "StaticBody2D 9", "Area2D 16", "Area2D 32"}));
        QCOMPARE(nodesOf("level.tscn").filter(QRegularExpression("/(left|top|right|bottom)")),
                 QStringList({"solid/left", "solid/right"}));
        const std::optional<File> masks = m_scratch->masks("level.hitmask");
        for (std::uint32_t layer = 0; const char* name : {"solid", "one-way", "ladder", "hazard"}) {
            const MapView map = masks->map(0, layer++);
            const Bitmap pixels = map.to_bitmap(map.extent());
            QVERIFY2(filledByCentre(polygons[name], sizeOf(pixels)) == pixels, name);
        }
    }

    void aLevelsFloorsAndWallsDoNotTilt() {
        const QString project = HITMASK_SOURCE_FOLDER "/resources/sample/level.hmproj";
        QCOMPARE(m_scratch->run({"export", project, "-o", "level.tscn", "--map", "level"}).status, 0);
        const GodotDocument scene(*readFile(m_scratch->path("level.tscn")));
        int longEdges = 0;
        for (const GodotSection& node : scene.sections()) {
            const QPolygonF polygon =
                node.attribute("parent").word == "solid" ? polygonOf(node) : QPolygonF();
            for (qsizetype index = 0; index < polygon.size(); ++index) {
                // The sample's slopes are all shorter.
                if (const QLineF edge(polygon[index], polygon[(index + 1) % polygon.size()]);
                    edge.length() > 50) {
                    QVERIFY(edge.dx() == 0 || edge.dy() == 0);
                    ++longEdges;
                }
            }
        }
        QVERIFY(longEdges > 6);
    }

    void aLevelsHolesStayOpenAndItsFloorHasNoSeams() {
        m_scratch->write(
            "room.tmx",
            QByteArray(
                R"(<map width="4" height="4" tilewidth="4" tileheight="4"><objectgroup name="Collisions">
            <object id="1" width="12" height="4"/><object id="2" y="4" width="4" height="8"/>
            <object id="3" x="8" y="4" width="4" height="8"/><object id="4" x="4" y="8" width="4" height="4"/></objectgroup></map>)"));
        QCOMPARE(m_scratch->run("export room.tmx --propose -o room.tscn --format godot-level").errors,
                 QString());
        const GodotDocument scene(*readFile(m_scratch->path("room.tscn")));
        double area = 0;
        QSet<QPoint> corners;
        for (const GodotSection& node : scene.sections()) {
            area += node.has("polygon") ? signedArea(polygonOf(node)) : 0;
            for (const QPointF point : polygonOf(node)) {
                corners.insert(point.toPoint());
            }
        }
        QCOMPARE(area, 12 * 12 - 4 * 4);
        QCOMPARE(corners.size(), 8);

        change("room.tscn", "collision_layer = 3", "collision_layer = 1");
        QVERIFY(m_scratch->run("export room.tmx --propose -o room.tscn --map room")
                    .errors.contains("was changed"));
        QVERIFY(m_scratch->run("export room.tmx -o bare.tscn --map room")
                    .errors.contains("Nothing in \"room\" collides"));
    }

    void aLevelSaysThatASideWhichWrapsIsOpen() {
        m_scratch->write("loop.tmx", QByteArray(R"(<map width="2" height="1" tilewidth="4" tileheight="4">
            <objectgroup name="Collisions"><object id="1" width="8" height="1"/></objectgroup></map>)"));
        QCOMPARE(m_scratch->run("new loop.tmx --propose -o loop.hmproj").status, 0);
        QCOMPARE(m_scratch->run("export loop.hmproj -o loop.tscn --map loop").errors, QString());
        change("loop.hmproj", R"("name": "loop",)",
               R"("name": "loop", "sides": {"left": "wrap", "right": "wrap"},)");
        QVERIFY(m_scratch->run("export loop.hmproj -o loop.tscn --map loop")
                    .errors.contains("that wrap are open"));
        QVERIFY(!m_scratch->read("loop.tscn").contains("WorldBoundary"));
    }

    void aMapsPictureWarnsOnlyOfItsOwnLayersCuts() {
        m_scratch->write("yard.tmx", QByteArray(R"(<map width="1" height="1" tilewidth="4" tileheight="4">
            <tileset firstgid="1" name="knight" tilewidth="4" tileheight="4"><image source="knight.png"/></tileset>
            <layer name="Terrain"><data encoding="csv">2</data></layer></map>)"));
        QCOMPARE(m_scratch->run("new yard.tmx --grow 1 --overhang -o yard.hmproj").status, 0);
        change("yard.hmproj", R"("layers": [)",
               QByteArray("'layers': [{'name': 'bare', 'color': '#000000'},").replace('\'', '"'));
        QVERIFY(m_scratch->run("export yard.hmproj -o yard.png --map yard --layer solid")
                    .errors.contains("leave out"));
        QCOMPARE(m_scratch->run("export yard.hmproj -o yard.png --map yard --layer bare").errors, QString());
    }

    void aShapeThatIsPartlyErasedBecomesPolygons() {
        Studio studio(picture(QStringList(8, "........")));
        studio.editSheet([](SheetEdit& edit) { addShape(edit, {}, 0, {ShapeKind::circle, {-4, -4, 8, 8}}); });
        const ExportTarget target = {m_scratch->path("art.tscn"), "godot-scene", {{"max-error", "0.25"}}};
        QVERIFY(writeExports(studio.snapshot(), {target}, {}));
        QVERIFY(m_scratch->read("art.tscn").contains("CircleShape2D"));
        QVERIFY(writeExports(studio.snapshot(), {{target.path, target.format, {{"max-error", "0"}}}}, {}));
        QVERIFY(!m_scratch->read("art.tscn").contains("CircleShape2D"));

        studio.paint({3, 0, 2, 4}, Ink::Erase);
        QVERIFY(writeExports(studio.snapshot(), {target}, {}));
        QVERIFY(!m_scratch->read("art.tscn").contains("CircleShape2D"));
        std::vector<QPolygonF> polygons;
        const GodotDocument scene(*readFile(target.path));
        for (const GodotSection& section : scene.sections()) {
            polygons.push_back(polygonOf(section).translated(4, 4));
        }
        QCOMPARE(rowsOf(filledByCentre(polygons, {8, 8})), studio.rows());
    }

    void namesAreMadeFitAndStayApart() {
        QVERIFY(writeExports(awkwardlyNamedSnapshot(),
                             {{m_scratch->path("names.tscn"),
                               "godot-scene",
                               {{"layer", "../../outside\n/etc/x\n...\n%1 $(x) #"}}}},
                             {}));
        QCOMPARE(nodesOf("names.tscn").mid(2),
                 QStringList({"./______outside", "./_etc_x", "./_1 $(x) #", "./___"}));
        QVERIFY(m_scratch->read("names.tscn").contains("&\".._.._outside\": "));

        change("knight.hmproj", "\"hurt\"", "\"Sprite2D\"");
        change("knight.hmproj", "\"idle\"", "\"RESET\"");
        QCOMPARE(exportKnight().status, 0);
        QVERIFY(nodesOf("knight.tscn").contains("./Sprite2D_2"));
        QVERIFY(m_scratch->read("knight.tscn").contains("&\"RESET_2\": "));
    }

    void aSheetWithoutAnimationsPlaysAllItsFrames() {
        QCOMPARE(m_scratch->run("export knight.png --grid 4x4 -o plain.tscn").status, 0);
        const QByteArray text = m_scratch->read("plain.tscn");
        QVERIFY(text.contains("&\"default\": ") && text.contains("[Rect2(0, 0, 4, 4), Rect2(4, 0, 4, 4)]"));
    }

    void aSceneThatGodotOnlySavedIsKeptAndThenReplaced() {
        exportKnight();
        change("knight.tscn", "format=3", "format=3 uid=\"uid://abc\"");
        change("knight.tscn", "tracks/0/path", "tracks/0/imported = false\ntracks/0/path");
        change("knight.tscn", "0.25", "0.250000001");
        const QByteArray saved = m_scratch->read("knight.tscn");
        QCOMPARE(exportKnight().status, 0);
        QCOMPARE(m_scratch->read("knight.tscn"), saved);

        change("knight.hmproj", "250", "300");
        QCOMPARE(exportKnight().status, 0);
        const QByteArray replaced = m_scratch->read("knight.tscn");
        QVERIFY(replaced.contains("length = 0.3\n") && replaced.contains("uid://abc"));
    }

    void workInASceneIsNeverReplaced_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after,
                            const QString& cause) { QTest::newRow(name) << before << after << cause; };
        row("a value", "collision_layer = 2", "collision_layer = 1", "was changed");
        row("a node", "[node name=\"hurt\"", "[node name=\"Light\" parent=\".\"]\n[node name=\"hurt\"",
            "was changed");
        row("a script", "metadata/hitmask", "script = ExtResource(\"2\")\nmetadata/hitmask", "was changed");
        row("another's", "metadata/hitmask", "metadata/mine", "did not write");
    }

    void workInASceneIsNeverReplaced() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        exportKnight();
        change("knight.tscn", before, after);
        const QByteArray worked = m_scratch->read("knight.tscn");
        const Outcome outcome = exportKnight();
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("knight.tscn") && outcome.errors.contains(cause),
                 qPrintable(outcome.errors));
        QCOMPARE(m_scratch->read("knight.tscn"), worked);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(godot_scene_test, QCoreApplication, GodotSceneTest)
#include "godot_scene_test.moc"
