#include "driver/driver.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QSpinBox>

namespace hitmask::app {

class OpeningTest : public QObject {
    Q_OBJECT

    static constexpr int framesColumn = 1;

    /// Blocks on a grid, with a gutter round each.
    static QImage sheetOf(int columns, int rows, int side) {
        QImage image(columns * side, rows * side, QImage::Format_ARGB32);
        image.fill(0);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int inset = 2 + (x / side + y / side) % 3;
                if (std::min({x % side, y % side, side - 1 - x % side, side - 1 - y % side}) >= inset) {
                    image.setPixel(x, y, colourOf(QChar('a' + x / side)));
                }
            }
        }
        return image;
    }

    static void writeSheets(const Driver& driver) {
        driver.scratch.write("art/bats.png", sheetOf(4, 3, 16));
        driver.scratch.write("art/cats.png", sheetOf(6, 2, 16));
        driver.scratch.write("art/large/ogres.png", sheetOf(4, 2, 32));
    }

    static void openFolder(Driver& driver, const QString& name) {
        driver.prompts.paths = {{driver.scratch.path(name)}};
        driver.key("Ctrl+Shift+O");
    }

    static QList<int> frameCounts(Driver& driver) {
        QList<int> counts;
        std::ranges::transform(driver.snapshot().sheets, std::back_inserter(counts), &Sheet::frameCount);
        return counts;
    }

private slots:
    void aFolderGivesOneTableAndOneStep() {
        Driver driver;
        writeSheets(driver);
        driver.whenDialog([&] {
            QCOMPARE(driver.items("Files"),
                     QStringList({"bats.png", "cats.png", QDir::toNativeSeparators("large/ogres.png")}));
            QCOMPARE(driver.items("Files", framesColumn),
                     QStringList({"12 of 16 × 16", "12 of 16 × 16", "8 of 32 × 32"}));
            driver.key("Return");
        });
        openFolder(driver, "art");
        QCOMPARE(frameCounts(driver), QList({12, 12, 8}));
        QCOMPARE(driver.workspace().selectedSheets().size(), 3);
        QCOMPARE(driver.history().count(), 1);
    }

    void aChangeAppliesToTheSelectedRowsAndToThatSettingAlone() {
        Driver driver;
        writeSheets(driver);
        driver.whenDialog([&] {
            driver.clickRow("Files", 1, framesColumn);
            driver.clickRow("Files", 2, framesColumn, Qt::ControlModifier);
            QCOMPARE(driver.control<QSpinBox>("Tile width").text(), "");
            driver.type("Tile width", "999");
            QVERIFY(!driver.control("Open").isEnabled());
            driver.type("Tile width", "32");
            driver.choose("Rule", "The whole frame");
            QCOMPARE(driver.items("Files", framesColumn),
                     QStringList({"12 of 16 × 16", "6 of 32 × 16", "8 of 32 × 32"}));
            driver.click("Open");
        });
        openFolder(driver, "art");
        QCOMPARE(frameCounts(driver), QList({12, 6, 8}));
        QVERIFY(maskRows(driver.snapshot(), 0)[0].startsWith('.'));
        QVERIFY(maskRows(driver.snapshot(), 1)[0].startsWith('#'));
    }

    void oneAxisOfAMixedMarginChangesAlone() {
        Driver driver;
        writeSheets(driver);
        driver.whenDialog([&] {
            driver.clickRow("Files", 0, framesColumn);
            driver.type("Margin", "1");
            driver.clickRow("Files", 1, framesColumn, Qt::ControlModifier);
            driver.type("Margin y", "2");
            driver.click("Open");
        });
        openFolder(driver, "art");
        QCOMPARE(driver.snapshot().sheets[0].frameRect(0).topLeft(), QPoint(1, 2));
        QCOMPARE(driver.snapshot().sheets[1].frameRect(0).topLeft(), QPoint(0, 2));
    }

    void theDialogShowsTheProjectsRuleAndAChoiceThereWins() {
        Driver driver;
        driver.open({"a."});
        driver.click("Recipe of the project");
        driver.choose("Rule", "The whole frame");
        driver.prompts.paths = {{driver.scratch.write("second.png", picture({"b."}))}};
        driver.whenDialog([&] {
            QCOMPARE(driver.control<QComboBox>("Rule").currentText(), "The whole frame");
            driver.choose("Rule", "Alpha");
            driver.click("Open");
        });
        driver.key("Ctrl+O");
        QCOMPARE(driver.rows(), QStringList("#."));
    }

    void oneCancelEndsItAll() {
        Driver driver;
        writeSheets(driver);
        driver.whenDialog([&] { driver.key("Esc"); });
        openFolder(driver, "art");
        QVERIFY(driver.project().isEmpty() && driver.history().count() == 0);
    }

    void damagedAndUntickedFilesAreLeftOut() {
        Driver driver;
        writeSheets(driver);
        driver.scratch.write("art/broken.png", QByteArray("text"));
        driver.whenDialog([&] {
            QVERIFY(!driver.items("Files", framesColumn)[1].isEmpty());
            driver.clickItem("Files", "cats.png");
            driver.key("Space");
            QCOMPARE(driver.control<QLabel>("Total").text(), "2 of 4 files will be opened.");
            driver.click("Open");
        });
        openFolder(driver, "art");
        QCOMPARE(frameCounts(driver), QList({12, 8}));
    }

    void anAtlasBesideAPictureIsOffered() {
        Driver driver;
        driver.writeAtlas({{"ship", picture({"aa"})}, {"rock", picture({"b"})}});
        driver.prompts.paths = {{driver.scratch.path("atlas.png")}};
        driver.prompts.answers = {0};
        driver.key("Ctrl+O");
        QVERIFY(driver.prompts.questions.value(0).startsWith("atlas.xml"));
        QCOMPARE(driver.items("Frames"), QStringList({"ship", "rock"}));

        driver.prompts.paths = {{driver.scratch.path("atlas.png")}};
        driver.prompts.answers = {1};
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+O");
        QCOMPARE(frameCounts(driver), QList({2, 1}));
    }

    void inTheTableAnAtlasStandsForItsPicture() {
        Driver driver;
        driver.writeAtlas({{"ship", picture({"aa"})}, {"rock", picture({"b"})}});
        driver.prompts.paths = {
            {driver.scratch.path("atlas.png"), driver.scratch.write("bats.png", sheetOf(4, 3, 16))}};
        driver.whenDialog([&] {
            QCOMPARE(driver.items("Files", framesColumn)[0], "Comes with atlas.xml");
            driver.click("Open");
        });
        driver.key("Ctrl+O");
        QCOMPARE(frameCounts(driver), QList({12, 2}));
    }

    void droppedPicturesBecomeFramesOrSheets() {
        Driver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.scratch.write("run 10.png", picture({"a."}))),
                      QUrl::fromLocalFile(driver.scratch.write("run 2.png", picture({".a"})))});
        const auto drop = [&] {
            // Qt has changed the type of this one position.
            using Position = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
            QDragEnterEvent enter(Position(9, 99), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent event({9, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&driver.window(), &enter);
            QApplication::sendEvent(&driver.window(), &event);
        };
        driver.whenDialog([&] { driver.click("Open"); });
        drop();
        QTRY_COMPARE(frameCounts(driver), QList({2}));
        QVERIFY(driver.snapshot().sheets[0].art->frameName(0).startsWith("run 2"));
        driver.whenDialog([&] {
            driver.click("Frames of one sheet");
            driver.click("Open");
        });
        drop();
        QTRY_COMPARE(frameCounts(driver), QList({2, 1, 1}));
        driver.click("Remove from Project");
        QCOMPARE(frameCounts(driver), QList({2}));
    }

    void aFolderOfFramesStaysOneSource() {
        Driver driver;
        driver.scratch.write("run/run 1.png", picture({"a."}));
        driver.scratch.write("run/run 2.png", picture({".a"}));
        driver.whenDialog([&] { driver.click("Open"); });
        openFolder(driver, "run");
        driver.scratch.write("run/run 3.png", picture({"aa"}));
        QTRY_COMPARE(frameCounts(driver), QList({3}));
    }

    void marginsAndSpacingsCanDifferBetweenTheAxes() {
        Driver driver;
        driver.open({".....", ".....", ".a.b.", ".c.d."});
        driver.whenDialog([&] {
            driver.choose("Frames", "A grid of tiles");
            driver.type("Tile width", "1");
            driver.type("Tile height", "1");
            driver.type("Margin", "1");
            QCOMPARE(driver.control<QSpinBox>("Margin y").value(), 1);
            driver.type("Margin y", "2");
            driver.type("Spacing", "1");
            driver.type("Spacing y", "0");
            driver.click("Slice");
        });
        driver.key("Ctrl+G");
        QCOMPARE(frameCounts(driver), QList({4}));
        QCOMPARE(driver.workspace().sheet()->frameRect(3), QRect(3, 3, 1, 1));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(opening_test, QApplication, OpeningTest)
#include "opening_test.moc"
