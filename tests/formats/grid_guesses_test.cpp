#include "cases.hpp"
#include "formats/sources/proposal.hpp"
#include "model/art/guesses.hpp"
#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"
#include "support/test_main.hpp"

#include <random>

namespace hitmask::app {
namespace {

QString gridAsOptions(const Grid& grid) {
    return QString("%1x%2 %3 %4")
        .arg(grid.tile.width())
        .arg(grid.tile.height())
        .arg(grid.margin.text(), grid.spacing.text());
}

QString firstGuessFor(const QString& path) {
    const std::vector<Grid> grids = guessGridsOfFile(*orThrow(importSource({path})).sheets.front());
    return grids.empty() ? QString() : gridAsOptions(grids.front());
}

/// 96 x 48 pixels that speak for no grid.
QImage featurelessPicture() {
    QImage image = blankImage({96, 48});
    std::mt19937 random(7);
    for (int at = 0; at < 96 * 48; ++at) {
        image.setPixel(at % 96, at / 96, opaque(static_cast<QRgb>(random())));
    }
    return image;
}

} // namespace

/// Guesses for pictures as files, which have names and neighbours.
class GridGuessesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstGuessIsRight_data() {
        QTest::addColumn<QString>("grid");
        QTest::newRow("grid-noisy-background/clean.png") << "32x32 0 0";
        QTest::newRow("grid-noisy-background/noisy.png") << "32x32 0 0";
        QTest::newRow("grid-blank-last-frame/eight-of-nine.png") << "46x32 0 0";
        QTest::newRow("grid-blank-last-frame/nine-of-nine.png") << "46x32 0 0";
        QTest::newRow("grid-wide-extrusion/extruded.png") << "16x16 4 8";
        QTest::newRow("grid-single-picture/house.png") << "64x64 0 0";
    }

    void theFirstGuessIsRight() {
        QFETCH(QString, grid);
        QCOMPARE(firstGuessFor(caseFile(QTest::currentDataTag())), grid);
    }

    void onePictureGetsNoOddGridAndSaysSo() {
        const Scratch scratch;
        copyCase(scratch, "grid-single-picture");
        const QImage house(scratch.path("house.png"));
        for (const Grid& grid : guessGrids(house)) {
            QVERIFY2(grid == Grid{grid.tile} && 64 % grid.tile.width() == 0 && 64 % grid.tile.height() == 0,
                     qPrintable(gridAsOptions(grid)));
        }
        QCOMPARE(proposeSlicing(artFromImage({}, house)).kind, Slicing::Kind::Source);
        const Outcome outcome = scratch.run("export house.png --slice guess -o house.hitmask");
        QVERIFY2(outcome.status == 0 && outcome.errors.contains("shows no grid"), qPrintable(outcome.errors));
    }

    void enlargedArtKeepsItsGrid() {
        for (const auto& [name, side] : {std::pair("hero.png", 24), {"terrain.png", 16}}) {
            const QImage art(HITMASK_SOURCE_FOLDER "/resources/sample/" + QString(name));
            for (const int scale : {1, 2, 3, 4, 10}) {
                const Slicing proposed = proposeSlicing(artFromImage({}, art.scaled(art.size() * scale)));
                QCOMPARE(proposed.kind, Slicing::Kind::Grid);
                QCOMPARE(gridAsOptions(proposed.grid), gridAsOptions({QSize(side, side) * scale}));
            }
        }
    }

    void aNameSettlesWhatThePixelsLeaveOpen() {
        const Scratch scratch;
        const auto guessAs = [&](const char* name) {
            return firstGuessFor(scratch.write(name, featurelessPicture()));
        };
        QCOMPARE(guessAs("walls_24x24.png"), "24x24 0 0");
        QCOMPARE(guessAs("Walls (32 X 48).png"), "32x48 0 0");
        QCOMPARE(guessAs("walls-48px.png"), "48x48 0 0");
        QCOMPARE(guessAs("walls_strip4.png"), "24x48 0 0");
        QCOMPARE(guessAs("walls_96x48.png"), guessAs("walls.png"));
        QCOMPARE(guessAs("walls_0x0_9999x9999.png"), guessAs("walls.png"));
    }

    void butLosesToPlainPixels() {
        const Scratch scratch;
        const QImage sheet(caseFile("grid-blank-last-frame/nine-of-nine.png"));
        QCOMPARE(firstGuessFor(scratch.write("hero_32x32.png", sheet)), "46x32 0 0");
    }

    void aTilesetOrAtlasBesideItIsBelieved_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("grid");
        const QByteArray tileset =
            R"(<tileset firstgid="1" tilewidth="11" tileheight="13" margin="1" spacing="2">
            <image source="wall.png"/></tileset>)";
        QTest::newRow("any.tsx") << tileset << "11x13 1 2";
        QTest::newRow("level.tmx") << QByteArray(R"(<map orientation="orthogonal">)" + tileset + "</map>")
                                   << "11x13 1 2";
        QTest::newRow("any.tsj") << QByteArray(R"({"tilewidth": 19, "tileheight": 7, "image": "./wall.png"})")
                                 << "19x7 0 0";
        QTest::newRow("wall.atlas")
            << QByteArray("wall.png\na\nbounds: 3,5,20,17\nb\nbounds: 25,5,20,17\nc\nbounds: 3,23,20,17")
            << "20x17 3,5 2,1";
        // These leave the guess as it was.
        QTest::newRow("other.tsx") << QByteArray(tileset).replace("wall.png", "old/wall.png") << "";
        QTest::newRow("wall.tsx") << tileset.left(70) << "";
        QTest::newRow("wall.xml") << QByteArray(R"(<TextureAtlas imagePath="wall.png">
            <SubTexture name="a" x="0" y="0" width="9" height="9"/><SubTexture name="b" x="9" y="0" width="9" height="9"/>
            <SubTexture name="c" x="25" y="0" width="9" height="9"/></TextureAtlas>)")
                                  << "";
    }

    void aTilesetOrAtlasBesideItIsBelieved() {
        QFETCH(QByteArray, text);
        QFETCH(QString, grid);
        const Scratch scratch;
        const QString path = scratch.write("wall.png", featurelessPicture());
        const QString alone = firstGuessFor(path);
        scratch.write(QTest::currentDataTag(), text);
        QCOMPARE(firstGuessFor(path), grid.isEmpty() ? alone : grid);
        if (!grid.isEmpty()) {
            const Slicing proposed = SourceProposal::of(orThrow(importSource({path}))).settings.slicing;
            QCOMPARE(proposed.kind, Slicing::Kind::Grid);
            QCOMPARE(gridAsOptions(proposed.grid), grid);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(grid_guesses_test, QCoreApplication, GridGuessesTest)
#include "grid_guesses_test.moc"
