#include "random_file.hpp"

namespace hitmask::test {
namespace {

std::string numbered(const char* name, int32_t number) {
    return name + std::to_string(number);
}

void add_character(FileWriter& writer, Dice& dice) {
    for (uint32_t layer = 0; layer < layer_count; ++layer) {
        if (dice.one_in(3)) {
            const Bitmap whole = dice.shape(70);
            writer.set_whole_mask(layer, whole, dice.point(-30, 10));
        }
        for (int32_t left = dice.roll(-1, 2); left > 0; --left) {
            const auto kind = static_cast<ShapeKind>(dice.roll(0, 2));
            Rect bounds{dice.roll(-9, 9), dice.roll(-9, 9), dice.roll(1, 30), dice.roll(1, 30)};
            bounds.height = kind == ShapeKind::circle ? bounds.width : bounds.height;
            writer.add_shape(layer, {numbered("shape", left), kind, bounds});
        }
    }
    for (const char* name : {"hand", "muzzle"}) {
        if (!dice.one_in(3)) {
            writer.add_point({name, {fraction(dice, -9, 40), fraction(dice, -9, 40)}});
        }
    }
}

void add_sheet(FileWriter& writer, Dice& dice, const std::string& name) {
    writer.add_sheet(name);
    for (int32_t frame = 0; frame < frame_count; ++frame) {
        const Point size = dice.point(1, frame % 2 == 0 ? 16 : 70);
        std::vector<Bitmap> layers(layer_count);
        for (Bitmap& layer : layers) {
            layer = dice.shape(size.x, size.y);
        }
        const Vector pivot{fraction(dice, 0, size.x), fraction(dice, 0, size.y)};
        writer.add_frame(numbered("frame", frame), layers, pivot, static_cast<uint32_t>(dice.roll(0, 300)));
        for (const char* property : {"class", "höhe"}) {
            if (!dice.one_in(3)) {
                writer.add_frame_property(property, numbered("größe", dice.roll(0, 9)));
            }
        }
        add_character(writer, dice);
    }
    for (const bool loops : {true, false}) {
        std::vector<AnimationStep> steps(static_cast<size_t>(dice.roll(1, 5)));
        for (AnimationStep& step : steps) {
            step = {static_cast<uint32_t>(dice.roll(0, frame_count - 1)),
                    static_cast<uint32_t>(dice.roll(0, 200))};
        }
        writer.add_animation(loops ? "walk" : "fall", steps, loops);
    }
}

Piles random_piles(Dice& dice, const Level& level) {
    Piles piles{.grid = level.layout.grid, .pieces = level.tile_set};
    const auto below = [&](size_t count) {
        return static_cast<uint32_t>(dice.roll(0, static_cast<int32_t>(count) - 1));
    };
    for (int32_t index = 0; index < 8; ++index) {
        Origin& origin = piles.origins.emplace_back();
        if (!dice.one_in(4)) {
            origin = {below(sheet_count), below(frame_count)};
        }
        if (dice.one_in(3)) {
            origin.properties = {{"class", numbered("own", index)}};
        }
        piles.piles.push_back(
            {below(piles.piles.size() + 1), below(piles.pieces.size()), below(piles.origins.size())});
    }
    piles.cells.resize(level.tiles.size());
    for (uint32_t& cell : piles.cells) {
        cell = below(piles.piles.size() + 1);
    }
    return piles;
}

void add_level(FileWriter& writer, Dice& dice, const std::string& name) {
    std::vector<Level> levels;
    std::vector<Map> maps;
    while (maps.size() < layer_count) {
        maps.push_back(levels.emplace_back(random_level(dice)).build());
    }
    writer.add_map(name, maps);
    writer.set_map_place(dice.point(-999, 999));
    for (uint32_t layer = 0; layer < layer_count; ++layer) {
        writer.set_map_sides(layer, levels[layer].sides);
        if (!dice.one_in(5)) {
            writer.add_map_piles(layer, random_piles(dice, levels[layer]));
        }
    }
}

} // namespace

float fraction(Dice& dice, int32_t low, int32_t high) {
    const int32_t parts = dice.one_in(3) ? 97 : 4;
    return static_cast<float>(dice.roll(low * parts, high * parts)) / static_cast<float>(parts);
}

std::vector<uint8_t> random_file(Dice& dice) {
    FileWriter writer;
    for (int32_t layer = 0; layer < layer_count; ++layer) {
        writer.add_layer(numbered("layer", layer), static_cast<uint32_t>(dice.roll(0, 0xFFFFFF)),
                         static_cast<Role>(layer));
    }
    for (int32_t sheet = 0; sheet < sheet_count; ++sheet) {
        add_sheet(writer, dice, numbered("sheet", sheet));
    }
    for (int32_t map = 0; map < map_count; ++map) {
        add_level(writer, dice, numbered("map", map));
    }
    return writer.bytes();
}

} // namespace hitmask::test
