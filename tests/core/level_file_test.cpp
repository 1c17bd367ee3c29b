// The sections of a file that hold roles, properties, places, sides and piles.
#include "file_bytes.hpp"
#include "plain.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hitmask::test {
namespace {

enum Position { layers, masks, roles, sheet, properties, map, place, sides, piles };

/// As the manual's page on the format lays them out: a rock of the class "wall", and an object on top of it.
Sections level_sections() {
    return {Section{"LAYR"}.numbers({1}).text("body").numbers({0}),
            Section{"MASK"}.numbers({2, 3, 2, 3, 2}).bytes({2, 7, 0, 1}),
            Section{"ROLE"}.numbers({HM_ROLE_LADDER}),
            Section{"SHET"}.text("rock").numbers({1}).text("a").numbers({0, 0, 0, 0, 0}),
            Section{"PROP"}.numbers({1, 0}).text("class").text("wall"),
            Section{"TMAP"}.text("cave").numbers({3, 2, 0, 0, 2, 1, 0, 0, 6, 2, 1, 0}).bytes({1, 1}),
            Section{"PLAC"}.numbers({640, UINT32_MAX}),
            Section{"SIDE"}.bytes({2, 0, 2, 1}),
            Section{"PILE"}
                .numbers({0, 3, 2, 0, 0, 2, 1})
                .numbers({2, 0, 0, HM_NO_INDEX, 1})
                .text("name")
                .text("door")
                .numbers({2, 0, 0, 0, 1, 1, 1})
                .bytes({1, 2})};
}

class LevelFile : public testing::Test {
protected:
    void start_writing(Role role) {
        writer.add_layer("body", 0, role);
        writer.add_sheet("rock");
        writer.add_frame("a", rock);
        writer.add_map("cave", std::vector{Map({3, 2, {0, 0, 2, 1}, {}}, rock, std::vector<uint32_t>{0, 0})});
    }

    std::vector<Bitmap> rock{picture({".#.", "###"})};
    Piles what{.grid = {0, 0, 2, 1},
               .cells = {1, 2},
               .piles = {{0, 0, 0}, {1, 1, 1}},
               .pieces = {rock[0], picture({"...", "#.."})},
               .origins = {{0, 0}, {.properties = {{"name", "door"}}}}};
    FileWriter writer;
};

TEST_F(LevelFile, TheWriterGivesTheDocumentedBytes) {
    start_writing(Role::ladder);
    writer.add_frame_property("class", "wall");
    writer.set_map_place({640, -1});
    writer.set_map_sides(0, {Side::wrap, Side::open, Side::wrap, Side::solid});
    writer.add_map_piles(0, what);
    EXPECT_EQ(writer.bytes(), file_of(level_sections()));
}

TEST_F(LevelFile, SectionsThatWouldSayNothingAreLeftOut) {
    start_writing(Role::solid);
    const Bytes before = writer.bytes();
    writer.set_map_place({0, 0});
    writer.set_map_sides(0, {});
    what.cells = {0, 0};
    writer.add_map_piles(0, what);
    EXPECT_EQ(writer.bytes(), before);
    const File file = File::load(before).value();
    EXPECT_EQ(file.layer_role(0), Role::solid);
    EXPECT_EQ(file.map_place(0), Point{});
    EXPECT_FALSE(file.tile_at(0, 0, 1, 0) || file.frame_property(0, 0, "class"));
    for (const std::string_view tag : {"ROLE", "PROP", "PLAC", "SIDE", "PILE"}) {
        EXPECT_EQ(std::search(before.begin(), before.end(), tag.begin(), tag.end()), before.end()) << tag;
    }
}

TEST_F(LevelFile, EverythingIsReadBack) {
    const File file = File::load(file_of(level_sections())).value();
    EXPECT_EQ(file.layer_role(0), Role::ladder);
    EXPECT_EQ(file.frame_properties(0, 0), (std::vector<Property>{{"class", "wall"}}));
    EXPECT_EQ(file.map_place(0), (Point{640, -1}));
    EXPECT_EQ(file.map(0).sides(), (Sides{Side::wrap, Side::open, Side::wrap, Side::solid}));
    EXPECT_EQ(file.tile_at(0, 0, 3, 1).value().cell, (Point{1, 0}));
    EXPECT_EQ(file.property_at(0, 0, 4, 1, "class"), "wall");
    EXPECT_EQ(file.property_at(0, 0, 3, 1, "name"), "door");
    EXPECT_EQ(file.property_at(0, 0, 3, 1, "class"), std::nullopt);
    const Obstacle obstacle = file.obstacles(0, {7, 8}).at(0);
    EXPECT_EQ(std::tuple(obstacle.map().handle(), obstacle.role(), obstacle.at()),
              std::tuple(file.map(0).handle(), Role::ladder, Point{7, 8}));
}

TEST_F(LevelFile, WhatIsOutOfRangeOrNullGivesNothing) {
    const File file = File::load(file_of(level_sections())).value();
    EXPECT_FALSE(file.tile_at(1, 0, 1, 0) || file.tile_at(0, 1, 1, 0) ||
                 file.tile_at(0, 0, INT32_MAX, INT32_MIN));
    EXPECT_FALSE(file.frame_property(1, 0, "class") || file.frame_property(0, 1, "class"));
    EXPECT_EQ(file.layer_role(1), Role::solid);
    EXPECT_EQ(file.map_place(1), Point{});
    EXPECT_EQ(hm_file_frame_property(file.handle(), 0, 0, nullptr), nullptr);
    EXPECT_EQ(hm_file_property_at(nullptr, 0, 0, 1, 0, "class"), nullptr);
    EXPECT_EQ(hm_file_frame_properties(nullptr, 0, 0, nullptr), nullptr);
    EXPECT_TRUE(hm_file_tile_at(file.handle(), 0, 0, 1, 0, nullptr));
    hm_tile shorter{offsetof(hm_tile, cell), 9, 9, {9, 9}};
    EXPECT_TRUE(hm_file_tile_at(file.handle(), 0, 0, 1, 0, &shorter));
    EXPECT_EQ(std::tuple(shorter.sheet, shorter.frame, shorter.cell), std::tuple(0U, 0U, Point{9, 9}));
}

TEST_F(LevelFile, ASectionThatIsCutShortTooLongRepeatedOrMisplacedIsDamage) {
    for (const Position position : {roles, properties, place, sides, piles}) {
        const Section section = level_sections()[position];
        SCOPED_TRACE(section.tag);
        for (size_t size = 0; size <= section.content.size() + 4; ++size) {
            Sections resized = level_sections();
            resized[position].content.resize(size);
            ASSERT_EQ(status_of(file_of(resized)), size == section.content.size() ? HM_OK : HM_ERROR_DAMAGED);
        }
        for (int other = layers; other <= piles + 1; ++other) {
            Sections changed = level_sections();
            changed.insert(changed.begin() + other, section);
            ASSERT_EQ(status_of(file_of(changed)), HM_ERROR_DAMAGED) << other;
            changed.erase(changed.begin() + position + (other <= position ? 1 : 0));
            const bool stayed = other == position || other == position + 1;
            ASSERT_EQ(status_of(file_of(changed)), stayed ? HM_OK : HM_ERROR_DAMAGED) << other;
        }
    }
}

TEST_F(LevelFile, EachBrokenRuleIsRefused) {
    const auto status_with = [](Position position, size_t offset, uint8_t value) {
        Sections sections = level_sections();
        sections[position].content.at(offset) = value;
        return status_of(file_of(sections));
    };
    EXPECT_EQ(status_with(roles, 0, 99), HM_OK) << "a role of a later version";
    EXPECT_EQ(status_with(properties, 3, 0xFF), HM_ERROR_DAMAGED) << "more properties than bytes";
    EXPECT_EQ(status_with(properties, 4, 1), HM_ERROR_DAMAGED) << "no such frame";
    EXPECT_EQ(status_with(properties, 12, 0), HM_ERROR_DAMAGED) << "a 0 in a name";
    EXPECT_EQ(status_with(sides, 1, 3), HM_ERROR_DAMAGED) << "no such side";
    EXPECT_EQ(status_with(piles, 0, 1), HM_ERROR_DAMAGED) << "no such layer";
    EXPECT_EQ(status_with(piles, 4, 4), HM_ERROR_DAMAGED) << "pieces of another size than the cells";
    EXPECT_EQ(status_with(piles, 23, 0x20), HM_ERROR_TOO_LARGE) << "too many cells";
    EXPECT_EQ(status_with(piles, 32, 1), HM_ERROR_DAMAGED) << "no such frame";
    EXPECT_EQ(status_with(piles, 68, 1), HM_ERROR_DAMAGED) << "a pile on itself";
    EXPECT_EQ(status_with(piles, 72, 2), HM_ERROR_DAMAGED) << "no such mask";
    EXPECT_EQ(status_with(piles, 76, 2), HM_ERROR_DAMAGED) << "no such origin";
    EXPECT_EQ(status_with(piles, 93, 3), HM_ERROR_DAMAGED) << "no such pile";
}

TEST_F(LevelFile, NonsenseWithAGoodChecksumIsRefusedOrNamesRealTiles) {
    Dice dice(95);
    int found = 0;
    for (int round = 0; round < 10'000; ++round) {
        Sections sections = level_sections();
        for (int32_t changes = dice.roll(1, 3); changes > 0; --changes) {
            constexpr uint8_t values[] = {0, 1, 2, 3, 0x7F, 0x80, 0xFF};
            Bytes& content = sections[dice.roll(roles, piles)].content;
            content[dice.roll(0, static_cast<int32_t>(content.size()) - 1)] = values[dice.roll(0, 6)];
        }
        const std::optional<File> file = File::load(file_of(sections));
        const Point pixel{dice.roll(-6, 12), 1};
        if (const std::optional<Tile> tile = file ? file->tile_at(0, 0, pixel.x, pixel.y) : std::nullopt) {
            ASSERT_LT(tile->frame, file->frame_count(tile->sheet));
            ASSERT_LE(file->property_at(0, 0, pixel.x, pixel.y, "class").value_or("").size(), 4U);
            ++found;
        }
    }
    EXPECT_GT(found, 500);
}

TEST_F(LevelFile, TheWriterRefusesNonsenseAndCarriesOn) {
    EXPECT_THROW(writer.set_map_place({1, 1}), Error);
    EXPECT_THROW(writer.add_frame_property("class", "wall"), Error);
    EXPECT_THROW(writer.add_layer("odd", 0, static_cast<Role>(4)), Error);
    start_writing(Role::solid);
    const Bytes before = writer.bytes();
    EXPECT_THROW(writer.set_map_sides(1, {}), Error);
    EXPECT_THROW(writer.add_map_piles(1, what), Error);
    for (const auto& spoil : std::vector<std::function<void(Piles&)>>{
             [](Piles& bad) { bad.cells.pop_back(); }, [](Piles& bad) { bad.cells[0] = 3; },
             [](Piles& bad) { bad.piles[1].below = 2; }, [](Piles& bad) { bad.piles[1].piece = 2; },
             [](Piles& bad) { bad.piles[1].origin = 2; }, [](Piles& bad) { bad.origins[0].sheet = 1; },
             [](Piles& bad) { bad.origins[0].frame = 1; },
             [](Piles& bad) {
                 bad.pieces = {Bitmap(3, 2), disc(3)};
             }}) {
        Piles bad = what;
        spoil(bad);
        EXPECT_THROW(writer.add_map_piles(0, bad), Error);
    }
    EXPECT_EQ(writer.bytes(), before);
    writer.add_map_piles(0, what);
    EXPECT_THROW(writer.add_map_piles(0, what), Error);
}

} // namespace
} // namespace hitmask::test
