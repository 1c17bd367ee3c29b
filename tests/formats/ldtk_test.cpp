#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class LdtkTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString writeWorld() const {
        m_scratch.write("tiles.png", picture({"###", "#.."}));
        const QString level =
            "{'identifier': 'Cave', 'pxWid': 6, 'pxHei': 2, 'layerInstances': ["
            "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 2, 'entityInstances': ["
            "{'px': [2, 2], '__pivot': [0.5, 1], 'width': 2, 'height': 1}]},"
            "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 2, '__cWid': 3, '__cHei': 1, "
            "'layerDefUid': 5,"
            "'__tilesetDefUid': 1, 'intGridCsv': [1, 0, 2], 'autoLayerTiles': ["
            "{'px': [0, 0], 'src': [2, 0], 'f': 0}, {'px': [0, 0], 'src': [2, 0], 'f': 3}]},"
            "{'__identifier': 'Back', '__type': 'Tiles', '__gridSize': 2, '__pxTotalOffsetX': 1, "
            "'__tilesetDefUid': 1,"
            "'gridTiles': [{'px': [2, 0], 'src': [0, 0], 'f': 1}]}]}";
        m_scratch.write("world/Far.ldtkl", quoted(level));
        return m_scratch.write(
            "world.ldtk",
            quoted(
                "{'defs': {'tilesets': [{'identifier': 'Icons', 'uid': 0, 'relPath': null},"
                "{'identifier': 'Rock', 'uid': 1, 'relPath': 'tiles.png', 'tileGridSize': 2}],"
                "'layers': [{'uid': 5, 'intGridValues': [{'value': 1, 'identifier': 'dirt'}, {'value': "
                "2}]}]}, 'levels': [" +
                level +
                ", {'identifier': 'Far', 'layerInstances': null, 'externalRelPath': 'world/Far.ldtkl'}]}"));
    }

private slots:
    void levelsAreMaps() {
        const Snapshot snapshot = opened(writeWorld());
        QCOMPARE(problemsOf(snapshot), QString());
        QCOMPARE(snapshot.maps[1].name, QString("Far"));
        QCOMPARE(snapshot.maps[0].content->layers.at(0).name, QString("Back"));
        QCOMPARE(mapRows(snapshot), QStringList({"#..##.", ".#..#."}));
        QCOMPARE(mapRows(snapshot, {}, 1), mapRows(snapshot));
        QVERIFY(refusal(m_scratch.path("world/Far.ldtkl")).contains(".ldtk file"));
    }

    void whatCannotCollideAsDrawnIsNamed() {
        const QByteArray world = m_scratch.read(writeWorld());
        const auto problemsWith = [&](const char* from, const char* to) {
            return problemsOf(
                opened(m_scratch.write("world.ldtk", QByteArray(world).replace(quoted(from), quoted(to)))));
        };
        QVERIFY(
            problemsWith("'uid': 5", "'uid': 5, 'parallaxFactorX': 0.5").contains("\"Walls\" has parallax"));
        QVERIFY(problemsWith("'Tiles'", "'Voxels'").contains("\"Back\" is of the kind \"voxels\""));
    }

    void cellsAndEntitiesCanBeChosen() {
        const QString path = writeWorld();
        QCOMPARE(mapRows(opened(path, {{}, {}, MapChoice{{}, {{"Walls", {}}}}})), QStringList(2, "##..##"));
        QCOMPARE(mapRows(opened(path, {{}, {}, MapChoice{{"Things"}}})), QStringList({"......", ".##..."}));
        QCOMPARE(m_scratch.run("new world.ldtk --int-grid Walls=2 -o game.hmproj").status, 0);
        QCOMPARE(m_scratch.run("export game.hmproj -o out.hitmask").status, 0);
        QCOMPARE(rowsOf(m_scratch.masks("out.hitmask")->map(1).to_bitmap({0, 0, 6, 2})),
                 QStringList(2, "....##"));
        QVERIFY(m_scratch.run("export world.ldtk --int-grid Walls=3 -o out.hitmask")
                    .errors.contains("no value 3"));
        QVERIFY(m_scratch.run("info game.hmproj")
                    .output.contains("map layer Walls: int-grid, collides\n    value 1 dirt"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(ldtk_test, QCoreApplication, LdtkTest)
#include "ldtk_test.moc"
