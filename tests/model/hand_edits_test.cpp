#include "support/pictures.hpp"
#include "support/studio.hpp"
#include "support/test_main.hpp"

#include "model/masks/painting.hpp"
#include "model/raster/drawing.hpp"

namespace hitmask::app {

class HandEditsTest : public QObject {
    Q_OBJECT

private slots:
    void paintingAgreesWithALoopOverPixels() {
        std::mt19937 random(1);
        const QImage image = randomPicture(random, {140, 70});
        Studio studio(image, {70, 35});
        const QStringList generated = studio.rows();
        QStringList expected = generated;
        for (int stroke = 0; stroke < 150; ++stroke) {
            // Some strokes cover whole frames, which are kept in another form.
            const int most = stroke % 4 == 0 ? 160 : 50;
            const QRect area{between(random, -most / 2, 140), between(random, -most / 2, 70),
                             between(random, 1, most), between(random, 1, most)};
            const auto ink = static_cast<Ink>(between(random, 0, 2));
            studio.paint(area, ink);
            const QRect inside = area & image.rect();
            for (int y = inside.top(); y <= inside.bottom(); ++y) {
                for (int x = inside.left(); x <= inside.right(); ++x) {
                    expected[y][x] = ink == Ink::Reset ? generated[y][x] : QChar(ink == Ink::Add ? '#' : '.');
                }
            }
            QCOMPARE(studio.rows(), expected);
        }
        studio.paint(image.rect(), Ink::Reset);
        QVERIFY(studio.sheet().frames.isEmpty());
    }

    void editsStayWhenTheRuleChangesEvenWhereItAgreed() {
        Studio studio(picture({"##.."}));
        studio.paint({0, 0, 1, 1}, Ink::Add);
        studio.paint({3, 0, 1, 1}, Ink::Erase);
        studio.setRecipe({.rule = Rule::None});
        QCOMPARE(studio.rows(), QStringList("#..."));
        studio.setRecipe({.rule = Rule::Full});
        QCOMPARE(studio.rows(), QStringList("###."));
    }

    void anImportedMaskRecordsOnlyItsDifferences() {
        Studio studio(picture({"###...###"}), {3, 1});
        const auto imported = [&](const QString& row) {
            return importMask(studio.snapshot(), studio.sheet(), {}, picture({row}), "mask.png");
        };
        studio.edit([&](Project& project) { replaceSheet(project, *imported("aa...aaaa")); });
        QCOMPARE(studio.rows(), QStringList("##...####"));
        studio.setRecipe({.rule = Rule::None});
        QCOMPARE(studio.rows(), QStringList(".....#..."));
        QCOMPARE(imported("a").error().file, "mask.png");
    }

    void removingALayerTakesItsEditsAlong() {
        Studio studio(picture({".."}));
        LayerId hazard = {};
        studio.edit([&](Project& project) { hazard = addLayer(project, "solid"); });
        QCOMPARE(studio.project().layer(hazard)->name, "solid 2");
        studio.paint({0, 0, 1, 1}, Ink::Add, hazard);
        studio.edit([&](Project& project) { removeLayer(project, hazard); });
        QVERIFY(studio.sheet().frames.isEmpty());
        studio.edit([](Project& project) { addLayer(project, "hazard"); });
        QCOMPARE(studio.rows(0, 1), QStringList(".."));
    }

    void tablesAgreeWithAMapAndKeepTheirOldVersions() {
        std::mt19937 random(2);
        std::vector<std::pair<SparseTable<int>, std::map<int, int>>> versions(1);
        for (int step = 0; step < 400; ++step) {
            auto version = versions.back();
            const int index = between(random, 0, 20) << between(random, 0, 3) * 5;
            if (between(random, 0, 2) == 0) {
                version.first.remove(index);
                version.second.erase(index);
            } else {
                version.first.set(index, step);
                version.second[index] = step;
            }
            std::vector<int> differences;
            version.first.forEachDifference(versions.back().first,
                                            [&](int each) { differences.push_back(each); });
            QCOMPARE(differences,
                     version.second == versions.back().second ? std::vector<int>() : std::vector{index});
            versions.push_back(version);
        }
        for (const auto& version : versions) {
            std::map<int, int> entries;
            version.first.forEach([&](int index, int value) { entries[index] = value; });
            QCOMPARE(entries, version.second);
        }
    }

    void shapesLookAsAPixelArtistDrawsThem() {
        QCOMPARE(rowsOf(ellipseBitmap({1, 1})), QStringList("#"));
        QCOMPARE(rowsOf(ellipseBitmap({3, 3})), QStringList({".#.", "###", ".#."}));
        QCOMPARE(rowsOf(ellipseBitmap({4, 4})), QStringList({".##.", "####", "####", ".##."}));
        QCOMPARE(rowsOf(polygonStencil(QPolygon({{0, 0}, {2, 2}, {4, 0}, {4, 3}, {0, 3}})).bitmap),
                 QStringList({"#...#", "##.##", "#####", "#####"}));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(hand_edits_test, QCoreApplication, HandEditsTest)
#include "hand_edits_test.moc"
