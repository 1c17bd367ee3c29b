#include "model/snapshot/placed_tiles.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

#include <QProcess>
#include <QStandardPaths>

#include <zstd.h>

namespace hitmask::app {
namespace {

QString csvLayer(const QString& attributes, const QString& gids) {
    return "<layer " + attributes + "><data encoding='csv'>" + gids + "</data></layer>";
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_tileset = "name='tiles' tilewidth='2' tileheight='2'><image source='tiles.png'/>";

    /// A map of 2 x 1 cells of 2 x 2 pixels.
    QString writeMap(const QString& body, const QString& attributes = {}) const {
        return m_scratch.write(
            "map.tmx",
            quoted("<map orientation='orthogonal' width='2' height='1' tilewidth='2' tileheight='2' " +
                   attributes + "><tileset firstgid='1' " + m_tileset + "</tileset>" + body + "</map>"));
    }

    static Snapshot choosing(const QString& path, const QStringList& layers) {
        return opened(path, {{}, {}, MapChoice{layers}});
    }

private slots:
    void init() { m_scratch.write("tiles.png", picture({"###.", "#..."})); }

    void everyEncodingGivesTheSameMap() {
        const QByteArray raw = bytesOf(4, {0xa0000001, 2});
        QByteArray zstd(100, 0);
        zstd.resize(
            static_cast<qsizetype>(ZSTD_compress(zstd.data(), zstd.size(), raw.data(), raw.size(), 1)));
        const QByteArray gzip =
            QByteArray::fromHex("1f8b080000000000020363646058c0c4c0c00000ea88a67308000000");
        const QStringList expected = {"###.", ".#.."};
        for (const QString& data :
             QStringList{"encoding='csv'>\r\n2684354561,\r\n2\r\n",
                         "><tile gid='2684354561'/><tile gid='2'/>", "encoding='base64'> " + raw.toBase64(),
                         "encoding='base64' compression='zlib'>" + zlibOf(raw).toBase64(),
                         "encoding='base64' compression='gzip'>" + gzip.toBase64(),
                         "encoding='base64' compression='zstd'>" + zstd.toBase64()}) {
            QCOMPARE(mapRows(opened(writeMap("<layer><data " + data + "</data></layer>"))), expected);
        }
        m_scratch.write(
            "sets/tiles.xml",
            quoted("<tileset " + QString(m_tileset).replace("tiles.png", "..\\Tiles.PNG") + "</tileset>"));
        const QString json =
            "{'width': 2, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'tilesets': [{'firstgid': 1, "
            "'source': 'sets/tiles.xml'}], 'layers': [{'type': 'tilelayer', 'data': [2684354561, 2]}]}";
        QCOMPARE(mapRows(opened(m_scratch.write("map.txt", "\xef\xbb\xbf" + quoted(json)))), expected);
    }

    void theUserChoosesLayers() {
        const QString path =
            writeMap(csvLayer("name='floor'", "2,0") + "<group name='upper' visible='0' offsetx='1'>" +
                     csvLayer("name='walls' offsety='1'", "0,2") + "</group>");
        QCOMPARE(mapRows(opened(path)), QStringList({"#...", "...."}));
        for (const char* name : {"walls", "upper", "upper/walls"}) {
            QCOMPARE(mapRows(choosing(path, {name})), QStringList({"....", "...#"}));
        }
        QVERIFY(problemsOf(choosing(path, {"roof"})).contains("floor, upper/walls"));
    }

    void anInfiniteMapSpansItsChunks() {
        const Snapshot snapshot = opened(
            writeMap("<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,2</chunk>"
                     "</data></layer><layer><data encoding='csv'/></layer>",
                     "infinite='1'"));
        QCOMPARE(snapshot.maps[0].content->extent, QRect(-4, -2, 4, 2));
        QCOMPARE(mapRows(snapshot), QStringList({"###.", "#..."}));
    }

    void objectsCollideWhenChosen() {
        m_scratch.write("tiles.tsx", quoted("<tileset " + m_tileset + "</tileset>"));
        m_scratch.write("big.tx", quoted("<template><tileset firstgid='5' source='tiles.tsx'/>"
                                         "<object gid='5' width='4' height='4'/></template>"));
        const QString path =
            writeMap("<objectgroup name='things'><object x='2' y='0' width='4' height='1' rotation='90'/>"
                     "<object x='3' y='0' width='4' height='4'><ellipse/></object>"
                     "<object x='8' y='0'><polygon points='0,0 3.9,0 0,3.9'/></object>"
                     "<object template='big.tx' x='12' y='4'/>"
                     "<object x='0' y='0'><polyline points='0,0 0,1'/></object></objectgroup>");
        QCOMPARE(mapRows(opened(path), {0, 0, 4, 1}), QStringList("...."));
        const Snapshot snapshot = choosing(path, {"things"});
        QCOMPARE(mapRows(snapshot, {0, 0, 16, 4}), QStringList({"##..##..###.####", "##.####.##..####",
                                                                ".#.####.#...##..", ".#..##......##.."}));
        QCOMPARE(problemsOf(snapshot), QString());
    }

    void aTilesetBringsShapesAnimationsAndItsKey() {
        m_scratch.write("keyed.png", picture({"#aaa", "##aa"}));
        const QString path = m_scratch.write(
            "keyed.tsx",
            quoted("<tileset tilewidth='2' tileheight='2'><image source='keyed.png' trans='000000'/><tile "
                   "id='1'>"
                   "<objectgroup><object x='0.6' y='-4' width='9' height='5.4'/></objectgroup><animation>"
                   "<frame tileid='0' duration='30'/><frame tileid='1' "
                   "duration='30'/></animation></tile></tileset>"));
        QCOMPARE(frameRows(opened(path), 0), QStringList({".#", ".."}));
        QCOMPARE(stepsOf(opened(path).sheets[0].art->animations.at(0)), QString("0 1"));
        QCOMPARE(problemsOf(opened(path)), QString());
        const Snapshot shaped = opened(path, {{}, {.rule = Rule::Shapes}});
        QCOMPARE(frameRows(shaped, 1), QStringList({".#", ".."}));
        QVERIFY(problemsOf(shaped).contains("stick out"));
    }

    void aCollectionKeepsItsIds() {
        const QString tiles = "{'tilewidth': 4, 'tiles': [{'id': 1, 'image': 'tiles.png'}, "
                              "{'id': %1, 'image': 'tiles.png', 'x': 1, 'width': 3, 'height': 1}]}";
        const Snapshot snapshot = opened(m_scratch.write("things.tsj", quoted(tiles.arg(900))));
        QCOMPARE(snapshot.sheets[0].frameCount(), 901);
        QCOMPARE(frameRows(snapshot, 0), QStringList());
        QCOMPARE(frameRows(snapshot, 900), QStringList("##."));
        QVERIFY(snapshot.sheets[0].art->image.width() < 20);
        QCOMPARE(m_scratch.run("export things.tsj --rule full --grow -1 -o out.hitmask").status, 0);
        QVERIFY(
            refusal(m_scratch.write("things.tsj", quoted(tiles.arg(2'000'000'000)))).contains("tiles[1].id"));
    }

    void badMapsAreRefusedByTheirCause() {
        const QString bomb = zlibOf(QByteArray(1 << 20, 0)).toBase64();
        QVERIFY(refusal(writeMap("<layer name='a'><data encoding='base64' compression='zlib'>" + bomb +
                                 "</data></layer>"))
                    .contains("2 cells"));
        QVERIFY(
            refusal(writeMap(csvLayer("width='100000' height='100000'", "1"))).contains("100000 x 100000"));
        QVERIFY(refusal(writeMap(csvLayer("offsetx='200000000' offsety='9999'", "1,1"))).contains("spans"));
        QVERIFY(refusal(writeMap(QString("<group>").repeated(300) + QString("</group>").repeated(300)))
                    .contains("nests"));
        QVERIFY(refusal(writeMap("<tileset firstgid='9' source='map.tmx'/>")).contains("no tileset"));
        QVERIFY(refusal(writeMap("\n<<<<<<< HEAD\n")).contains("merge conflict at line 2"));
        QVERIFY(refusal(writeMap({}, "renderorder='inside-out'")).contains("one of right-down"));
        QVERIFY(problemsOf(opened(writeMap(csvLayer("", "1,77")))).contains("no tileset has"));
        const QString json = "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 2, "
                             "'tileheight': 2, 'layers': [{'type': 'meshlayer'}]}";
        QVERIFY(problemsOf(opened(m_scratch.write("map.tmj", quoted(json)))).contains("\"meshlayer\""));
    }

    void mapsLookAsTiledDrawsThem_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"'orthogonal'", "'orthogonal' renderorder='left-up'", "'isometric'",
                                 "'staggered' staggeraxis='y' staggerindex='odd'",
                                 "'staggered' staggeraxis='x' staggerindex='even'",
                                 "'hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='odd'",
                                 "'hexagonal' hexsidelength='2' staggeraxis='y' staggerindex='even'"}) {
            QTest::newRow(kind) << kind;
        }
    }

    void mapsLookAsTiledDrawsThem() {
        QFETCH(QString, kind);
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QSKIP("Tiled is not installed.");
        }
        std::mt19937 random(static_cast<unsigned>(kind.size()));
        // On half pixels, where Tiled draws a tile depends on its flips and on the tileset's offset.
        const QSize uneven = kind.contains("isometric") ? QSize(14, 6) : QSize(11, 7);
        for (const QSize cell : {QSize(12, 8), uneven, QSize(10, 10)}) {
            m_scratch.write("oblong.png", randomPicture(random, {24, 28}));
            // The cells along the edge stay empty, since Tiled cuts off what overhangs the map.
            QStringList gids(qsizetype{16} * 16, "0");
            for (int tile = 0; tile < 14; ++tile) {
                const auto flips =
                    static_cast<std::uint32_t>(between(random, 0, 7) & (kind.contains("hex") ? 6 : 7));
                const int row = between(random, 6, 11);
                gids[row * 16 + between(random, 4, 10)] =
                    QString::number(flips << 29U | between(random, 1, 6));
            }
            const QString path = m_scratch.write(
                "random.tmx",
                quoted(
                    QString("<map orientation=%1 width='16' height='16' tilewidth='%2' tileheight='%3'>")
                        .arg(kind)
                        .arg(cell.width())
                        .arg(cell.height()) +
                    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='14'><tileoffset x='-3' y='2'/>"
                    "<image source='oblong.png'/></tileset>" +
                    csvLayer("name='a' width='16' height='16'", gids.join(',')) +
                    "<objectgroup name='b'><object gid='2147483650' x='56' y='56' width='16' height='28' "
                    "rotation='90'/></objectgroup></map>"));
            QCOMPARE(QProcess::execute("tmxrasterizer", {"-platform", "offscreen", "--no-smoothing", path,
                                                         m_scratch.path("tiled.png")}),
                     0);
            const QImage drawn(m_scratch.path("tiled.png"));
            const Snapshot snapshot = choosing(path, {"a", "b"});
            QCOMPARE(mapRows(snapshot, drawn.rect()), maskRows(snapshotOf(drawn)));
        }
    }

    /// The places are those that Tiled 1.8 draws.
    void isometricCellsWithOddSidesLieOnWholePixels() {
        m_scratch.write("block.png", picture(QStringList(4, "####")));
        QStringList gids(56, "0");
        gids[18] = gids[19] = gids[42] = "1";
        const Snapshot snapshot = choosing(
            m_scratch.write(
                "odd.tmx",
                quoted("<map orientation='isometric' width='8' height='7' tilewidth='11' "
                       "tileheight='7'><tileset "
                       "firstgid='1' tilewidth='4' tileheight='4'><image source='block.png'/></tileset>" +
                       csvLayer("name='a'", gids.join(',')) +
                       "<objectgroup name='b'><object gid='1' x='35' y='28'/></objectgroup></map>")),
            {"a", "b"});
        Bitmap expected = emptyBitmap({82, 52});
        for (const QPoint corner : {QPoint(33, 18), QPoint(39, 21), QPoint(17, 28), QPoint(42, 28)}) {
            expected.fill({corner.x(), corner.y(), 4, 4}, true);
        }
        QCOMPARE(mapRows(snapshot), rowsOf(expected));
    }

    void placedTilesAddUpToTheBakedMap() {
        const QString path = m_scratch.write(
            "iso.tmx", quoted("<map orientation='isometric' width='3' height='2' tilewidth='4' "
                              "tileheight='2'><tileset firstgid='1' " +
                              m_tileset + "</tileset>" +
                              csvLayer("offsetx='-3'", "1,2,536870913,2147483649,0,1") + "</map>"));
        const Snapshot snapshot = opened(path);
        const QRect area(-4, -1, 16, 8);
        Bitmap seen = emptyBitmap(area.size());
        for (int at = 0; at < area.width() * area.height(); ++at) {
            const QPoint pixel = area.topLeft() + QPoint(at % area.width(), at / area.width());
            forEachPlacedTile(snapshot, snapshot.maps[0], snapshot.project.layers[0].id, {pixel, pixel},
                              [&](const PlacedTile& tile) {
                                  const QPointF inTile =
                                      tile.transform.inverted().map(QPointF(pixel) + QPointF(0.5, 0.5));
                                  if (tile.collides && bitmapOf(frameRows(snapshot, tile.frame))
                                                           .get(qFloor(inTile.x()), qFloor(inTile.y()))) {
                                      seen.set(at % area.width(), at / area.width());
                                  }
                              });
        }
        QCOMPARE(seen.count(), 13);
        QCOMPARE(mapRows(snapshot, area), rowsOf(seen));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(tiled_test, QCoreApplication, TiledTest)
#include "tiled_test.moc"
