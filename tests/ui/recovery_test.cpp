#include "driver/driver.hpp"

#include "ui/commands/project_commands.hpp"

#include <QDir>
#include <QProcess>

namespace hitmask::app {

class RecoveryTest : public QObject {
    Q_OBJECT

    static qsizetype copies(const Driver& driver) {
        return QDir(driver.scratch.path("hitmask/recovery")).entryList({"*.hmproj"}).size();
    }

    /// Leaves a saved project with one more stroke, of which there is a copy.
    static void saveAndPaint(Driver& driver) {
        driver.open({"a.."});
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        QTRY_COMPARE(copies(driver), 0);
        driver.canvas().click({2, 0});
        QTRY_COMPARE_WITH_TIMEOUT(copies(driver), 1, 30'000);
    }

private slots:
    void theRealEditorIsKilledAndItsWorkOffered() {
        Driver driver;
        driver.scratch.write("tiles.png", picture({"a..a"}));
        const QString tileset = driver.scratch.write(
            "tiles.tsx", QByteArray(R"(<tileset name="tiles" tilewidth="2" tileheight="1">
                <image source="tiles.png" width="4" height="1"/></tileset>)"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", driver.scratch.path());
        environment.insert("XDG_CONFIG_HOME", driver.scratch.path());
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(HITMASK_EDITOR, {tileset});
        QTRY_COMPARE_WITH_TIMEOUT(copies(driver), 1, 30'000);

        driver.menu({"File", "Recover Unsaved Work…"});
        QVERIFY2(driver.prompts.questions.isEmpty(), "The work of an editor that still runs is its own");

        editor.kill();
        QVERIFY(editor.waitForFinished());
        driver.prompts.answers = {0};
        startWith(driver.window().parts(), {tileset}, false);
        QCOMPARE(driver.prompts.questions,
                 QStringList("Recover the unsaved changes to an untitled project?"));
        QCOMPARE(driver.rows(), QStringList("#..#"));
        QCOMPARE(driver.history().count(), 0);
        QVERIFY(driver.window().isWindowModified());
    }

    void strokesComeBackAgainAndAgainUntilTheyAreSaved() {
        Driver driver;
        saveAndPaint(driver);
        const QByteArray saved = driver.scratch.read("game.hmproj");
        for (int crashes = 0; crashes < 2; ++crashes) {
            driver.crash();
            driver.prompts.answers = {0};
            startWith(driver.window().parts(), {driver.scratch.path("game.hmproj")}, false);
            QCOMPARE(driver.prompts.questions.takeLast(), "Recover the unsaved changes to game.hmproj?");
            QCOMPARE(driver.rows(), QStringList("#.#"));
            QCOMPARE(driver.scratch.read("game.hmproj"), saved);
            QCOMPARE(copies(driver), 1);
        }
        driver.key("Ctrl+S");
        QVERIFY(driver.prompts.questions.isEmpty());
        QCOMPARE(driver.scratch.run("export game.hmproj -o game.hitmask").status, 0);
        QCOMPARE(driver.scratch.masks("game.hitmask")->mask(0, 0).count(), 2);
        QTRY_COMPARE(copies(driver), 0);
    }

    void recoveredWorkDoesNotOverwriteANewerFileUnasked() {
        Driver driver;
        saveAndPaint(driver);
        driver.crash();
        driver.scratch.write("game.hmproj", driver.scratch.read("game.hmproj").replace("solid", "walls"));
        driver.prompts.answers = {0};
        driver.menu({"File", "Recover Unsaved Work…"});
        driver.key("Ctrl+S");
        QCOMPARE(driver.prompts.questions.back(), "game.hmproj has changed on disk.");
    }

    void cancellingKeepsTheWorkAndDiscardingRemovesIt() {
        Driver driver;
        saveAndPaint(driver);
        driver.crash();
        driver.menu({"File", "Recover Unsaved Work…"});
        driver.restart();
        QCOMPARE(copies(driver), 1);
        driver.prompts.answers = {1};
        driver.menu({"File", "Recover Unsaved Work…"});
        QVERIFY(QDir(driver.scratch.path("hitmask/recovery")).isEmpty());
    }

    void changesThatWereGivenUpLeaveNothing() {
        Driver driver;
        saveAndPaint(driver);
        driver.prompts.answers = {1};
        driver.restart();
        QVERIFY(QDir(driver.scratch.path("hitmask/recovery")).isEmpty());
    }

    void theUserHearsWhenNoCopyCanBeKept() {
        Driver driver;
        driver.scratch.write("hitmask/recovery", QByteArray("a file where the folder should be"));
        driver.open({"a.."});
        QTRY_VERIFY_WITH_TIMEOUT(driver.notice().startsWith("Save soon"), 30'000);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(recovery_test, QApplication, RecoveryTest)
#include "recovery_test.moc"
