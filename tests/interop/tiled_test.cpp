#include "support/exporting.hpp"
#include "support/named_project.hpp"
#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitmask::app {

class TiledTest : public QObject {
    Q_OBJECT

    static constexpr int side = 16;
    static constexpr int tileCount = 40;

    std::unique_ptr<Scratch> m_scratch;
    std::vector<Bitmap> m_masks;

    void resave(const QString& from, const QString& to) const {
        const Outcome outcome = m_scratch->runProgram(
            HITMASK_TILED, {"--export-tileset", to.endsWith(".tsx") ? "tsx" : "json", from, to});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    /// The tileset as Tiled understands it.
    QJsonObject seenByTiled(const QString& name) const {
        QFile::remove(m_scratch->path("seen.json"));
        resave(name, "seen.json");
        return QJsonDocument::fromJson(m_scratch->read("seen.json")).object();
    }

    static bool isOurs(const QJsonValue& object) {
        return object["properties"][0] == QJsonObject{{"name", "hitmask"}, {"type", "bool"}, {"value", true}};
    }

    /// Takes our objects out of the tileset, with the groups and tiles that held nothing else.
    static std::map<int, std::vector<QPolygonF>> takeOurPolygons(QJsonObject& tileset) {
        std::map<int, std::vector<QPolygonF>> polygons;
        QJsonArray tiles;
        for (const QJsonValueRef entry : tileset["tiles"].toArray()) {
            QJsonObject tile = entry.toObject();
            QJsonObject group = tile.take("objectgroup").toObject();
            QJsonArray others;
            for (const QJsonValueRef each : group["objects"].toArray()) {
                const QJsonValue object = each;
                if (!isOurs(object)) {
                    others.append(object);
                    continue;
                }
                QPolygonF& polygon = polygons[tile["id"].toInt()].emplace_back();
                for (const QJsonValueRef point : object["polygon"].toArray()) {
                    polygon.append({object["x"].toDouble() + point.toObject()["x"].toDouble(),
                                    object["y"].toDouble() + point.toObject()["y"].toDouble()});
                }
            }
            if (!others.isEmpty()) {
                group["objects"] = others;
                tile["objectgroup"] = group;
            }
            if (tile.size() > 1) {
                tiles.append(tile);
            }
        }
        tileset["tiles"] = tiles;
        return polygons;
    }

    void checkFillsBack(QJsonObject& tileset) const {
        std::map<int, std::vector<QPolygonF>> polygons = takeOurPolygons(tileset);
        for (int tile = 0; tile < tileCount; ++tile) {
            QCOMPARE(rowsOf(filledByCentre(polygons[tile], {side, side})), rowsOf(m_masks[tile]));
        }
    }

    /// Some tiles are empty, and which ones depends on the seed.
    void drawArt(int seed) {
        std::mt19937 random(seed);
        Bitmap sheet(1 + 8 * (side + 2), 1 + tileCount / 8 * (side + 2));
        m_masks.clear();
        for (int tile = 0; tile < tileCount; ++tile) {
            m_masks.push_back(tile % 3 == seed % 3 ? Bitmap(side, side) : awkwardMask(random, {side, side}));
            sheet.draw(m_masks.back(), 1 + tile % 8 * (side + 2), 1 + tile / 8 * (side + 2));
        }
        m_scratch->write("art.png", imageOf(sheet, qRgb(0, 0, 0)));
    }

    void exportArt(const QString& name) const {
        const Outcome outcome = m_scratch->run(
            qPrintable("export art.png --grid 16x16 --margin 1 --spacing 2 --max-error 0 -o " + name));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("XML") << "tiles.tsx";
        QTest::newRow("JSON") << "tiles.tsj";
    }

    void init() {
        m_scratch = std::make_unique<Scratch>();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(variable, m_scratch->path().toUtf8());
        }
        drawArt(1);
    }

    void exactShapesFillBackAfterTiledResavesThem() {
        QFETCH_GLOBAL(QString, name);
        exportArt(name);
        QJsonObject tileset = seenByTiled(name);
        QCOMPARE(tileset["tilecount"].toInt(), tileCount);
        QCOMPARE(tileset["image"].toString(), "art.png");
        checkFillsBack(tileset);

        resave(name, name);
        const QByteArray resaved = m_scratch->read(name);
        exportArt(name);
        QCOMPARE(m_scratch->read(name), resaved);
    }

    void anExistingTilesetKeepsAllButOurShapes() {
        QFETCH_GLOBAL(QString, name);
        QVERIFY(
            QFile::copy(HITMASK_SOURCE_FOLDER "/tests/interop/lived-in.tsx", m_scratch->path("tiles.tsx")));
        if (name != "tiles.tsx") {
            resave("tiles.tsx", name);
        }
        const QJsonObject before = seenByTiled(name);
        QCOMPARE(before["wangsets"].toArray().size(), 1);
        for (const int seed : {1, 2, 3}) {
            drawArt(seed);
            exportArt(name);
            QJsonObject tileset = seenByTiled(name);
            checkFillsBack(tileset);
            QCOMPARE(tileset, before);
        }
    }

    void oneTilesetHoldsSeveralLayersWithTheirRoles() {
        QFETCH_GLOBAL(QString, name);
        const QString level = HITMASK_SOURCE_FOLDER "/resources/sample/level.hmproj";
        const QStringList command = {"export", level,     "-o",    name,      "--layer",
                                     "hazard", "--layer", "solid", "--layer", "one-way"};
        QCOMPARE(m_scratch->run(command).status, 0);
        std::map<int, QString> seen;
        for (const QJsonValueRef entry : seenByTiled(name)["tiles"].toArray()) {
            const QJsonValue tile = entry;
            const QJsonValue object = tile["objectgroup"]["objects"][0];
            QCOMPARE(object["properties"][1]["name"].toString(), "role");
            seen[tile["id"].toInt()] =
                object["type"].toString() + ' ' + object["properties"][1]["value"].toString();
        }
        QCOMPARE(seen[4], "solid solid");
        QCOMPARE(seen[21], "one-way one-way");
        QCOMPARE(seen[23], "hazard sensor");
        // The ladder's layer was not asked for.
        QVERIFY(!seen.contains(24));

        const Outcome picture = m_scratch->run(QStringList(command) << "-o"
                                                                    << "one.png");
        QCOMPARE(picture.status, 2);
        QVERIFY2(picture.errors.contains("The format png takes one --layer."), qPrintable(picture.errors));
    }

    void framesWithoutAGridGetAPictureAndNamesStayText() {
        QFETCH_GLOBAL(QString, name);
        const Snapshot snapshot = awkwardlyNamedSnapshot();
        QVERIFY(writeExports(snapshot, {{m_scratch->path(name), name.right(3)}}, {}));
        QJsonObject tileset = seenByTiled(name);
        QCOMPARE(tileset["name"].toString().chopped(1), snapshot.sheets[0].name.chopped(1));
        QCOMPARE(tileset["tiles"].toArray().at(0)["objectgroup"]["objects"][0]["type"].toString(),
                 awkwardNames()[0]);
        QCOMPARE(tileset["tilecount"].toInt(), 16);
        const QImage picture(m_scratch->path(tileset["image"].toString()));
        QCOMPARE(picture.pixel(16 + 5, 1), qRgb(0, 0, 0));
        QCOMPARE(qAlpha(picture.pixel(16 + 6, 1)), 0);
        QCOMPARE(filledByCentre(takeOurPolygons(tileset)[5], {16, 1}).count(), 6);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(tiled_test, QCoreApplication, TiledTest)
#include "tiled_test.moc"
