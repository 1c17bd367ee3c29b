#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

/// Margins and spacings that differ between x and y.
class GuttersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    const QString m_grid = " --grid 2x2 --margin 1,2 --spacing 1,0";
    const QList<QStringList> m_frames = {{"#.", ".."}, {".#", ".."}, {"..", "#."}, {"##", ".#"}};

    Outcome run(const QString& line) const { return m_scratch->run(line.split(' ')); }

    /// Empty if the export fails.
    QList<QStringList> framesOf(const QString& input) const {
        QList<QStringList> frames;
        const auto file = run("export " + input + " -o out.hitmask").status == 0
                              ? m_scratch->masks("out.hitmask")
                              : std::nullopt;
        for (std::uint32_t frame = 0; file && frame < file->frame_count(0); ++frame) {
            frames.append(rowsOf(file->mask(0, frame).handle()));
        }
        return frames;
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("art.png", picture({"......", "......", ".#...#", "......", "....##", ".#...#"}));
    }

    void eachAxisHasItsOwn() {
        QCOMPARE(framesOf("art.png" + m_grid), m_frames);
        QVERIFY(QFile::copy(HITMASK_SOURCE_FOLDER "/tests/formats/cases/margin-per-axis/s.png",
                            m_scratch->path("s.png")));
        QCOMPARE(framesOf("s.png --grid 16x16 --margin 4,10 --spacing 2,0").size(), 8);
    }

    void anythingButOneOrTwoNumbersIsWrongUsage() {
        for (const char* option :
             {"--margin 1,2,3", "--margin 1,", "--spacing ,1", "--spacing 1,-1", "--margin 1x2"}) {
            const Outcome outcome = run(QString("info art.png --grid 2x2 ") + option);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(QString(option).section(' ', 0, 0)),
                     option);
        }
    }

    void onlyAProjectThatNeedsThemIsVersionTwo() {
        QCOMPARE(run("new art.png -o two.hmproj" + m_grid).status, 0);
        QVERIFY(m_scratch->read("two.hmproj").contains(R"("version": 2)"));
        QCOMPARE(framesOf("two.hmproj"), m_frames);

        QCOMPARE(run("new art.png -o one.hmproj --grid 2x2 --margin 1,1 --spacing 1").status, 0);
        const QByteArray one = m_scratch->read("one.hmproj");
        QVERIFY(one.contains(R"("version": 1)") && one.contains(R"("margin": 1,)"));
        m_scratch->write("bad.hmproj", QByteArray(one).replace(R"("margin": 1,)", R"("margin": [1],)"));
        QVERIFY(run("check bad.hmproj").errors.contains("a pair of numbers"));
    }

    void aGuessIsPrintedAsItIsTyped() {
        m_scratch->write("art.atlas", QByteArray("art.png\na\nbounds: 1,2,2,2\nb\nbounds: 4,4,2,2"));
        QVERIFY(run("info art.png").output.contains("Guess:" + m_grid));
        QCOMPARE(framesOf("art.png --slice guess"), m_frames);
    }

    void tiledGetsAPictureThatItCanCut() {
        for (const QString name : {"new.tsx", "other.tsj"}) {
            QCOMPARE(run("export art.png --max-error 0 -o " + name + m_grid).status, 0);
            QCOMPARE(framesOf(name), m_frames);
            QCOMPARE(framesOf(name + " --rule shapes"), m_frames);
        }
    }

    void aTilesetOnTheArtItselfCannotMatch() {
        const QByteArray tileset =
            R"(<tileset tilewidth="2" tileheight="2" margin="1"><image source="art.png"/></tileset>)";
        m_scratch->write("old.tsx", tileset);
        const Outcome outcome = run("export art.png -o old.tsx" + m_grid);
        QVERIFY2(outcome.status == 1 && outcome.errors.contains("for both axes"), qPrintable(outcome.errors));
        QCOMPARE(m_scratch->read("old.tsx"), tileset);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(gutters_test, QCoreApplication, GuttersTest)
#include "gutters_test.moc"
