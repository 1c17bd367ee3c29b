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

    void anExportFirstTakesInWhatACommandHasChanged() {
        Driver driver;
        driver.open({"a.."});
        driver.whenDialog([&] { driver.click("Export"); });
        driver.key("Ctrl+E");
        saveAs(driver, "game.hmproj");
        const auto exported = [&] {
            return rowsOf(driver.scratch.masks("art.hitmask")->mask(0, 0).to_bitmap());
        };
        const auto importOnDisk = [&](const QString& mask) {
            driver.scratch.write("mask.png", picture({mask}));
            return driver.scratch.run("import-mask game.hmproj mask.png").status +
                   driver.scratch.run("export game.hmproj").status;
        };
        QCOMPARE(importOnDisk("##."), 0);
        driver.key("Ctrl+E");
        QCOMPARE(exported(), QStringList("##."));

        driver.canvas().click({2, 0});
        QCOMPARE(importOnDisk(".#."), 0);
        driver.key("Ctrl+E");
        QCOMPARE(driver.prompts.questions, QStringList("game.hmproj has changed on disk."));
        QCOMPARE(exported(), QStringList(".#."));
    }

    void aStrokeDuringASaveStaysUnsaved() {
        Driver driver;
        driver.open({"a.."});
        saveAs(driver, "game.hmproj");
        driver.canvas().click({1, 0});
        auto otherProgram = *lockProject(driver.scratch.path("game.hmproj"));
        QTest::keyClick(&driver.window(), Qt::Key_S, Qt::ControlModifier);
        driver.canvas().click({2, 0});
        QVERIFY(driver.window().parts().saving.isBusy());
        otherProgram.reset();
        QTRY_VERIFY(driver.notice().startsWith("Saved") && !driver.window().parts().saving.isBusy());
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(maskRows(OpenedProject::read(driver.scratch.path("game.hmproj"))->snapshot),
                 QStringList("##."));
    }

    void aCommandThatThrowsLeavesTheWorkOpen() {
        Driver driver;
        driver.open({"a.."});
        driver.canvas().click({1, 0});
        driver.window().parts().actions.add(
            {{"faulty", "Faulty", {}, "F12", [] { throw std::bad_alloc(); }}});
        driver.key("F12");
        QTRY_COMPARE(driver.prompts.errors.size(), 1);
        QVERIFY(driver.prompts.errors[0].cause.contains("memory"));
        QCOMPARE(driver.rows(), QStringList("##."));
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
