#include "support/pictures.hpp"
#include "support/studio.hpp"
#include "support/test_main.hpp"

#include "model/characters/animation_edits.hpp"
#include "model/characters/point_edits.hpp"
#include "model/characters/shape_edits.hpp"
#include "model/masks/frame_data.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/masks/painting.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {
namespace {

Stencil wholeOf(const Studio& studio, int frame, LayerId layer = {}) {
    return MaskGenerator(studio.snapshot(), studio.sheet(), layer).whole(frame);
}

void letOverhang(Studio& studio, bool overhangs = true) {
    studio.editSheet([=](SheetEdit& edit) { edit.entry().overhangs = overhangs; });
}

/// By the distance of the pixel's centre from the line between the two ends' centres.
bool liesIn(const HitShape& shape, QPoint pixel) {
    const QRectF rect(shape.rect);
    const double radius = shape.kind == ShapeKind::box ? 0 : std::min(rect.width(), rect.height()) / 2;
    const QPointF centre = pixel + QPointF(0.5, 0.5);
    return std::hypot(centre.x() - std::clamp(centre.x(), rect.left() + radius, rect.right() - radius),
                      centre.y() - std::clamp(centre.y(), rect.top() + radius, rect.bottom() - radius)) <=
           radius;
}

HitShape randomShape(std::mt19937& random) {
    return HitShape{
        ShapeKind::box,
        {between(random, -20, 10), between(random, -20, 10), between(random, 1, 25), between(random, 1, 25)}}
        .as(static_cast<ShapeKind>(between(random, 0, 2)));
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeMaskIsRecipeAndShapesAndPaintLessTheErased() {
        std::mt19937 random(13);
        for (int round = 0; round < 30; ++round) {
            const QImage image = randomPicture(random, {12, 9});
            Studio studio(image);
            letOverhang(studio);
            const HitShape shape = randomShape(random);
            std::map<std::pair<int, int>, bool> painted;
            studio.editSheet([&](SheetEdit& edit) { addShape(edit, {}, 0, shape); });
            for (int stroke = 0; stroke < 6; ++stroke) {
                const QRect area{between(random, -25, 15), between(random, -25, 15), between(random, 1, 11),
                                 between(random, 1, 30)};
                const auto ink = static_cast<Ink>(between(random, 0, 2));
                studio.editSheet(
                    [&](SheetEdit& edit) { paintFrame(edit, {}, 0, Stencil::filled(area), ink); });
                for (int index = 0; index < area.width() * area.height(); ++index) {
                    const std::pair pixel(area.x() + index % area.width(), area.y() + index / area.width());
                    painted[pixel] = ink == Ink::Add;
                    if (ink == Ink::Reset) {
                        painted.erase(pixel);
                    }
                }
            }
            const Stencil whole = wholeOf(studio, 0);
            for (int index = 0; index < 80 * 80; ++index) {
                const QPoint pixel(index % 80 - 30, index / 80 - 30);
                const bool isArt = image.rect().contains(pixel) && qAlpha(image.pixel(pixel)) > 0;
                const auto own = painted.find({pixel.x(), pixel.y()});
                QCOMPARE(whole.contains(pixel),
                         own != painted.end() ? own->second : isArt || liesIn(shape, pixel - QPoint(6, 5)));
            }
            const QStringList inside = studio.rows();
            QCOMPARE(inside, rowsOf(whole.within(image.rect()).bitmap));
            letOverhang(studio, false);
            QCOMPARE(rowsOf(wholeOf(studio, 0).bitmap), inside);
        }
    }

    void growingLeavesTheFrameOnlyWhereItMay() {
        Studio studio(picture({"##", "##"}));
        studio.setRecipe({.grow = 1});
        QCOMPARE(wholeOf(studio, 0).rect(), QRect(0, 0, 2, 2));
        QCOMPARE(rowsOf(pixelsCutOff(studio.snapshot(), studio.sheet(), {}, 0).bitmap),
                 QStringList({".##.", "#..#", "#..#", ".##."}));
        letOverhang(studio);
        QCOMPARE(wholeOf(studio, 0), (Stencil{bitmapOf({".##.", "####", "####", ".##."}), {-1, -1}}));
    }

    void aClearedFrameStillTakesShapesAndErasing() {
        Studio studio(picture({"####"}));
        studio.editSheet([](SheetEdit& edit) {
            replaceMask(edit, {}, 0, {});
            addShape(edit, {}, 0, {ShapeKind::box, {-2, -1, 3, 1}});
        });
        QCOMPARE(studio.rows(), QStringList("###."));
        studio.paint({1, 0, 1, 1}, Ink::Erase);
        QCOMPARE(studio.rows(), QStringList("#.#."));
        studio.paint({3, 0, 1, 1}, Ink::Reset);
        QCOMPARE(studio.rows(), QStringList("#.##"));
    }

    void theNarrowerScopeWins() {
        Studio studio(picture({"............"}), {4, 1});
        const ShapePlace first{{}, 0, "box"};
        const ShapePlace second{{}, 1, "box"};
        studio.editSheet([&](SheetEdit& edit) {
            addAnimation(edit, "jab", stepsFor(edit, {0, 1}, 100));
            addShape(edit, {}, 0, {ShapeKind::box, {0, -1, 1, 1}});
            setShapeScope(edit, first, ShapeScope::Sheet);
        });
        QCOMPARE(studio.rows(), QStringList("..#...#...#."));
        studio.editSheet([&](SheetEdit& edit) {
            setShapeOverridden(edit, second, true);
            setShape(edit, second, {ShapeKind::box, {-2, -1, 1, 1}});
            setShape(edit, first, {ShapeKind::box, {0, -1, 2, 1}});
        });
        QCOMPARE(studio.rows(), QStringList("..###.....##"));
        studio.editSheet([&](SheetEdit& edit) { removeShape(edit, second); });
        QCOMPARE(studio.rows(), QStringList("..##......##"));
        studio.editSheet([&](SheetEdit& edit) {
            setShapeScope(edit, first, ShapeScope::Animation, "jab");
            renameAnimation(edit, "jab", "poke");
            QCOMPARE(renameShape(edit, second, "fist"), "fist");
        });
        QCOMPARE(studio.rows(), QStringList("..##..##...."));
        studio.editSheet([](SheetEdit& edit) { edit.entry().animations.clear(); });
        QVERIFY(findProblems(studio.snapshot()).at(0).error.cause.contains("\"poke\""));
    }

    void shapesAndPointsFollowTheirArt() {
        Studio studio(picture({"ab.cd.ef."}), {3, 1});
        studio.setRecipe({.rule = Rule::None});
        studio.editSheet([](SheetEdit& edit) {
            addShape(edit, {}, 0, {ShapeKind::box, {-1, -1, 2, 1}});
            setPoint(edit, 0, "hand", QPointF(1.5, 0));
        });
        studio.replaceArt(artOf(picture({"ef.cd.ab."})));
        QCOMPARE(studio.rows(), QStringList(".......##"));
        QVERIFY(studio.sheet().points(0).empty() && studio.sheet().points(2).at("hand") == QPointF(1.5, 0));
        studio.replaceArt(artOf(picture({"ef.cd.ag."})));
        QVERIFY(studio.sheet().hasChangedArt(2));
    }

    void aNewPivotLeavesShapesOnTheArtUnlessFramesPart() {
        Studio studio(picture({"........"}), {4, 1});
        studio.editSheet([](SheetEdit& edit) {
            setShapeScope(edit, {{}, 0, addShape(edit, {}, 0, {ShapeKind::box, {0, -1, 1, 1}})},
                          ShapeScope::Sheet);
            addShape(edit, {}, 1, {ShapeKind::box, {-2, -1, 1, 1}});
            setPivots(edit, {{0, QPointF(0, 1)}, {1, QPointF(0, 1)}});
        });
        QCOMPARE(studio.rows(), QStringList("..#.#.#."));
        studio.editSheet([](SheetEdit& edit) { setPivots(edit, {{1, QPointF(1, 1)}}); });
        QCOMPARE(studio.rows(), QStringList("..#.#..#"));
    }

    void aSharedShapeStaysOnTheArtWhenPivotsGoToFeetThatDiffer() {
        Studio studio(picture(QStringList(4, "............")), {4, 4});
        studio.editSheet([](SheetEdit& edit) {
            setShapeScope(edit, {{}, 0, addShape(edit, {}, 0, {ShapeKind::box, {0, -2, 1, 1}})},
                          ShapeScope::Sheet);
            setPivots(edit, {{0, QPointF(1, 4)}, {1, QPointF(2, 4)}, {2, QPointF(3, 4)}});
        });
        QCOMPARE(studio.rows().front(), ".#....#....#");
    }

    void sharingAShapeKeepsWhatOtherFramesHaveOfTheirOwn() {
        Studio studio(picture({"............"}), {4, 1});
        studio.editSheet([](SheetEdit& edit) {
            addShape(edit, {}, 0, {ShapeKind::box, {0, -1, 1, 1}});
            setShapesOn(edit, {}, 1, {{"box", {ShapeKind::box, {-2, -1, 2, 1}}}});
            setShapeScope(edit, {{}, 0, "box"}, ShapeScope::Sheet);
        });
        QCOMPARE(studio.rows(), QStringList("..#.##....#."));
        QVERIFY(shapeNamed(studio.sheet(), {}, 1, "box")->isOverride);
    }

    void anAttackIsTestedAgainstEveryFrameThatShowsDuringItsStep() {
        const Stencil fist = Stencil::filled({2, 0, 5, 1});
        const Fighter jab{{{{}, {}, 50}, {fist, {}, 100}, {{}, {}, 30}, {fist, {}, 10}, {{}, {}, 70}}};
        // It leans in from 120 to 160 ms, and again 160 ms later.
        Fighter other{{{Stencil::filled({0, 0, 1, 1}), {}, 120}, {Stencil::filled({-3, 0, 4, 1}), {}, 40}},
                      true,
                      {9, 0}};
        const FrameData data = frameDataOf(jab, other);
        QVERIFY(data.steps[1].hits && data.steps[1].otherStep == 1 && !data.steps[3].hits &&
                !data.steps[0].hits);
        QVERIFY(data.startup == Phase({1, 50}) && data.active == Phase({3, 140}) &&
                data.recovery == Phase({1, 70}));
        QCOMPARE(data.reach, 7);
        other.position = {-9, 0};
        QCOMPARE(frameDataOf(jab, other).reach, 0);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(characters_test, QCoreApplication, CharactersTest)
#include "characters_test.moc"
