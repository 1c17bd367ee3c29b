#include "targets.hpp"

#include <hitmask/hitmask.h>

#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <vector>

namespace hitmask::app {
namespace {

/// Of each list, so that a file of many small things stays quick.
constexpr std::uint32_t mostQueried = 12;

/// With the checksum put right, since no mutation would get past it.
QByteArray resealed(QByteArray bytes) {
    if (const qsizetype length = bytes.size() - 4; length >= 0) {
        const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), length);
        qToLittleEndian(static_cast<std::uint32_t>(checksum), bytes.data() + length);
    }
    return bytes;
}

std::int32_t shifted(std::int32_t place, std::int64_t distance) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(place + distance, INT32_MIN, INT32_MAX));
}

void queryMask(const hm_mask* mask, const hm_mask* probe) {
    promise(hm_overlap_area(mask, mask, 0, 0) == hm_mask_count(mask), "a mask that covers itself");
    const hm_rect bounds = hm_mask_bounds(mask);
    hm_point point;
    const bool hits = hm_overlap(mask, probe, bounds.x, bounds.y);
    promise(hm_overlap_point(mask, probe, bounds.x, bounds.y, &point) == hits, "queries that agree");
    hm_contact contact;
    hm_sweep(mask, probe, {-9, -7}, {40, 30}, &contact);
    hm_push_out(mask, probe, {bounds.x, bounds.y}, 4, &point);
}

void queryMapAround(const hm_map* map, const hm_mask* probe, hm_point place) {
    constexpr int side = 24;
    const hm_rect area = {shifted(place.x, -side / 2), shifted(place.y, -side / 2), side, side};
    std::array<std::uint8_t, std::size_t{side} * side> pixels{};
    hm_map_to_bytes(map, area, pixels.data(), side);
    promise(hm_map_overlap_rect(map, area) == (std::ranges::count(pixels, 1) > 0), "a map as its pixels say");
    const bool hits = hm_map_overlap(map, probe, place.x, place.y);
    promise((hm_map_overlap_area(map, probe, place.x, place.y) > 0) == hits, "map queries that agree");
    hm_contact contact;
    hm_map_sweep(map, probe, {area.x, area.y}, place, &contact);
    hm_point free;
    if (hm_map_find_free(map, probe, area, 1, 7, &free)) {
        promise(!hm_map_overlap(map, probe, free.x, free.y), "a free spot that is free");
    }
}

void queryMap(const hm_map* map, const hm_mask* probe) {
    hm_map* copy = nullptr;
    promise(hm_map_clone(map, &copy) == HM_OK, "a copy of a map");
    hm_map_set_sides(copy, {HM_SIDE_WRAP, HM_SIDE_SOLID, HM_SIDE_WRAP, HM_SIDE_OPEN});
    for (const hm_rect rect : {hm_map_bounds(map), hm_map_extent(map)}) {
        queryMapAround(map, probe, {rect.x, rect.y});
        hm_map_carve(copy, probe, rect.x, rect.y);
        queryMapAround(copy, probe, {shifted(rect.x, rect.width), shifted(rect.y, rect.height)});
    }
    hm_map_free(copy);
}

void queryProperties(const hm_file* file, std::uint32_t sheet, std::uint32_t frame) {
    std::size_t count = 0;
    const hm_property* properties = hm_file_frame_properties(file, sheet, frame, &count);
    for (const hm_property& property : std::span(properties, std::min<std::size_t>(count, mostQueried))) {
        const char* text = hm_file_frame_property(file, sheet, frame, property.name);
        promise(text != nullptr && text <= property.text, "a property that is found by its name");
    }
}

void queryTiles(const hm_file* file, std::uint32_t map, std::uint32_t layer, hm_point corner) {
    constexpr int side = 12;
    for (int index = 0; index < side * side; ++index) {
        const hm_point pixel = {shifted(corner.x, index % side - 2), shifted(corner.y, index / side - 2)};
        hm_tile tile = {sizeof tile, 0, 0, {}};
        if (hm_file_tile_at(file, map, layer, pixel.x, pixel.y, &tile)) {
            promise(tile.frame < hm_file_frame_count(file, tile.sheet), "a tile that is a frame of the file");
        }
        const char* text = hm_file_property_at(file, map, layer, pixel.x, pixel.y, "class");
        promise(text == nullptr || qstrlen(text) < UINT32_MAX, "a text that ends");
    }
}

void playLevel(const hm_file* file, std::uint32_t map, const hm_mask* probe) {
    const hm_point place = hm_file_map_place(file, map);
    std::vector<hm_obstacle> obstacles;
    for (std::uint32_t layer = 0; layer < std::min(hm_file_layer_count(file), mostQueried); ++layer) {
        const hm_map* pixels = hm_file_map(file, map, layer);
        obstacles.push_back({sizeof(hm_obstacle), hm_file_layer_role(file, layer), pixels, nullptr, place});
        for (const hm_rect rect : {hm_map_bounds(pixels), hm_map_extent(pixels)}) {
            queryTiles(file, map, layer, {rect.x, rect.y});
        }
    }
    const hm_point from = {place.x, shifted(place.y, -4)};
    const hm_move_options options = {sizeof options, 2, 2, 2, 0, nullptr};
    hm_move_result result = {};
    result.size = sizeof result;
    hm_move(obstacles.data(), obstacles.size(), probe, from, {shifted(place.x, 9), shifted(place.y, 20)},
            &options, &result);
    promise(!result.stuck || (result.position.x == from.x && result.position.y == from.y),
            "a stuck body that stays");
    promise(result.ground == HM_NO_INDEX || obstacles.at(result.ground).role <= HM_ROLE_ONE_WAY,
            "ground that can hold");
}

void queryCharacter(const hm_file* file, std::uint32_t sheet, std::uint32_t frame, std::uint32_t layer) {
    const hm_character character = {sizeof character, file, sheet, frame, {3, -4}, HM_FLIP_NONE, 0};
    const hm_character turned = {sizeof turned, file, sheet, frame, {3, -4}, HM_FLIP_X, 30};
    hm_point pixel;
    promise(hm_character_hits(&character, layer, &turned, layer) ==
                hm_character_hit_point(&character, layer, &turned, layer, &pixel),
            "character queries that agree");
    promise(hm_character_bounds(&turned, layer).width >= 0, "bounds with a size");
    hm_shape shape = {sizeof shape, 0, nullptr, {}};
    if (hm_file_shape(file, sheet, frame, layer, 0, &shape)) {
        promise(shape.bounds.width > 0 && qstrlen(shape.name) < UINT32_MAX,
                "a shape with an area and a name");
    }
    hm_named_point point = {sizeof point, {}, nullptr};
    if (hm_file_point(file, sheet, frame, 0, &point)) {
        promise(hm_character_point(&turned, point.name, &point.at), "a point that is found by its name");
    }
}

void querySheet(const hm_file* file, std::uint32_t sheet, std::uint32_t layer, const hm_mask* probe) {
    const std::uint32_t frames = hm_file_frame_count(file, sheet);
    for (std::uint32_t frame = 0; frame < std::min(frames, mostQueried); ++frame) {
        promise(hm_file_find_frame(file, sheet, hm_file_frame_name(file, sheet, frame)) <= frame,
                "a frame that is found by its name");
        queryMask(hm_file_mask(file, sheet, frame, layer), probe);
        queryProperties(file, sheet, frame);
        queryCharacter(file, sheet, frame, layer);
    }
    for (std::uint32_t index = 0; index < hm_file_animation_count(file, sheet); ++index) {
        const hm_animation* animation = hm_file_animation(file, sheet, index);
        promise(animation->step_count == 0 || hm_animation_frame_at(animation, 12345) < frames,
                "an animation of the sheet's frames");
    }
}

} // namespace

bool exerciseMaskFile(const QByteArray& input) {
    const QByteArray bytes = resealed(input);
    hm_file* file = nullptr;
    if (hm_file_load(bytes.constData(), bytes.size(), &file) != HM_OK) {
        promise(file == nullptr, "no file after a failure");
        return false;
    }
    constexpr std::array<std::uint8_t, 6> hook = {1, 1, 1, 0, 0, 1};
    hm_mask* probe = nullptr;
    promise(hm_mask_from_bytes(hook.data(), 3, 2, 3, &probe) == HM_OK, "a mask to query with");
    for (std::uint32_t layer = 0; layer < std::min(hm_file_layer_count(file), mostQueried); ++layer) {
        for (std::uint32_t sheet = 0; sheet < std::min(hm_file_sheet_count(file), mostQueried); ++sheet) {
            querySheet(file, sheet, layer, probe);
        }
        for (std::uint32_t map = 0; map < std::min(hm_file_map_count(file), mostQueried); ++map) {
            queryMap(hm_file_map(file, map, layer), probe);
        }
    }
    for (std::uint32_t map = 0; map < std::min(hm_file_map_count(file), mostQueried); ++map) {
        playLevel(file, map, probe);
    }
    hm_mask_free(probe);
    hm_file_free(file);
    return true;
}

} // namespace hitmask::app
