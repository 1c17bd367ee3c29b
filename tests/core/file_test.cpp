// Writing and reading .hitmask files.
#include "file_bytes.hpp"
#include "plain.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace hitmask::test {
namespace {

/// The example in the manual's page on the format, without its checksum.
Bytes example_bytes() {
    Bytes bytes{0x89, 'H', 'M', 'A', 'S', 'K', '\r', '\n'};
    const auto add = [&](std::string_view text, std::initializer_list<uint32_t> numbers) {
        bytes.insert(bytes.end(), text.begin(), text.end());
        append_numbers(bytes, numbers);
    };
    add("", {1});
    add("LAYR", {16, 1, 4});
    add("body", {0xFF8000});
    add("MASK", {14, 1, 3, 2});
    add("\x02\x07", {});
    add("SHET", {60, 4});
    add("rock", {1, 1});
    add("a", {0x3FC00000, 0x40000000, 100, 0, 1, 3});
    add("sit", {1, 1, 0, 250});
    add("TMAP", {59, 4});
    add("cave", {3, 2, UINT32_MAX, 0, 3, 1, 0, 0, 6, 2, 1, 0});
    bytes.insert(bytes.end(), {1, 0, 1});
    return bytes;
}

TEST(File, TheWriterGivesTheDocumentedBytes) {
    const std::vector<Bitmap> rock{picture({".#.", "###"})};
    FileWriter writer;
    writer.add_layer("body", 0xFF8000);
    writer.add_sheet("rock");
    writer.add_frame("a", rock, {1.5F, 2}, 100);
    writer.add_animation("sit", std::vector<AnimationStep>{{0, 250}});
    const std::vector<uint32_t> tiles{no_tile, 0, no_tile, 0};
    writer.add_map("cave", std::vector{Map({3, 2, {-2, 0, 4, 1}, {0, 0, 6, 2}}, rock, tiles)});
    EXPECT_EQ(writer.bytes(), sealed(example_bytes()));
}

TEST(File, EverythingIsFoundByName) {
    const File file = File::load(sealed(example_bytes())).value();
    EXPECT_EQ(file.find_layer("body"), 0U);
    EXPECT_EQ(file.find_sheet("rock"), 0U);
    EXPECT_EQ(file.find_frame(0, "a"), 0U);
    EXPECT_EQ(file.find_animation(0, "sit"), 0U);
    EXPECT_EQ(file.find_map("cave"), 0U);
    EXPECT_EQ(file.find_map("cav"), std::nullopt);
    EXPECT_EQ(file.find_frame(1, "a"), std::nullopt);
    EXPECT_EQ(file.layer_name(0), "body");
    EXPECT_EQ(file.layer_color(0), 0xFF8000U);
    EXPECT_EQ(file.sheet_name(0), "rock");
    EXPECT_EQ(file.map_name(0), "cave");
    EXPECT_EQ(file.frame_pivot(0, 0), (Vector{1.5F, 2}));
    EXPECT_EQ(file.frame_duration(0, 0), 100U);
    EXPECT_EQ(file.animation_count(0), 1U);
    EXPECT_EQ(file.animation(0, 0).name, "sit");
    EXPECT_EQ(file.animation(0, 0).steps[0].duration, 250U);
    EXPECT_TRUE(file.animation(0, 0).loops);
    EXPECT_EQ(file.map(0).to_bitmap({-3, 0, 9, 2}), picture({".#.....#.", "###...###"}));
    EXPECT_FALSE(file.mask(0, 1) || file.mask(1, 0) || file.mask(0, 0, 1) || file.map(1) || file.map(0, 1));
    EXPECT_EQ(hm_file_frame_name(file.handle(), 0, 1), nullptr);
}

TEST(File, AnimationsLoopOrHold) {
    const std::vector<AnimationStep> steps{{4, 100}, {5, 0}, {6, 50}};
    EXPECT_EQ((Animation{"", steps, true}.frame_at(99)), 4U);
    EXPECT_EQ((Animation{"", steps, true}.frame_at(100)), 6U);
    EXPECT_EQ((Animation{"", steps, true}.frame_at(150)), 4U);
    EXPECT_EQ((Animation{"", steps, false}.frame_at(UINT64_MAX)), 6U);
    EXPECT_EQ(Animation{}.frame_at(0), HM_NO_INDEX);
}

TEST(File, RandomContentRoundTripsAndCopiesOfMapsOutliveIt) {
    Dice dice(70);
    constexpr Rect around{-100, -100, 280, 280};
    for (int round = 0; round < 20; ++round) {
        FileWriter writer;
        writer.add_layer("body");
        writer.add_layer("");
        writer.add_sheet("\"h\xC3\xA9ro\"");
        std::vector<std::vector<Bitmap>> frames;
        while (frames.size() < 10) {
            const Bitmap first = dice.shape(130);
            frames.push_back({first, dice.shape(first.width(), first.height())});
            writer.add_frame(std::to_string(frames.size() % 7), frames.back());
        }
        std::vector<Map> maps{random_level(dice).build(), random_level(dice).build()};
        writer.add_map("level", maps);
        std::optional<File> file = File::load(writer.bytes());
        ASSERT_EQ(file.value().find_frame(0, "2"), 1U);
        for (uint32_t layer = 0; layer < 2; ++layer) {
            for (uint32_t frame = 0; frame < frames.size(); ++frame) {
                ASSERT_EQ(file->masks(0, layer).at(frame).to_bitmap(), frames[frame][layer]);
            }
        }
        Map copy(file->map(0, 1));
        file.reset();
        maps[1].set_sides({});
        for (Map* map : {&copy, &maps[1]}) {
            map->carve(Mask(disc(30)), 3, 4);
            map->stamp(Mask(disc(30)), -90, 20);
        }
        ASSERT_EQ(copy.extent(), maps[1].extent());
        ASSERT_EQ(copy.to_bitmap(around), maps[1].to_bitmap(around));
    }
}

TEST(File, HoldsManyFramesAndTilesAndSharesEqualMasks) {
    constexpr uint32_t count = 66'000;
    std::vector<Bitmap> tile_set;
    std::vector<uint32_t> tiles;
    FileWriter writer;
    writer.add_layer("body");
    writer.add_sheet("tiles");
    for (uint32_t index = 0; index < count; ++index) {
        const uint8_t bits[] = {static_cast<uint8_t>(index), static_cast<uint8_t>(index >> 8),
                                static_cast<uint8_t>(index >> 16 | 128)};
        tile_set.push_back(Bitmap::from_bits(bits, 8, 3, 1));
        tiles.push_back(index);
        writer.add_frame(std::to_string(index), {&tile_set.back(), 1});
    }
    for (const int32_t width : {256, int32_t{count}}) {
        writer.add_map("row", std::vector{Map({8, 3, {0, 0, width, 1}, {}}, std::span(tile_set).first(width),
                                              std::span(tiles).first(width))});
    }
    const File file = File::load(writer.bytes()).value();
    EXPECT_EQ(file.find_frame(0, "65999"), count - 1);
    EXPECT_EQ(file.mask(0, count - 1).to_bitmap(), tile_set.back());
    EXPECT_EQ(file.map(0).cell(255, 0).handle(), file.mask(0, 255).handle());
    EXPECT_EQ(file.map(1).cell(count - 1, 0).handle(), file.mask(0, count - 1).handle());
}

TEST(File, DamageIsToldFromANewerVersionAndFromOtherFiles) {
    const Bytes good = sealed(example_bytes());
    for (size_t index = 0; index < good.size(); ++index) {
        Bytes changed = good;
        changed[index] ^= 2;
        const Status expected = index < 8 ? HM_ERROR_NOT_A_MASK_FILE : HM_ERROR_DAMAGED;
        ASSERT_EQ(status_of(changed), expected);
        changed = good;
        changed.resize(index);
        ASSERT_EQ(status_of(changed), expected);
    }
    Bytes newer = example_bytes();
    newer[8] = 2;
    EXPECT_EQ(status_of(sealed(newer)), HM_ERROR_NEWER_VERSION);
    EXPECT_EQ(hm_file_format_version(newer.data(), newer.size()), 2U);
    EXPECT_NE(std::string_view(message(HM_ERROR_NEWER_VERSION)).find("newer"), std::string_view::npos);

    Bytes extended = example_bytes();
    append_numbers(extended, {0x41525458, 4, 99});
    EXPECT_EQ(status_of(sealed(extended)), HM_OK);
}

TEST(File, NonsenseWithAGoodChecksumIsRefusedOrSafeToUse) {
    Dice dice(71);
    const Mask probe(disc(5));
    int refused = 0;
    for (int round = 0; round < 20'000; ++round) {
        Bytes bytes = example_bytes();
        for (int32_t changes = dice.roll(1, 3); changes > 0; --changes) {
            constexpr uint8_t values[] = {0, 1, 2, 3, 0x7F, 0x80, 0xFF};
            bytes[dice.roll(12, static_cast<int32_t>(bytes.size()) - 1)] = values[dice.roll(0, 6)];
        }
        const std::optional<File> file = File::load(sealed(bytes));
        refused += file ? 0 : 1;
        if (file) {
            ASSERT_EQ(file->mask(0, 0).count(), file->mask(0, 0).to_bitmap().count());
            ASSERT_EQ(overlap(file->map(0), probe, 1, 0), overlap_area(file->map(0), probe, 1, 0) > 0);
        }
    }
    EXPECT_GT(refused, 5000);
}

TEST(File, OpensAPathAndSaysWhyNot) {
    const std::string name = testing::TempDir() + "h\xC3\xA9ro " +
                             std::to_string(testing::UnitTest::GetInstance()->start_timestamp());
    const std::filesystem::path path(std::u8string(name.begin(), name.end()));
    Status status = HM_OK;
    EXPECT_FALSE(File::open(name, &status));
    EXPECT_EQ(status, HM_ERROR_FILE_NOT_FOUND);
    EXPECT_FALSE(File::open(testing::TempDir(), &status));
    EXPECT_EQ(status, HM_ERROR_CANNOT_READ);
    const Bytes bytes = sealed(example_bytes());
    std::ofstream(path, std::ios::binary) << std::string(bytes.begin(), bytes.end());
    EXPECT_EQ(File::open(name).value().frame_name(0, 0), "a");
    std::filesystem::remove(path);
}

} // namespace
} // namespace hitmask::test
