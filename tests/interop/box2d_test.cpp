#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <box2d/b2_polygon_shape.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace hitmask::app {

class Box2dTest : public QObject {
    Q_OBJECT

    static constexpr float metresInPixel = 1.0F / 32;

    static void takePiece(const QJsonArray& numbers, b2PolygonShape& shape) {
        std::vector<b2Vec2> vertices;
        for (qsizetype at = 0; at < numbers.size(); at += 2) {
            vertices.push_back(metresInPixel * b2Vec2(static_cast<float>(numbers[at].toDouble()),
                                                      static_cast<float>(numbers[at + 1].toDouble())));
        }
        QVERIFY(vertices.size() >= 3 && vertices.size() <= b2_maxPolygonVertices);
        shape.Set(vertices.data(), static_cast<int>(vertices.size()));
        QVERIFY(shape.Validate());
        // Box2D may start at another vertex, but must not drop, move or reorder any.
        std::rotate(vertices.begin(), std::ranges::find(vertices, shape.m_vertices[0]), vertices.end());
        QVERIFY(std::ranges::equal(vertices, std::span(shape.m_vertices, shape.m_count)));
    }

private slots:
    void takesEveryPieceUnchanged_data() {
        QTest::addColumn<double>("maxError");
        for (const double maxError : {0.0, 0.5, 1.0, 2.5}) {
            QTest::addRow("%g", maxError) << maxError;
        }
    }

    void takesEveryPieceUnchanged() {
        QFETCH(double, maxError);
        constexpr int side = 24;
        constexpr int count = 50;
        std::mt19937 random(static_cast<int>(maxError * 10));
        Bitmap sheet(side * count, side);
        for (int frame = 0; frame < count; ++frame) {
            sheet.draw(awkwardMask(random, {side, side}), frame * side, 0);
        }
        const Scratch scratch;
        scratch.write("art.png", imageOf(sheet, qRgb(0, 0, 0)));
        scratch.run(
            qPrintable("export art.png --grid 24x24 -o out.json --max-error " + QString::number(maxError)));
        const QJsonValue frames = QJsonDocument::fromJson(scratch.read("out.json"))["sheets"][0]["frames"];
        QCOMPARE(frames.toArray().size(), count);

        const b2Transform inPlace({0, 0}, b2Rot(0));
        for (int frame = 0; frame < count; ++frame) {
            std::vector<b2PolygonShape> shapes;
            for (const QJsonValueRef piece : frames[frame]["masks"][0]["convex"].toArray()) {
                takePiece(piece.toArray(), shapes.emplace_back());
            }
            const auto covers = [&](QPointF point) {
                const b2Vec2 at =
                    metresInPixel * b2Vec2(static_cast<float>(point.x()), static_cast<float>(point.y()));
                return std::ranges::any_of(shapes,
                                           [&](const auto& shape) { return shape.TestPoint(inPlace, at); });
            };
            QVERIFY(worstStray(sheet.cropped({frame * side, 0, side, side}), covers) <= maxError);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(box2d_test, QCoreApplication, Box2dTest)
#include "box2d_test.moc"
