#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    Outcome run(const char* line) const { return m_scratch->run(line); }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("art.png", picture({"ab.b", "a..b"}));
        QCOMPARE(run("new art.png --grid 2x2 -o game.hmproj").status, 0);
    }

    void rememberedExportsAreRepeatedInAFreshClone() {
        QCOMPARE(run("export game.hmproj -o out/game.hitmask --remember").status, 0);
        QCOMPARE(run("export game.hmproj -o out/tiles/art.tsx --max-error 3 --remember").status, 0);
        QCOMPARE(run("export game.hmproj -o out/tiles/art.tsx --max-error 0 --remember").status, 0);
        const QByteArray tileset = m_scratch->read("out/tiles/art.tsx");
        QVERIFY(QDir(m_scratch->path("out")).removeRecursively());

        QCOMPARE(run("export game.hmproj").output, "Wrote out/game.hitmask\nWrote out/tiles/art.tsx\n");
        QCOMPARE(m_scratch->read("out/tiles/art.tsx"), tileset);
        QCOMPARE(run("check game.hmproj").status, 0);
    }

    void aFailedExportIsNotRemembered() {
        const QByteArray before = m_scratch->read("game.hmproj");
        QCOMPARE(run("export game.hmproj -o out.png --sheet gone --remember").status, 1);
        QCOMPARE(run("export game.hmproj -o game.hmproj --format json --remember").status, 1);
        QCOMPARE(run("export game.hmproj -o out.png --depfile game.hmproj").status, 1);
        QCOMPARE(run("export game.hmproj --remember").status, 2);
        QCOMPARE(run("export art.png -o out.png --remember").status, 2);
        QCOMPARE(m_scratch->read("game.hmproj"), before);
    }

    void optionsTellFormatsApart() {
        run("export game.hmproj -o pixels.json");
        run("export game.hmproj -o shapes.json --max-error 0.5");
        QVERIFY(m_scratch->read("pixels.json").contains("hitmask-pixels"));
        QVERIFY(m_scratch->read("shapes.json").contains(R"("max_error": 0.5)"));
        QCOMPARE(run("export game.hmproj -o f.png --names number").output, "Wrote f-0.png\nWrote f-1.png\n");
        QCOMPARE(run("export game.hmproj -o x.json --format json --max-error 1").status, 2);
        QCOMPARE(run("export game.hmproj -o x.png --sheet art --map level").status, 2);
        QCOMPARE(run("export game.hmproj -o x.tsx --max-error -1").status, 2);
    }

    void theDepfileListsWhatWasRead() {
        m_scratch->write("my #1 $mask.png", picture({"..#.", "#..."}));
        m_scratch->run({"new", "art.png", "--mask-image", "my #1 $mask.png", "-o", "game.hmproj", "--force"});
        QCOMPARE(run("export game.hmproj -o out.h --depfile out.d").status, 0);
        QCOMPARE(QString(m_scratch->read("out.d")).remove(m_scratch->path() + '/'),
                 "out.h: \\\n  art.png \\\n  my\\ \\#1\\ $$mask.png \\\n  game.hmproj\n");
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(export_command_test, QCoreApplication, ExportCommandTest)
#include "export_command_test.moc"
