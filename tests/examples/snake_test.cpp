#include "snake/game.hpp"
#include "support/test_main.hpp"

#include <QImage>

#include <cmath>
#include <set>

namespace hitmask::app {

/// Plays the example, and judges it by the alpha of the sample's picture.
class SnakeTest : public QObject {
    Q_OBJECT

    QImage m_terrain{HITMASK_SOURCE_FOLDER "/resources/sample/terrain.png"};

    bool isInTile(std::uint32_t tile, int x, int y) const {
        const auto index = static_cast<int>(tile);
        return tile != no_tile && qAlpha(m_terrain.pixel(index % 8 * 16 + x, index / 8 * 16 + y)) > 0;
    }

    bool isDanger(const snake::Game& game, int x, int y) const {
        return x < 0 || x >= snake::columns * 16 || isInTile(game.tile_at(x >> 4, y >> 4), x & 15, y & 15);
    }

    static std::set<std::pair<int, int>> bodyAround(const std::deque<Point>& middles) {
        std::set<std::pair<int, int>> pixels;
        const Bitmap disc = snake::disc(snake::snake_radius);
        for (const Point middle : middles) {
            for (int at = 0; at < disc.width() * disc.height(); ++at) {
                if (const int x = at % disc.width(), y = at / disc.width(); disc.get(x, y)) {
                    pixels.emplace(middle.x + x - snake::snake_radius, middle.y + y - snake::snake_radius);
                }
            }
        }
        return pixels;
    }

    bool touchesDanger(const snake::Game& game, Point middle) const {
        return std::ranges::any_of(bodyAround({middle}), [&](const auto& pixel) {
            return isDanger(game, pixel.first, pixel.second);
        });
    }

    bool eggKeepsItsMargin(const snake::Game& game) const {
        // The head may have gone a step further in the tick that laid the egg.
        const auto body = bodyAround({game.spine().begin() + 1, game.spine().end()});
        constexpr int margin = snake::egg_margin;
        std::set<std::pair<int, int>> near;
        for (int at = 0; at < 16 * 16; ++at) {
            for (int step = 0; isInTile(snake::egg_tile, at % 16, at / 16) && step < 9; ++step) {
                near.emplace(game.egg().x + at % 16 + (step % 3 - 1) * margin,
                             game.egg().y + at / 16 + (step / 3 - 1) * margin);
            }
        }
        return std::ranges::none_of(near, [&](const auto& pixel) {
            return isDanger(game, pixel.first, pixel.second) || body.contains(pixel);
        });
    }

private slots:
    void diesOnExactPixelsAndLaysEggsInTheClear() {
        int eggs = 0;
        std::set<std::uint32_t> fatalTiles;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            snake::Game game(seed);
            std::optional<Point> checkedEgg;
            // Heading straight for each egg is bound to end badly.
            for (int tick = 0; tick < 3000 && !game.fatal_pixel(); ++tick) {
                QVERIFY(!touchesDanger(game, game.spine()[0]));
                QVERIFY(checkedEgg == game.egg() || eggKeepsItsMargin(game));
                checkedEgg = game.egg();
                game.tick({game.egg().x + 8 - game.spine()[0].x, game.egg().y + 8 - game.spine()[0].y});
            }
            eggs += game.score();
            if (const std::optional<Point> pixel = game.fatal_pixel()) {
                QVERIFY(bodyAround({game.spine()[0]}).contains({pixel->x, pixel->y}));
                QVERIFY(isDanger(game, pixel->x, pixel->y) ||
                        bodyAround({game.spine().begin() + 20, game.spine().end()})
                            .contains({pixel->x, pixel->y}));
                fatalTiles.insert(game.tile_at(pixel->x >> 4, pixel->y >> 4));
            }
        }
        QVERIFY(eggs >= 10);
        const std::uint32_t pit = 34;
        const std::uint32_t rock = 42;
        QVERIFY(fatalTiles.contains(pit) && fatalTiles.contains(rock));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(snake_test, QCoreApplication, SnakeTest)
#include "snake_test.moc"
