#include "cases.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitmask::app {

class TiledDetailsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void succeed(const QString& line) const {
        const Outcome outcome = m_scratch.run(qPrintable(line));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    QString edited(const QString& name, const QByteArray& from, const QByteArray& to) const {
        return m_scratch.write(name, m_scratch.read(name).replace(from, to));
    }

    static QStringList shapeRows(const QString& path) {
        return frameRows(opened(path, {{}, {.rule = Rule::Shapes}}), 0);
    }
    static qsizetype solidIn(const QStringList& rows) { return rows.join("").count('#'); }
    QJsonDocument json(const QString& name) const { return QJsonDocument::fromJson(m_scratch.read(name)); }

private slots:
    void shapesOnAnIsometricGridAreProjected() {
        copyCase(m_scratch, "tiled-isometric-shapes");
        QStringList diamond(16, QString(16, '.'));
        for (int at = 0; at < 16 * 16; ++at) {
            const QPointF fromMiddle = QPointF(QPoint(at % 16, at / 16)) + QPointF(0.5 - 8, 0.5 - 12);
            diamond[at / 16][at % 16] =
                std::abs(fromMiddle.x()) / 8 + std::abs(fromMiddle.y()) / 4 < 1 ? '#' : '.';
        }
        QCOMPARE(shapeRows(m_scratch.path("iso.tsx")), diamond);
        QCOMPARE(problemsOf(opened(m_scratch.path("map.tmx"), {{}, {.rule = Rule::Shapes}})), QString());
        const QString asJson =
            "{'tilewidth': 16, 'grid': {'orientation': 'isometric', 'width': 16, 'height': 8}, 'tiles': ["
            "{'id': 0, 'image': 'iso.png', 'objectgroup': {'objects': [{'width': 8, 'height': 8}]}}]}";
        QCOMPARE(shapeRows(m_scratch.write("collection.tsj", quoted(asJson))), diamond);
    }

    void shapesAreExportedOntoAnIsometricGrid() {
        m_scratch.write("post.png", picture({".##...", "......", "......", "......", "......"}));
        m_scratch.write("post.tsj", quoted("{'tilewidth': 6, 'tileheight': 5, 'image': 'post.png', 'grid': "
                                           "{'orientation': 'isometric', 'width': 6, 'height': 2}}"));
        succeed("export post.tsj --max-error 0 -o post.tsj");
        const QJsonArray points =
            json("post.tsj")["tiles"][0]["objectgroup"]["objects"][0]["polygon"].toArray();
        QCOMPARE(points.size(), 4);
        for (const QPoint pixel : {QPoint(1, 0), QPoint(3, 0), QPoint(3, 1), QPoint(1, 1)}) {
            const double u = (pixel.x() - 6 / 2.0) * 2 / 6;
            const double v = pixel.y() - (5 - 2);
            QVERIFY(std::any_of(points.begin(), points.end(), [&](const QJsonValue& point) {
                return std::hypot(point["x"].toDouble() - (v + u), point["y"].toDouble() - (v - u)) < 1e-4;
            }));
        }
        succeed("export post.tsj --max-error 0 -o new.tsx");
        QVERIFY(
            m_scratch.read("new.tsx").contains(R"(<grid orientation="isometric" width="6" height="2"/>)"));
        for (const char* name : {"post.tsj", "new.tsx"}) {
            QCOMPARE(shapeRows(m_scratch.path(name)), frameRows(opened(m_scratch.path("post.png")), 0));
        }
    }

    void hexagonsWithAnOddSideLieAsInCurrentTiled() {
        Bitmap expected = emptyBitmap({9, 37});
        for (int row = 0; row < 5; ++row) {
            expected.set(row % 2 * 3, row * 7);
        }
        QCOMPARE(mapRows(opened(caseFile("tiled-hex-odd-size/map.tmx"))), rowsOf(expected));

        m_scratch.write("dot.png", picture({"#"}));
        const QString turned =
            "<map orientation='hexagonal' width='3' height='1' tilewidth='9' tileheight='7' "
            "hexsidelength='5' staggeraxis='x'>"
            "<tileset tilewidth='1' tileheight='1'><image source='dot.png'/></tileset><layer><data "
            "encoding='csv'>1,1,1</data></layer></map>";
        expected = emptyBitmap({23, 9});
        for (int column = 0; column < 3; ++column) {
            expected.set(column * 7, 5 + column % 2 * 3);
        }
        QCOMPARE(mapRows(opened(m_scratch.write("turned.tmx", quoted(turned)))), rowsOf(expected));
    }

    void aFrameIsStretchedToThePlacedTile() {
        copyCase(m_scratch, "tiled-animation-other-size");
        QCOMPARE(solidIn(mapRows(opened(m_scratch.path("map.tmx")))), 64);
        const QString path =
            edited("map.tmx", "</map>",
                   R"(<objectgroup name="things"><object gid="1" x="0" y="8"/></objectgroup></map>)");
        QCOMPARE(solidIn(mapRows(opened(path, {{}, {}, MapChoice{{"things"}}}))), 64);
        // The tile's own shapes have its own size already.
        edited("map.tmx", "<animation>",
               R"(<objectgroup><object width="3" height="1"/></objectgroup><animation>)");
        const QStringList rows = mapRows(opened(path, {{}, {.rule = Rule::Shapes}}));
        QCOMPARE(rows.value(0), QString("###....."));
        QCOMPARE(solidIn(rows), 3);
    }

    void tiledsOwnTilesetsAreEmpty() {
        for (const QByteArray entry :
             {R"(source=":/automap-tiles.tsx"/>)", R"(source="qrc:/automap-tiles.tsx"/>)",
              R"(tilewidth="8" tileheight="8"><image source="qrc:/automap-tiles.svg"/></tileset>)"}) {
            copyCase(m_scratch, "tiled-automap-tileset");
            edited("map.tmx", R"(source=":/automap-tiles.tsx"/>)", entry);
            const auto map = opened(edited("map.tmx", "1,0,0,1", "1,2,3,1"));
            QCOMPARE(solidIn(mapRows(map)), 128);
            QCOMPARE(problemsOf(map), QString());
        }
    }

    void anInstancesShapeReplacesItsTemplates() {
        copyCase(m_scratch, "tiled-template-shape-override");
        const auto walls = [this] {
            return mapRows(opened(m_scratch.path("map.tmx"), {{}, {}, MapChoice{{"walls"}}}));
        };
        const QStringList triangle = walls();
        QVERIFY(triangle.value(1).endsWith("######") && triangle.value(7).startsWith("......."));
        for (const QByteArray shape :
             {"<point/>", "<ellipse/>", "<text>a</text>", "<polygon points='0,0 1,0 1,1'/>"}) {
            m_scratch.write("ledge.tx",
                            "<template><object width='8' height='8'>" + shape + "</object></template>");
            QCOMPARE(walls(), triangle);
        }
        edited("map.tmx", R"(<polygon points="0,0 8,0 8,8"/>)", "<ellipse/>");
        QCOMPARE(solidIn(walls()), 52);
    }

    void theUsersOrderOfTilesStays() {
        copyCase(m_scratch, "tiled-json-tile-order");
        succeed("export things.tsj -o things.tsj");
        QList<int> ids;
        for (const QJsonValueRef tile : json("things.tsj")["tiles"].toArray()) {
            ids.append(tile.toObject()["id"].toInt());
            QVERIFY(tile.toObject().contains("objectgroup"));
        }
        QCOMPARE(ids, QList({2, 0, 1}));
    }

    void aNewTilesetIsDrawnLikeTheOld() {
        copyCase(m_scratch, "tiled-export-loses-trans");
        edited("old.tsx", "name=", R"(objectalignment="top" name=)");
        succeed("export old.tsx -o copy.tsx");
        for (const char* part :
             {R"(trans="ff00ff")", R"(<tileoffset x="0" y="2"/>)", R"(objectalignment="top")"}) {
            QVERIFY2(m_scratch.read("copy.tsx").contains(part), part);
        }
        succeed("export old.tsx -o copy.tsj");
        QCOMPARE(json("copy.tsj")["transparentcolor"].toString(), QString("#ff00ff"));
        QCOMPARE(json("copy.tsj")["tileoffset"]["y"].toInt(), 2);
        QCOMPARE(json("copy.tsj")["objectalignment"].toString(), QString("top"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(tiled_details_test, QCoreApplication, TiledDetailsTest)
#include "tiled_details_test.moc"
