#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitmask::app {

/// Exports whose source is a Tiled file, which may be the very file that is written.
class ExportSourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    void succeed(const QString& line) const {
        const Outcome outcome = m_scratch->run(qPrintable(line));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    QStringList shapesIn(const QString& name, std::uint32_t tile) const {
        succeed("export " + name + " --rule shapes -o shapes.hitmask");
        return rowsOf(m_scratch->masks("shapes.hitmask")->mask(0, tile).handle());
    }

    void writeMap(const QByteArray& tileset) const {
        m_scratch->write("level.tmx",
                         R"(<map orientation="orthogonal" width="2" height="1" tilewidth="3" tileheight="2">
            <tileset firstgid="1" source=")" +
                             tileset + R"("/>
            <layer name="ground" width="2" height="1"><data encoding="csv">1,2147483650</data></layer></map>)");
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("art.png", picture({"####..", "#.###.", "###..#"}));
        m_scratch->write("tiles.tsx", QByteArray(R"(<tileset name="t" tilewidth="3" tileheight="3">
            <!-- by hand --><image source="art.png"/>
            <tile id="1"><objectgroup><object id="1" x="0" y="0" width="1" height="1"/></objectgroup></tile>
            </tileset>)")
                                          .replace("\n", "\r\n"));
        m_scratch->write("tiles.json",
                         QByteArray(R"({"name": "t", "tilewidth": 3, "tileheight": 3, "image": "art.png",
            "note": "by hand",
            "tiles": [{"id": 1, "objectgroup": {"objects": [{"id": 1, "x": 0, "y": 0, "width": 1, "height": 1}]}}]})")
                             .replace("\n", "\r\n"));
        m_scratch->write("old.json",
                         QByteArray(R"({"name": "t", "tilewidth": 3, "tileheight": 3, "image": "art.png",
            "note": "by hand",
            "tiles": {"1": {"objectgroup": {"objects": [{"x": 0, "y": 0, "width": 1, "height": 1}]}}}})")
                             .replace("\n", "\r\n"));
    }

    void aTilesetIsAmendedInPlaceAndThenStaysTheSame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"tiles.tsx", "tiles.json", "old.json"}) {
            QTest::newRow(name) << name;
        }
    }

    void aTilesetIsAmendedInPlaceAndThenStaysTheSame() {
        QFETCH(QString, name);
        const auto exportTwice = [&](const QString& options) {
            succeed("export " + name + " -o " + name + options);
            const QByteArray first = m_scratch->read(name);
            succeed("export " + name + " -o " + name + options);
            QCOMPARE(m_scratch->read(name), first);
            QVERIFY(first.contains("by hand") && first.count('\n') == first.count("\r\n"));
        };
        exportTwice(" --rule shapes --grow 1");
        QVERIFY(m_scratch->read(name).contains("hitmask-derived"));
        QCOMPARE(shapesIn(name, 1), QStringList({"#..", "...", "..."}));

        exportTwice(" --max-error 0");
        QVERIFY(!m_scratch->read(name).contains("hitmask-derived"));
        QCOMPARE(shapesIn(name, 0), QStringList({"###", "#.#", "###"}));

        // Our own shapes are the source now, so they have to outlast the export.
        exportTwice(" --rule shapes --grow 1");
        QCOMPARE(shapesIn(name, 1), QStringList({"#..", "##.", "..#"}));

        exportTwice(" --rule none");
        QVERIFY(!m_scratch->read(name).contains("hitmask"));
        QCOMPARE(shapesIn(name, 1), QStringList({"#..", "...", "..."}));
    }

    void aProjectThatAmendsItsOwnTilesetIsUpToDateAtOnce() {
        writeMap("tiles.tsx");
        succeed("new old.json level.tmx --rule shapes --grow 1 -o game.hmproj");
        succeed("export game.hmproj -o game.hitmask --remember");
        succeed("export game.hmproj -o tiles.tsx --remember");
        QVERIFY(m_scratch->read("tiles.tsx").contains("hitmask-derived"));
        succeed("check game.hmproj");
    }

    void whatIsNoMatchingTilesetIsLeftAlone() {
        writeMap("tiles.tsx");
        m_scratch->write("cut.tsx", m_scratch->read("tiles.tsx").chopped(30));
        m_scratch->write("component.tsx", QByteArray("export const App = () => <div/>;"));
        for (const auto& [line, name] : {std::pair("export art.png -o ", "tiles.tsx"),
                                         {"export art.png --grid 3x3 -o ", "cut.tsx"},
                                         {"export art.png --grid 3x3 -o ", "component.tsx"},
                                         {"export level.tmx --format tsx -o ", "level.tmx"},
                                         {"export tiles.json --format json -o ", "tiles.json"},
                                         {"export tiles.tsx -o ", "art.png"}}) {
            const QByteArray before = m_scratch->read(name);
            const Outcome outcome = m_scratch->run(qPrintable(QString(line) + name));
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(name), qPrintable(outcome.errors));
            QCOMPARE(m_scratch->read(name), before);
        }
    }

    void whatIsNotOursIsNotOverwritten() {
        m_scratch->write("frames/1.png", picture({"#."}));
        m_scratch->write("atlas.json", QByteArray(R"({"frames": {}, "meta": {"image": "art.png"}})"));
        succeed("new frames -o game.hmproj");
        for (const auto& [line, name] : {std::pair("export art.png --format json -o ", "game.hmproj"),
                                         {"export art.png -o ", "atlas.json"},
                                         {"export game.hmproj -o ", "frames/mask.png"}}) {
            const QByteArray before = m_scratch->read(name);
            QCOMPARE(m_scratch->run(qPrintable(QString(line) + name)).status, 1);
            QCOMPARE(m_scratch->read(name), before);
        }
        succeed("export art.png -o ours.json");
        succeed("export art.png -o ours.json --max-error 0");
    }

    void aTilesetGetsTheShapesOfItsOwnPicture() {
        m_scratch->write("other.png", picture(QStringList(3, "#########")));
        succeed("export art.png --grid 3x3 -o own.tsx --max-error 0");
        succeed("new other.png art.png --grid 3x3 -o game.hmproj");
        succeed("export game.hmproj -o own.tsx --max-error 0");
        QCOMPARE(shapesIn("own.tsx", 0), QStringList({"###", "#.#", "###"}));
        QVERIFY(m_scratch->run("export game.hmproj -o own.tsx --sheet other")
                    .errors.contains("no tile for frame 2"));
    }

    void aTilesetWithOurPictureGrowsWithItsFrames() {
        for (const QString name : {"run.tsx", "run.tsj"}) {
            m_scratch->write("frames/1.png", picture({"#."}));
            QFile::remove(m_scratch->path("frames/2.png"));
            succeed("export frames --max-error 0 -o " + name);
            m_scratch->write("frames/2.png", picture({"..#", ".##"}));
            succeed("export frames --max-error 0 -o " + name);
            QCOMPARE(shapesIn(name, 1), QStringList({"..#", ".##"}));
        }
    }

    void aCheckoutOnAnotherComputerIsUpToDate() {
        succeed("new art.png -o game.hmproj");
        succeed("export game.hmproj -o game.h --remember");
        succeed("export game.hmproj -o mask.png --remember");
        m_scratch->write("game.h", m_scratch->read("game.h").replace("\n", "\r\n"));
        QVERIFY(QImage(m_scratch->path("mask.png")).save(m_scratch->path("mask.png"), "png", 100));
        succeed("check game.hmproj");
        m_scratch->write("mask.png", picture(QStringList(3, "......")));
        QCOMPARE(m_scratch->run("check game.hmproj").status, 1);
    }

    void anOptionKeepsItsValueAndAMisspeltOneIsRefused() {
        succeed("new art.png -o game.hmproj");
        succeed("export game.hmproj -o game.json --max-error 0.5 --remember");
        QVERIFY(m_scratch->read("game.hmproj").contains(R"("max_error": 0.5)"));
        succeed("check game.hmproj");
        m_scratch->write("game.hmproj", m_scratch->read("game.hmproj").replace("max_error", "error"));
        QVERIFY(m_scratch->run("export game.hmproj").errors.contains(R"(no option "error")"));
    }

    void anOptimisedPictureOfFramesDoesNotGoStaleInSilence() {
        m_scratch->write("frames/a.png", picture({"a.", ".."}));
        m_scratch->write("frames/b.png", picture({"bb", "b."}));
        succeed("new frames -o game.hmproj");
        succeed("export game.hmproj -o set.tsx --remember");
        // As an optimiser leaves it: no text, and other colours under the transparent pixels.
        QImage optimised = picture({"a.bb", "..b."});
        optimised.setPixel(1, 0, qRgba(9, 9, 9, 0));
        m_scratch->write("set-tiles.png", optimised);
        const QByteArray bytes = m_scratch->read("set-tiles.png");
        QCOMPARE(m_scratch->run("export game.hmproj").errors, QString());
        succeed("check game.hmproj");

        m_scratch->write("frames/a.png", picture({"c.", ".."}));
        const Outcome exported = m_scratch->run("export game.hmproj");
        QVERIFY2(exported.status == 0 && exported.errors.contains("warning: set-tiles.png"),
                 qPrintable(exported.errors));
        QCOMPARE(m_scratch->read("set-tiles.png"), bytes);
        const Outcome checked = m_scratch->run("check game.hmproj");
        QVERIFY2(checked.status == 1 && checked.errors.contains("Delete it"), qPrintable(checked.errors));

        QVERIFY(QFile::remove(m_scratch->path("set-tiles.png")));
        succeed("export game.hmproj");
        succeed("check game.hmproj");
        QCOMPARE(QImage(m_scratch->path("set-tiles.png")).pixel(0, 0), colourOf('c'));
    }

    void aProjectFindsItsArtThroughALinkedFolder() {
        m_scratch->write("real/art/tiles.png", picture({"#."}));
        m_scratch->write("real/project/keep", QByteArray());
        QVERIFY(QFile::link(m_scratch->path("real/project"), m_scratch->path("link")));
        succeed("new real/art/tiles.png -o link/game.hmproj");
        QVERIFY(m_scratch->read("link/game.hmproj").contains(R"("../art/tiles.png")"));
        succeed("check link/game.hmproj");
        succeed("check real/project/game.hmproj");
    }

    void aWholeMapBecomesAPictureOrJson() {
        writeMap("tiles.tsx");
        const auto rowsIn = [&](const char* name) {
            const QImage image(m_scratch->path(name));
            return rowsOf(
                Bitmap::from_pixels(image.bits(), image.width(), image.height(), image.bytesPerLine()));
        };
        succeed("export level.tmx -o map.png --map level");
        QCOMPARE(rowsIn("map.png"), QStringList({"#.#.##", "####.."}));
        succeed("export level.tmx -o all.png --area all");
        const QStringList all = {"###..#", "#.#.##", "####.."};
        QCOMPARE(rowsIn("all.png"), all);
        QCOMPARE(QImage(m_scratch->path("all.png")).offset(), QPoint(0, -1));

        succeed("export level.tmx -o map.json");
        const QJsonValue layer = QJsonDocument::fromJson(m_scratch->read("map.json"))["maps"][0]["layers"][0];
        QCOMPARE(layer["grid"], QJsonArray({0, -1, 2, 2}));
        for (int y = 0; y < all.size(); ++y) {
            const auto rowIn = [&](int column) {
                return layer["masks"][layer["cells"][(y + 1) / 2][column].toInt()][(y + 1) % 2].toString();
            };
            QCOMPARE(rowIn(0) + rowIn(1), all[y]);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(export_sources_test, QCoreApplication, ExportSourcesTest)
#include "export_sources_test.moc"
