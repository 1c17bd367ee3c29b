#include "model/polygons/corner_arithmetic.hpp"
#include "model/polygons/map_outlines.hpp"
#include "model/polygons/pieces.hpp"
#include "model/polygons/rectangle_cover.hpp"
#include "model/polygons/slope_ends.hpp"
#include "model/raster/drawing.hpp"
#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/test_main.hpp"

#include <set>

namespace hitmask::app {

class ShapesTest : public QObject {
    Q_OBJECT

    static std::vector<QPolygon> ringsOf(const std::vector<Shape>& shapes) {
        std::vector<QPolygon> rings;
        for (const Shape& shape : shapes) {
            rings.push_back(shape.outline);
            rings.insert(rings.end(), shape.holes.begin(), shape.holes.end());
        }
        return rings;
    }

    static double areaOf(const std::vector<QPolygon>& rings) {
        return std::accumulate(rings.begin(), rings.end(), 0.0,
                               [](double sum, const QPolygon& ring) { return sum + signedArea(ring); });
    }

    static auto countAround(const std::vector<QPolygonF>& rings, QPointF point) {
        return std::ranges::count_if(
            rings, [&](const QPolygonF& ring) { return ring.containsPoint(point, Qt::OddEvenFill); });
    }

    /// Whether two edges cross, or a vertex lies inside an edge.
    static bool hasClash(const std::vector<QPolygon>& rings) {
        std::vector<std::pair<QPoint, QPoint>> edges;
        for (const QPolygon& ring : rings) {
            for (qsizetype index = 0; index < ring.size(); ++index) {
                edges.emplace_back(ring[index], ring[(index + 1) % ring.size()]);
            }
        }
        for (const auto& [a, b] : edges) {
            for (const auto& [c, d] : edges) {
                if ((turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
                    (turn(a, b, c) == 0 && dot(a - c, b - c) < 0) || (a == d && b == c)) {
                    return true;
                }
            }
        }
        return false;
    }

    template <typename Check>
    static void forRandomMasks(Check check) {
        std::mt19937 random(6);
        for (int round = 0; round < 1200 && !QTest::currentTestFailed(); ++round) {
            Bitmap mask = awkwardMask(random, {between(random, 1, 20), between(random, 1, 20)});
            if (round >= 600) {
                // Slanting cuts make slopes that meet the frame in every way.
                for (int cut = between(random, 1, 3); cut > 0; --cut) {
                    const QPoint from(between(random, 0, mask.width()), between(random, 0, mask.height()));
                    const QPoint way(between(random, -3, 3), between(random, -3, 3));
                    for (int pixel = 0; pixel < mask.width() * mask.height(); ++pixel) {
                        const QPoint at(pixel % mask.width(), pixel / mask.width());
                        if (turn(from, from + way, at) > 0) {
                            mask.set(at.x(), at.y(), cut % 2 == 1);
                        }
                    }
                }
            }
            const double maxError = std::array{0.0, 0.5, 0.75, 1.0, 2.0, 9.0}[round % 6];
            check(mask, maxError);
            if (QTest::currentTestFailed()) {
                qInfo("Within %g of\n%s", maxError, qPrintable(rowsOf(mask).join('\n')));
            }
        }
    }

    static void checkPieces(const std::vector<QPolygon>& pieces, const Bitmap& mask, double maxError) {
        const std::vector<QPolygon> rings = ringsOf(shapesOf(mask, maxError));
        QCOMPARE(areaOf(pieces), areaOf(rings));
        const std::vector<QPolygonF> covering(pieces.begin(), pieces.end());
        QVERIFY(worstStray(mask, [&](QPointF point) { return countAround(covering, point) == 1; }) <=
                maxError);
        for (const QPolygon& piece : pieces) {
            QVERIFY(signedArea(piece) > 0);
            QVERIFY(!hasClash({piece}));
            QCOMPARE(QSet<QPoint>(piece.begin(), piece.end()).size(), piece.size());
        }
    }

    /// A hill of 16 px tiles side by side, of which each column of pixels is as high as `heightAt` says.
    static Bitmap hillTile(int tile, const std::function<int(int)>& heightAt) {
        Bitmap mask(16, 16);
        for (int x = 0; x < 16; ++x) {
            const int height = heightAt(16 * tile + x);
            mask.fill({x, 16 - height, 1, height});
        }
        return mask;
    }

    static QSet<QPoint> cornersOfOnly(const std::vector<Shape>& shapes) {
        return shapes.size() == 1 ? QSet<QPoint>(shapes[0].outline.begin(), shapes[0].outline.end())
                                  : QSet<QPoint>();
    }

    /// Whatever the order of the rings, and wherever each starts.
    static std::multiset<std::array<int, 6>> edgesByIsland(const std::vector<Shape>& shapes, QPoint origin) {
        std::multiset<std::array<int, 6>> edges;
        for (const Shape& shape : shapes) {
            const QPoint island = origin + *std::ranges::min_element(shape.outline, readsBefore);
            for (const QPolygon& ring : ringsOf({shape})) {
                for (qsizetype index = 0; index < ring.size(); ++index) {
                    const QPoint from = origin + ring[index];
                    const QPoint to = origin + ring[(index + 1) % ring.size()];
                    edges.insert({island.x(), island.y(), from.x(), from.y(), to.x(), to.y()});
                }
            }
        }
        return edges;
    }

private slots:
    void outlinesStayWithinTheErrorAndKeepTheirTopology() {
        forRandomMasks([](const Bitmap& mask, double maxError) {
            const std::vector<Shape> shapes = shapesOf(mask, maxError);
            const std::vector<QPolygon> rings = ringsOf(shapes);
            QCOMPARE(shapes.size(), mask.islands().size());
            QCOMPARE(rings.size(), ringsOf(shapesOf(mask, 0)).size());
            QVERIFY(!hasClash(rings));
            const std::vector<QPolygonF> all(rings.begin(), rings.end());
            QVERIFY(worstStray(mask, [&](QPointF point) { return countAround(all, point) % 2 == 1; }) <=
                    maxError);
            for (const Shape& shape : shapes) {
                QVERIFY(signedArea(shape.outline) > 0);
                QVERIFY(
                    std::ranges::all_of(shape.holes, [](const auto& hole) { return signedArea(hole) < 0; }));
            }
        });
    }

    void aTilesEdgesStayExactAwayFromSlopes() {
        forRandomMasks([](const Bitmap& mask, double maxError) {
            const std::vector<Outline> exact = mask.outlines();
            if (maxError > 0.7 && std::ranges::any_of(exact, [&](const Outline& ring) {
                    return !slopeEndsOf(ring.points, sizeOf(mask)).empty();
                })) {
                return;
            }
            const std::vector<QPolygon> rings = ringsOf(shapesOf(mask, maxError));
            const std::vector<QPolygonF> all(rings.begin(), rings.end());
            constexpr double hair = 1e-4;
            for (int x = 0; x < mask.width(); ++x) {
                QCOMPARE(countAround(all, {x + 0.5, hair}) % 2 == 1, mask.get(x, 0));
                QCOMPARE(countAround(all, {x + 0.5, mask.height() - hair}) % 2 == 1,
                         mask.get(x, mask.height() - 1));
            }
            for (int y = 0; y < mask.height(); ++y) {
                QCOMPARE(countAround(all, {hair, y + 0.5}) % 2 == 1, mask.get(0, y));
                QCOMPARE(countAround(all, {mask.width() - hair, y + 0.5}) % 2 == 1,
                         mask.get(mask.width() - 1, y));
            }
        });
    }

    void simplePolygonsCoverTheShapes() {
        forRandomMasks([](const Bitmap& mask, double maxError) {
            checkPieces(simplePolygons(mask, maxError), mask, maxError);
        });
    }

    void convexPiecesCoverTheShapes() {
        forRandomMasks([](const Bitmap& mask, double maxError) {
            const std::vector<QPolygon> pieces = convexPieces(mask, maxError);
            checkPieces(pieces, mask, maxError);
            for (const QPolygon& piece : pieces) {
                const qsizetype count = piece.size();
                QVERIFY(count <= 8);
                for (qsizetype index = 0; index < count; ++index) {
                    QVERIFY(turn(piece[index], piece[(index + 1) % count], piece[(index + 2) % count]) > 0);
                }
            }
        });
    }

    void rectanglesCoverEachPixelOnce() {
        forRandomMasks([](const Bitmap& mask, double) {
            Bitmap covered = emptyBitmap(sizeOf(mask));
            std::int64_t area = 0;
            for (const QRect& rect : rectangleCover(mask)) {
                covered.fill(toCore(rect));
                area += std::int64_t{rect.width()} * rect.height();
            }
            QCOMPARE(rowsOf(covered), rowsOf(mask));
            QCOMPARE(area, mask.count());
        });
    }

    void everydayShapesTakeFewVertices() {
        Bitmap slope(16, 16);
        Bitmap blade(18, 18);
        for (int step = 0; step < 16; ++step) {
            slope.fill({15 - step, step, step + 1, 1});
            blade.set(step + 1, step + 1);
        }
        QCOMPARE(shapesOf(slope, 1)[0].outline, QPolygon({{16, 0}, {16, 16}, {0, 16}}));
        QVERIFY(vertexCount(shapesOf(blade, 1)) <= 6);
        QCOMPARE(convexPieces(slope, 1).size(), 1);

        const Bitmap ball = ellipseBitmap({30, 30}).cropped({-1, -1, 32, 32});
        QVERIFY(vertexCount(shapesOf(ball, 1)) <= 16);
        QCOMPARE(simplePolygons(ball, 1).size(), 1);
        QVERIFY(convexPieces(ball, 1).size() <= 5);
    }

    void slopesRunFromCornerToCorner_data() {
        QTest::addColumn<int>("tiles");
        QTest::addColumn<int>("lead");
        // Artists fill the pixels that the line touches, or those whose centres lie under it.
        for (const int tiles : {1, 2, 4}) {
            QTest::addRow("1 in %d, touched", tiles) << tiles << tiles;
        }
        QTest::addRow("1 in 1, wholly under") << 1 << 0;
        QTest::addRow("1 in 2, by centres") << 2 << 1;
    }

    void slopesRunFromCornerToCorner() {
        QFETCH(int, tiles);
        QFETCH(int, lead);
        for (int tile = 0; tile < tiles; ++tile) {
            const Bitmap mask = hillTile(tile, [&](int x) { return (x + lead) / tiles; });
            const QPolygon wanted = {
                {0, 16 - 16 * tile / tiles}, {16, 16 - 16 * (tile + 1) / tiles}, {16, 16}, {0, 16}};
            // Falling, hanging and steep slopes are the same one flipped.
            for (int flips = 0; flips < 8; ++flips) {
                Bitmap flipped = mask;
                QPolygon corners = wanted;
                const auto flipIf = [&](int bit, Flip flip, const QTransform& transform) {
                    if ((flips & bit) != 0) {
                        flipped = flipped.flipped(flip);
                        corners = transform.map(corners);
                    }
                };
                flipIf(1, Flip::x, {-1, 0, 0, 1, 16, 0});
                flipIf(2, Flip::y, {1, 0, 0, -1, 0, 16});
                flipIf(4, Flip::diagonal, {0, 1, 1, 0, 0, 0});
                QCOMPARE(cornersOfOnly(shapesOf(flipped, 1)), QSet<QPoint>(corners.begin(), corners.end()));
            }
        }
    }

    void theTilesOfAnySlopeMeetWithNoStepUp() {
        const auto topAt = [](const Bitmap& mask, int x) {
            int top = 16;
            for (const QPoint corner : cornersOfOnly(shapesOf(mask, 1))) {
                top = corner.x() == x ? std::min(top, corner.y()) : top;
            }
            return top;
        };
        for (const int run : {2, 3, 4, 5, 8}) {
            for (int lead = 1; lead <= run; ++lead) {
                const auto heightAt = [&](int x) { return (x + lead) / run; };
                int before = 16;
                for (int tile = 0; tile < run; ++tile) {
                    const Bitmap mask = hillTile(tile, heightAt);
                    QVERIFY2(topAt(mask, 0) == before, qPrintable(rowsOf(mask).join('\n')));
                    before = topAt(mask, 16);
                }
            }
        }
    }

    void flatAndBumpyGroundKeepsItsHeightAtTheEdges() {
        const std::vector<std::function<int(int)>> grounds = {
            [](int) { return 1; }, [](int) { return 9; }, [](int x) { return 13 + x / 3 % 2; },
            [](int x) { return x < 3 || x > 12 ? 15 : 16; }};
        for (const auto& heightAt : grounds) {
            const QSet<QPoint> corners = cornersOfOnly(shapesOf(hillTile(0, heightAt), 2));
            QVERIFY(corners.contains({0, 16 - heightAt(0)}) && corners.contains({16, 16 - heightAt(15)}));
        }
    }

    void aThinSlopeHasAStraightTop() {
        Bitmap line(16, 16);
        for (int x = 0; x < 16; ++x) {
            line.set(x, 15 - x);
        }
        QCOMPARE(cornersOfOnly(shapesOf(line, 1)), QSet<QPoint>({{0, 16}, {16, 0}, {16, 1}, {1, 16}}));
    }

    void aMapsOutlinesAreThoseOfItsPicture() {
        std::mt19937 random(15);
        for (int round = 0; round < 6; ++round) {
            // Some are wider or taller than the blocks that a map is read in.
            const Rect grid = round % 2 == 0 ? Rect{-3, -2, 70, 4} : Rect{2, -40, 3, 140};
            std::vector<Bitmap> tileSet = {fullBitmap({16, 8}), fullBitmap({16, 8})};
            std::generate_n(std::back_inserter(tileSet), round, [&] { return awkwardMask(random, {16, 8}); });
            std::vector<std::uint32_t> tiles(std::size_t{1} * grid.width * grid.height);
            std::ranges::generate(tiles, [&] {
                const int tile = between(random, -1, round + 1);
                return tile < 0 ? no_tile : static_cast<std::uint32_t>(tile);
            });
            const Rect extent = {16 * grid.x, 8 * grid.y, 16 * grid.width, 8 * grid.height};
            Map map({.cell_width = 16, .cell_height = 8, .grid = grid, .extent = extent}, tileSet, tiles);
            const Bitmap picture = map.to_bitmap(extent);
            map.set_sides({.left = Side::solid, .top = Side::wrap, .bottom = Side::wrap});
            QVERIFY(edgesByIsland(mergedOutlines(map, 0), {}) ==
                    edgesByIsland(shapesOf(picture, 0), {extent.x, extent.y}));
            const std::vector<QPolygon> rings = ringsOf(mergedOutlines(map, 1));
            QVERIFY(std::ranges::all_of(rings, [](const QPolygon& ring) { return ring.size() >= 4; }));
        }
    }

    void groundLongerThanAnyBitmapIsOneRectangle() {
        const std::vector<Bitmap> tileSet = {fullBitmap({16, 16})};
        const Map map(
            {.cell_width = 16, .cell_height = 16, .grid = {0, 3, 9000, 1}, .extent = {0, 0, 144000, 64}},
            tileSet, std::vector<std::uint32_t>(9000, 0));
        QVERIFY(mergedOutlines(map, 1) ==
                std::vector<Shape>({{{{0, 48}, {144000, 48}, {144000, 64}, {0, 64}}}}));
    }

    void aProbeInARingMisses() {
        const Bitmap ring = borderOf(ellipseBitmap({24, 24}), 3);
        for (const double maxError : {0.0, 1.0, 2.0}) {
            const std::vector<QPolygon> polygons = simplePolygons(ring, maxError);
            QCOMPARE(polygons.size(), 2);
            QCOMPARE(countAround({polygons.begin(), polygons.end()}, {12, 12}), 0);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(shapes_test, QCoreApplication, ShapesTest)
#include "shapes_test.moc"
