// When memory runs out, and what never needs any.
#include "counted_memory.hpp"
#include "plain.hpp"

#include <gtest/gtest.h>

namespace hitmask::test {
namespace {

/// Fails the first allocation of the work, then the second, and so on until it gets through. After each
/// failure `unchanged` must hold. The sanitizers look for leaks.
void fail_each_allocation(const std::function<void()>& work, const std::function<bool()>& unchanged = {}) {
    for (int64_t spared = 0;; ++spared) {
        fail_allocation_after(spared);
        try {
            work();
            fail_allocation_after(-1);
            EXPECT_GT(spared, 0);
            return;
        } catch (const std::bad_alloc&) {
            ASSERT_TRUE(!unchanged || unchanged()) << spared;
        }
    }
}

std::vector<uint8_t> file_with(const Bitmap& frame, const Map& map) {
    FileWriter writer;
    writer.add_layer("a layer with a long name");
    writer.add_sheet("sheet");
    writer.add_frame("frame", {&frame, 1});
    writer.add_animation("still", std::vector<AnimationStep>{{0, 1}});
    writer.add_map("map", {&map, 1});
    return writer.bytes();
}

class Allocation : public testing::Test {
protected:
    Dice dice{80};
    Bitmap ring = picture({"#####..", "#...#.#", "#####.."}).scaled(70, 21);
    Mask mask{ring};
    Level level{{16, 16, {0, 0, 2, 2}, {}}, {disc(16), disc(9)}, {0, 1, no_tile, tile(1, Flip::x)}, {}};
    Map map = level.build();
};

TEST_F(Allocation, MakingThingsFailsCleanly) {
    const std::vector<uint8_t> bytes = ring.to_bytes();
    const std::vector<Sprite> sprites(20, sprite(mask, 0, 0));
    fail_each_allocation([&] {
        Mask::from_bytes(bytes.data(), 70, 21, 70).transformed({.degrees = 30});
        Mask::from_pixels(bytes.data(), 10, 21, 70);
        Mask(MaskView(mask)).to_bitmap().cropped({1, 1, 9, 9}).flipped(Flip::x).scaled(5, 5).convolve(ring);
        overlap_bitmap(mask, mask, 1, 1).region(0, 0).islands().bitmap(0);
        ring.outlines();
        ring.border_pixels();
        free_positions(Map(MapView(map)), mask, {0, 0, 99, 99}, 1);
        level.build().to_bitmap({0, 0, 9, 9});
        Crowd().find_hits(sprites);
    });
}

TEST_F(Allocation, AFailedLoadGivesAStatusAndNoFile) {
    const std::vector<uint8_t> bytes = file_with(ring, map);
    fail_each_allocation([&] {
        auto* file = reinterpret_cast<hm_file*>(&dice);
        const Status status = hm_file_load(bytes.data(), bytes.size(), &file);
        ASSERT_EQ(file != nullptr, status == HM_OK);
        hm_file_free(file);
        detail::check(status);
    });
}

TEST_F(Allocation, AFailedChangeChangesNothing) {
    Bitmap bitmap;
    for (const auto& change :
         std::vector<std::function<void()>>{[&] { bitmap.grow(2); }, [&] { bitmap.shrink(2); },
                                            [&] { bitmap.despeckle(99); }, [&] { bitmap.fill_holes(999); }}) {
        bitmap = ring;
        fail_each_allocation(change, [&] { return bitmap == ring; });
        EXPECT_NE(bitmap, ring);
    }
    const Mask door(disc(5));
    const Map copy = map;
    for (const auto& change : std::vector<std::function<void()>>{
             [&] { map.carve(mask, -3, 2); }, [&] { map.stamp(mask, -9, 20); },
             [&] { map.carve(mask, 1, 9); }, [&] { map.set_cell(0, 0, door); }}) {
        const std::vector<uint8_t> before = file_with(ring, map);
        fail_each_allocation(change, [&] { return file_with(ring, map) == before; });
        EXPECT_NE(file_with(ring, map), before);
    }
}

TEST_F(Allocation, AWriterCarriesOnAfterAFailure) {
    FileWriter writer;
    std::vector<uint8_t> before;
    const auto step = [&](const std::function<void()>& work) {
        before = writer.bytes();
        fail_each_allocation(work, [&] { return writer.bytes() == before; });
    };
    step([&] { writer.add_layer("a layer with a long name"); });
    step([&] { writer.add_sheet("sheet"); });
    step([&] { writer.add_frame("frame", {&ring, 1}); });
    step([&] { writer.add_animation("still", std::vector<AnimationStep>{{0, 1}}); });
    step([&] { writer.add_map("map", {&map, 1}); });
    step([&] { writer.bytes(); });
    EXPECT_EQ(writer.bytes(), file_with(ring, map));
}

TEST_F(Allocation, QueriesAndBadFilesNeedNone) {
    std::vector<uint8_t> bytes = file_with(ring, map);
    const File file = File::load(bytes).value();
    const std::vector<Sprite> sprites(20, sprite(mask, 0, 0));
    Crowd crowd;
    crowd.find_hits(sprites);
    crowd.find_hits(sprites);
    map.set_sides({Side::wrap, Side::solid, Side::wrap, Side::wrap});
    bytes.pop_back();

    const int64_t before = allocation_count();
    const auto ask = [&](const auto& obstacle) {
        overlap(obstacle, mask, 1, 2);
        overlap(obstacle, {0, 0, 99, 99});
        overlap_area(obstacle, mask, 1, 2);
        overlap_point(obstacle, mask, 1, 2);
        overlap_normal(obstacle, mask, 1, 2);
        sweep(obstacle, mask, {-99, 2}, {99, 9});
        raycast(obstacle, {-1, 1}, {99, 9});
        push_out(obstacle, mask, {1, 2}, 50);
        move_and_slide(obstacle, mask, {-99, 2}, {99, 9}, {2, 2});
    };
    ask(mask);
    ask(map);
    find_free(map, mask, {0, 0, 500, 500}, 3, 1);
    crowd.find_hits(sprites);
    hm_file_find_frame(file.handle(), 0, "a name too long for a short string");
    const Bitmap nothing;
    Bitmap(nothing).grow(1);
    EXPECT_FALSE(File::load(bytes));
    EXPECT_EQ(allocation_count(), before);

    const Bitmap tile(16, 16);
    EXPECT_EQ(allocation_count(), before + 1);
}

} // namespace
} // namespace hitmask::test
