#include "support/pictures.hpp"
#include "support/polygons.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <box2d/box2d.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace hitmask::app {

class Box2dTest : public QObject {
    Q_OBJECT

    static constexpr float metresInPixel = 1.0F / 32;

    static void takePiece(const QJsonArray& numbers, b2PolygonShape& shape) {
        std::vector<b2Vec2> vertices = inMetres(numbers);
        QVERIFY(vertices.size() >= 3 && vertices.size() <= b2_maxPolygonVertices);
        shape.Set(vertices.data(), static_cast<int>(vertices.size()));
        QVERIFY(shape.Validate());
        // Box2D may start at another vertex, but must not drop, move or reorder any.
        std::rotate(vertices.begin(), std::ranges::find(vertices, shape.m_vertices[0]), vertices.end());
        QVERIFY(std::ranges::equal(vertices, std::span(shape.m_vertices, shape.m_count)));
    }

    static std::vector<b2Vec2> inMetres(const QJsonArray& numbers, QPoint offset = {}) {
        std::vector<b2Vec2> vertices;
        for (qsizetype at = 0; at < numbers.size(); at += 2) {
            vertices.push_back(metresInPixel *
                               b2Vec2(static_cast<float>(numbers[at].toInt() + offset.x()),
                                      static_cast<float>(numbers[at + 1].toInt() + offset.y())));
        }
        return vertices;
    }

    static void addMerged(b2Body& ground, const QJsonValue& layer) {
        for (const QJsonValueRef shape : layer["outlines"].toArray()) {
            const std::vector<b2Vec2> ring = inMetres(shape.toObject()["outline"].toArray());
            b2ChainShape chain;
            chain.CreateLoop(ring.data(), static_cast<int>(ring.size()));
            ground.CreateFixture(&chain, 0);
        }
    }

    static void addCells(b2Body& ground, const QJsonValue& layer) {
        const QJsonArray row = layer["cells"][0].toArray();
        for (int column = 0; column < row.size(); ++column) {
            const std::vector<b2Vec2> piece =
                inMetres(layer["masks"][row[column].toInt()]["convex"][0].toArray(),
                         16 * QPoint(layer["grid"][0].toInt() + column, layer["grid"][1].toInt()));
            b2PolygonShape polygon;
            polygon.Set(piece.data(), static_cast<int>(piece.size()));
            ground.CreateFixture(&polygon, 0);
        }
    }

    /// Of twelve boxes that are dropped at different speeds, how many slide 100 cells and keep their speed.
    static int boxesThatCross(const QJsonValue& layer, void (*addGround)(b2Body&, const QJsonValue&)) {
        int crossed = 0;
        for (int run = 0; run < 12; ++run) {
            b2World world({0, 30});
            b2BodyDef definition;
            addGround(*world.CreateBody(&definition), layer);
            definition.type = b2_dynamicBody;
            definition.fixedRotation = true;
            definition.position = metresInPixel * b2Vec2(12, 20 - 5 * static_cast<float>(run));
            definition.linearVelocity = {0.7F + 0.45F * static_cast<float>(run), 0};
            b2Body& box = *world.CreateBody(&definition);
            b2PolygonShape shape;
            shape.SetAsBox(6 * metresInPixel, 10 * metresInPixel);
            box.CreateFixture(&shape, 1)->SetFriction(0);
            const float goal = definition.position.x + 100 * 16 * metresInPixel;
            while (box.GetPosition().x < goal &&
                   box.GetLinearVelocity().x > 0.99F * definition.linearVelocity.x) {
                world.Step(1.0F / 60, 8, 3);
            }
            const bool isOnGround = std::abs(box.GetPosition().y / metresInPixel - 22) < 1;
            crossed += box.GetPosition().x >= goal && isOnGround ? 1 : 0;
        }
        return crossed;
    }

private slots:
    void aBoxSlidesOverMergedGround() {
        const Scratch scratch;
        scratch.write("block.png", imageOf(fullBitmap({16, 16}), qRgb(0, 0, 0)));
        scratch.write("ground.tmx",
                      R"(<map orientation="orthogonal" width="104" height="3" tilewidth="16" tileheight="16">
                      <tileset firstgid="1" name="block" tilewidth="16" tileheight="16"><image source="block.png"/></tileset>
                      <layer name="ground" width="104" height="3"><data encoding="csv">)" +
                          QByteArray("0,").repeated(208) + QByteArray("1,").repeated(103) +
                          "1</data></layer></map>");
        QCOMPARE(scratch.run("export ground.tmx -o out.json --outlines merged").status, 0);
        const QJsonValue layer = QJsonDocument::fromJson(scratch.read("out.json"))["maps"][0]["layers"][0];
        QCOMPARE(boxesThatCross(layer, addMerged), 12);
        // The same boxes do catch on the seams between cells, so the test can tell.
        QVERIFY(boxesThatCross(layer, addCells) < 12);
    }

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
