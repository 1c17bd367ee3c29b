#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QDateTime>
#include <QProcess>

namespace hitmask::app {

/// No command loses what the user, or another command, has made.
class KeptWorkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    Outcome run(const char* line) const { return m_scratch->run(line); }

    QStringList exportedRows(int sheet, int frame) const {
        run("export game.hmproj -o out.hitmask");
        return rowsOf(m_scratch->masks("out.hitmask")->mask(sheet, frame).to_bitmap());
    }

    void writeMap() const {
        m_scratch->write("sky.png", picture({"ss"}));
        m_scratch->write(
            "level.tmx",
            QByteArray(
                R"(<map width="1" height="1" tilewidth="2" tileheight="2">)"
                R"(<tileset firstgid="1" name="a" tilewidth="2" tileheight="2"><image source="art.png"/></tileset>)"
                R"(<imagelayer name="sky"><image source="sky.png"/></imagelayer>)"
                R"(<layer name="a"><data encoding="csv">1</data></layer></map>)"));
    }

    /// Whether Make would export again.
    bool isDue(const QString& target) const {
        m_scratch->write("Makefile", "-include out.d\n" + target.toUtf8() + ":\n\ttrue\n");
        const Outcome make = m_scratch->runProgram("make", {"--question", target});
        QTest::qVerify(make.status == 0 || make.status == 1, qPrintable(make.errors), "", __FILE__, __LINE__);
        return make.status == 1;
    }

    void setAge(const QString& name, int seconds) const {
        QFile file(m_scratch->path(name));
        QVERIFY(
            file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("art.png", picture({"ab.b", "a..b"}));
        QCOMPARE(run("new art.png --grid 2x2 -o game.hmproj").status, 0);
    }

    void aSaveUnderOtherArtDoesNotForgetTheApprovedArt() {
        m_scratch->write("mask.png", picture({"##.#", "#.##"}));
        QCOMPARE(run("import-mask game.hmproj mask.png").status, 0);
        m_scratch->write("art.png", picture({"abcc", "a.c."}));
        QVERIFY(run("export game.hmproj -o out.hitmask --remember")
                    .errors.contains("Frame 1 of \"art\" has changed"));
        m_scratch->write("art.png", picture({".bab", ".ba."}));
        QCOMPARE(exportedRows(0, 0), QStringList({".#", "##"}));
        QCOMPARE(run("check game.hmproj").status, 0);
    }

    void commandsAtTheSameTimeKeepEachOthersChanges() {
        constexpr int count = 4;
        std::mt19937 random(1);
        QStringList start = {"new", "--force", "--rule", "none", "-o", "game.hmproj"};
        for (int sheet = 0; sheet < count; ++sheet) {
            start.append(m_scratch->write(QString("%1.png").arg(sheet), randomPicture(random, {300, 300})));
        }
        QCOMPARE(m_scratch->run(start).status, 0);
        std::array<QProcess, count> commands;
        for (int sheet = 0; sheet < count; ++sheet) {
            commands.at(sheet).setWorkingDirectory(m_scratch->path());
            commands.at(sheet).start(
                HITMASK_PROGRAM, {"import-mask", "game.hmproj", "0.png", "--sheet", QString::number(sheet)});
        }
        for (QProcess& command : commands) {
            QVERIFY(command.waitForFinished() && command.exitCode() == 0);
        }
        for (int sheet = 0; sheet < count; ++sheet) {
            QVERIFY(exportedRows(sheet, 0).join(QString()).contains('#'));
        }
    }

    void noOutputReplacesWhatIsNotOurs_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        const auto add = [](const char* command, const char* file) {
            QTest::newRow(command) << command << file;
        };
        add("export art.png -o out.hitmask --depfile game.hmproj", "game.hmproj");
        add("export art.png -o out.hitmask --depfile level.tmx", "level.tmx");
        add("export art.png -o out.hitmask --depfile art.png", "art.png");
        add("export level.tmx -o out.hitmask --depfile sky.png", "sky.png");
        add("export art.png --format json -o level.tmx", "level.tmx");
        add("export art.png --format header -o atlas.xml", "atlas.xml");
        add("export art.png --format png-frames -o hero.png", "hero-0.png");
        add("export art.png --format png-frames -o flash.png", "flash-0.png");
        add("export level.tmx --format png-map -o sky.png", "sky.png");
        add("new art.png --force -o level.tmx", "level.tmx");
    }

    void noOutputReplacesWhatIsNotOurs() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        writeMap();
        m_scratch->write("atlas.xml", QByteArray(R"(<TextureAtlas imagePath="art.png"/>)"));
        m_scratch->write("hero-0.png", picture({"hh"}));
        QImage white = picture({"#."});
        white.setPixel(0, 0, qRgb(255, 255, 255));
        m_scratch->write("flash-0.png", white);
        const QByteArray before = m_scratch->read(file);
        const Outcome outcome = m_scratch->run(command.split(' '));
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.startsWith("hitmask: " + file + ':'), qPrintable(outcome.errors));
        QCOMPARE(m_scratch->read(file), before);
    }

    void aFileIsKnownByItsNameOrByAnyPartOfIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const QByteArray& name, const QByteArray& bytes) {
            QTest::newRow(name) << QString(name) << bytes;
        };
        for (const QByteArray& extension :
             QByteArray("tmx TMJ tsx tsj tx tj world tiled-project ldtk ldtkl ase aseprite atlas plist")
                 .split(' ')) {
            add("damaged." + extension, "<<<<<<< HEAD\n");
        }
        add("ogmo.json", R"({"ogmoVersion": "3.4.0"})");
        add("hero.psd", "8BPS");
        add("named-like-ours.json", R"({"frames": {"hitmask-pixels": {}}})");
        add("nested.json", R"({"meta": {"format": "hitmask-pixels"}, "frames": {}})");
        add("sorted.json", R"({"exports": [)" + QByteArray(5000, ' ') + R"(], "format": "hitmask-project"})");
        add("merging.json", "<<<<<<< HEAD\n" + QByteArray(R"({"format": "hitmask-project")"));
    }

    void aFileIsKnownByItsNameOrByAnyPartOfIt() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        m_scratch->write(name, bytes);
        for (const char* format : {"json", "tsx"}) {
            const Outcome outcome = m_scratch->run({"export", "art.png", "--format", format, "-o", name});
            QVERIFY2(outcome.status == 1 && outcome.errors.startsWith("hitmask: " + name + ':'), format);
            QCOMPARE(m_scratch->read(name), bytes);
        }
    }

    void anEarlierExportIsReplacedUnderAnyName() {
        for (const char* format : {"json", "shapes", "hitmask", "hitmask"}) {
            QCOMPARE(m_scratch->run({"export", "art.png", "--format", format, "-o", "masks.world"}).status,
                     0);
        }
    }

    void aDepfileReplacesOnlyADepfile() {
        const auto exportWith = [&](const char* depfile) {
            return m_scratch->run({"export", "game.hmproj", "-o", "out.hitmask", "--depfile", depfile});
        };
        m_scratch->write("stale.d", QByteArray("out.hitmask: old.png\r\n\r\nold.png:\r\n"));
        for (const char* name : {"stale.d", "rules.txt", "rules.txt"}) {
            QCOMPARE(exportWith(name).status, 0);
        }
        m_scratch->write("Makefile", QByteArray("all: \\\n  game\n\techo done: game\n"));
        m_scratch->write("notes.txt", QByteArray("to do: ladders\n"));
        m_scratch->write("main.d", QByteArray("import std.stdio : writeln;\n"));
        m_scratch->write("other.png", picture({"ab"}));
        QCOMPARE(run("export art.png -o other.json").status, 0);
        for (const char* name : {"Makefile", "notes.txt", "main.d", "other.png", "other.json"}) {
            const QByteArray before = m_scratch->read(name);
            QVERIFY2(exportWith(name).errors.contains("is not a depfile"), name);
            QCOMPARE(m_scratch->read(name), before);
        }
        QCOMPARE(run("export game.hmproj -o game.h --remember").status, 0);
        QVERIFY(QFile::remove(m_scratch->path("game.h")));
        QVERIFY(exportWith("game.h").errors.contains("The project exports to this file"));
        QVERIFY(!QFile::exists(m_scratch->path("game.h")));
    }

    void theDepfilesTargetIsSpelledAsItWasGiven() {
        for (const QString& output :
             {QString("out.hitmask"), QString("./out.hitmask"), m_scratch->path("out.hitmask")}) {
            QCOMPARE(m_scratch->run({"export", "art.png", "-o", output, "--depfile", "out.d"}).status, 0);
            QVERIFY2(m_scratch->read("out.d").startsWith(output.toUtf8() + ':'), qPrintable(output));
        }
        QCOMPARE(run("export game.hmproj --format png-frames -o f.png --depfile out.d").status, 0);
        QVERIFY(m_scratch->read("out.d").startsWith("f-0.png f-1.png:"));
    }

    void aNameInADepfileIsNoWildcard() {
        m_scratch->write("a[1]*?.png", picture({"ab"}));
        QCOMPARE(run("export a[1]*?.png -o out.hitmask --depfile out.d").status, 0);
        QVERIFY(m_scratch->read("out.d").contains(R"(a\[1]\*\?.png)"));
    }

    void ourOwnFramePicturesAreReplaced() {
        QCOMPARE(run("export game.hmproj --format png-frames -o hero.png").status, 0);
        m_scratch->write("art.png", picture({"a..b", "a..b"}));
        QCOMPARE(run("export game.hmproj --format png-frames -o hero.png").status, 0);
        QCOMPARE(qAlpha(QImage(m_scratch->path("hero-0.png")).pixel(1, 0)), 0);
    }

    void makeUnderstandsTheDepfile_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a:b.png", "a b#$.png", "50%.png", "a (1).png", "a[1].png", "a*?.png"}) {
            QTest::newRow(name) << name;
        }
    }

    void makeUnderstandsTheDepfile() {
        QFETCH(QString, name);
        m_scratch->write(name, picture({"ab"}));
        for (const auto& [format, target] :
             {std::pair("png", "out.png"), std::pair("png-frames", "out-0.png")}) {
            setAge(name, 100);
            QCOMPARE(
                m_scratch->run({"export", name, "--format", format, "-o", "out.png", "--depfile", "out.d"})
                    .status,
                0);
            QVERIFY(!isDue(target));
            setAge(target, 200);
            QVERIFY(isDue(target));
            QCOMPARE(
                m_scratch->run({"export", name, "--format", format, "-o", "out.png", "--depfile", "out.d"})
                    .status,
                0);
            QVERIFY(!isDue(target));
        }
    }

    void aNameThatNoDepfileCanHoldIsRefused() {
        for (const QString name : {"a=b.png", "a;b.png", "a|b.png"}) {
            m_scratch->write(name, picture({"ab"}));
            const Outcome outcome =
                m_scratch->run({"export", name, "-o", "out.hitmask", "--depfile", "out.d"});
            QVERIFY(outcome.status == 1 &&
                    outcome.errors.contains(name + ": Its name cannot stand in a depfile"));
            QVERIFY(!QFile::exists(m_scratch->path("out.hitmask")));
        }
    }

    void anUnknownExportAsksForAnUpgradeAndTheOthersAreWritten() {
        const QByteArray exports = R"("exports": [{"path": "new.bin", "format": "future"},
            {"path": "new.png", "format": "png", "options": {"glow": "yes"}},
            {"path": "new.tsx", "format": "tsx", "options": {"polygons": "curved"}}, {"path": "out.hitmask", "format": "hitmask"}], "layers")";
        m_scratch->write("game.hmproj", m_scratch->read("game.hmproj").replace(R"("layers")", exports));
        const Outcome outcome = run("export game.hmproj");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.errors.count("Upgrade Hitmask"), 3);
        QVERIFY(outcome.errors.contains(R"(not "curved")") && !QFile::exists(m_scratch->path("new.tsx")));
        QVERIFY(m_scratch->masks("out.hitmask"));
        QCOMPARE(run("export game.hmproj -o other.h --remember").status, 0);
        QVERIFY(m_scratch->read("game.hmproj").contains("future") &&
                m_scratch->read("game.hmproj").contains("glow") &&
                m_scratch->read("game.hmproj").contains("curved"));
    }

    void checkMentionsAdviceWithoutFailing() {
        QVERIFY(!run("check game.hmproj").errors.contains("advice"));
        QCOMPARE(run("new art.png --grid 2x2 --grow -2 --force -o game.hmproj").status, 0);
        const Outcome outcome = run("check game.hmproj");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.errors.contains(R"(advice: Frame 1 of "art" on "solid")") &&
                     outcome.errors.contains("advice: 2 in all"),
                 qPrintable(outcome.errors));
        QVERIFY(outcome.output.contains("is in order"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(kept_work_test, QCoreApplication, KeptWorkTest)
#include "kept_work_test.moc"
