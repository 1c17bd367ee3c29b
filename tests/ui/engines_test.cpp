#include "driver/driver.hpp"
#include "support/pictures.hpp"

#include <QDir>
#include <QLabel>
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

    static void openProposed(Driver& driver, const QStringList& maps, const QString& project) {
        QCOMPARE(driver.scratch.run(QStringList{"new", "--propose", "-o", project} + maps).status, 0);
        driver.prompts.paths = {{driver.scratch.path(project)}};
        driver.key("Ctrl+O");
    }

    /// Its scenery has a tileset of its own, and also tiles from the two that collide.
    static void openLevelWithThreeTilesets(Driver& driver) {
        QByteArray map = "<map width='4' height='1' tilewidth='2' tileheight='2'>";
        for (int first = 1; const QByteArray name : {"rock", "planks", "sky"}) {
            driver.scratch.write(name + ".png", picture({"##", "##"}));
            driver.scratch.write(name + ".tsx", "<tileset name='" + name +
                                                    "' tilewidth='2' tileheight='2'><image source='" + name +
                                                    ".png'/></tileset>");
            map += "<tileset firstgid='" + QByteArray::number(first++) + "' source='" + name + ".tsx'/>";
        }
        driver.scratch.write(
            "cave.tmx", map + "<layer name='Background'><data encoding='csv'>0,1,3,0</data></layer>"
                              "<layer name='Decoration'><data encoding='csv'>0,0,2,0</data></layer>"
                              "<layer name='Terrain'><data encoding='csv'>1,0,0,0</data></layer>"
                              "<layer name='Platforms'><data encoding='csv'>0,0,0,2</data></layer></map>");
        openProposed(driver, {"cave.tmx"}, "cave.hmproj");
    }

    static void tick(Driver& driver, const QString& list, const QString& entry) {
        auto& button = driver.control<QPushButton>(list);
        // A button's menu has a loop of its own.
        QTimer::singleShot(0, [&] { driver.pick(entry); });
        button.showMenu();
    }

private slots:
    void eachEngineProposesFilesThatAreThenWritten_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("content");
        QTest::newRow("C or C++") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("Python") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("JavaScript") << QStringList{"level.hitmask"} << "level-tiles";
        QTest::newRow("Godot") << QStringList{"level.tres", "level-collision.tscn", "hero.tscn"}
                               << "physics_layer_3/polygon_0";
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

    void godotsOptionsAreOfferedAndOthersAreNot() {
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] {
            QVERIFY(driver.hasControl("Keep tiles"));
            driver.click("Godot");
            QVERIFY(!driver.hasControl("Keep tiles"));
            QTRY_VERIFY(
                driver.control<QLabel>("Vertices").text().startsWith("\"level-tiles\" on \"solid\": "));
            driver.clickItem("Exports", "hero.tscn");
            tick(driver, "Animations", "walk");
            driver.type("First Godot layer", "6");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        const QByteArray text = driver.scratch.read("hero.tscn");
        QVERIFY(text.contains("collision_layer = 32\n") && text.contains("&\"walk\"") &&
                !text.contains("&\"idle\""));
    }

    void ofManyMapsGodotGetsTheSelectedOne() {
        Driver driver;
        QStringList maps;
        for (int room = 0; room < 13; ++room) {
            const QString name = QString("room%1.tmx").arg(room);
            driver.scratch.write(name, QByteArray("<map width='1' height='1' tilewidth='4' tileheight='4'>"
                                                  "<objectgroup name='Collisions'><object id='1' width='4' "
                                                  "height='1'/></objectgroup></map>"));
            maps.append(name);
        }
        openProposed(driver, maps, "world.hmproj");
        driver.clickItem("Project", "room3");
        driver.whenDialog([&] {
            driver.click("Godot");
            QCOMPARE(driver.items("Exports"), QStringList("room3-collision.tscn"));
        });
        driver.key("Ctrl+E");
    }

    void theVerticesCountedAreThoseThatTheExportWrites() {
        Driver driver;
        driver.scratch.write("rock.png", picture({"####", "####"}));
        driver.scratch.write("cave.tmx",
                             "<map width='2' height='1' tilewidth='2' tileheight='2'><tileset firstgid='1' "
                             "name='rock' tilewidth='2' tileheight='2'><image source='rock.png'/></tileset>"
                             "<layer name='Background'><data encoding='csv'>0,2</data></layer>"
                             "<layer name='Terrain'><data encoding='csv'>1,0</data></layer></map>");
        openProposed(driver, {"cave.tmx"}, "cave.hmproj");
        driver.whenDialog([&] {
            driver.click("Box2D");
            QTRY_COMPARE(driver.control<QLabel>("Vertices").text(), "8 vertices, at most 4 in a frame");
            driver.click("Godot");
            QTRY_COMPARE(driver.control<QLabel>("Vertices").text(), "4 vertices, at most 4 in a frame");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        QCOMPARE(driver.scratch.read("cave.tres").count("/points = "), 1);
    }

    void tiledAmendsTheMapsOwnTilesetsAndAllDoubtsAreShownOnce() {
        Driver driver;
        openLevelWithThreeTilesets(driver);
        driver.whenDialog([&] {
            driver.click("Tiled");
            QCOMPARE(driver.items("Exports"), QStringList({"rock.tsx", "planks.tsx"}));
            QCOMPARE(driver.control<QPushButton>("Layers").text(), "solid");
            driver.click("Export");
        });
        driver.key("Ctrl+E");
        QVERIFY(driver.scratch.read("planks.tsx").contains("\"one-way\"") &&
                !driver.scratch.read("planks.tsx").contains("\"solid\""));
        QCOMPARE(driver.prompts.errors.size(), 1);
        const QString doubts = driver.prompts.errors.takeFirst().cause;
        QVERIFY2(doubts.contains("rock.tsx: ") && doubts.contains("planks.tsx: "), qPrintable(doubts));
        driver.key("Ctrl+E");
        QVERIFY(driver.prompts.errors.isEmpty() && driver.notice().contains("same warnings"));
    }

    void missingArtLeadsToTheProblems() {
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] { driver.key("Return"); });
        driver.key("Ctrl+E");
        QVERIFY(QFile::remove(driver.scratch.path("hero.png")));
        driver.prompts.answers = {0};
        driver.key("Ctrl+E");
        QVERIFY2(driver.prompts.details.join('\n').contains("in the Problems panel"),
                 qPrintable(driver.prompts.details.join('\n')));
        QTRY_VERIFY(driver.hasControl("Locate…"));
    }

    void aTilesetsLayersAreTicked() {
        Driver driver;
        openSampleLevel(driver);
        driver.whenDialog([&] {
            driver.click("Godot");
            QCOMPARE(driver.control<QPushButton>("Layers").text(), "All that have a mask");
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
