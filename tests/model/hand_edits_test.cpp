#include "support/pictures.hpp"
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
        Project project = projectOf(image, {70, 35});
        const QStringList generated = maskRows(project);
        QStringList expected = generated;
        for (int stroke = 0; stroke < 60; ++stroke) {
            const QRect area{between(random, -20, 140), between(random, -20, 70), between(random, 1, 50),
                             between(random, 1, 50)};
            const auto ink = static_cast<Ink>(between(random, 0, 2));
            paintSheet(project.sheets[0], LayerId{0}, Stencil::filled(area), ink);
            const QRect inside = area & image.rect();
            for (int y = inside.top(); y <= inside.bottom(); ++y) {
                for (int x = inside.left(); x <= inside.right(); ++x) {
                    expected[y][x] = ink == Ink::Reset ? generated[y][x] : QChar(ink == Ink::Add ? '#' : '.');
                }
            }
            QCOMPARE(maskRows(project), expected);
        }
        paintSheet(project.sheets[0], LayerId{0}, Stencil::filled(image.rect()), Ink::Reset);
        QVERIFY(project.sheets[0].notes.isEmpty());
    }

    void editsStayWhenTheRuleChangesEvenWhereItAgreed() {
        Project project = projectOf(picture({"##.."}));
        Sheet& sheet = project.sheets[0];
        paintSheet(sheet, LayerId{0}, Stencil::filled({0, 0, 1, 1}), Ink::Add);
        paintSheet(sheet, LayerId{0}, Stencil::filled({3, 0, 1, 1}), Ink::Erase);
        sheet.recipes[LayerId{0}].rule = Rule::None;
        QCOMPARE(maskRows(project), QStringList("#..."));
        sheet.recipes[LayerId{0}].rule = Rule::Full;
        QCOMPARE(maskRows(project), QStringList("###."));
    }

    void anImportedMaskRecordsOnlyItsDifferences() {
        Project project = projectOf(picture({"##..##"}), {2, 1});
        QVERIFY(!importMask(project, SheetId{0}, LayerId{0}, picture({"a..aaa"}), "mask.png"));
        QCOMPARE(maskRows(project), QStringList("#..###"));
        project.sheets[0].recipes[LayerId{0}].rule = Rule::None;
        QCOMPARE(maskRows(project), QStringList("...#.."));
        QCOMPARE(importMask(project, SheetId{0}, LayerId{0}, picture({"a"}), "mask.png")->file, "mask.png");
    }

    void removingALayerTakesItsEditsAlong() {
        Project project = projectOf(picture({".."}));
        const LayerId hazard = addLayer(project, "solid");
        QCOMPARE(project.layer(hazard)->name, "solid 2");
        paintSheet(project.sheets[0], hazard, Stencil::filled({0, 0, 1, 1}), Ink::Add);
        removeLayer(project, hazard);
        QVERIFY(project.sheets[0].notes.isEmpty());
        addLayer(project, "hazard");
        QCOMPARE(maskRows(project, 0, 1), QStringList(".."));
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
