#include "support/pictures.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class SlicingTest : public QObject {
    Q_OBJECT

    static Result<SharedArt> slice(const QImage& image, const Grid& grid) {
        return sliced(artOf(image).art, {Slicing::Kind::Grid, grid}, "art.png");
    }

private slots:
    void theMarginCountsOnce() {
        std::mt19937 random(1);
        const SharedArt art = *slice(randomPicture(random, {265, 199}), {{32, 32}, 1, 1});
        QCOMPARE(art->frameCount(), 48);
        QCOMPARE(art->frames[9].rect, QRect(34, 34, 32, 32));
        QVERIFY(art->warnings.empty());
    }

    void leftoverArtIsReported() {
        QVERIFY((*slice(picture({"aa.", "aa."}), {{2, 2}}))->warnings.empty());
        const SharedArt art = *slice(picture({"aa.", "aab"}), {{2, 2}});
        QCOMPARE(art->warnings.size(), 1);
        QVERIFY(art->warnings[0].cause.contains("1 px at the right"));
    }

    void aTileLargerThanTheImageIsRefused() {
        const Result<SharedArt> art = slice(picture({"aa"}), {{3, 1}});
        QVERIFY(!art);
        QCOMPARE(art.error().file, "art.png");
    }

    void framesAreFoundAsByTryingEach() {
        std::mt19937 random(2);
        const QImage image = randomPicture(random, {40, 30});
        for (int round = 0; round < 300; ++round) {
            const SharedArt art = *slice(image, {{between(random, 1, 9), between(random, 1, 9)},
                                                 between(random, 0, 3),
                                                 between(random, 0, 3)});
            const QRect area{between(random, -9, 45), between(random, -9, 35), between(random, 1, 20),
                             between(random, 1, 20)};
            std::vector<int> expected;
            for (int frame = 0; frame < art->frameCount(); ++frame) {
                if (art->frames[frame].rect.intersects(area)) {
                    expected.push_back(frame);
                }
            }
            QCOMPARE(art->framesIn(area), expected);
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(slicing_test, QCoreApplication, SlicingTest)
#include "slicing_test.moc"
