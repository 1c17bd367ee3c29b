#include "driver/driver.hpp"

#include <QDir>

namespace hitmask::app {

class SavingTest : public QObject {
    Q_OBJECT

    static void saveAs(Driver& driver, const QString& name) {
        driver.prompts.paths = {{driver.scratch.path(name)}};
        driver.key("Ctrl+Shift+S");
    }

    static void renameLayerOnDisk(const Driver& driver) {
        driver.scratch.write("game.hmproj", driver.scratch.read("game.hmproj").replace("solid", "walls"));
    }

private slots:
    void aFailedSaveChangesNothingAndOffersSaveAs() {
        Driver driver;
        driver.open({"a."});
        QDir(driver.scratch.path()).mkdir("stick");
        saveAs(driver, "stick/game.hmproj");
        driver.canvas().click({1, 0});
        const Project before = driver.project();
        const QByteArray art = driver.scratch.read("art.png");
        QVERIFY(QDir(driver.scratch.path("stick")).removeRecursively());

        driver.prompts.answers = {0};
        driver.prompts.paths = {{driver.scratch.path("art.png")}};
        driver.key("Ctrl+S");
        QCOMPARE(driver.prompts.questions, QStringList(2, "The project was not saved."));
        QVERIFY(driver.prompts.details[0].contains("game.hmproj") &&
                driver.prompts.details[0].contains("folder"));
        QVERIFY(driver.project() == before && driver.window().isWindowModified());
        QCOMPARE(driver.scratch.read("art.png"), art);

        driver.prompts.answers = {0};
        driver.prompts.paths = {{driver.scratch.path("safe.hmproj")}};
        driver.key("Ctrl+S");
        QVERIFY(!driver.window().isWindowModified() && driver.window().windowTitle().startsWith("safe"));
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked() {
        Driver driver;
        driver.open({"a."});
        saveAs(driver, "game.hmproj");
        driver.canvas().click({1, 0});
        driver.whileAway([&] { renameLayerOnDisk(driver); });
        QTRY_VERIFY(driver.notice().contains("Saving will ask"));
        const QByteArray theirs = driver.scratch.read("game.hmproj");

        driver.key("Ctrl+S");
        QCOMPARE(driver.prompts.questions, QStringList("game.hmproj has changed on disk."));
        QCOMPARE(driver.scratch.read("game.hmproj"), theirs);

        driver.prompts.answers = {1};
        driver.key("Ctrl+S");
        QVERIFY(driver.scratch.read("game.hmproj").contains("solid") && !driver.window().isWindowModified());
    }

    void reloadingCanBeUndone() {
        Driver driver;
        driver.open({"a."});
        saveAs(driver, "game.hmproj");
        driver.canvas().click({1, 0});
        renameLayerOnDisk(driver);
        driver.prompts.answers = {2};
        driver.key("Ctrl+S");
        QCOMPARE(driver.workspace().layer().name, "walls");
        QCOMPARE(driver.rows(), QStringList("#."));
        QVERIFY(!driver.window().isWindowModified());

        driver.key("Ctrl+Z");
        QCOMPARE(driver.rows(), QStringList("##"));
        QVERIFY(driver.window().isWindowModified());
    }

    void aSavedProjectFollowsItsFileUnlessThatIsDamaged() {
        Driver driver;
        driver.open({"a."});
        saveAs(driver, "game.hmproj");
        driver.whileAway([&] { renameLayerOnDisk(driver); });
        QTRY_COMPARE(driver.workspace().layer().name, "walls");

        driver.whileAway([&] { driver.scratch.write("game.hmproj", QByteArray("<<<<<<< HEAD\n{")); });
        QTRY_VERIFY(driver.notice().contains("cannot be reloaded"));
        QCOMPARE(driver.rows(), QStringList("#."));
    }

    void aProjectMovesWithItsArtAndKeepsItsEditsWithoutIt() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1}, "old/art/tiles.png");
        driver.canvas().drag({1, 0}, {4, 0});
        saveAs(driver, "old/game.hmproj");
        driver.restart();
        QDir folder(driver.scratch.path());
        QVERIFY(folder.rename("old", "new") && folder.rename("new/art", "away"));

        driver.prompts.paths = {{driver.scratch.path("new/game.hmproj")}};
        driver.key("Ctrl+O");
        QVERIFY(driver.hasControl("Locate…"));
        saveAs(driver, "new/again.hmproj");
        driver.restart();

        QVERIFY(folder.rename("away", "new/art"));
        driver.clickRow("Recent files", 0);
        QVERIFY(driver.window().windowTitle().startsWith("again.hmproj") && !driver.hasControl("Problems"));
        QCOMPARE(driver.rows(), QStringList("#####."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(saving_test, QApplication, SavingTest)
#include "saving_test.moc"
