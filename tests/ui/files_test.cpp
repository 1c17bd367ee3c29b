#include "driver/driver.hpp"

#include "formats/export/exporters.hpp"

#include <QAbstractButton>
#include <QLabel>

namespace hitmask::app {

class FilesTest : public QObject {
    Q_OBJECT

    static QString exportStatus(Driver& driver) {
        return driver.control<QAbstractButton>("Export status").text();
    }

private slots:
    void closingAsksBeforeChangesAreLost() {
        Driver driver;
        driver.open({"a."});
        QVERIFY(!driver.window().close());
        driver.prompts.answers = {0, 0};
        driver.key("Ctrl+N");
        QCOMPARE(driver.project().sheets.size(), 1);
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+N");
        QCOMPARE(driver.prompts.questions.size(), 3);
        QVERIFY(driver.project().sheets.empty() && driver.scratch.read("game.hmproj").contains("art.png"));
    }

    void whatCannotBeReadChangesNothing() {
        Driver driver;
        driver.open({"a."});
        const Project before = driver.project();
        const QStringList files = {
            driver.scratch.write("notes.png", QByteArray("text")),
            driver.scratch.write("bad.hmproj", QByteArray("{")),
            driver.scratch.write("newer.hmproj",
                                 QByteArray(R"({"format": "hitmask-project", "version": 9})"))};
        driver.prompts.answers = {1, 1};
        for (const QString& file : files) {
            driver.prompts.paths = {{file}};
            driver.key("Ctrl+O");
            QCOMPARE(driver.prompts.errors.size(), 1);
            QCOMPARE(driver.prompts.errors.takeFirst().file, file);
            QVERIFY(driver.project() == before && driver.window().isWindowModified());
        }
    }

    void exportsAreRememberedAndWatched() {
        Driver driver;
        driver.open({"a."});
        driver.whenDialog([&] {
            driver.click("Add export");
            driver.choose("Format", exporterNamed("png")->label);
            driver.click("Export on save");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        const auto alphaOfSecondPixel = [&] {
            return qAlpha(QImage(driver.project().exports.at(1).path).pixel(1, 0));
        };
        QCOMPARE(alphaOfSecondPixel(), 0);
        QTRY_COMPARE(exportStatus(driver), "Export up to date");

        driver.canvas().click({1, 0});
        QTRY_COMPARE(exportStatus(driver), "Export out of date");
        driver.key("Shift+P");
        driver.write("walls");
        driver.key("Return, Ctrl+E");
        QCOMPARE(alphaOfSecondPixel(), 255);
        QCOMPARE(driver.scratch.masks("art.hitmask")->mask(0, 0).count(), 2);

        driver.canvas(Qt::RightButton).click({1, 0});
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        QCOMPARE(alphaOfSecondPixel(), 0);
        QCOMPARE(driver.scratch.run("check game.hmproj").status, 0);
    }

    void picturesOfFramesDoNotReplaceArt() {
        Driver driver;
        driver.open({"a."});
        const QString theirs = driver.scratch.write("hero-0.png", picture({"bb"}));
        driver.whenDialog([&] {
            driver.choose("Format", exporterNamed("png-frames")->label);
            driver.type("File", "hero.png");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        QVERIFY(driver.prompts.details.value(0).contains("Hitmask did not write"));
        QCOMPARE(QImage(theirs).pixel(1, 0), colourOf('b'));
    }

    void aProposedExportLeavesAnotherProgramsFileItsName() {
        Driver driver;
        driver.open({"a."});
        driver.scratch.write("art.json", QByteArray("{}"));
        driver.whenDialog([&] {
            driver.choose("Format", exporterNamed("json")->label);
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        QVERIFY(QFile::exists(driver.project().exports.at(0).path));
        QCOMPARE(driver.scratch.read("art.json"), "{}");
    }

    void exportsCanMoveAlongWithACopyOfTheProject() {
        Driver driver;
        driver.open({"a."});
        driver.whenDialog([&] { driver.click("Export"); });
        driver.key("Ctrl+E");
        QDir(driver.scratch.path()).mkdir("copy");
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")},
                                {driver.scratch.path("copy/game.hmproj")}};
        driver.prompts.answers = {0};
        driver.key("Ctrl+S, Ctrl+Shift+S");
        driver.canvas().click({1, 0});
        driver.key("Ctrl+E");
        QCOMPARE(driver.scratch.masks("art.hitmask")->mask(0, 0).count(), 1);
        QCOMPARE(driver.scratch.masks("copy/art.hitmask")->mask(0, 0).count(), 2);
    }

    void shapesAreCountedAsTheirErrorChanges() {
        Driver driver;
        driver.open({".......", ".a.....", ".aa....", ".aaa...", ".aaaa..", ".aaaaa.", "......."});
        driver.whenDialog([&] {
            driver.choose("Format", exporterForPath("tiles.tsx")->label);
            driver.type("Max error", "0");
            QTRY_COMPARE(driver.control<QLabel>("Vertices").text(), "12 vertices, at most 12 in a frame");
            driver.type("Max error", "1");
            QTRY_VERIFY(driver.control<QLabel>("Vertices").text().contains(QRegularExpression("^[3-5] ")));
        });
        driver.key("Ctrl+E");
        QVERIFY(driver.project().exports.empty());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(files_test, QApplication, FilesTest)
#include "files_test.moc"
