// What lies at a pixel of random levels, against a picture on which the pieces are painted one over another.
#include "plain.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hitmask::test {
namespace {

/// The empty sheets are there because a file counts frames through all its sheets.
constexpr uint32_t frame_counts[] = {0, 3, 0, 5};

std::optional<std::string> class_of(uint32_t sheet, uint32_t frame) {
    return sheet != HM_NO_INDEX && frame % 2 == 0 ? std::optional(std::to_string(sheet * 10 + frame))
                                                  : std::nullopt;
}

void write_sheets(FileWriter& writer) {
    for (uint32_t sheet = 0; sheet < std::size(frame_counts); ++sheet) {
        writer.add_sheet("");
        for (uint32_t frame = 0; frame < frame_counts[sheet]; ++frame) {
            writer.add_frame("", std::vector{disc(2), disc(2)});
            if (const std::optional<std::string> text = class_of(sheet, frame)) {
                writer.add_frame_property("damage", "1");
                writer.add_frame_property("class", *text);
                writer.add_frame_property("class", "a second of that name");
            }
        }
    }
}

Piles random_piles(Dice& dice, const MapLayout& layout) {
    Piles what{.grid = layout.grid};
    while (what.pieces.size() < 5) {
        what.pieces.push_back(dice.shape(layout.cell_width, layout.cell_height));
    }
    while (what.origins.size() < 9) {
        Origin& origin = what.origins.emplace_back();
        if (!dice.one_in(3)) {
            origin.sheet = dice.one_in(2) ? 1 : 3;
            origin.frame = dice.roll(0, static_cast<int32_t>(frame_counts[origin.sheet]) - 1);
        }
        if (dice.one_in(3)) {
            origin.properties = {{"", ""}, {"class", "own " + std::to_string(what.origins.size())}};
        }
    }
    const auto below = [&](size_t end) {
        return static_cast<uint32_t>(dice.roll(0, static_cast<int32_t>(end) - 1));
    };
    // Past 255 piles, a cell takes two bytes.
    for (int32_t left = dice.one_in(3) ? 600 : dice.roll(0, 12); left > 0; --left) {
        what.piles.push_back(
            {below(what.piles.size() + 1), below(what.pieces.size()), below(what.origins.size())});
    }
    for (int32_t cell = 0; cell < what.grid.width * what.grid.height; ++cell) {
        what.cells.push_back(dice.one_in(3) ? 0 : below(what.piles.size() + 1));
    }
    return what;
}

struct Painted {
    const Origin* topmost = nullptr;
    const Origin* topmost_tile = nullptr;
    Point cell{};
};

using Painting = std::map<std::pair<int64_t, int64_t>, Painted>;

void paint(Painting& painting, const Piles& what, uint32_t number, Point cell) {
    if (number == 0) {
        return;
    }
    const Pile& pile = what.piles[number - 1];
    paint(painting, what, pile.below, cell);
    const Bitmap& piece = what.pieces[pile.piece];
    for (const Point pixel : solid_pixels(piece)) {
        Painted& painted = painting[{cell.x * piece.width() + pixel.x, cell.y * piece.height() + pixel.y}];
        painted.topmost = &what.origins[pile.origin];
        painted.topmost_tile = painted.topmost->sheet != HM_NO_INDEX ? painted.topmost : painted.topmost_tile;
        painted.cell = cell;
    }
}

/// Gives how many of the pixels that it tried showed a tile.
int check_layer(const File& file, uint32_t map, uint32_t layer, const Level& level, const Piles& what,
                Dice& dice) {
    Painting painting;
    for (int32_t index = 0; const uint32_t number : what.cells) {
        paint(painting, what, number,
              {what.grid.x + index % what.grid.width, what.grid.y + index / what.grid.width});
        ++index;
    }
    // A solid side never asks what is stored, and so leaves nothing here.
    Painted painted;
    const Plane look = with_sides(level, [&](int64_t x, int64_t y) {
        painted = painting[{x, y}];
        return false;
    });
    int tiles = 0;
    for (int probe = 0; probe < 1000 && !testing::Test::HasFailure(); ++probe) {
        const auto [x, y] = probe % 10 == 0 ? dice.point(-1'000'000'000, 1'000'000'000) : dice.point(-70, 70);
        painted = {};
        look(x, y);
        const std::optional<Tile> tile = file.tile_at(map, layer, x, y);
        EXPECT_EQ(tile.has_value(), painted.topmost_tile != nullptr) << Point{x, y};
        if (tile && painted.topmost_tile) {
            EXPECT_EQ(std::tuple(tile->sheet, tile->frame, tile->cell),
                      std::tuple(painted.topmost_tile->sheet, painted.topmost_tile->frame, painted.cell));
            ++tiles;
        }
        std::optional<std::string> expected;
        if (const Origin* origin = painted.topmost) {
            expected = origin->properties.empty() ? class_of(origin->sheet, origin->frame)
                                                  : origin->properties[1].text;
        }
        EXPECT_EQ(file.property_at(map, layer, x, y, "class"), expected) << Point{x, y};
    }
    return tiles;
}

TEST(TileLookup, MatchesPaintingThePiecesInOrder) {
    Dice dice(94);
    int tiles = 0;
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        FileWriter writer;
        writer.add_layer("walls");
        writer.add_layer("spikes", 0, Role::sensor);
        write_sheets(writer);
        // Two maps of two layers each.
        std::array<Level, 4> levels;
        std::array<Piles, 4> piles;
        for (uint32_t index = 0; index < levels.size(); ++index) {
            const Point cell = dice.point(1, 12);
            const Rect grid{-dice.roll(0, 40) / cell.x, -dice.roll(0, 40) / cell.y, 70 / cell.x, 70 / cell.y};
            const auto side = [&] { return static_cast<Side>(dice.roll(0, 2)); };
            levels[index].layout = {cell.x, cell.y, grid, {dice.roll(-50, 0), dice.roll(-50, 0), 67, 53}};
            levels[index].sides = {side(), side(), side(), side()};
            piles[index] = dice.one_in(6) ? Piles() : random_piles(dice, levels[index].layout);
        }
        for (size_t first = 0; first < levels.size(); first += 2) {
            writer.add_map("", std::vector{Map(levels[first].layout), Map(levels[first + 1].layout)});
            for (const uint32_t layer : {1, 0}) {
                writer.set_map_sides(layer, levels[first + layer].sides);
                writer.add_map_piles(layer, piles[first + layer]);
            }
        }
        const File file = File::load(writer.bytes()).value();
        for (uint32_t index = 0; index < levels.size(); ++index) {
            tiles += check_layer(file, index / 2, index % 2, levels[index], piles[index], dice);
        }
    }
    EXPECT_GT(tiles, 5000);
}

} // namespace
} // namespace hitmask::test
