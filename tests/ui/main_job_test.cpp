#include "driver/driver.hpp"

#include <QLabel>

namespace hitmask::app {

class MainJobTest : public QObject {
    Q_OBJECT

    /// The verdict that the preview should give, from the C interface alone.
    static QString verdictOfCore(const hm_mask* a, const hm_mask* b, QPoint offset) {
        hm_point first{};
        if (hm_overlap_point(a, b, offset.x(), offset.y(), &first)) {
            return QString("HIT: %1 px, first (%2, %3),")
                .arg(hm_overlap_area(a, b, offset.x(), offset.y()))
                .arg(first.x)
                .arg(first.y);
        }
        const QRect box(0, 0, hm_mask_width(a), hm_mask_height(a));
        return box.intersects({offset, QSize(hm_mask_width(b), hm_mask_height(b))}) ? "NEAR MISS:" : "APART:";
    }

private slots:
    void fromAnImageToAGame() {
        Driver driver;
        driver.prompts.paths.append(
            {driver.scratch.write("tiles.png", picture({"mmmmmmmmmmm", "maaaammmmmm", "mammmmmbbmm",
                                                        "mammmmmbbmm", "maaaammmmmm"}))});
        driver.whenDialog([&] {
            driver.choose("Frames", "A grid of tiles");
            driver.type("Tile width", "4");
            driver.type("Tile height", "4");
            driver.type("Margin", "1");
            driver.type("Spacing", "1");
            QCOMPARE(driver.control<QLabel>("Summary").text(), "2 frames, 2 by 1");
            driver.choose("Rule", "The whole frame");
            driver.key("Return");
        });
        driver.key("Ctrl+O");
        QCOMPARE(driver.rows()[2], ".####.####.");

        driver.choose("Rule", "Key colours");
        QCOMPARE(driver.rows(),
                 QStringList({"...........", ".####......", ".#.....##..", ".#.....##..", ".####......"}));

        driver.key("B");
        driver.canvas().drag({7, 1}, {8, 1});
        driver.canvas().click({2, 2});
        driver.key("Ctrl+Z");
        const QStringList painted = {"...........", ".####..##..", ".#.....##..", ".#.....##..",
                                     ".####......"};
        QCOMPARE(driver.rows(), painted);

        driver.chooseSprite(Slot::A, "tiles", 0);
        driver.chooseSprite(Slot::B, "tiles", 1);
        driver.dragSecondTo({1, 0});
        QVERIFY2(driver.verdict().startsWith("HIT: 2 px, first (2, 0), B at (1, 0)"),
                 qPrintable(driver.verdict()));
        // The normal's arrow would lie over the shared pixels.
        driver.key("N");
        QCOMPARE(Driver::shown(driver.preview(), driver.sprite(Slot::A).position + QPoint(3, 0)).rgb(),
                 colours::hit);
        driver.key("N");
        QHash<QPoint, QString> verdicts;
        for (int y = -5; y <= 5; ++y) {
            driver.dragSecondTo({-5, y});
            for (int x = -5; x <= 5; ++x) {
                verdicts[{x, y}] = driver.verdict();
                driver.key("Right");
            }
        }

        QVERIFY(driver.window().isWindowModified());
        driver.prompts.paths.append({driver.scratch.path("game.hmproj")});
        driver.key("Ctrl+S");
        QVERIFY(!driver.window().isWindowModified() &&
                driver.window().windowTitle().startsWith("game.hmproj"));

        driver.restart();
        driver.clickRow("Recent files", 0);
        QCOMPARE(driver.rows(), painted);
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+E");
        QVERIFY(driver.prompts.errors.isEmpty());

        hm_file* file = nullptr;
        QCOMPARE(hm_file_open(qUtf8Printable(driver.scratch.path("game.hitmask")), &file), HM_OK);
        const std::unique_ptr<hm_file, void (*)(hm_file*)> owner(file, hm_file_free);
        QCOMPARE(hm_file_frame_count(file, 0), 2);
        for (auto each = verdicts.cbegin(); each != verdicts.cend(); ++each) {
            const QString expected =
                verdictOfCore(hm_file_mask(file, 0, 0, 0), hm_file_mask(file, 0, 1, 0), each.key());
            QVERIFY2(each->startsWith(expected), qPrintable(*each + " should start with " + expected));
        }
    }

    void theSampleOpensReadyToDrag() {
        Driver driver;
        driver.click("Try the Sample");
        QVERIFY(!driver.window().isWindowModified());
        QVERIFY(!driver.hasControl("Problems"));
        QVERIFY(driver.verdict().startsWith("NEAR MISS"));
        driver.dragSecondTo({14, 12});
        QVERIFY(driver.verdict().startsWith("HIT"));

        driver.open({"a."});
        QCOMPARE(driver.project().sheets.size(), 1);
        QVERIFY(driver.prompts.questions.isEmpty());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(main_job_test, QApplication, MainJobTest)
#include "main_job_test.moc"
