#include "model/art/guesses.hpp"
#include "model/art/islands.hpp"
#include "model/masks/prepared_rule.hpp"
#include "model/raster/drawing.hpp"
#include "model/raster/pixels.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "support/pictures.hpp"
#include "support/test_main.hpp"

#include <QBuffer>

namespace hitmask::app {
namespace {

/// Tiles of textured colours. Gutters repeat the tiles' edges, or are clear.
QImage texturedSheet(const Grid& grid, QSize leftover, bool isExtruded) {
    std::mt19937 random(3);
    const QPoint end = grid.tileAt(6, 4).bottomRight();
    QImage image = blankImage(QSize(end.x() + 1 + grid.margin.x, end.y() + 1 + grid.margin.y) + leftover);
    for (int index = 0; index < 35; ++index) {
        const QRect tile = grid.tileAt(index % 7, index / 7);
        const std::array colour{between(random, 0, 200), between(random, 0, 200), between(random, 0, 200)};
        const QRect area = tile + QMargins(1, 1, 1, 1) * (isExtruded ? 1 : 0);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const int grain = (std::clamp(x, tile.left(), tile.right()) * 7 +
                                   std::clamp(y, tile.top(), tile.bottom()) * 11) %
                                  23;
                image.setPixel(x, y, qRgb(colour[0] + grain, colour[1] + grain, colour[2]));
            }
        }
    }
    return image;
}

QImage discsOn(QRgb ground, QSize size, const std::vector<QRect>& boxes) {
    QImage image = blankImage(size);
    image.fill(ground);
    for (const QRect& box : boxes) {
        const Bitmap disc = ellipseBitmap(box.size());
        for (int at = 0; at < box.width() * box.height(); ++at) {
            if (disc.get(at % box.width(), at / box.width())) {
                image.setPixel(box.topLeft() + QPoint(at % box.width(), at / box.width()), qRgb(30, 120, 40));
            }
        }
    }
    return image;
}

} // namespace

class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void gridsAreFoundFromThePixels() {
        const auto isFound = [](const Grid& grid, QSize leftover, bool isExtruded) {
            const Slicing proposed =
                proposeSlicing(artFromImage({}, texturedSheet(grid, leftover, isExtruded)));
            return proposed == Slicing{Slicing::Kind::Grid, grid};
        };
        QVERIFY(isFound({{16, 16}}, {0, 0}, false));
        QVERIFY(isFound({{20, 30}}, {5, 1}, false));
        QVERIFY(isFound({{16, 16}, 0, 1}, {0, 0}, false));
        QVERIFY(isFound({{21, 21}, 2, 2}, {0, 0}, false));
        QVERIFY(isFound({{24, 24}, 1, 1}, {0, 0}, false));
        QVERIFY(isFound({{32, 32}, 1, 2}, {0, 0}, true));
        QVERIFY(isFound({{16, 16}, {4, 10}, {2, 0}}, {0, 0}, false));
    }

    void smallSpritesInLargeCellsAreNotCutUp() {
        std::mt19937 random(11);
        for (const Grid grid : {Grid{{64, 64}}, Grid{{80, 56}}, Grid{{37, 45}}}) {
            std::vector<QRect> boxes;
            for (int cell = 0; cell < 6 * 4 - 2; ++cell) {
                QRect box(0, 0, between(random, 12, 17), between(random, 15, 20));
                box.moveCenter(grid.tileAt(cell % 6, cell / 6).center() + QPoint(between(random, -2, 2), 4));
                boxes.push_back(box);
            }
            const QSize size(6 * grid.tile.width(), 4 * grid.tile.height());
            QCOMPARE(guessGrids(discsOn(0, size, boxes)).front().tile, grid.tile);
        }
    }

    void aStripMayBePaddedToAPowerOfTwo() {
        const QImage strip =
            discsOn(0, {128, 32},
                    {{2, 4, 16, 26}, {22, 5, 16, 25}, {43, 4, 15, 26}, {62, 6, 16, 24}, {82, 4, 16, 26}});
        QCOMPARE(guessGrids(strip).front().tile, QSize(20, 32));
    }

    void aPlainOrTinyPictureHasNoGrid() {
        for (const QImage& image : {discsOn(0, {256, 64}, {}), discsOn(qRgb(1, 2, 3), {256, 64}, {}),
                                    picture({"a"}), picture({"ab", "c."})}) {
            QVERIFY(guessGrids(image).empty());
            QCOMPARE(proposeSlicing(artFromImage({}, image)).kind, Slicing::Kind::Source);
        }
        QVERIFY(guessGrids({}).empty());
    }

    void theEdgesOfOneSpriteAreNoSeams() {
        QImage slab(128, 128, QImage::Format_ARGB32);
        for (int y = 0; y < slab.height(); ++y) {
            for (int x = 0; x < slab.width(); ++x) {
                slab.setPixel(x, y,
                              y >= 74 || x == 127 ? 0
                              : y < 37            ? qRgb(90, 200, 60)
                                                  : qRgb(150, 100, 60));
            }
        }
        QCOMPARE(proposeSlicing(artFromImage({}, slab)).kind, Slicing::Kind::Source);
    }

    void spritesAreAStripLooseOrAlone() {
        const auto proposed = [](QSize size, const std::vector<QRect>& boxes) {
            return proposeSlicing(artFromImage({}, discsOn(0, size, boxes)));
        };
        QVERIFY(proposed({96, 32}, {{5, 4, 20, 26}, {39, 6, 22, 24}, {68, 3, 19, 27}}) ==
                (Slicing{Slicing::Kind::Grid, {{32, 32}}}));
        QCOMPARE(
            proposed({100, 70}, {{1, 1, 50, 30}, {55, 3, 20, 60}, {3, 35, 25, 25}, {31, 40, 17, 12}}).kind,
            Slicing::Kind::Islands);
        QCOMPARE(proposed({64, 64}, {{6, 4, 50, 56}}).kind, Slicing::Kind::Source);
    }

    void theRuleFollowsThePixels() {
        const QRgb magenta = qRgb(255, 0, 255);
        const QImage keyed = discsOn(magenta, {64, 64}, {{10, 10, 40, 40}});
        QVERIFY(proposeRecipe(artFromImage({}, discsOn(0, {64, 64}, {{10, 10, 40, 40}}))) == Recipe());
        QVERIFY(proposeRecipe(artFromImage({}, keyed)) == (Recipe{.rule = Rule::Key, .keys = {magenta}}));

        QImage walledIn = discsOn(qRgb(22, 22, 22), {64, 64}, {});
        for (int pixel = 0; pixel < 16 * 16; ++pixel) {
            walledIn.setPixel(24 + pixel % 16, 24 + pixel / 16, magenta);
        }
        QCOMPARE(proposeRecipe(artFromImage({}, walledIn)).keys, std::vector({magenta}));

        QBuffer jpeg;
        keyed.save(&jpeg, "jpeg", 90);
        const Art smeared = artFromImage({}, QImage::fromData(jpeg.data()));
        const Rect solid = applyRule(smeared.image, proposeRecipe(smeared)).bounds();
        QVERIFY(QRect(8, 8, 44, 44).contains(toQt(solid)) && solid.width >= 40);
    }

    void overlappingSpritesShareAFrame() {
        const std::vector<QRect> boxes =
            spriteBoxes(bitmapOf({".....###", "#....#..", "#.##.#.#", "........", "##......"}));
        QVERIFY(boxes == (std::vector<QRect>{{0, 1, 1, 2}, {2, 2, 2, 1}, {5, 0, 3, 3}, {0, 4, 2, 1}}));
    }

    void spriteBoxesHoldEveryPixelOnce() {
        std::mt19937 random(5);
        for (int round = 0; round < 30; ++round) {
            Bitmap solid = emptyBitmap({150, 100});
            for (int stroke = 0; stroke < 25 * round; ++stroke) {
                const int length = between(random, 1, 9);
                solid.fill({between(random, 0, 149), between(random, 0, 99), stroke % 2 == 0 ? length : 1,
                            stroke % 2 == 0 ? 1 : length});
            }
            Bitmap covered = emptyBitmap({150, 100});
            for (const QRect& box : spriteBoxes(solid)) {
                QCOMPARE(covered.cropped(toCore(box)).count(), 0);
                covered.fill(toCore(box));
            }
            solid.erase(covered);
            QCOMPARE(solid.count(), 0);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(guesses_test, QCoreApplication, GuessesTest)
#include "guesses_test.moc"
