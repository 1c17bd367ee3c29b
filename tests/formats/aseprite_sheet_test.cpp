#include "cases.hpp"
#include "formats/import/source_files.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class AsepriteSheetTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString entry(const QString& name, const QRect& frame, const QRect& kept, QSize size) {
        const auto box = [](const QRect& rect) {
            return QString("{'x': %1, 'y': %2, 'w': %3, 'h': %4}")
                .arg(rect.x())
                .arg(rect.y())
                .arg(rect.width())
                .arg(rect.height());
        };
        return QString("{'filename': '%1', 'frame': %2, 'trimmed': true, 'spriteSourceSize': %3, "
                       "'sourceSize': %4}")
            .arg(name, box(frame), box(kept), box({QPoint(), size}));
    }

    QString writeSheet(const QStringList& entries,
                       const QString& meta = "'app': 'https://www.aseprite.org/'") const {
        return m_scratch.write("sheet.json",
                               quoted("{'frames': [" + entries.join(',') + "], 'meta': {" + meta + "}}"));
    }

    /// Frames of these names, and tags as "name from to".
    QString writeTagged(const QStringList& names, const QStringList& tags) const {
        m_scratch.write("sheet.png", picture({"#"}));
        QStringList entries;
        for (const QString& name : names) {
            entries.append(entry(name, {0, 0, 1, 1}, {0, 0, 1, 1}, {1, 1}));
        }
        QStringList listed;
        for (const QString& tag : tags) {
            const QStringList words = tag.split(' ');
            listed.append(QString("{'name': '%1', 'from': %2, 'to': %3}").arg(words[0], words[1], words[2]));
        }
        return writeSheet(entries, "'frameTags': [" + listed.join(',') + ']');
    }

    static QString stepsIn(const QString& path, int animation) {
        return stepsOf(importSource({path})->sheets.at(0)->animations.at(animation));
    }

private slots:
    void innerPaddingIsNoPartOfTheFrame() {
        const auto face = opened(caseFile("aseprite-inner-padding/face.json"));
        QCOMPARE(frameRows(face, 0), QStringList({"#..#", "....", "....", "####"}));
        QCOMPARE(problemsOf(face), QString());
        m_scratch.write("sheet.png", picture({"......", "......", "..#...", "..##..", "......", "......"}));
        QCOMPARE(frameRows(opened(writeSheet({entry("a", {0, 0, 6, 6}, {1, 0, 2, 2}, {3, 3})})), 0),
                 QStringList({".#.", ".##", "..."}));
    }

    void aSheetSplitByItsGridKeepsEveryCell() {
        m_scratch.write("sheet.png", picture({"#..##", "##.#."}));
        // The second grid starts a pixel into the sprite.
        for (const QPoint origin : {QPoint(0, 0), QPoint(1, 1)}) {
            const auto cell = [&](const QRect& frame, QPoint place) {
                return entry("a", frame, {origin + place, frame.size()}, {2, 2});
            };
            const auto sheet = opened(writeSheet(
                {cell({0, 0, 2, 2}, {0, 0}), cell({2, 0, 2, 2}, {2, 0}), cell({4, 0, 1, 1}, {1, 3})}));
            QCOMPARE(frameRows(sheet, 0) + frameRows(sheet, 1) + frameRows(sheet, 2),
                     QStringList({"#.", "##", ".#", ".#", "..", ".#"}));
            QCOMPARE(problemsOf(sheet), QString());
        }
    }

    void anyOtherPartThatSticksOutGivesAWarning() {
        m_scratch.write("sheet.png", picture({"##", "##"}));
        const auto partly = opened(writeSheet({entry("arm", {0, 0, 2, 2}, {1, 0, 2, 2}, {2, 2})}));
        QCOMPARE(frameRows(partly, 0), QStringList({".#", ".#"}));
        QVERIFY(problemsOf(partly).contains("cut off, first in \"arm\""));
        QVERIFY(problemsOf(opened(writeSheet({entry("arm", {0, 0, 2, 2}, {4, 0, 2, 2}, {2, 2})},
                                             "'app': 'another'")))
                    .contains("cut off"));
    }

    void tagsGoToTheSpriteThatTheyName() {
        const QString both = caseFile("aseprite-two-sprites-tags/all.json");
        QCOMPARE(problemsOf(opened(both)), QString());
        QCOMPARE(stepsIn(both, 0), QString("0 1"));
        QCOMPARE(stepsIn(both, 1), QString("2 3"));
        const QString path = writeTagged({"bat.ase", "bat_king 0.ase", "bat_king 1.ase", "bat_king 2.ase"},
                                         {"bat_king_fly 1 2"});
        QCOMPARE(stepsIn(path, 0), QString("2 3"));
    }

    void tagsThatNameNoSpriteGiveAWarning() {
        for (const QStringList& names :
             {QStringList{"hero 0.ase", "hero 1.ase", "slime 0.ase", "slime 1.ase"},
              QStringList{"0", "1", "0", "1"}}) {
            QVERIFY(problemsOf(opened(writeTagged(names, {"run 0 1", "hop 0 1"})))
                        .contains("from the first: run, hop."));
        }
    }

    void oneSpriteIsNotTakenForSeveral() {
        for (const QStringList& names :
             {QStringList{"a #idle 0.ase", "a #idle 1.ase", "a #idle 2.ase", "a #run 0.ase", "a #run 1.ase"},
              QStringList{"idle_0", "idle_1", "idle_2", "run_0", "run_1"}}) {
            const QString path = writeTagged(names, {"idle 0 2", "run 3 4"});
            QCOMPARE(problemsOf(opened(path)), QString());
            QCOMPARE(stepsIn(path, 1), QString("3 4"));
        }
        QCOMPARE(problemsOf(opened(writeTagged(
                     {"a (arm) 0.ase", "a (arm) 1.ase", "a (leg) 0.ase", "a (leg) 1.ase"}, {"run 0 1"}))),
                 QString());
    }

    void linkedPagesAreOneSheet() {
        copyCase(m_scratch, "pixi-scale-and-multipack");
        QCOMPARE(stepsIn(m_scratch.path("p-0.json"), 0), QString("0 1"));
        QCOMPARE(stepsIn(m_scratch.path("p-1.json"), 0), QString("1 0"));
        const auto atlas = opened(m_scratch.path("p-0.json"));
        QCOMPARE(frameRows(atlas, 1), frameRows(opened(m_scratch.path("p-1.png")), 0));
        QVERIFY(problemsOf(atlas).contains("scale 2"));
        SourceFiles files;
        QVERIFY(importSource({m_scratch.path("p-0.json")}, files));
        QVERIFY(files.stamps().contains(m_scratch.path("p-1.png")));

        m_scratch.write("p-1.json", m_scratch.read("p-1.json").replace("run_1", "other"));
        QVERIFY(problemsOf(opened(m_scratch.path("p-0.json"))).contains("lose steps"));
        QFile::remove(m_scratch.path("p-1.json"));
        QVERIFY(refusal(m_scratch.path("p-0.json")).contains("\"p-1.json\", which is missing"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(aseprite_sheet_test, QCoreApplication, AsepriteSheetTest)
#include "aseprite_sheet_test.moc"
