// Many sprites, or many pairs, in one call.
#include "plain.hpp"

#include <gtest/gtest.h>

namespace hitmask::test {
namespace {

using IndexPairs = std::vector<std::pair<uint32_t, uint32_t>>;

IndexPairs listed(std::span<const Pair> pairs) {
    IndexPairs list;
    for (const Pair pair : pairs) {
        list.emplace_back(pair.first, pair.second);
    }
    return list;
}

bool sprites_hit(const Sprite& a, const Sprite& b) {
    const Point offset = to_pixel(1.0 * b.x - a.x, 1.0 * b.y - a.y);
    return (a.hits & b.groups || b.hits & a.groups) && hm_overlap(a.mask, b.mask, offset.x, offset.y);
}

IndexPairs all_against_all(const std::vector<Sprite>& sprites) {
    IndexPairs pairs;
    for (uint32_t first = 0; first < sprites.size(); ++first) {
        for (uint32_t second = first + 1; second < sprites.size(); ++second) {
            if (sprites_hit(sprites[first], sprites[second])) {
                pairs.emplace_back(first, second);
            }
        }
    }
    return pairs;
}

/// The first is no mask at all.
std::vector<Mask> random_masks(Dice& dice) {
    std::vector<Mask> masks(1);
    while (masks.size() < 12) {
        masks.emplace_back(dice.shape(dice.one_in(6) ? 200 : 33));
    }
    return masks;
}

/// Around the origin, and if `far` is set, around the ends of the range too.
std::vector<Sprite> random_sprites(Dice& dice, const std::vector<Mask>& masks, int32_t count, bool far) {
    std::vector<Sprite> sprites(count);
    for (Sprite& each : sprites) {
        const int32_t middle = far ? dice.roll(-1, 1) * (INT32_MAX - 150) : 0;
        const Point at = dice.point(middle - 150, middle + 150);
        const Point filter = dice.point(0, 7);
        each = sprite(masks[dice.roll(0, 11)], at.x, at.y, filter.x, filter.y);
    }
    return sprites;
}

TEST(Crowd, FindsEveryPairInOrder) {
    with_each_kernel([] {
        Dice dice(4);
        Crowd crowd;
        for (int round = 0; round < 24; ++round) {
            const std::vector<Mask> masks = random_masks(dice);
            const auto sprites =
                random_sprites(dice, masks, round == 0 ? 0 : dice.roll(1, 350), round % 3 == 0);
            ASSERT_EQ(listed(crowd.find_hits(sprites)), all_against_all(sprites));
        }
    });
}

TEST(Crowd, TransformedSpritesHitAsTheirPosesDo) {
    with_each_kernel([] {
        Dice dice(5);
        Crowd crowd;
        for (int round = 0; round < 12; ++round) {
            const std::vector<Mask> masks = random_masks(dice);
            const std::vector<Sprite> sprites = random_sprites(dice, masks, 150, false);
            std::vector<std::optional<Transform>> transforms(sprites.size());
            std::vector<Mask> poses;
            std::vector<Sprite> built = sprites;
            for (size_t index = 0; index < sprites.size(); index += dice.roll(1, 3)) {
                const Bitmap bitmap = MaskView(sprites[index].mask).to_bitmap();
                const Placed<Bitmap> pose =
                    bitmap.transformed(transforms[index].emplace(dice.transform(bitmap)));
                built[index].mask = poses.emplace_back(pose.shape).handle();
                built[index].x += pose.offset.x;
                built[index].y += pose.offset.y;
            }
            ASSERT_EQ(listed(crowd.find_hits(sprites, transforms)), all_against_all(built));
            EXPECT_THROW(crowd.find_hits(sprites, std::span(transforms).first(9)), Error);
        }
    });
}

TEST(Crowd, FindsTheFewThatMatterInAPile) {
    Dice dice(6);
    const Mask bullet(disc(9));
    Crowd crowd;
    for (int round = 0; round < 12; ++round) {
        std::vector<Sprite> sprites(dice.roll(100, 1000));
        for (Sprite& each : sprites) {
            const Point at = dice.point(0, round);
            const uint32_t side = 1 << dice.roll(0, 1);
            each =
                dice.one_in(90) ? sprite(bullet, at.x, at.y, side, 0) : sprite(bullet, at.x, at.y, 4, side);
        }
        ASSERT_EQ(listed(crowd.find_hits(sprites)), all_against_all(sprites));
    }
}

TEST(Crowd, APoolOfBulletsOnOneSpotHitsOnlyItsTarget) {
    const Mask bullet(disc(9));
    std::vector<Sprite> sprites(30'000, sprite(bullet, 0, 0, 2, 1));
    sprites[777] = sprite(bullet, 1, 1, 1, 0);
    EXPECT_EQ(Crowd().find_hits(sprites).size(), sprites.size() - 1);
}

TEST(Batch, ManyPairsMatchThePlainLoop) {
    with_each_kernel([] {
        Dice dice(7);
        std::vector<Bitmap> shapes(24);
        std::generate(shapes.begin(), shapes.end(), [&] { return dice.shape(dice.one_in(3) ? 140 : 40); });
        const std::vector<Mask> masks(shapes.begin(), shapes.end());
        // As a later version's struct would be.
        struct Longer {
            PairTest test;
            uint64_t more;
        };
        std::vector<PairTest> tests;
        std::vector<Longer> longer;
        std::array<bool, 700> expected{};
        for (bool& hit : expected) {
            const auto [a, b] = dice.point(0, 23);
            const Point at =
                dice.one_in(30) ? Point{INT32_MIN, INT32_MAX} : dice.offset(shapes[a], shapes[b]);
            const bool missing = dice.one_in(30);
            tests.push_back(pair_test(masks[a], missing ? MaskView() : MaskView(masks[b]), at.x, at.y));
            longer.push_back({tests.back(), UINT64_MAX});
            hit = !missing && PlainPair(plane_of(shapes[a]), shapes[b]).hits(at);
        }
        const auto count = static_cast<size_t>(std::count(expected.begin(), expected.end(), true));
        std::array<bool, expected.size()> hits{};
        overlap_pairs(tests, [&](size_t index) { hits[index] = true; });
        EXPECT_EQ(hits, expected);
        longer[0].test.size = sizeof(Longer);
        EXPECT_EQ(hm_overlap_pairs(&longer[0].test, longer.size(), nullptr), count);
        tests[0].size = offsetof(PairTest, b);
        EXPECT_EQ(hm_overlap_pairs(tests.data(), tests.size(), hits.data()), 0);
        EXPECT_EQ(hits, decltype(hits){});
    });
}

TEST(Batch, OneAgainstManyMatchesACallForEach) {
    with_each_kernel([] {
        Dice dice(8);
        for (int round = 0; round < 12; ++round) {
            const std::vector<Mask> masks = random_masks(dice);
            const std::vector<Sprite> sprites = random_sprites(dice, masks, 1100, round % 3 == 0);
            for (const Sprite& one : std::span(sprites).first(8)) {
                std::vector<size_t> expected;
                for (size_t index = 0; index < sprites.size(); ++index) {
                    if (sprites_hit(one, sprites[index])) {
                        expected.push_back(index);
                    }
                }
                std::vector<size_t> found;
                overlap_sprites(one, sprites, [&](size_t index) { found.push_back(index); });
                ASSERT_EQ(found, expected);
                ASSERT_EQ(hm_overlap_sprites(&one, sprites.data(), sprites.size(), nullptr), expected.size());
            }
        }
    });
}

} // namespace
} // namespace hitmask::test
