// Where memory comes from, when it runs out, and what never needs any.
#include "counted_memory.hpp"
#include "plain.hpp"

#include <gtest/gtest.h>

#include <unistd.h>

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

Piles one_pile() {
    return {.grid = {0, 0, 1, 1},
            .cells = {1},
            .piles = {{}},
            .pieces = {disc(16)},
            .origins = {{0, 0, {{"name", "door"}}}}};
}

std::vector<uint8_t> file_with(const Bitmap& frame, const Map& map) {
    FileWriter writer;
    writer.add_layer("a layer with a long name", 0, Role::ladder);
    writer.add_sheet("sheet");
    writer.add_frame("frame", {&frame, 1});
    writer.add_animation("still", std::vector<AnimationStep>{{0, 1}});
    writer.add_frame_property("class", "a class with a long name");
    writer.set_whole_mask(0, disc(90), {-5, -5});
    writer.add_shape(0, {"a shape with a long name", ShapeKind::box, {0, 0, 1, 1}});
    writer.add_point({"a point with a long name", {}});
    writer.add_map("map", {&map, 1});
    writer.add_map_piles(0, one_pile());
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
    step([&] { writer.add_layer("a layer with a long name", 0, Role::ladder); });
    step([&] { writer.add_sheet("sheet"); });
    step([&] { writer.add_frame("frame", {&ring, 1}); });
    step([&] { writer.add_animation("still", std::vector<AnimationStep>{{0, 1}}); });
    step([&] { writer.add_frame_property("class", "a class with a long name"); });
    step([&, whole = disc(90)] { writer.set_whole_mask(0, whole, {-5, -5}); });
    step([&] { writer.add_shape(0, {"a shape with a long name", ShapeKind::box, {0, 0, 1, 1}}); });
    step([&] { writer.add_point({"a point with a long name", {}}); });
    step([&] { writer.add_map("map", {&map, 1}); });
    step([&, piles = one_pile()] { writer.add_map_piles(0, piles); });
    step([&] { writer.bytes(); });
    EXPECT_EQ(writer.bytes(), file_with(ring, map));
}

TEST_F(Allocation, AMapThatGrowsACellAtATimeSeldomMoves) {
    const Mask tile(disc(16));
    const auto allocations_for = [&](auto cell_at) {
        const int64_t before = allocation_count();
        for (int32_t step = 0; step < 1000; ++step) {
            map.set_cell(cell_at(step).x, cell_at(step).y, tile);
        }
        return allocation_count() - before;
    };
    const int64_t standing = allocations_for([](int32_t) { return Point{0, 0}; });
    const auto zigzag = [](int32_t step) {
        return Point{step % 2 ? step : -step, step % 3 ? step / 9 : -step / 9};
    };
    EXPECT_LT(allocations_for(zigzag), standing + 500);
    EXPECT_EQ(map.layout().grid, (Rect{-998, -111, 1998, 222}));
    for (int32_t step = 9; step < 1000; ++step) {
        const Point cell = zigzag(step);
        ASSERT_EQ(overlap_area(map, tile, 16 * cell.x, 16 * cell.y), tile.count());
        ASSERT_TRUE(overlap(map, tile, 16 * cell.x + 9, 16 * cell.y - 9));
        ASSERT_FALSE(map.cell(cell.x, cell.y + 1));
    }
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
        for (const Transform& transform : {Transform{.flip = Flip::x}, {.scale_x = 2}, {.degrees = 33}}) {
            overlap(obstacle, PoseView(mask, transform), 1, 2);
            overlap_area(obstacle, PoseView(mask, transform), 1, 2);
            overlap_point(obstacle, PoseView(mask, transform), 1, 2);
        }
        sweep(obstacle, mask, {-99, 2}, {99, 9});
        raycast(obstacle, {-1, 1}, {99, 9});
        push_out(obstacle, mask, {1, 2}, 50);
        move_and_slide(obstacle, mask, {-99, 2}, {99, 9}, {2, 2});
    };
    ask(mask);
    ask(map);
    find_free(map, mask, {0, 0, 500, 500}, 3, 1);
    crowd.find_hits(sprites);
    overlap_sprites(sprites[0], sprites, [](size_t) {});
    overlap_pairs(std::array{pair_test(mask, mask, 1, 2)}, [](size_t) {});
    hm_file_find_frame(file.handle(), 0, "a name too long for a short string");
    const Bitmap nothing;
    Bitmap(nothing).grow(1);
    EXPECT_FALSE(File::load(bytes));
    EXPECT_EQ(allocation_count(), before);

    const Bitmap tile(16, 16);
    EXPECT_EQ(allocation_count(), before + 1);
}

TEST_F(Allocation, TheMoverAndTileLookUpNeedNone) {
    const File file = File::load(file_with(ring, map)).value();
    const Mask body(disc(5));
    std::vector<Obstacle> obstacles;
    for (int32_t index = 0; index < 100; ++index) {
        const auto role = static_cast<Role>(index % 4);
        obstacles.push_back(index % 3 == 0 ? Obstacle(map, role, {0, index})
                                           : Obstacle(mask, role, {0, index}));
    }
    std::vector<Touch> touches(obstacles.size());

    const int64_t before = allocation_count();
    for (const size_t count : {1, 4, 100}) {
        const auto some = std::span(obstacles).first(count);
        EXPECT_TRUE(move(some, body, {5, -99}, {6, 999}, {2, 2}).blocked_y);
        move(some, body, {-99, 2}, {999, 9}, {2, 2, 4, true, touches});
        EXPECT_TRUE(push_out(some, body, {5, 5}, 200));
    }
    EXPECT_TRUE(file.tile_at(0, 0, 8, 8));
    EXPECT_EQ(file.property_at(0, 0, 8, 8, "class"), "a class with a long name");
    EXPECT_EQ(allocation_count(), before);
}

/// Takes its blocks from malloc, so that the test program's operator new does not see them.
class Ledger {
public:
    void* allocate(size_t size, size_t alignment) {
        void* block = nullptr;
        if (blocks_left-- == 0 || posix_memalign(&block, std::max(alignment, sizeof block), size) != 0) {
            return nullptr;
        }
        live_.at(live_count++) = {block, size, alignment};
        return block;
    }
    void deallocate(void* block, size_t size, size_t alignment) {
        const auto found =
            std::find(live_.begin(), live_.begin() + live_count, Entry{block, size, alignment});
        ASSERT_NE(found, live_.begin() + live_count);
        *found = live_.at(--live_count);
        std::free(block);
    }

    int live_count = 0;
    int64_t blocks_left = INT64_MAX;

private:
    using Entry = std::tuple<void*, size_t, size_t>;
    std::array<Entry, 256> live_{};
};

TEST(AllocatorHook, SeesEveryBlockAndGetsItBack) {
    const std::string name = "a name too long for a short string";
    const std::string path = testing::TempDir() + "allocator-hook-" + std::to_string(getpid());
    Ledger ledger;
    set_allocator(ledger);
    const int64_t before = allocation_count();
    {
        // The C++ interface returns lists in the game's own containers, so those calls are made in C here.
        Bitmap ring = picture({"#####..", "#...#.#", "#####.."}).scaled(70, 21);
        ring.grow(1);
        ring.shrink(1);
        ring.fill_holes(2);
        ring.convolve(ring).shape.region(0, 0).islands().bitmap(0);
        hm_outlines_free(detail::create<hm_outlines>(hm_bitmap_outlines, ring.handle(), HM_CONNECT_8));
        const Mask mask = Mask(ring).transformed({.degrees = 30}).shape;
        const std::array sprites{sprite(mask, 0, 0), sprite(mask, 1, 1)};
        Crowd().find_hits(sprites);
        Map map({16, 16, {0, 0, 1, 1}, {}});
        map.stamp(mask, -9, 5);
        free_positions(map, mask, {0, 0, 99, 99}, 1);

        const detail::Owner<hm_writer, hm_writer_free> writer(detail::create<hm_writer>(hm_writer_create));
        const hm_bitmap* frame = ring.handle();
        const hm_map* level = map.handle();
        const uint8_t* bytes = nullptr;
        size_t size = 0;
        for (const Status status : {hm_writer_add_layer(writer.get(), name.c_str(), 0),
                                    hm_writer_add_sheet(writer.get(), name.c_str()),
                                    hm_writer_add_frame(writer.get(), name.c_str(), &frame, 1, {}, 0),
                                    hm_writer_add_map(writer.get(), name.c_str(), &level, 1),
                                    hm_writer_bytes(writer.get(), &bytes, &size)}) {
            EXPECT_EQ(status, HM_OK);
        }
        std::FILE* stream = std::fopen(path.c_str(), "wb");
        std::fwrite(bytes, 1, size, stream);
        std::fclose(stream);
        const File file = File::open(path).value();
        Map(file.map(0)).carve(mask, 0, 0);
        EXPECT_GT(ledger.live_count, 20);
        EXPECT_EQ(hm_set_allocator(nullptr), HM_ERROR_INVALID_ARGUMENT);
    }
    EXPECT_EQ(allocation_count(), before);
    EXPECT_EQ(ledger.live_count, 0);
    ledger.blocks_left = 0;
    EXPECT_THROW(Bitmap(1, 1), std::bad_alloc);
    reset_allocator();
    std::remove(path.c_str());
}

TEST(AllocatorHook, NeedsBothFunctionsAndReadsOnlyItsSize) {
    hm_allocator half{sizeof half, [](void*, size_t, size_t) -> void* { return nullptr; }, nullptr, nullptr};
    EXPECT_EQ(hm_set_allocator(&half), HM_ERROR_INVALID_ARGUMENT);
    half.size = offsetof(hm_allocator, allocate);
    EXPECT_EQ(hm_set_allocator(&half), HM_OK);
    EXPECT_EQ(Bitmap(3, 3, true).count(), 9);
}

} // namespace
} // namespace hitmask::test
