#include "model/levels/walker.hpp"
#include "support/pictures.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

/// A level of 8 px cells: `#` is solid, `-` a one-way plank, `H` a ladder, `^` a sensor, and `_` a lip of
/// 3 px. A body of 4 x 6 starts at the bottom of the cell `@`.
class WalkedScene {
public:
    explicit WalkedScene(const QStringList& rows) {
        const QSize size(static_cast<int>(rows[0].size()) * 8, static_cast<int>(rows.size()) * 8);
        std::vector<Bitmap> layers(4, emptyBitmap(size));
        for (int y = 0; y < size.height(); y += 8) {
            for (int x = 0; x < size.width(); x += 8) {
                switch (rows[y / 8][x / 8].toLatin1()) {
                case '#': layers[0].fill({x, y, 8, 8}, true); break;
                case '_': layers[0].fill({x, y + 5, 8, 3}, true); break;
                case '-': layers[1].fill({x, y, 8, 2}, true); break;
                case 'H': layers[2].fill({x, y, 8, 8}, true); break;
                case '^': layers[3].fill({x, y + 4, 8, 4}, true); break;
                case '@': walker.emplace(fullBitmap({4, 6}), QPoint(x + 2, y + 2)); break;
                default: break;
                }
            }
        }
        level = {{}, {{}, size}, {8, 8}};
        m_maps.reserve(layers.size());
        for (const Role role : {Role::solid, Role::one_way, Role::ladder, Role::sensor}) {
            const MapLayout layout{size.width(), size.height(), {0, 0, 1, 1}, {}};
            const std::span pixels(&layers[m_maps.size()], 1);
            level.layers.emplace_back(m_maps.emplace_back(layout, pixels, std::array{0U}), role);
        }
    }

    Walker::Report hold(WalkKeys keys, int steps) {
        Walker::Report last;
        for (int step = 0; step < steps; ++step) {
            last = walker->step(level, gait, keys);
            highest = std::min(highest, feet());
        }
        return last;
    }

    /// The row below the body.
    int feet() const { return walker->bounds().bottom() + 1; }

    WalkedLevel level;
    Gait gait{.speed = 60, .jumpHeight = 20, .stepHeight = 1};
    std::optional<Walker> walker;
    int highest = INT_MAX;

private:
    std::vector<Map> m_maps;
};

class WalkerTest : public QObject {
    Q_OBJECT

private slots:
    void itRunsAndJumpsAsFarAsItsSettingsSay() {
        for (const int height : {5, 20, 57}) {
            WalkedScene scene({"@.........", "##########"});
            scene.gait = {.speed = height + 9, .jumpHeight = height};
            scene.hold({{1, 0}}, 60);
            QVERIFY(std::abs(scene.walker->position().x() - 2 - scene.gait.speed) <= 1);
            QVERIFY(scene.hold({.jumps = true}, 60).ground);
            QCOMPARE(8 - scene.highest, height);
        }
    }

    void itJumpsThroughAPlankAndDropsThroughIt() {
        WalkedScene scene({"-", "@", "#"});
        scene.hold({}, 2);
        QCOMPARE(scene.hold({.jumps = true}, 60).ground->obstacle, 1U);
        QCOMPARE(scene.feet(), 0);
        scene.hold({{0, 1}}, 1);
        scene.hold({}, 40);
        QCOMPARE(scene.feet(), 16);
    }

    void halfAJumpThroughAPlankFallsBack() {
        WalkedScene scene({"-", "@", "#"});
        scene.gait.jumpHeight = 12;
        scene.hold({}, 2);
        scene.hold({.jumps = true}, 60);
        QCOMPARE(scene.highest, 4);
        QCOMPARE(scene.feet(), 16);
    }

    void itClimbsALadderStandsOnItsTopAndClimbsDown() {
        WalkedScene scene({"#H#", ".H.", ".H.", "@H.", "###"});
        scene.hold({{1, 0}}, 5); // One pixel short of the shaft.
        scene.hold({{0, -1}}, 20);
        const int hanging = scene.feet();
        scene.hold({}, 20);
        QVERIFY(hanging < 24 && scene.feet() == hanging && scene.walker->isClimbing());
        QCOMPARE(scene.hold({{0, -1}}, 80).ground->obstacle, 2U);
        QCOMPARE(scene.feet(), 0);
        scene.hold({{0, 1}}, 80);
        QCOMPARE(scene.feet(), 32);
    }

    void aLipIsASnagAndAWallIsNot() {
        WalkedScene scene({"@^_.#", "#####"});
        const Walker::Report atLip = scene.hold({{1, 0}}, 30);
        QVERIFY(atLip.snag && atLip.snag->pixel.x == 16 && atLip.touched.at(0).obstacle == 3);
        scene.gait.stepHeight = 3;
        const Walker::Report atWall = scene.hold({{1, 0}}, 30);
        QVERIFY(!atWall.snag && atWall.wall && atWall.wall->pixel.x == 32);
    }

    void fromAboveItIsNudgedIntoADoorwayAndWraps() {
        WalkedScene scene({".#.", "...", ".#."});
        scene.gait.isFromAbove = true;
        for (const int y : {7, 11}) {
            scene.walker.emplace(fullBitmap({4, 6}), QPoint(1, y));
            scene.hold({{1, 0}}, 18);
            QVERIFY(scene.walker->position().x() > 16);
        }
        scene.level.sides = {HM_SIDE_WRAP, {}, HM_SIDE_WRAP, {}};
        scene.hold({{1, 0}}, 8);
        QVERIFY(scene.walker->position().x() < 8);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(walker_test, QCoreApplication, WalkerTest)
#include "walker_test.moc"
