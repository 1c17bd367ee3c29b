#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitmask::app {

class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    Outcome run(const char* line) const { return m_scratch->run(line); }

    QStringList exportedFrame(const char* line, std::uint32_t frame) const {
        const Outcome outcome = run(line);
        return outcome.status == 0 ? rowsOf(m_scratch->masks("out.hitmask")->mask(0, frame).handle())
                                   : QStringList(outcome.errors);
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("art.png", picture({"ab.b", "a..b"}));
        m_scratch->write("mask.png", picture({"..#.", "#..."}));
    }

    void exportFollowsItsOptions() {
        QCOMPARE(exportedFrame("export art.png -o out.hitmask", 0), QStringList({"##.#", "#..#"}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --grid 2x2", 1), QStringList({".#", ".#"}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --rule key", 0), QStringList({".###", ".###"}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --rule alpha+key", 0),
                 QStringList({".#.#", "...#"}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --mask-image mask.png", 0),
                 QStringList({"..#.", "#..."}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --grid 2x2 --rule floor --floor 1", 0),
                 QStringList({"#.", "#."}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --despeckle 3", 0),
                 QStringList({"##..", "#..."}));
        QCOMPARE(exportedFrame("export art.png -o out.hitmask --rule full --grow -1", 0),
                 QStringList(2, "...."));
    }

    void aPngMaskUsesAlpha() {
        QCOMPARE(run("export art.png -o out.PNG --grid 2x2").status, 0);
        const QImage image(m_scratch->path("out.PNG"));
        QCOMPARE(image.size(), QSize(4, 2));
        QCOMPARE(image.pixel(1, 0), qRgba(255, 255, 255, 255));
        QCOMPARE(qAlpha(image.pixel(1, 1)), 0);
    }

    void aProjectExportsLikeItsSources() {
        QCOMPARE(run("new art.png --grid 2x2 --rule key -o game.hmproj").status, 0);
        QCOMPARE(run("export game.hmproj -o first.hitmask").status, 0);
        QCOMPARE(run("export art.png --grid 2x2 --rule key -o second --format hitmask").status, 0);
        QVERIFY(m_scratch->masks("second"));
        QCOMPARE(m_scratch->read("first.hitmask"), m_scratch->read("second"));
    }

    void infoDescribesEachKindOfInput() {
        run("new art.png mask.png --grid 2x2 -o game.hmproj");
        run("export game.hmproj -o out.hitmask");
        for (const char* line :
             {"info art.png --grid 2x2 --json", "info game.hmproj --json", "info out.hitmask --json"}) {
            const QJsonValue sheet = QJsonDocument::fromJson(run(line).output.toUtf8())["sheets"][0];
            QCOMPARE(sheet["name"].toString(), "art");
            QCOMPARE(sheet["frame_count"].toInt(), 2);
            QCOMPARE(sheet["solid_pixels"]["solid"].toInt(), 5);
        }
        QVERIFY(run("info game.hmproj").output.contains("Sheet mask: 2 frames"));
    }

    void testReportsAllThreeStates() {
        QCOMPARE(run("test art.png 0 1 --grid 2x2 --at -1,0").output, "hit: 2 px, first at (0, 0)\n");
        QCOMPARE(run("test art.png 0 1 --grid 2x2 --at 1,0").output,
                 "no hit: the boxes overlap, but the pixels miss\n");
        QCOMPARE(run("test art.png 0 1 --grid 2x2 --at 2147483647,0").output, "no hit: apart\n");
    }

    void importedEditsFollowTheirArtAndCheckNoticesChanges() {
        run("new art.png --grid 2x2 -o game.hmproj");
        QCOMPARE(run("import-mask game.hmproj mask.png").status, 0);
        m_scratch->write("art.png", picture({".bab", ".ba."}));
        QCOMPARE(exportedFrame("export game.hmproj -o out.hitmask", 0), QStringList({"#.", ".."}));
        QCOMPARE(run("check game.hmproj").status, 0);

        // Until the project is saved, it knows only the place that the frame has left to another, and its
        // looks.
        m_scratch->write("art.png", picture({".cab", ".ba."}));
        QVERIFY(run("check game.hmproj").errors.contains("Frame 0 of \"art\" has changed"));
        m_scratch->write("art.png", picture({"#.ab", "#.a."}));
        QVERIFY(run("check game.hmproj").errors.contains("is gone, and its edits match no other"));

        m_scratch->write("art.png", picture({".bab", ".ba."}));
        QCOMPARE(run("export game.hmproj -o out.hitmask --remember").status, 0);
        m_scratch->write("art.png", picture({".cab", ".ba."}));
        const Outcome outcome = run("check game.hmproj");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("Frame 0 of \"art\" has changed"));
    }

    void checkNoticesAStaleExport() {
        run("new art.png -o game.hmproj");
        m_scratch->write(
            "game.hmproj",
            m_scratch->read("game.hmproj")
                .replace(R"("sheets")",
                         R"("exports": [{"path": "out.hitmask", "format": "hitmask"}], "sheets")"));
        QVERIFY(run("check game.hmproj").errors.contains("out.hitmask: This export is missing"));
        QCOMPARE(run("export game.hmproj").status, 0);
        QCOMPARE(run("check game.hmproj").status, 0);
        m_scratch->write("art.png", picture({"aaaa", "aaaa"}));
        QVERIFY(run("check game.hmproj").errors.contains("out of date"));
    }

    void mistakesChangeNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << line << status << message;
        };
        row("frobnicate", 2, "no command");
        row("export art.png", 2, "-o OUT");
        row("export art.png -o out.xyz", 2, "--format");
        row("export art.png -o out.hitmask --grid 0x2", 2, "--grid");
        row("export art.png -o out.hitmask --margin 1", 2, "needs --grid");
        row("export art.png -o out.hitmask --rule key --key pink", 2, "pink");
        row("export art.png -o out.hitmask --layer solid", 2, "has no --layer");
        row("export lost.hmproj -o out.hitmask --alpha 3", 2, "applies to sources");
        row("export nothing.png -o out.hitmask", 1, "nothing.png: There is no such file");
        row("export cut.png -o out.hitmask", 1, "cut.png: ");
        row("export lost.hmproj -o out.hitmask", 1, "lost.png: There is no such file");
        row("export art.png -o out.hitmask --grid 9x9", 1, "art.png: No tile");
        row("export art.png -o out.hitmask --rule floor --floor 7", 1, "no frame 7");
        row("export art.png -o art.png", 1, "not overwritten");
        row("export art.png -o nowhere/out.hitmask", 1, "folder does not exist");
        row("new art.png -o lost.hmproj", 1, "--force");
        row("new art.png -o mask.png --force", 1, "not a project");
        row("info out.hitmask", 1, "out.hitmask: ");
        row("test art.png 0 5", 1, "no frame \"5\"");
    }

    void mistakesChangeNothing() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, message);
        m_scratch->write("out.hitmask", QByteArray("earlier"));
        m_scratch->write("cut.png", m_scratch->read("art.png").left(50));
        m_scratch->write("lost.png", picture({"a"}));
        run("new lost.png -o lost.hmproj");
        QFile::remove(m_scratch->path("lost.png"));
        const QByteArray art = m_scratch->read("art.png");

        const Outcome outcome = run(qPrintable(line));
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
        QCOMPARE(m_scratch->read("out.hitmask"), "earlier");
        QCOMPARE(m_scratch->read("art.png"), art);
    }

    void helpHasExamples() {
        for (const char* line : {"--help", "export --help", "help test"}) {
            const Outcome outcome = run(line);
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.output.contains("Examples:\n  hitmask "));
        }
        QCOMPARE(run("--version").output, "hitmask " HITMASK_VERSION "\n");
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(commands_test, QCoreApplication, CommandsTest)
#include "commands_test.moc"
