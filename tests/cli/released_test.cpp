#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "formats/json/json_output.hpp"

#include <QDirIterator>

namespace hitmask::app {

/// `tests/released/1` holds what version 1 wrote, with every feature in use. Those files never change:
/// `game.json` says in plain text what the project and the mask file beside it mean.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QStringList rowsIn(const Json& mask) {
        QStringList rows;
        for (const Json& row : mask) {
            rows.append(QString::fromStdString(row));
        }
        return rows;
    }

    static Rect rectIn(const Json& rect) { return {rect[0], rect[1], rect[2], rect[3]}; }

    static void compareSheet(const File& file, uint32_t sheet, const Json& expected) {
        QCOMPARE(file.sheet_name(sheet), expected["name"].get<std::string>());
        QCOMPARE(file.frame_count(sheet), expected["frames"].size());
        for (uint32_t frame = 0; frame < file.frame_count(sheet); ++frame) {
            const Json& facts = expected["frames"][frame];
            QCOMPARE(file.frame_name(sheet, frame), facts["name"].get<std::string>());
            QVERIFY(file.frame_pivot(sheet, frame) == Vector({facts["pivot"][0], facts["pivot"][1]}));
            QVERIFY(facts["duration"] == file.frame_duration(sheet, frame));
            for (uint32_t layer = 0; layer < file.layer_count(); ++layer) {
                QCOMPARE(rowsOf(file.mask(sheet, frame, layer).to_bitmap()), rowsIn(facts["masks"][layer]));
            }
        }
        Json animations = Json::array();
        for (uint32_t index = 0; index < file.animation_count(sheet); ++index) {
            const hitmask::Animation animation = file.animation(sheet, index);
            animations.push_back({{"name", animation.name}, {"loops", animation.loops}});
            for (const AnimationStep& step : animation.steps) {
                animations.back()["frames"].push_back(step.frame);
                animations.back()["durations"].push_back(step.duration);
            }
        }
        QCOMPARE(animations.dump(), expected["animations"].dump());
    }

    static void compareMapLayer(MapView map, const Json& expected) {
        const Rect grid = rectIn(expected["grid"]);
        const int width = expected["cell_width"];
        const int height = expected["cell_height"];
        for (int row = 0; row < grid.height; ++row) {
            for (int column = 0; column < grid.width; ++column) {
                const int mask = expected["cells"][row][column];
                QCOMPARE(
                    rowsOf(
                        map.to_bitmap({(grid.x + column) * width, (grid.y + row) * height, width, height})),
                    mask < 0 ? QStringList(height, QString(width, '.')) : rowsIn(expected["masks"][mask]));
            }
        }
    }

    void compareMaskFile(const QString& name) const {
        const Json expected = Json::parse(m_scratch.read("game.json").toStdString());
        const std::optional<File> file = m_scratch.masks(name);
        QVERIFY(file);
        QCOMPARE(file->layer_count(), expected["layers"].size());
        for (uint32_t layer = 0; layer < file->layer_count(); ++layer) {
            QCOMPARE(file->layer_name(layer), expected["layers"][layer]["name"].get<std::string>());
            QVERIFY(expected["layers"][layer]["color"] ==
                    QColor(file->layer_color(layer)).name().toStdString());
        }
        QCOMPARE(file->sheet_count(), expected["sheets"].size());
        for (uint32_t sheet = 0; sheet < file->sheet_count(); ++sheet) {
            compareSheet(*file, sheet, expected["sheets"][sheet]);
        }
        QCOMPARE(file->map_count(), expected["maps"].size());
        for (uint32_t map = 0; map < file->map_count(); ++map) {
            const Json& facts = expected["maps"][map];
            QCOMPARE(file->map_name(map), facts["name"].get<std::string>());
            for (uint32_t layer = 0; layer < file->layer_count(); ++layer) {
                QVERIFY(file->map(map, layer).extent() == rectIn(facts["extent"]));
                compareMapLayer(file->map(map, layer), facts["layers"][layer]);
            }
        }
    }

    Scratch m_scratch;

private slots:
    void init() {
        const QDir released(HITMASK_SOURCE_FOLDER "/tests/released/1");
        for (QDirIterator files(released.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            m_scratch.write(released.relativeFilePath(path), m_scratch.read(path));
        }
    }

    void theMaskFileLoadsWhole() { compareMaskFile("game.hitmask"); }

    void theProjectGivesTheSameMasks() {
        QCOMPARE(m_scratch.run("export game.hmproj -o now.hitmask").status, 0);
        compareMaskFile("now.hitmask");
    }

    void theProjectIsSavedWithNothingLost() {
        const QByteArray released = m_scratch.read("game.hmproj");
        // The same project in another layout, to see that it really is written anew.
        m_scratch.write("game.hmproj", QByteArray::fromStdString(Json::parse(released.toStdString()).dump()));
        QCOMPARE(m_scratch.run("export game.hmproj -o game.hitmask --remember").status, 0);
        QCOMPARE(m_scratch.read("game.hmproj").split('\n'), released.split('\n'));
    }

    void everySubcommandKeepsItsFlags() {
        const QStringList lines = QString(m_scratch.read("flags.txt")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 6);
        for (const QString& line : lines) {
            const QStringList words = line.split(' ');
            const Outcome help = m_scratch.run(QStringList{words.front(), "--help"});
            QCOMPARE(help.status, 0);
            for (const QString& flag : words.mid(1)) {
                QVERIFY2(help.output.contains(QRegularExpression("\n  (-o, )?" + flag + "[ ,]")),
                         qPrintable(flag));
            }
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(released_test, QCoreApplication, ReleasedTest)
#include "released_test.moc"
