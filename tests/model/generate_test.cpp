#include "support/pictures.hpp"
#include "support/studio.hpp"
#include "support/test_main.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/raster/drawing.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

class GenerateTest : public QObject {
    Q_OBJECT

    static QStringList generate(const QImage& image, const Recipe& recipe, QSize tile = {}) {
        Studio studio(image, tile);
        studio.setRecipe(recipe);
        return studio.rows();
    }

    /// The rules as the manual words them, one pixel at a time.
    static bool isSolid(const QImage& image, QPoint at, const Recipe& recipe, const QRect& floor) {
        const QRgb pixel = image.pixel(at);
        const auto matches = [&](QRgb other) {
            return std::max({std::abs(qRed(pixel) - qRed(other)), std::abs(qGreen(pixel) - qGreen(other)),
                             std::abs(qBlue(pixel) - qBlue(other))}) <= recipe.tolerance;
        };
        const bool isKey =
            std::ranges::any_of(recipe.keys, matches) || (recipe.cornerIsKey && matches(image.pixel(0, 0)));
        bool isFloor = false;
        for (int y = floor.top(); y <= floor.bottom(); ++y) {
            for (int x = floor.left(); x <= floor.right(); ++x) {
                isFloor = isFloor || (qAlpha(image.pixel(x, y)) > 0 && matches(image.pixel(x, y)));
            }
        }
        const bool isOpaque = qAlpha(pixel) > recipe.alpha;
        switch (recipe.rule) {
        case Rule::Alpha: return isOpaque;
        case Rule::Key: return !isKey;
        case Rule::AlphaAndKey: return isOpaque && !isKey;
        case Rule::Floor: return isOpaque && !isKey && !isFloor;
        default: return recipe.rule == Rule::Full;
        }
    }

private slots:
    void rulesAgreeWithALoopOverPixels() {
        std::mt19937 random(1);
        const std::array rules = {Rule::Alpha, Rule::Key,  Rule::AlphaAndKey,
                                  Rule::Floor, Rule::Full, Rule::None};
        for (int round = 0; round < 120; ++round) {
            const QSize tile{between(random, 1, 35), between(random, 1, 3)};
            const QImage image = randomPicture(random, {tile.width() * 2, tile.height() * 3});
            const Recipe recipe{.rule = rules.at(round % rules.size()),
                                .alpha = std::array{0, 1, 127, 128, 255}.at(between(random, 0, 4)),
                                .keys = {qRgb(210, 10, 90)},
                                .cornerIsKey = between(random, 0, 1) == 1,
                                .tolerance = between(random, 0, 11),
                                .floorFrames = {FrameId{1}}};
            const QStringList rows = generate(image, recipe, tile);
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    QCOMPARE(rows[y][x] == '#',
                             isSolid(image, {x, y}, recipe, {QPoint(tile.width(), 0), tile}));
                }
            }
        }
    }

    void aPalettedImageGivesTheSameMask() {
        const QImage image = picture({"ab.", ".ba"});
        const QList<QRgb> palette = {0, colourOf('a'), colourOf('b')};
        const Recipe recipe{.rule = Rule::AlphaAndKey, .keys = {colourOf('a')}};
        QCOMPARE(generate(image.convertToFormat(QImage::Format_Indexed8, palette), recipe),
                 QStringList({".#.", ".#."}));
    }

    void cleanUpStaysInsideEachFrame() {
        const QImage image = picture({"..#...", "......", "......"});
        QCOMPARE(generate(image, {.grow = 1}, {3, 3}), QStringList({".##...", "..#...", "......"}));
    }

    void specksGoBeforeHolesFill() {
        const QImage image = picture({"###..", "#.#.#", "###.."});
        QCOMPARE(generate(image, {.despeckle = 2, .fillHoles = 2}), QStringList({"###..", "###..", "###.."}));
        QCOMPARE(generate(image, {.despeckle = 9, .fillHoles = 2}), QStringList(3, "....."));
    }

    void shrinkingCanKeepTilesMeeting() {
        const QImage image = picture({"......", "######", "######"});
        QCOMPARE(generate(image, {.grow = -1, .keepsEdges = true}, {3, 3}),
                 QStringList({"......", "......", "######"}));
        QCOMPARE(generate(image, {.grow = -1}, {3, 3}), QStringList(3, "......"));
    }

    void fitsReplaceTheShape() {
        const QImage image = picture({".#....", ".#....", ".#....", ".#....", ".#####"});
        QCOMPARE(generate(image, {.fit = Fit::Box}), QStringList(5, ".#####"));
        QCOMPARE(generate(image, {.fit = Fit::Ellipse}),
                 QStringList({"..###.", ".#####", ".#####", ".#####", "..###."}));
        QCOMPARE(generate(image, {.fit = Fit::Hull}),
                 QStringList({".#....", ".##...", ".###..", ".####.", ".#####"}));
        QCOMPARE(generate(picture({".."}), {.fit = Fit::Ellipse}), QStringList(".."));
    }

    void theHullHoldsExactlyThePointsInsideSomeTriangle() {
        std::mt19937 random(2);
        const auto turn = [](QPoint a, QPoint b, QPoint c) {
            return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
        };
        for (int round = 0; round < 60; ++round) {
            Bitmap bitmap(12, 12);
            QPolygon points;
            for (int count = between(random, 1, 5); count > 0; --count) {
                points.append(QPoint{between(random, 0, 11), between(random, 0, 11)});
                bitmap.set(points.back().x(), points.back().y());
            }
            const Bitmap hull = convexHull(bitmap);
            const qsizetype count = points.size();
            for (int at = 0; at < 144; ++at) {
                const QPoint pixel(at % 12, at / 12);
                bool isInside = false;
                for (qsizetype pick = 0; pick < count * count * count; ++pick) {
                    const QPolygon corners(
                        {points[pick % count], points[pick / count % count], points[pick / count / count]});
                    isInside = isInside || (corners.boundingRect().contains(pixel) &&
                                            turn(corners[0], corners[1], pixel) >= 0 &&
                                            turn(corners[1], corners[2], pixel) >= 0 &&
                                            turn(corners[2], corners[0], pixel) >= 0);
                }
                QCOMPARE(hull.get(pixel.x(), pixel.y()), isInside);
            }
        }
    }

    void anAnimationsFramesUniteAboutTheirPivots() {
        Studio studio(picture({"#....#.#."}), {3, 1});
        studio.setRecipe({.fit = Fit::AnimationUnion});
        studio.editSheet([](SheetEdit& edit) {
            edit.entry().animations = {{"walk", {{edit.idOf(0)}, {edit.idOf(1)}}}};
        });
        QCOMPARE(studio.rows(), QStringList("#.##.#.#."));
        studio.editSheet([](SheetEdit& edit) {
            edit.changeNotes(1, [](FrameNotes& notes) { notes.pivot = QPointF(2.5, 0.5); });
        });
        QCOMPARE(studio.rows(), QStringList("##..##.#."));
    }

    void aLayerStartsFromAnotherWithItsHandEdits() {
        Studio studio(picture({"##.", "###", "###"}));
        LayerId hurt = {};
        studio.edit([&](Project& project) { hurt = addLayer(project, "hurt"); });
        studio.setRecipe({.rule = Rule::Layer, .baseLayer = LayerId{0}, .grow = -1}, hurt);
        QCOMPARE(studio.rows(0, 1), QStringList({"...", ".#.", "..."}));
        studio.paint({1, 0, 1, 1}, Ink::Erase);
        QCOMPARE(studio.rows(0, 1), QStringList(3, "..."));

        SheetEntry sheet = studio.sheet().entry();
        QVERIFY(!hasCircularLayers(sheet, {}));
        sheet.recipes[LayerId{0}] = {.rule = Rule::Layer, .baseLayer = hurt};
        QVERIFY(hasCircularLayers(sheet, {}));
    }

    void aReskinTakesTheMasksOfAnotherSheet() {
        Studio studio(picture({"#..#"}), {2, 1});
        studio.addSheet("/game/reskin.png", picture({"######"}), {2, 1});
        studio.editSheet([](SheetEdit& edit) { edit.entry().masksFrom = SheetId{0}; }, 1);
        studio.paint({1, 0, 1, 1}, Ink::Add);
        QCOMPARE(studio.rows(1), QStringList("##.#.."));
    }

    void aFramesOwnRecipeWins() {
        Studio studio(picture({"#.#."}), {2, 1});
        studio.editSheet([](SheetEdit& edit) {
            edit.changeNotes(1, [](FrameNotes& notes) { notes.recipes[LayerId{0}].rule = Rule::Full; });
        });
        QCOMPARE(studio.rows(), QStringList("#.##"));
    }

    void aMaskImageStandsInForTheArtIfItsSizeAgrees() {
        Studio studio(picture({"###"}));
        studio.replaceArt(artOf(picture({".#."})), "/game/mask.png");
        studio.setRecipe({.maskImage = "/game/mask.png"});
        QCOMPARE(studio.rows(), QStringList(".#."));
        QVERIFY(findProblems(studio.snapshot()).empty());

        studio.replaceArt(artOf(picture({"##"})), "/game/mask.png");
        QCOMPARE(studio.rows(), QStringList("..."));
        QVERIFY(findProblems(studio.snapshot()).at(0).preventsExport());
        QCOMPARE(findProblems(studio.snapshot()).at(0).error.file, "/game/mask.png");
    }

    void cancelledWorkStopsAndSaysSo() {
        const Studio studio(picture({"#."}));
        const Progress progress;
        progress.cancel();
        const Result<Bitmap> masks =
            attempt({}, [&] { return sheetBitmap(studio.snapshot(), studio.sheet(), {}, progress); });
        QVERIFY(!masks && masks.error().isCancellation);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(generate_test, QCoreApplication, GenerateTest)
#include "generate_test.moc"
