#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPolygonF>

namespace hitmask::app {

class CharactersTest : public QObject {
    Q_OBJECT

    static constexpr const char* sample = HITMASK_SOURCE_FOLDER "/resources/sample/sample.hmproj";

private slots:
    void overhangKeepsWhatGrowsPastTheFrame() {
        const Scratch scratch;
        scratch.write("block.png", picture({"##", "##"}));
        QCOMPARE(scratch.run("export block.png --grow 1 -o cut.hitmask").status, 0);
        QCOMPARE(scratch.masks("cut.hitmask")->whole_mask(0, 0).shape.count(), 4);
        QCOMPARE(scratch.run("export block.png --grow 1 --overhang -o whole.hitmask").errors, "");
        const File file = *scratch.masks("whole.hitmask");
        QCOMPARE(rowsOf(file.mask(0, 0).handle()), QStringList({"##", "##"}));
        QCOMPARE(rowsOf(file.whole_mask(0, 0).shape.handle()), QStringList({".##.", "####", "####", ".##."}));
        QVERIFY(file.whole_mask(0, 0).offset == Point({-1, -1}));
        QCOMPARE(scratch.run("test whole.hitmask 0 0 --at -3,0").output, "hit: 2 px, first at (-1, 0)\n");
        QVERIFY(scratch.run("test cut.hitmask 0 0 --at -3,0").output.startsWith("no hit"));
    }

    void overhangAloneChangesNoByte() {
        const Scratch scratch;
        scratch.write("block.png", picture({"#.", "##"}));
        scratch.run("export block.png -o plain.hitmask");
        scratch.run("export block.png --overhang -o same.hitmask");
        QVERIFY(!scratch.read("plain.hitmask").isEmpty() &&
                scratch.read("plain.hitmask") == scratch.read("same.hitmask"));
    }

    void aTilesetsPolygonsReachPastTheirTile() {
        const Scratch scratch;
        scratch.write("block.png", picture({"##", "##"}));
        QCOMPARE(scratch.run("export block.png --grow 1 --overhang --max-error 0 -o block.tsj").errors, "");
        const QJsonValue object =
            QJsonDocument::fromJson(scratch.read("block.tsj"))["tiles"][0]["objectgroup"]["objects"][0];
        QPolygonF polygon;
        for (const QJsonValue point : object["polygon"].toArray()) {
            polygon.append({object["x"].toDouble() + point["x"].toDouble(),
                            object["y"].toDouble() + point["y"].toDouble()});
        }
        QCOMPARE(polygon.boundingRect(), QRectF(-1, -1, 4, 4));
    }

    void aPictureAndAMapSayWhatTheyCut() {
        const Scratch scratch;
        scratch.write("block.png", picture({"##", "##"}));
        scratch.write("map.tmx",
                      R"(<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" name="blocks" tilewidth="2" tileheight="2"><image source="block.png"/></tileset>
            <layer name="walls" width="1" height="1"><data encoding="csv">1</data></layer></map>)");
        for (const char* line : {"export block.png --grow 1 --overhang -o mask.png",
                                 "export block.png --grow 1 --overhang --format png-frames -o each.png",
                                 "export map.tmx --grow 1 --overhang -o map.hitmask"}) {
            const Outcome outcome = scratch.run(line);
            QVERIFY2(outcome.status == 0 && outcome.errors.contains("8 px on frame 0"),
                     qPrintable(outcome.errors));
        }
    }

    void theSamplesFoxHasABodyAThrustAndAPoint() {
        const Scratch scratch;
        QCOMPARE(scratch.run({"export", sample, "-o", "fox.hitmask"}).errors, "");
        const File file = *scratch.masks("fox.hitmask");
        const std::uint32_t fox = *file.find_sheet("hero");
        QVERIFY(file.shapes(fox, 3, *file.find_layer("body")) ==
                std::vector<NamedShape>({{"box", ShapeKind::box, {4, 6, 11, 18}}}));
        const Character thrusting(file, fox, 7, {100, 50}, Flip::x);
        QCOMPARE(thrusting.bounds(*file.find_layer("sword")).x, 100 - 27);
        QVERIFY(thrusting.point("tip") == Vector({85, 44}));

        QCOMPARE(scratch.run({"export", sample, "-o", "fox.json"}).errors, "");
        const QJsonValue frame = QJsonDocument::fromJson(scratch.read("fox.json"))["sheets"][1]["frames"][7];
        QCOMPARE(frame["points"]["tip"].toArray(), QJsonArray({24, 18}));
        QCOMPARE(frame["shapes"][0].toObject(), QJsonObject({{"layer", 2},
                                                             {"name", "thrust"},
                                                             {"kind", "capsule"},
                                                             {"bounds", QJsonArray{16, 15, 20, 6}}}));
        QCOMPARE(frame["whole_masks"][0]["mask"][18].toString().size(), 36);
        QCOMPARE(frame["masks"][2][18].toString().size(), 24);
    }

    void aSliceOfAsepritesJsonIsABox() {
        const Scratch scratch;
        scratch.write("hero.png", picture({"########", "########"}));
        scratch.write("hero.json", R"({"frames": [
            {"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 2}}, {"filename": "b", "frame": {"x": 4, "y": 0, "w": 4, "h": 2}}],
            "meta": {"image": "hero.png", "slices": [{"name": "fist", "keys": [{"frame": 1, "bounds": {"x": 3, "y": 1, "w": 3, "h": 1}}]}]}})");
        QCOMPARE(scratch.run("export hero.json --source-slice fist --overhang -o hero.hitmask").errors, "");
        const File file = *scratch.masks("hero.hitmask");
        QCOMPARE(file.whole_mask(0, 0).shape.count(), 0);
        QCOMPARE(rowsOf(file.whole_mask(0, 1).shape.handle()), QStringList({"......", "...###"}));
        QVERIFY(file.shapes(0, 1) == std::vector<NamedShape>({{"fist", ShapeKind::box, {3, 1, 3, 1}}}));

        const Outcome missing = scratch.run("export hero.json --source-slice foot -o foot.hitmask");
        QVERIFY(missing.status == 1 &&
                missing.errors.contains("no slice named \"foot\". Choose one of: fist."));
        QCOMPARE(scratch.run("export hero.json --source-slice fist --grow 2 -o grown.hitmask").status, 2);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(characters_test, QCoreApplication, CharactersTest)
#include "characters_test.moc"
