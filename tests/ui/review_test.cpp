#include "driver/driver.hpp"

namespace hitmask::app {

class ReviewTest : public QObject {
    Q_OBJECT

    static constexpr int side = 32;

    static QImage drawn(const std::function<int(int x, int y)>& alpha) {
        QImage image(side, side, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            image.setPixel(pixel % side, pixel / side, qRgba(200, 80, 20, alpha(pixel % side, pixel / side)));
        }
        return image;
    }

    static bool isInBody(int x, int y) { return x >= 8 && x < 24 && y >= 8 && y < 24; }

    /// Each fault once, at some threshold, and a sound frame.
    static void openFaultyArt(Driver& driver, const QString& threshold) {
        driver.openAtlas({
            {"sound", drawn([](int x, int y) { return isInBody(x, y) ? 255 : 0; })},
            {"specks",
             drawn([](int x, int y) { return isInBody(x, y) || (y == 2 && x % 2 == 0) ? 255 : 0; })},
            {"holes", drawn([](int x, int y) { return isInBody(x, y) && (x % 3 + y % 3 > 0) ? 255 : 0; })},
            {"haze", drawn([](int x, int y) { return isInBody(x, y) ? 255 : 9; })},
            {"ghost", drawn([](int x, int y) { return isInBody(x, y) ? 90 : 0; })},
            {"glass", drawn([](int x, int y) { return !isInBody(x, y) ? 0
                                                      : y < 10        ? 255
                                                                      : 100; })},
        });
        driver.type("Alpha above", threshold);
        driver.awaitReview();
    }

    static QStringList faults(Driver& driver) {
        driver.awaitReview();
        return driver.hasControl("Review") ? driver.items("Review", 0, Qt::AccessibleDescriptionRole)
                                           : QStringList();
    }

private slots:
    void eachKindOfFaultIsListedAndMended_data() {
        QTest::addColumn<QString>("threshold");
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("last");
        QTest::newRow("low") << "0" << QStringList{"specks", "holes", "haze"} << "faint pixels are solid";
        QTest::newRow("high") << "128" << QStringList{"specks", "holes", "ghost", "glass"}
                              << "covers only 12% of its art";
    }

    void eachKindOfFaultIsListedAndMended() {
        QFETCH(QString, threshold);
        QFETCH(QStringList, names);
        QFETCH(QString, last);
        Driver driver;
        openFaultyArt(driver, threshold);
        QCOMPARE(driver.items("Review"), names);
        QCOMPARE(faults(driver).mid(0, 2), QStringList({"16 specks", "25 holes"}));
        QVERIFY2(faults(driver).back().endsWith(last), qPrintable(faults(driver).back()));

        driver.click("Fix All");
        QCOMPARE(faults(driver), QStringList());
        QStringList body(side, QString(side, '.'));
        std::fill_n(body.begin() + 8, 16, QString(8, '.') + QString(16, '#') + QString(8, '.'));
        for (int frame = 0; frame < 6; ++frame) {
            QCOMPARE(driver.rows(frame), body);
        }
        driver.key("Ctrl+Z");
        QCOMPARE(faults(driver).size(), names.size());
    }

    void keysStepThroughThemAndFixOrAccept() {
        Driver driver;
        openFaultyArt(driver, "0");
        const double zoom = driver.canvas().view.zoom();
        driver.key("J");
        QCOMPARE(driver.workspace().frame(), 1);
        QVERIFY(driver.canvas().view.zoom() > zoom);
        driver.key("J, J, Shift+J");
        QCOMPARE(driver.workspace().frame(), 2);
        driver.key("Ctrl+J");
        QCOMPARE(faults(driver).size(), 2);
        driver.key("Ctrl+J");
        QCOMPARE(driver.workspace().frame(), 3);
        QCOMPARE(driver.history().undoText(), "Fix: solid, frame haze");
        driver.key("Ctrl+Z");
        driver.awaitReview();
        const QStringList masks = driver.rows();
        driver.clickItem("Review", "specks");
        driver.click("Accept");
        driver.awaitReview();
        QCOMPARE(driver.items("Review"), QStringList("haze"));
        QCOMPARE(driver.rows(), masks);
    }

    void theCommandLineMentionsWhatIsNotAcceptedAndPasses() {
        Driver driver;
        openFaultyArt(driver, "0");
        driver.key("J, Ctrl+Shift+J");
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        const Outcome check = driver.scratch.run("check game.hmproj");
        const QString said = check.output + check.errors;
        QCOMPARE(check.status, 0);
        QVERIFY2(said.contains("25 holes") && !said.contains("specks"), qPrintable(said));

        driver.menu({"Mask", "Review", "Review Accepted Masks Again"});
        QCOMPARE(faults(driver).size(), 3);
    }

    void theSampleIsClean() {
        Driver driver;
        driver.click("Try the Sample");
        QCOMPARE(faults(driver), QStringList());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(review_test, QApplication, ReviewTest)
#include "review_test.moc"
