#include "driver/driver.hpp"

#include <QDir>
#include <QPushButton>
#include <QTimer>

namespace hitmask::app {

class EnginesTest : public QObject {
    Q_OBJECT

    static void openSampleLevel(Driver& driver) {
        for (const QFileInfo& file :
             QDir(HITMASK_SOURCE_FOLDER "/resources/sample").entryInfoList(QDir::Files)) {
            driver.scratch.write(file.fileName(), driver.scratch.read(file.filePath()));
        }
        driver.prompts.paths = {{driver.scratch.path("level.hmproj")}};
        driver.key("Ctrl+O");
    }

    static void tick(Driver& driver, const QString& list, const QString& entry) {
        // A button's menu has a loop of its own.
        QTimer::singleShot(0, [&] { driver.pick(entry); });
        driver.control<QPushButton>(list).showMenu();
    }

private slots:
    void eachEngineProposesFilesThatAreThenWritten_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("content");
        QTest::newRow("C or C++") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("Python") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("Browser") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("Godot") << QStringList{"level.tres", "hero.tscn"} << "physics_layer_3/polygon_0";
        QTest::newRow("Tiled") << QStringList{"level-tiles.tsx"} << "value=\"one-way\"";
        QTest::newRow("Box2D") << QStringList{"level.json"} << "hitmask-shapes";
        QTest::newRow("Other") << QStringList{"level.json"} << "hitmask-pixels";
    }

    void eachEngineProposesFilesThatAreThenWritten() {
        QFETCH(QStringList, files);
        QFETCH(QString, content);
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] {
            // Looking at another engine first leaves nothing behind.
            driver.click("Godot");
            driver.click(QTest::currentDataTag());
            QCOMPARE(driver.items("Exports"), files);
            driver.key("Return");
        });
        driver.key("Ctrl+E");
        QCOMPARE(driver.project().exports.size(), files.size());
        QVERIFY(driver.scratch.read(files.front()).contains(content.toUtf8()));
        QVERIFY(QFile::exists(driver.scratch.path(files.back())));
    }

    void anEngineAddsToTheExportsThatAreThere() {
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+E");
        driver.whenDialog([&] {
            driver.click("Python");
            QCOMPARE(driver.items("Exports"), QStringList{"level.hitmask"});
            driver.click("Godot");
            driver.type("File", "mine.tres");
            driver.click("Tiled");
            QCOMPARE(driver.items("Exports"), QStringList({"level.hitmask", "mine.tres", "level-tiles.tsx"}));
        });
        driver.key("Ctrl+Shift+E");
        QCOMPARE(driver.project().exports.size(), 1);
    }

    void aTilesetsLayersAreTicked() {
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] {
            driver.click("Godot");
            QCOMPARE(driver.control<QPushButton>("Layers").text(), "All");
            tick(driver, "Layers", "hazard");
            tick(driver, "Layers", "solid");
            QCOMPARE(driver.control<QPushButton>("Layers").text(), "solid, hazard");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        const QByteArray text = driver.scratch.read("level.tres");
        QVERIFY(text.contains("physics_layer_1/collision_layer = 16") && !text.contains("physics_layer_2"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(engines_test, QApplication, EnginesTest)
#include "engines_test.moc"
