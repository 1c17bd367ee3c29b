#include "platformer/scenery.hpp"
#include "platformer/script.hpp"
#include "support/test_main.hpp"

#include <QImage>

namespace hitmask::app {

/// Plays the example, and judges it by the sample level's tiles and the alpha of their picture.
class PlatformerTest : public QObject {
    Q_OBJECT

    const File m_file = File::open(LEVEL_MASKS).value();
    const QImage m_tiles{SAMPLE_FOLDER "/level-tiles.png"};
    const platformer::Scenery m_scenery = platformer::read_scenery(SAMPLE_FOLDER "/level.tmx");

    bool hasGround(const QRect& area) const {
        constexpr int groundTiles = 20;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const int tile = m_scenery.layers.back().at(y / 16 * m_scenery.columns + x / 16) - 1;
                if (tile >= 0 && tile < groundTiles &&
                    qAlpha(m_tiles.pixel(tile % 8 * 16 + x % 16, tile / 8 * 16 + y % 16)) > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    static QRect boxOf(const platformer::Game& game) {
        return {game.hero().x, game.hero().y, platformer::body_width, platformer::body_height};
    }

private slots:
    void theFlagIsReachedByHillLiftLadderAndPlatform() {
        platformer::Game game(m_file);
        int ridden = 0;
        int climbed = 0;
        platformer::play_script(game, WINNING_SCRIPT, [&] {
            QVERIFY(!hasGround(boxOf(game)));
            // The hill is followed up and down, with no hop.
            QVERIFY(game.hero().x > 280 || game.hero().x < 60 || hasGround(boxOf(game).translated(0, 1)));
            ridden += game.is_riding() ? 1 : 0;
            climbed += game.is_climbing() ? 1 : 0;
        });
        QVERIFY(game.has_won() && game.deaths() == 0 && ridden > 100 && climbed > 60);
    }

    void fractionsOfAPixelAddUp() {
        platformer::Game game(m_file);
        platformer::play_script(game, "rrr", [] {});
        QCOMPARE(game.hero().x, 56 + 18 * 14 / 10);
    }

    void theSpikesSendTheHeroBack() {
        platformer::Game game(m_file);
        platformer::play_script(game, std::string(32, 'r'), [] {});
        QVERIFY(game.deaths() == 1 && game.hero().x < 100);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(platformer_test, QCoreApplication, PlatformerTest)
#include "platformer_test.moc"
