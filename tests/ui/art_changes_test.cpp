#include "driver/driver.hpp"

#include "formats/disk/files.hpp"

#include <QDir>
#include <QSignalSpy>

namespace hitmask::app {

class ArtChangesTest : public QObject {
    Q_OBJECT

    /// Saves as image editors do, by replacing the file, and waits until the editor has looked at it.
    static bool replaceArt(Driver& driver, const QByteArray& bytes) {
        QSignalSpy reloads(&driver.window().parts().watcher, &SourceWatcher::reloaded);
        const FileData file{driver.scratch.path("art.png"), bytes};
        return writeFiles({file}) && reloads.wait();
    }

    static QByteArray png(Driver& driver, const QStringList& pixels) {
        return driver.scratch.read(driver.scratch.write("elsewhere/next.png", picture(pixels)));
    }

    static QString firstProblem(Driver& driver) {
        return driver.hasControl("Problems")
                   ? driver.control<QAbstractItemView>("Problems").model()->index(0, 0).data().toString()
                   : QString();
    }

private slots:
    void editsAndHistoryFollowSwappedTiles() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        driver.canvas().click({1, 0});
        driver.canvas().click({2, 0});
        const int steps = driver.history().count();
        QVERIFY(replaceArt(driver, png(driver, {"b..a.."})));
        QCOMPARE(driver.rows(), QStringList("#..###"));
        QCOMPARE(firstProblem(driver), "");
        QCOMPARE(driver.history().count(), steps);
        driver.key("Ctrl+Z");
        QCOMPARE(driver.rows(), QStringList("#..##."));
    }

    void aRepaintedFrameIsAProblemUntilItsEditsAreKept() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        driver.canvas().click({5, 0});
        driver.clickRow("Frames", 0);
        QVERIFY(replaceArt(driver, png(driver, {"aa..c."})));
        QCOMPARE(driver.rows(), QStringList("##..##"));
        QVERIFY(firstProblem(driver).startsWith("Frame 1"));
        driver.choose("Frame filter", "Art changed");
        QCOMPARE(driver.control<QAbstractItemView>("Frames").model()->rowCount(), 1);
        driver.clickRow("Problems", 0);
        QCOMPARE(driver.workspace().frame(), 1);
        driver.click("Keep");
        QCOMPARE(firstProblem(driver), "");
        driver.key("Ctrl+Z");
        driver.click("Reset");
        QCOMPARE(driver.rows(), QStringList("##..#."));
    }

    void aDoubtfulMatchShowsBeforeAndAfterAndCanBeMoved() {
        Driver driver;
        driver.open({"a..b..c.."}, {3, 1});
        driver.canvas().click({5, 0});
        QVERIFY(replaceArt(driver, png(driver, {"a..x..c..y.."})));
        const auto shows = [](const QPixmap& pictures, QChar colour) {
            const QImage image = pictures.toImage();
            bool isShown = false;
            for (int x = 0; x < image.width(); ++x) {
                isShown = isShown || image.pixel(x, image.height() / 2) == colourOf(colour);
            }
            return isShown;
        };
        const auto listed = driver.control<QAbstractItemView>("Problems")
                                .model()
                                ->index(0, 0)
                                .data(Qt::DecorationRole)
                                .value<QPixmap>();
        QVERIFY(shows(listed, 'b') && shows(listed, 'x'));
        driver.whenDialog([&] {
            driver.clickRow("Frames", 3);
            QVERIFY(shows(driver.control<QLabel>("Before").pixmap(), 'b') &&
                    shows(driver.control<QLabel>("After").pixmap(), 'y'));
            driver.click("Move");
        });
        driver.click("Move To…");
        QCOMPARE(driver.rows(), QStringList("#..#..#..#.#"));
        QCOMPARE(firstProblem(driver), "");
    }

    void editsComeBackWithTheirTileInTheExportAndTheSave() {
        Driver driver;
        driver.open({"a..b..c..d.."}, {3, 1});
        driver.canvas().click({5, 0});
        const QByteArray original = driver.scratch.read("art.png");
        QVERIFY(replaceArt(driver, png(driver, {"a..c..d..e.."})));
        QCOMPARE(driver.rows(), QStringList("#..#..#..#.."));
        QVERIFY(replaceArt(driver, original));
        QCOMPARE(firstProblem(driver), "");
        driver.whenDialog([&] { driver.click("Export"); });
        driver.key("Ctrl+E");
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        QCOMPARE(rowsOf(driver.scratch.masks("art.hitmask")->mask(0, 1).to_bitmap()), QStringList("#.#"));
        QCOMPARE(driver.scratch.run("check game.hmproj").status, 0);
    }

    void artThatChangesWithoutNoticeIsFoundBeforeAnExportAndOnActivation() {
        Driver driver;
        driver.scratch.write("two/deep/art.png", picture({".a."}));
        driver.scratch.write("three/deep/art.png", picture({"..a"}));
        driver.open({"a.."}, {}, "one/deep/art.png");
        driver.whenDialog([&] {
            driver.type("File", driver.scratch.path("out.hitmask"));
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        QDir folder(driver.scratch.path());
        QVERIFY(folder.rename("one", "old") && folder.rename("two", "one"));
        driver.key("Ctrl+E");
        QCOMPARE(rowsOf(driver.scratch.masks("out.hitmask")->mask(0, 0).to_bitmap()), QStringList(".#."));

        QTest::qWait(300);
        driver.whileAway([&] {
            QVERIFY(folder.rename("one", "older") &&
                    QFile::link(folder.filePath("three"), folder.filePath("one")));
        });
        QTRY_COMPARE(driver.rows(), QStringList("..#"));
    }

    void closingAsksWhenOnlyThisEditorKnowsWhereEditsHaveGone() {
        Driver driver;
        driver.open({"a..b..c.."}, {3, 1});
        driver.canvas().click({5, 0});
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        QVERIFY(replaceArt(driver, png(driver, {"a..c..b.."})));
        QVERIFY(replaceArt(driver, png(driver, {"a..c...x."})));
        driver.prompts.answers = {0};
        driver.restart();
        QCOMPARE(driver.prompts.questions.size(), 1);
        driver.clickRow("Recent files", 0);
        QCOMPARE(driver.rows(), QStringList("#..#...##"));
    }

    void anotherGridLeavesTheFlagStanding() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        driver.canvas().click({5, 0});
        QVERIFY(replaceArt(driver, png(driver, {"aa..c."})));
        driver.whenDialog([&] {
            driver.type("Tile width", "2");
            driver.click("Slice");
        });
        driver.key("Ctrl+G");
        QVERIFY(firstProblem(driver).startsWith("Frame 2"));
    }

    void artThatChangesBehindADialogStaysChanged() {
        Driver driver;
        driver.open({"aaa"});
        driver.prompts.paths = {{driver.scratch.write("second.png", picture({"b."}))}};
        driver.whenDialog([&] {
            QVERIFY(replaceArt(driver, png(driver, {"a.."})));
            driver.scratch.write("second.png", picture({".b"}));
            driver.click("Open");
        });
        driver.key("Ctrl+O");
        QCOMPARE(maskRows(driver.snapshot(), 0), QStringList("#.."));
        QTRY_COMPARE(maskRows(driver.snapshot(), 1), QStringList(".#"));
    }

    void unmatchedEditsAreListedAndCanBeMoved() {
        Driver driver;
        driver.open({"a..b.."}, {3, 1});
        driver.canvas().click({5, 0});
        QVERIFY(replaceArt(driver, png(driver, {"a.."})));
        QVERIFY(firstProblem(driver).contains("is gone"));
        driver.whenDialog([&] { driver.click("Move"); });
        driver.click("Move To…");
        QCOMPARE(driver.rows(), QStringList("#.#"));
        QCOMPARE(firstProblem(driver), "");
    }

    void theLastGoodArtStaysWhileTheFileIsBad() {
        Driver driver;
        driver.open({"a.."});
        driver.canvas().click({2, 0});
        const QByteArray good = driver.scratch.read("art.png");
        QVERIFY(replaceArt(driver, good.left(good.size() / 2)));
        QCOMPARE(driver.rows(), QStringList("#.#"));
        QVERIFY(firstProblem(driver).startsWith("art.png"));
        QFile::remove(driver.scratch.path("art.png"));
        QTRY_VERIFY(firstProblem(driver).contains("no such file"));
        QVERIFY(replaceArt(driver, good));
        QCOMPARE(driver.rows(), QStringList("#.#"));
        QCOMPARE(firstProblem(driver), "");
    }

    void artThatHasMovedIsLocated() {
        Driver driver;
        driver.open({"a.."});
        driver.canvas().click({2, 0});
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}, {driver.scratch.path("moved.png")}};
        driver.key("Ctrl+S");
        driver.restart();
        QVERIFY(QFile::rename(driver.scratch.path("art.png"), driver.scratch.path("moved.png")));
        driver.clickRow("Recent files", 0);
        driver.click("Locate…");
        QCOMPARE(driver.rows(), QStringList("#.#"));
    }

    void aMaskPaintedElsewhereBecomesHandEdits() {
        Driver driver;
        driver.open({"aa."});
        driver.prompts.paths = {{driver.scratch.write("mask.png", picture({".bb"}))}};
        driver.menu({"Mask", "Import Mask…"});
        QCOMPARE(driver.rows(), QStringList(".##"));
        driver.key("R");
        QCOMPARE(driver.rows(), QStringList("##."));

        driver.prompts.paths = {{driver.scratch.write("opaque.png", picture({"#bb"}))}};
        driver.menu({"Mask", "Import Mask…"});
        QCOMPARE(driver.prompts.errors.size(), 1);
        QCOMPARE(driver.rows(), QStringList("##."));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(art_changes_test, QApplication, ArtChangesTest)
#include "art_changes_test.moc"
