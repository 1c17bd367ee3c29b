#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "formats/json/json_output.hpp"

#include <QDirIterator>

namespace hitmask::app {

/// Each folder of `tests/released` holds what a release wrote, with every feature in use. Those files never
/// change: `game.json` says in plain text what the project and the mask file beside it mean.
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

    static Json textsOf(const std::vector<Property>& properties) {
        Json texts;
        for (const Property& property : properties) {
            texts[property.name] = property.text;
        }
        return texts;
    }

    static void compareCharacter(const File& file, uint32_t sheet, uint32_t frame, const Json& facts) {
        for (const Json& whole : facts.value("whole_masks", Json::array())) {
            const Placed<MaskView> found = file.whole_mask(sheet, frame, whole["layer"]);
            QVERIFY(found.offset == Point({whole["at"][0], whole["at"][1]}));
            QCOMPARE(rowsOf(found.shape.to_bitmap()), rowsIn(whole["mask"]));
        }
        const std::map<std::string, ShapeKind> kinds = {
            {"box", ShapeKind::box}, {"circle", ShapeKind::circle}, {"capsule", ShapeKind::capsule}};
        std::vector<std::vector<NamedShape>> shapes(file.layer_count());
        for (const Json& shape : facts.value("shapes", Json::array())) {
            shapes.at(shape["layer"])
                .push_back({shape["name"], kinds.at(shape["kind"]), rectIn(shape["bounds"])});
        }
        for (uint32_t layer = 0; layer < file.layer_count(); ++layer) {
            QVERIFY(file.shapes(sheet, frame, layer) == shapes[layer]);
        }
        Json points;
        for (const NamedPoint& point : file.points(sheet, frame)) {
            points[point.name] = {point.at.x, point.at.y};
        }
        QVERIFY(points == facts.value("points", Json()));
    }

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
            QVERIFY(textsOf(file.frame_properties(sheet, frame)) == facts.value("properties", Json()));
            compareCharacter(file, sheet, frame, facts);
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

    static void compareSides(MapView map, const Json& expected) {
        const std::map<std::string, hm_side> kinds = {
            {"open", HM_SIDE_OPEN}, {"solid", HM_SIDE_SOLID}, {"wrap", HM_SIDE_WRAP}};
        const hm_sides sides = map.sides().plain();
        const std::map<std::string, hm_side> found = {
            {"left", sides.left}, {"top", sides.top}, {"right", sides.right}, {"bottom", sides.bottom}};
        for (const auto& [name, side] : found) {
            QCOMPARE(side, kinds.at(expected.value("sides", Json::object()).value(name, "open")));
        }
    }

    /// Each solid pixel belongs to the first entry of its cell's stack that has it.
    static void compareTiles(const File& file, uint32_t map, uint32_t layer, const Json& expected) {
        const Rect grid = rectIn(expected["grid"]);
        const int width = expected["cell_width"];
        const int height = expected["cell_height"];
        for (int y = 0; y < grid.height * height; ++y) {
            for (int x = 0; x < grid.width * width; ++x) {
                const Point pixel{grid.x * width + x, grid.y * height + y};
                if (!file.map(map, layer).get(pixel.x, pixel.y)) {
                    continue;
                }
                const Json& stack =
                    expected["stacks"][expected["tiles"][y / height][x / width].get<std::size_t>()];
                const Json& top = *std::find_if(stack.begin(), stack.end(), [&](const Json& entry) {
                    return !entry.contains("mask") || rowsIn(entry["mask"])[y % height][x % width] == '#';
                });
                const std::optional<Tile> tile = file.tile_at(map, layer, pixel.x, pixel.y);
                QCOMPARE(tile ? tile->sheet : HM_NO_INDEX, top.value("sheet", HM_NO_INDEX));
                QCOMPARE(tile ? tile->frame : HM_NO_INDEX, top.value("frame", HM_NO_INDEX));
                const Json properties = top.value("properties", Json::object());
                for (const auto& each : properties.items()) {
                    QVERIFY(file.property_at(map, layer, pixel.x, pixel.y, each.key()) ==
                            each.value().get<std::string>());
                }
            }
        }
    }

    static void compareMap(const File& file, uint32_t map, const Json& facts) {
        QCOMPARE(file.map_name(map), facts["name"].get<std::string>());
        QVERIFY(facts.value("place", Json{0, 0}) == Json({file.map_place(map).x, file.map_place(map).y}));
        for (uint32_t layer = 0; layer < file.layer_count(); ++layer) {
            const Json& expected = facts["layers"][layer];
            QVERIFY(file.map(map, layer).extent() == rectIn(facts["extent"]));
            compareMapLayer(file.map(map, layer), expected);
            compareSides(file.map(map, layer), expected);
            if (expected.contains("tiles")) {
                compareTiles(file, map, layer, expected);
            }
        }
    }

    void compareMaskFile(const QString& name) const {
        const Json expected = Json::parse(m_scratch->read("game.json").toStdString());
        const std::optional<File> file = m_scratch->masks(name);
        QVERIFY(file);
        const std::map<std::string, Role> roles = {{"solid", Role::solid},
                                                   {"one-way", Role::one_way},
                                                   {"ladder", Role::ladder},
                                                   {"sensor", Role::sensor}};
        QCOMPARE(file->layer_count(), expected["layers"].size());
        for (uint32_t layer = 0; layer < file->layer_count(); ++layer) {
            QCOMPARE(file->layer_name(layer), expected["layers"][layer]["name"].get<std::string>());
            QVERIFY(expected["layers"][layer]["color"] ==
                    QColor(file->layer_color(layer)).name().toStdString());
            QVERIFY(file->layer_role(layer) == roles.at(expected["layers"][layer].value("role", "solid")));
        }
        QCOMPARE(file->sheet_count(), expected["sheets"].size());
        for (uint32_t sheet = 0; sheet < file->sheet_count(); ++sheet) {
            compareSheet(*file, sheet, expected["sheets"][sheet]);
        }
        QCOMPARE(file->map_count(), expected["maps"].size());
        for (uint32_t map = 0; map < file->map_count(); ++map) {
            compareMap(*file, map, expected["maps"][map]);
        }
    }

    std::unique_ptr<Scratch> m_scratch;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("release");
        for (const char* release : {"1", "2"}) {
            QTest::newRow(release) << release;
        }
    }

    void init() {
        QFETCH_GLOBAL(QString, release);
        m_scratch = std::make_unique<Scratch>();
        const QDir released(HITMASK_SOURCE_FOLDER "/tests/released/" + release);
        for (QDirIterator files(released.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            m_scratch->write(released.relativeFilePath(path), m_scratch->read(path));
        }
    }

    void theMaskFileLoadsWhole() { compareMaskFile("game.hitmask"); }

    void theProjectGivesTheSameMasks() {
        QCOMPARE(m_scratch->run("export game.hmproj -o now.hitmask").status, 0);
        compareMaskFile("now.hitmask");
    }

    void everyExportOfTheProjectIsWritten() {
        const Json exports = Json::parse(m_scratch->read("game.hmproj").toStdString())["exports"];
        const Outcome outcome = m_scratch->run("export game.hmproj");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(outcome.output.count("Wrote ") >= std::ssize(exports));
    }

    void theProjectIsSavedWithNothingLost() {
        const QByteArray released = m_scratch->read("game.hmproj");
        // The same project in another layout, to see that it really is written anew.
        m_scratch->write("game.hmproj",
                         QByteArray::fromStdString(Json::parse(released.toStdString()).dump()));
        QCOMPARE(m_scratch->run("export game.hmproj -o game.hitmask --remember").status, 0);
        QCOMPARE(m_scratch->read("game.hmproj").split('\n'), released.split('\n'));
    }

    void everySubcommandKeepsItsFlags() {
        const QStringList lines = QString(m_scratch->read("flags.txt")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 6);
        for (const QString& line : lines) {
            const QStringList words = line.split(' ');
            const Outcome help = m_scratch->run(QStringList{words.front(), "--help"});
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
