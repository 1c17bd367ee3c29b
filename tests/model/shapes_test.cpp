#include "model/polygons/corner_arithmetic.hpp"
#include "model/polygons/pieces.hpp"
#include "model/raster/drawing.hpp"
#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/test_main.hpp"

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
        for (int round = 0; round < 600 && !QTest::currentTestFailed(); ++round) {
            const Bitmap mask = awkwardMask(random, {between(random, 1, 20), between(random, 1, 20)});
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

    void aTilesEdgesStayExact() {
        forRandomMasks([](const Bitmap& mask, double maxError) {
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
        QCOMPARE(shapesOf(slope, 1)[0].outline, QPolygon({{15, 0}, {16, 0}, {16, 16}, {0, 16}, {0, 15}}));
        QVERIFY(vertexCount(shapesOf(blade, 1)) <= 6);
        QCOMPARE(convexPieces(slope, 1).size(), 1);

        const Bitmap ball = ellipseBitmap({30, 30}).cropped({-1, -1, 32, 32});
        QVERIFY(vertexCount(shapesOf(ball, 1)) <= 16);
        QCOMPARE(simplePolygons(ball, 1).size(), 1);
        QVERIFY(convexPieces(ball, 1).size() <= 5);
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
